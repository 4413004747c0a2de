package enginetest

import (
	"bytes"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store/commit"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestTheStoresTroubleReachesTheEnginesLogger(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		var log bytes.Buffer
		c := NewCluster(t, url)
		n := c.Node(engine.Manual, mortise.WithLogger(slog.New(slog.NewTextHandler(&log, nil))))
		OK(t, c.Node(engine.Manual).DB.Sweep(t.Context(), time.Now().Add(time.Hour)))
		n.Models(bp.Line("p"))
		n.Begin("p", "{}")
		OK(t, n.DB.Close())
		if !strings.Contains(log.String(), "taken for dead") {
			t.Errorf("the log is %q", &log)
		}
	})
}

func TestAStoreKeepsALoggerOfItsOwn(t *testing.T) {
	var own, engines bytes.Buffer
	url := testdb.URL(t, testdb.SQLite)
	s := Must(sqlite.Open(t.Context(), strings.TrimPrefix(url, "sqlite:"), sqlite.WithLogger(slog.New(slog.NewTextHandler(&own, nil)))))(t)
	node := Must(mortise.New(t.Context(), s, engine.Manual, mortise.WithLogger(slog.New(slog.NewTextHandler(&engines, nil)))))(t)
	OK(t, NewCluster(t, url).Node(engine.Manual).DB.Sweep(t.Context(), time.Now().Add(time.Hour)))
	Must(node.Tenant("").Deploy(t.Context(), mortise.Document{Name: "p.bpmn", Data: bp.Line("p")}))(t)
	Must(node.Tenant("").Start(t.Context(), "p", nil))(t)
	OK(t, node.Close())
	OK(t, commit.Unwrap(s).Close())
	if !strings.Contains(own.String(), "taken for dead") || engines.Len() > 0 {
		t.Errorf("the store's log is %q, and the engine's %q", &own, &engines)
	}
}

// The virtual clock stands still, so it cannot be what keeps the keys apart.
func TestAnInstanceKeyIsNotReusedAfterARestore(t *testing.T) {
	live, backup := t.TempDir()+"/live.db", t.TempDir()+"/backup.db"
	c := NewCluster(t, "sqlite:"+live)
	c.Node(engine.Manual).Models(bp.Line("order"))
	s := Must(sqlite.Open(t.Context(), live))(t)
	OK(t, s.Backup(t.Context(), backup))
	OK(t, s.Close())
	lost := c.Node(engine.Manual).Begin("order", "{}")
	if key := NewCluster(t, "sqlite:"+backup).Node(engine.Manual).Begin("order", "{}"); key <= lost {
		t.Errorf("the order after the restore has the key %d, and the lost one had %d", key, lost)
	}
}
