package bulk_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestTheIncidentsOfALargeInstanceAreRetriedOnceAndInSlices(t *testing.T) {
	const width = 700
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Job("a", "=kind", bp.ForEach("for i in 1..width return i"))))
		keys := []mortise.Key{n.Begin("p", `{"width":1}`), n.Begin("p", `{"width":700}`), n.Begin("p", `{"width":1}`)}
		n.Advance(0)
		inSlices := func(act func()) {
			t.Helper()
			if most := n.Measure(func() { act(); n.Advance(0) }).LargestCommit; most >= width {
				t.Errorf("one commit wrote %d records", most)
			}
		}
		retry := func() {
			op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, All: true}))(t)
			n.Advance(0)
			wantProgress(n, op, len(keys), 0)
		}
		resolved := func() (count int) {
			for _, entry := range n.Log(keys[1]) {
				if entry.Type == "resolved" {
					count++
				}
			}
			return count
		}
		inSlices(retry) // each is raised again
		Equal(t, resolved(), width)

		OK(t, n.Suspend(t.Context(), keys[1]))
		OK(t, n.SetVariables(t.Context(), keys[1], map[string]string{"kind": "work"}))
		inSlices(retry)
		inSlices(func() { OK(t, n.Unsuspend(t.Context(), keys[1])) })
		Equal(t, len(n.Offered("work"))+len(n.Offered("work")), width)
	})
}

func TestARetryReadsOnlyTheIncidentsOfALargeInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		never := bp.XML(`<conditionalEventDefinition><condition>=ready</condition></conditionalEventDefinition>`) // a wait without a record
		n.Models(bp.Process("p", bp.Start("start"), bp.Job("broken", "=missing"), bp.Flow("start", "many"), bp.Flow("start", "broken"),
			bp.Sub("many", bp.ForEach("for i in 1..2000 return i"), bp.Start("in"), bp.Catch("never", never), bp.Flow("in", "never"))))
		n.Begin("p", "")
		n.Advance(0)
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, All: true}))(t)
		cold := n.Node(engine.Manual)
		if rows := cold.Measure(func() { cold.Advance(0) }).RowsRead; rows > 60 {
			t.Errorf("the retry read %d rows", rows)
		}
		wantProgress(n, op, 1, 0)
	})
}
