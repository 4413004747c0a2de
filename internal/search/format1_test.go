package search_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestInstancesOfFormat1AreFoundByTheirState(t *testing.T) {
	path := filepath.Join(t.TempDir(), "stored.db")
	db := Must(sql.Open("sqlite", path))(t)
	Must(db.ExecContext(t.Context(), string(Must(os.ReadFile("../testing/project/testdata/format1.sql"))(t))))(t)
	OK(t, db.Close())
	n := NewCluster(t, "sqlite:"+path).Node(engine.Manual)
	indexOf(n).SetBackfillHelp(time.Minute)
	Equal(t, len(found(n, mortise.Filter{})), len(n.All("")))
	wide := n.All("wide")[0].Key
	Equal(t, found(n, mortise.And(field("variables.id").Equals(uint64(12345678901234567890)), field("active").Contains("each"), field("elements").Contains("start"))), keys(wide))
	Equal(t, found(n, field("variables.id").Equals(uint64(12345678901234567891))), nil)
	Equal(t, found(n, field("incidents.code").Contains("job-failed")), keys(n.All("incident")[0].Key))
	Equal(t, len(readView(t, n.URL, "mortise_report_instances").rows), len(n.All("")))
}
