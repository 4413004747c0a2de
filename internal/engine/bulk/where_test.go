package bulk_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

var unpaid = mortise.Field("variables.paid").Equals(false)

func outcomeOf(n *Node, op *mortise.Operation) string {
	n.Advance(0)
	op = Must(n.Operation(n.T.Context(), op.Key))(n.T)
	return fmt.Sprintf("%s: %d of %d, %d skipped", op.State, op.Done, op.Total, op.Skipped)
}

func TestAQuerySelectsAnOperationsInstances(t *testing.T) {
	for name, follows := range map[string]bool{"as members": false, "as it goes": true} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				ctx := t.Context()
				n.Models(bp.Line("p", bp.Service("a")), bp.Line("other", bp.Service("b")))
				var keys []mortise.Key
				for i := range 80 {
					keys = append(keys, n.Begin("p", fmt.Sprintf(`{"paid":%t}`, i%2 == 1)))
				}
				other := n.Begin("other", `{"paid":false}`)
				req := mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "p"}, Where: unpaid, IfAtMost: new(int64(39))}
				Refused(t, Err(n.StartOperation(ctx, req)), mortise.ErrPreconditionFailed)
				req.IfAtMost = nil
				var op *mortise.Operation
				if core := n.Engine.Core; follows {
					same := bulk.Following(bulk.Request{Action: bulk.ActionCancel, Filter: instances.Filter{Process: "p"}, Where: Must(unpaid.MarshalJSON())(t)})
					stored := Must(bulk.Start(ctx, core.Runner, core.Search, n.Name(), same))(t)
					Equal(t, stored.Members, 0)
					op = &mortise.Operation{Key: mortise.Key(stored.Key)}
				} else {
					op = Must(n.StartOperation(ctx, req))(t)
				}
				OK(t, n.SetVariables(ctx, keys[0], mortise.Variables(`{"paid":true}`)))
				later := n.Begin("p", `{"paid":false}`)
				Equal(t, outcomeOf(n, op), "completed: 39 of 40, 1 skipped")
				for i, key := range keys {
					n.WantState(key, map[bool]mortise.State{true: mortise.Canceled, false: mortise.Active}[i%2 == 0 && i > 0])
				}
				n.WantState(other, mortise.Active)
				n.WantState(later, mortise.Active)

				op = Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionErase, Where: unpaid}))(t)
				Equal(t, outcomeOf(n, op), "completed: 39 of 39, 0 skipped")
				Equal(t, Must(n.CountInstances(ctx, mortise.InstanceFilter{}))(t), 43)
				op = Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionErase, Where: unpaid}))(t)
				Equal(t, outcomeOf(n, op), "completed: 0 of 0, 0 skipped")
				op = Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Where: unpaid, Instances: []mortise.Key{keys[1], later}}))(t)
				Equal(t, outcomeOf(n, op), "completed: 1 of 2, 1 skipped")
				Refused(t, Err(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Where: mortise.Field("paid").Equals(false)})), mortise.ErrInvalidRequest)
			})
		})
	}
}

func TestAnInstanceThatChangesAfterTheSearchIsTestedAgain(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key, slow := n.Begin("p", `{"paid":false}`), n.Node(engine.Manual)
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Where: unpaid}))(t)
		finish := slow.Stall("search_instances", func() error { return slow.Engine.Settle(t.Context()) })
		OK(t, n.SetVariables(t.Context(), key, mortise.Variables(`{"paid":true}`)))
		OK(t, finish())
		Equal(t, outcomeOf(n, op), "completed: 0 of 1, 1 skipped")
		n.WantState(key, mortise.Active)
	})
}

func TestAnInstanceThatNeverStandsStillIsCanceledAllTheSame(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key, busy := n.Begin("p", `{"paid":false}`), n.Node(engine.Manual)
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Where: unpaid}))(t)
		defer n.AfterEachRead("search_shapes", func() { _ = busy.SetVariables(t.Context(), key, mortise.Variables(`{"turn":1}`)) })()
		Equal(t, outcomeOf(n, op), "completed: 1 of 1, 0 skipped")
	})
}
