package enginetest

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func (n *Node) wantProgress(op *mortise.Operation, done, failed int) *mortise.Operation {
	n.T.Helper()
	op = Must(n.Operation(n.T.Context(), op.Key))(n.T)
	Equal(n.T, fmt.Sprintln(op.State, op.Done, op.Failed), fmt.Sprintln(mortise.OperationCompleted, done, failed))
	return op
}

func TestOperationSparesAnInstanceThatLeavesItsFilter(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("pay"), bp.Service("ship")))
		key := n.Begin("p", "")
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Element: "pay"}}))(t)
		other := n.Node(engine.Manual)
		chosen := other.Stall("instances", other.Stall("operations", func() error { return other.Engine.Settle(t.Context()) }))
		n.Do("pay", "")
		OK(t, chosen())
		n.WantActive(key, "ship")
		n.wantProgress(op, 0, 0)
	})
}

func TestRepeatedBulkMigrationMapsEachInstanceOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("step1"), bp.User("step2")))
		old := n.Begin("p", "")
		n.Models(bp.Line("p", bp.User("step1"), bp.User("step2"), bp.User("step3")))
		recent := n.Begin("p", "")
		for range 2 {
			op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{
				Action: mortise.ActionMigrate, Filter: mortise.InstanceFilter{Process: "p"},
				Migration: mortise.Migration{Mapping: map[string]string{"step1": "step2", "step2": "step3"}},
			}))(t)
			n.Advance(0)
			n.wantProgress(op, 2, 0)
			n.WantActive(old, "step2")
			n.WantActive(recent, "step1")
		}
	})
}

func TestBulkRetryPassesAnIncidentThatIsBeingWithdrawn(t *testing.T) {
	never := bp.XML(`<conditionalEventDefinition><condition>=ready</condition></conditionalEventDefinition>`) // a wait without a record
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Job("broken", "=missing"), bp.Flow("start", "fork", "many"), bp.Flow("fork", "broken"),
			bp.Sub("many", bp.ForEach("for i in 1..1100 return i"), bp.Start("in"), bp.Catch("never", never), bp.Flow("in", "never"))))
		key := n.Begin("p", "")
		n.Advance(0)
		OK(t, n.Engine.Pause(t.Context(), "", ""))
		OK(t, n.Cancel(t.Context(), key))
		Equal(t, len(n.Get(key).Incidents), 1) // or one commit has canceled it all
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry}))(t)
		n.Advance(0)
		n.wantProgress(op, 1, 0)
	})
}

func TestOperationGoesOnPastInstancesWithADamagedChild(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.User("u")), bp.Line("p", bp.Call("call", "child")))
		for range 5 {
			n.Begin("p", "")
		}
		parents, children := n.All("p"), n.All("child")
		n.setHead(children[1].Key, []byte{126})
		n.setHead(children[3].Key, []byte{126})
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel}))(t)
		n.Advance(0)
		failures := n.wantProgress(op, 3, 2).Failures
		Equal(t, []mortise.Key{failures[0].Instance, failures[1].Instance}, []mortise.Key{parents[3].Key, parents[1].Key})
		n.WantActive(parents[1].Key, "call")
		n.WantState(parents[0].Key, mortise.Canceled)
	})
}
