package cli

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/server"
)

// outageNotice notes that the command has said that it waits.
type outageNotice struct{ atomic.Bool }

func (o *outageNotice) Write(text []byte) (int, error) {
	if strings.Contains(string(text), "the export waits") {
		o.Store(true)
	}
	return len(text), nil
}

func TestAFollowingExportOutlastsAnOutageAndRepeatsNoLine(t *testing.T) {
	n := enginetest.NewCluster(t, "sqlite:"+t.TempDir()+"/db").Node(engine.Manual)
	n.Models(sketch.Line("p"))
	first := n.Begin("p", "")
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	var (
		noticed outageNotice
		served  atomic.Int32
	)
	api := server.New(n.Engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler)))
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if served.Load() == 1 && !noticed.Load() {
			panic(http.ErrAbortHandler)
		}
		switch served.Add(1) {
		case 2:
			if _, err := n.Start(ctx, "p", nil); err != nil {
				t.Error(err)
			}
		case 3:
			stop()
		}
		api.ServeHTTP(w, r)
	}))
	defer web.Close()

	path, root := filepath.Join(t.TempDir(), "history.jsonl"), NewRoot()
	root.SetErr(&noticed)
	root.SetArgs([]string{"export", "--follow", "--output", path, "--server", web.URL})
	enginetest.Equal(t, execute(ctx, root), 0)
	lines, each := string(enginetest.Must(os.ReadFile(path))(t)), len(n.Log(first))
	enginetest.Equal(t, []int{strings.Count(lines, `"instance":"`+first.String()+`"`), strings.Count(lines, "\n")}, []int{each, 2 * each})
}
