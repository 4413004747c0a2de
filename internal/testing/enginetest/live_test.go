package enginetest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func (n *Node) finishTask() {
	n.T.Helper()
	OK(n.T, n.CompleteTask(n.T.Context(), Must(n.Tasks(n.T.Context(), mortise.TaskFilter{}, mortise.Paging{}))(n.T).Items[0].Key, nil))
}

func TestInstanceSurvivesMigrationAtEachWait(t *testing.T) {
	for name, c := range map[string]struct {
		wait   func(id string) bp.Part
		finish func(n *Node)
	}{
		"job":      {func(id string) bp.Part { return bp.Job(id, "work") }, func(n *Node) { n.Do("work", "") }},
		"task":     {func(id string) bp.Part { return bp.User(id) }, (*Node).finishTask},
		"timer":    {func(id string) bp.Part { return bp.Catch(id, bp.After("PT1H")) }, func(n *Node) { n.Advance(30 * time.Minute) }},
		"message":  {func(id string) bp.Part { return bp.Catch(id, bp.Message("m", `"k"`)) }, func(n *Node) { n.Send("m", "k", 0, "") }},
		"signal":   {func(id string) bp.Part { return bp.Catch(id, bp.Signal("s")) }, func(n *Node) { n.Signal("s", "") }},
		"resource": {func(id string) bp.Part { return bp.Catch(id, resourceSaved()) }, func(n *Node) { n.saveResource("r") }},
		"call":     {func(id string) bp.Part { return bp.Call(id, "child") }, (*Node).finishTask},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("child", bp.User("u")), bp.Line("p", c.wait("old")))
				key := n.Begin("p", "")
				n.Advance(30 * time.Minute)
				n.Models(bp.Line("p", c.wait("new"), bp.Service("added")))

				problem, _ := errors.AsType[*mortise.Error](n.CheckMigration(t.Context(), key, mortise.Migration{}))
				Equal(t, problem.Problems[0].Element, "old")
				plan := mortise.Migration{Mapping: map[string]string{"old": "new"}}
				OK(t, n.CheckMigration(t.Context(), key, plan))
				Equal(t, n.Get(key).Version, 1)
				OK(t, n.Node(engine.Manual).Migrate(t.Context(), key, plan))
				OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
				Equal(t, Must(n.ElementCounts(t.Context(), "p", 2))(t).Waiting, map[string]int64{"new": 1})

				c.finish(n)
				n.Advance(0)
				n.Do("added", "")
				n.WantState(key, mortise.Completed)
				n.WantNothingLeft()
			})
		})
	}
}

func TestMigrationInsideMultiInstanceRearmsBoundaries(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		model := func(task string, boundary bp.Part) []byte {
			return bp.Line("p", bp.Sub("each", bp.ForEach("[1, 2, 3]"), bp.Start("in"), bp.Job(task, "work"), bp.Boundary("stop", task, true, boundary),
				bp.End("stopped"), bp.Flow("in", task), bp.Flow("stop", "stopped")))
		}
		n.Models(model("old", bp.Message("stop", "item")))
		key := n.Begin("p", "")
		n.Send("stop", "1", 0, "")
		n.Models(model("new", bp.After("PT1H")))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{Mapping: map[string]string{"old": "new"}}))

		Equal(t, len(n.Send("stop", "2", 0, "").Instances), 0)
		job := n.Offered("work")[0]
		Equal(t, fmt.Sprint(job.Element, job.Version), "new2")
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		n.Advance(time.Hour)
		Equal(t, n.Completions(key, "stopped"), 2)
		n.WantState(key, mortise.Completed)
		n.WantNothingLeft()
	})
}

func TestModifyMovesTokensAllOrNone(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("a"), bp.Service("b")), bp.Line("p", bp.Call("call", "child")))
		parent := n.Begin("p", "")
		child := n.All("child")[0].Key
		move := mortise.Modification{Start: []mortise.TokenStart{{Element: "nowhere"}}, End: []mortise.Key{n.Job("a").Token}}
		Refused(t, n.Modify(t.Context(), child, move), mortise.ErrInvalidRequest)
		n.WantActive(child, "a")

		move.Start = []mortise.TokenStart{{Element: "b", Variables: map[string]int{"local": 1}}}
		OK(t, n.Modify(t.Context(), child, move))
		Equal(t, n.Job("b").Variables.String(), `{"local":1}`)

		OK(t, n.Modify(t.Context(), child, mortise.Modification{EndElements: []string{"b"}}))
		n.WantState(child, mortise.Canceled)
		OK(t, n.ResolveIncident(t.Context(), n.WantIncident(parent, "call-failed").Key))
		OK(t, n.Cancel(t.Context(), parent))
		n.WantNothingLeft()
	})
}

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
		stopped := Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel}))(t)
		OK(t, n.StopOperation(t.Context(), stopped.Key))
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Instances: []mortise.Key{}}))(t)
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionCancel, Instances: keys[1:]}))(t)
		Must(n.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry}))(t)
		n.Advance(0)
		n.WantActive(keys[0], "a")
		Equal(t, len(n.Get(keys[0]).Incidents), 0)
		n.WantState(keys[1], mortise.Canceled)
	})
}

func (n *Node) retain(keep retention.Periods) {
	n.T.Helper()
	for _, sweep := range retention.Sweepers(n.Engine.Core.Runner, keep) {
		for Must(sweep(n.T.Context()))(n.T) {
		}
	}
}

func (n *Node) rows(kinds []*store.Kind, table string) int64 {
	n.T.Helper()
	kind := kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+table })]
	return Must(n.DB.Count(n.T.Context(), store.Query{Kind: kind, AllTenants: true}, ""))(n.T)[nil]
}

func TestRetentionRemovesEndedInstancesWhole(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Element("task", "many", "", bp.ForEach("for i in 1..100 return i")), bp.Service("a")))
		large := fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 100_000))
		old := n.Begin("p", large)
		n.Do("a", "")
		running := n.Begin("p", large)
		n.Advance(2 * time.Hour)

		n.retain(retention.Periods{Instances: time.Hour, History: time.Hour})
		Refused(t, Err(n.Instance(t.Context(), old)), mortise.ErrNotFound)
		Equal(t, n.Completions(running, "many"), 0)
		job := n.Job("a")
		Equal(t, job.Variables.String(), large)
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		n.retain(retention.Periods{Instances: time.Hour})
		Equal(t, n.Completions(running, "a"), 1)

		n.Advance(2 * time.Hour)
		n.retain(retention.Periods{Instances: time.Hour})
		for _, table := range []string{"instances", "instance_parts", "history", "key_ranges"} {
			Equal(t, n.rows(engine.Kinds(), table), 0)
		}
	})
}

func TestRetentionKeepsTheEventsThatAnInstanceNeeds(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(collector(bp.Signal("s")))
		key := n.Begin("collect", `{"seen":[]}`)
		n.Signal("s", `{"n":1}`)
		n.Advance(0)
		OK(t, n.Suspend(t.Context(), key))
		n.Signal("s", `{"n":2}`)
		n.Advance(2 * time.Hour)
		n.retain(retention.Periods{Events: time.Hour})
		Equal(t, n.rows(eventlog.Kinds(), "events"), 1)

		OK(t, n.Unsuspend(t.Context(), key))
		n.Advance(0)
		n.wantSeen(key, 1, 2)
		n.retain(retention.Periods{Events: time.Hour})
		Equal(t, n.rows(eventlog.Kinds(), "events")+n.rows(engine.Kinds(), "event_effects"), 0)
	})
}

func TestRetentionKeepsACallerWhoseChildrenAreStillEnding(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Element("userTask", "u", "", bp.ForEach("for i in 1..20 return i"))), bp.Line("p", bp.Call("call", "child", bp.ForEach("for i in 1..80 return i"))))
		key := n.Begin("p", "")
		n.Advance(0)
		OK(t, n.Cancel(t.Context(), key))
		active := mortise.InstanceFilter{Process: "child", State: mortise.Active}
		for n.Get(key).State == mortise.Active {
			Must(n.Engine.Core.Tick(t.Context()))(t)
		}
		if Must(n.CountInstances(t.Context(), active))(t) == 0 {
			t.Fatal("one commit canceled all the children; the test needs more of them")
		}
		n.Clock.Set(n.Clock.Now().Add(2 * time.Hour))
		n.retain(retention.Periods{Instances: time.Hour})
		n.Advance(0)
		Equal(t, Must(n.CountInstances(t.Context(), active))(t), 0)
		n.retain(retention.Periods{Instances: time.Hour})
		Refused(t, Err(n.Instance(t.Context(), key)), mortise.ErrNotFound)
	})
}
