package bulk_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func TestOperationGoesOnAfterACrashAndCountsEachInstanceOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b")))
		stuck := n.Begin("p", "")
		n.Do("a", "")
		for range 99 {
			n.Begin("p", "")
		}
		n.Models(bp.Line("p", bp.Service("a")))
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionMigrate, Filter: mortise.InstanceFilter{Process: "p"}}))(t)
		later := Must(n.Start(t.Context(), "p", nil, mortise.WithVersion(1)))(t)

		dying, slow := n.Node(engine.Manual), n.Node(engine.Manual)
		crash := dying.Stall("operations", func() error { return dying.Engine.Settle(t.Context()) })
		dying.Kill()
		Refused(t, crash(), mortise.ErrStoreUnavailable)
		OK(t, errors.Join(Race(func() error { return n.Engine.Settle(t.Context()) }, func() error { return slow.Engine.Settle(t.Context()) })...))

		op = Must(n.Operation(t.Context(), op.Key))(t)
		Equal(t, fmt.Sprint(op.State, op.Total, op.Done, op.Failed), "completed100 99 1")
		Equal(t, op.Failures[0].Instance, stuck)
		Equal(t, Must(n.CountInstances(t.Context(), mortise.InstanceFilter{Version: 2}))(t), 99)
		Equal(t, n.Get(later.Key).Version, 1)
	})
}

func TestOperationsRetryAndCancelDuringAPause(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		keys := []mortise.Key{n.Begin("p", ""), n.Begin("p", "")}
		for _, job := range n.Offered("a") {
			OK(t, n.FailJob(t.Context(), job.Key, mortise.JobFailure{Retries: new(0)}))
		}
		OK(t, n.Engine.Pause(t.Context(), "", ""))
		stopped := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, All: true}))(t)
		OK(t, n.StopOperation(t.Context(), stopped.Key))
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Instances: []mortise.Key{}}))(t)
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Instances: keys[1:]}))(t)
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, All: true}))(t)
		n.Advance(0)
		n.WantActive(keys[0], "a")
		Equal(t, len(n.Get(keys[0]).Incidents), 0)
		n.WantState(keys[1], mortise.Canceled)
	})
}

func wantProgress(n *Node, op *mortise.Operation, done, failed int) *mortise.Operation {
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
		wantProgress(n, op, 0, 0)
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
			wantProgress(n, op, 2, 0)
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
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, All: true}))(t)
		n.Advance(0)
		wantProgress(n, op, 1, 0)
	})
}

func TestOperationsGoOnPastDamagedInstancesAndCancelThem(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.User("u")), bp.Line("p", bp.Call("call", "child")))
		for range 5 {
			n.Begin("p", "")
		}
		parents, children := n.All("p"), n.All("child")
		n.SetHead(children[1].Key, []byte{126})
		n.SetHead(children[3].Key, []byte{126})
		n.SetHead(parents[2].Key, []byte{126})
		n.Models(bp.Line("p", bp.Call("call", "child"), bp.User("more")))
		op := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionMigrate, Filter: mortise.InstanceFilter{Process: "p"}}))(t)
		n.Advance(0)
		failure := wantProgress(n, op, 4, 1).Failures[0]
		Equal(t, failure.Instance, parents[2].Key)
		Equal(t, string(failure.Code), "instance-damaged")

		op = Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, All: true}))(t)
		n.Advance(0)
		wantProgress(n, op, 5, 0)
		n.WantNothingLeft()
	})
}

func TestAnOperationIsRefusedIfItWouldReachMore(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", "")
		n.Begin("p", "")
		req := mortise.OperationRequest{Action: mortise.ActionCancel, IfAtMost: new(int64(1))}
		Refused(t, Err(n.StartOperation(t.Context(), req)), mortise.ErrPreconditionFailed)
		Refused(t, Err(n.StartOperation(t.Context(), mortise.OperationRequest{
			Action: mortise.ActionMigrate, Filter: mortise.InstanceFilter{Process: "p"}, Migration: mortise.Migration{If: n.Seen(key)},
		})), mortise.ErrInvalidRequest)
		Equal(t, len(Must(n.Operations(t.Context(), mortise.Paging{}))(t).Items), 0)
		OK(t, n.Cancel(t.Context(), key))
		Equal(t, Must(n.StartOperation(t.Context(), req))(t).Total, 1)
	})
}

func TestAnOperationAccountsForEveryInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("work")), bp.Line("p", bp.Call("call", "child")), bp.Line("q", bp.Service("a"), bp.Service("b")))
		run := func(req mortise.OperationRequest, meanwhile func()) (counts string, reasons map[mortise.Key]string) {
			op := Must(n.StartOperation(t.Context(), req))(t)
			meanwhile()
			n.Advance(0)
			op, reasons = Must(n.Operation(t.Context(), op.Key))(t), map[mortise.Key]string{}
			for _, skip := range op.Skips {
				reasons[skip.Instance] = skip.Message
			}
			return fmt.Sprintf("%d = %d + %d + %d", op.Total, op.Done, op.Failed, op.Skipped), reasons
		}
		root := n.Begin("p", "")
		child := n.All("child")[0].Key
		counts, reasons := run(mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "child"}}, func() {})
		Equal(t, counts, "1 = 0 + 0 + 1")
		Equal(t, reasons[child], fmt.Sprintf("it was called by another; cancel instance %d, which started it all", root))

		counts, reasons = run(mortise.OperationRequest{Action: mortise.ActionCancel, Instances: []mortise.Key{root, child}}, func() {})
		Equal(t, counts, "2 = 1 + 0 + 1")
		Equal(t, reasons[child], fmt.Sprintf("it ends with instance %d, which is part of this operation", root))
		n.WantState(child, mortise.Canceled)

		moves := n.Begin("q", "")
		job, stays := n.Job("a"), n.Begin("q", "")
		named := []mortise.Key{root, moves, stays, stays, 7}
		counts, reasons = run(mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Element: "a"}, Instances: named},
			func() { OK(t, n.CompleteJob(t.Context(), job.Key, nil)) })
		Equal(t, counts, "4 = 1 + 0 + 3")
		Equal(t, reasons, map[mortise.Key]string{
			root: "it was canceled before its turn", moves: `it was not waiting at "a" when its turn came`, 7: "there is no such instance",
		})
		n.WantActive(moves, "b")

		counts, _ = run(mortise.OperationRequest{Action: mortise.ActionCancel, All: true}, func() { n.Do("b", "") })
		Equal(t, counts, "1 = 0 + 0 + 1")
	})
}
