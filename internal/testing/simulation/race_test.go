package simulation

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// A seed found this: the second node has the instance from before the first migration.
func TestARepeatedMigrationDoesNotMeetItsOwnBusinessID(t *testing.T) {
	n := et.NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	n.Models(bp.Line("old", bp.User("task")), bp.Line("new", bp.User("task")))
	key, other := et.Must(n.Start(t.Context(), "old", nil, mortise.WithBusinessID("b-1")))(t).Key, n.Node(engine.Manual)
	finish := other.Stall("definition_releases", func() error { return other.Migrate(t.Context(), key, mortise.Migration{Process: "new"}) })
	et.OK(t, n.Migrate(t.Context(), key, mortise.Migration{Process: "new"}))
	et.OK(t, finish())
	et.Equal(t, n.Get(key).Process, "new")
}
