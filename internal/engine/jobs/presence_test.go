package jobs_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// That is each node after a restart, and one that only operators call.
func TestANodeThatNoWorkerHasAskedListsThoseOfOtherNodes(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	other := n.Node(engine.Manual)
	Must(other.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Worker: "far"}))(t)
	OK(t, other.Engine.Core.Dispatcher.StoreSightings(t.Context(), other.Engine.Core.Runner))

	Equal(t, Must(n.JobType(t.Context(), "a"))(t).Workers, []mortise.JobWorker{{Name: "far", Seen: n.Clock.Now()}})
}
