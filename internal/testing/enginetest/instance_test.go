package enginetest

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

func TestInstanceRunsFromStartToEnd(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("charge"), bp.User("review"), bp.Catch("pause", bp.After("PT1H"))))
		started := Must(n.Start(t.Context(), "p", map[string]any{"id": json.Number("12345678901234567890")}))(t)
		Equal(t, started.Active, []string{"charge"})

		job := n.Job("charge")
		Equal(t, job.Variables.String(), `{"id":12345678901234567890}`)
		OK(t, n.CompleteJob(t.Context(), job.Key, map[string]bool{"paid": true}))
		tasks := Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: started.Key}, mortise.Paging{}))(t).Items
		OK(t, n.CompleteTask(t.Context(), tasks[0].Key, nil))
		n.Advance(time.Hour - time.Millisecond)
		n.WantActive(started.Key, "pause")
		n.Advance(time.Millisecond)

		n.WantState(started.Key, mortise.Completed)
		n.WantVariables(started.Key, `{"id":12345678901234567890,"paid":true}`)
		n.WantNothingLeft()
	})
}

func TestBadStartsStoreNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u")))
		for _, c := range []struct {
			tenant, process, variables string
			want                       mortise.Code
		}{
			{"", "q", "", mortise.ErrNotFound},
			{"", " p", "", mortise.ErrIdentifierWhitespace},
			{"", "p", "[1]", mortise.ErrInvalidRequest},
			{"", "p", `{"a":`, mortise.ErrInvalidRequest},
			{"", "p", `{"a":` + strings.Repeat("[", 128) + strings.Repeat("]", 128) + "}", mortise.ErrLimitExceeded},
			{"", "p", `{"a":"` + strings.Repeat("x", 4<<20) + `"}`, mortise.ErrLimitExceeded},
			{"*", "p", "", mortise.ErrTenantScopeInvalid},
			{"acme\u00a0", "p", "", mortise.ErrTenantScopeInvalid},
			{"acme", "p", "", mortise.ErrNotFound},
		} {
			Refused(t, Err(n.As(c.tenant).Start(t.Context(), c.process, mortise.Variables(c.variables))), c.want)
		}
		Equal(t, len(n.All("p")), 0)
	})
}

func TestBusinessIDIsUniqueWhileActive(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u")))
		other := n.Node(engine.Manual)
		start := func(on *Node) error { return Err(on.Start(t.Context(), "p", nil, mortise.WithBusinessID("order-1"))) }

		late := other.Stall("business_ids", func() error { return start(other) })
		OK(t, start(n))
		Refused(t, late(), mortise.ErrDuplicateBusinessID)

		first := Must(n.InstanceByBusinessID(t.Context(), "p", "order-1"))(t)
		OK(t, n.Cancel(t.Context(), first.Key))
		OK(t, start(n))
		Equal(t, Must(n.InstanceByBusinessID(t.Context(), "p", "order-1"))(t).State, mortise.Active)
	})
}

func TestIdempotencyKeyTakesEffectOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		other := n.Node(engine.Manual)
		ctx := mortise.WithIdempotencyKey(t.Context(), "start-1")
		var repeat *mortise.Instance
		late := other.Stall("receipts", func() (err error) { repeat, err = other.Start(ctx, "p", nil); return err })
		first := Must(n.Start(ctx, "p", nil))(t)
		OK(t, late())
		Equal(t, repeat.Key, first.Key)
		Equal(t, len(n.All("p")), 1)

		job, ctx := n.Job("a"), mortise.WithIdempotencyKey(t.Context(), "complete-1")
		OK(t, n.CompleteJob(ctx, job.Key, nil))
		OK(t, other.CompleteJob(ctx, job.Key, nil))
		Refused(t, n.CompleteJob(t.Context(), job.Key, nil), mortise.ErrNotFound)
	})
}

func TestTenantsSeeNothingOfEachOther(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.As("*").Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("job"), bp.User("task"),
			bp.Catch("message", bp.Message("m", `"k"`)), bp.Catch("signal", bp.Signal("s")), bp.Call("call", "missing"),
			bp.Flow("start", "fork", "job"), bp.Flow("fork", "task"), bp.Flow("fork", "message"), bp.Flow("fork", "signal"), bp.Flow("fork", "call")))
		own, other := n.As("acme"), n.As("Acme")
		key := own.Begin("p", "")
		job := Must(own.Jobs(ctx, mortise.JobFilter{}, mortise.Paging{}))(t).Items[0]
		task := Must(own.Tasks(ctx, mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0]
		incident := own.WantIncident(key, "call-failed")

		for _, err := range []error{
			Err(other.Instance(ctx, key)), Err(other.History(ctx, key, mortise.Paging{})), Err(other.Tokens(ctx, key)),
			Err(other.Variables(ctx, key)), Err(other.Task(ctx, task.Key)), other.Cancel(ctx, key), other.Suspend(ctx, key),
			other.SetVariables(ctx, key, nil), other.CompleteJob(ctx, job.Key, nil), other.FailJob(ctx, job.Key, mortise.JobFailure{}),
			other.CompleteTask(ctx, task.Key, nil), other.ResolveIncident(ctx, incident.Key),
		} {
			Refused(t, err, mortise.ErrNotFound)
		}
		other.Send("m", "k", time.Hour, "")
		other.Signal("s", "")
		n.Advance(0)
		Equal(t, len(other.Offered("job"))+len(other.All("p")), 0)
		own.WantActive(key, "job", "task", "message", "signal", "call")
	})
}

func TestLongRunGoesInSlicesAndKeepsItsHistory(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Script("add", "i", "i + 1"), bp.Exclusive("check", "add"), bp.Service("last"),
			bp.Flow("start", "add", "check"), bp.If("i = 1500", "check", "last")))
		key := n.Begin("p", `{"i":0}`)
		if n.Completions(key, "add") == 1500 {
			t.Fatal("the whole run was one commit")
		}
		n.Node(engine.Manual).Advance(0)
		for i, e := range n.Log(key) {
			Equal(t, e.Number, int64(i+1))
		}
		Equal(t, n.Completions(key, "add"), 1500)
		// The job's key lies far beyond the instance's own.
		Equal(t, len(Must(n.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items), 1)
		n.Do("last", "")
		n.WantState(key, mortise.Completed)
	})
}

func TestLoopAroundACallMeetsTheLoopLimit(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithLimits(mortise.Limits{LoopElements: 600}))
		n.Models(bp.Line("child"), bp.Process("p", bp.Start("start"), bp.Call("call", "child"), bp.Exclusive("again", "call"), bp.Flow("start", "call", "again")))
		key := n.Begin("p", "")
		n.Advance(0)
		n.WantIncident(key, "loop-limit")
	})
}

func TestCallsPassResultsErrorsAndCancellation(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("leaf", bp.Service("work")), bp.Line("middle", bp.Call("inner", "leaf")),
			bp.Process("top", bp.Start("start"), bp.Call("outer", "middle"), bp.End("end"), bp.Boundary("caught", "outer", true, bp.Error("broken")),
				bp.User("repair"), bp.Flow("start", "outer", "end"), bp.Flow("caught", "repair")))
		other := n.Node(engine.Manual)

		done := n.Begin("top", `{"a":1}`)
		other.Do("work", `{"b":2}`)
		n.WantState(done, mortise.Completed)
		n.WantVariables(done, `{"a":1,"b":2}`)

		failed := n.Begin("top", "")
		OK(t, other.ThrowError(t.Context(), n.Job("work").Key, &mortise.BPMNError{Code: "broken"}))
		n.WantActive(failed, "repair")
		OK(t, n.Cancel(t.Context(), failed))

		canceled := n.Begin("top", "")
		Refused(t, n.Cancel(t.Context(), n.All("leaf")[2].Key), mortise.ErrInvalidRequest)
		OK(t, other.Cancel(t.Context(), canceled))

		for _, process := range []string{"middle", "leaf"} {
			for i, want := range []mortise.State{mortise.Completed, mortise.Canceled, mortise.Canceled} {
				Equal(t, n.All(process)[i].State, want)
			}
		}
		n.WantNothingLeft()
	})
}

func TestCallFailuresAreIncidents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Call("call", "later")), bp.Line("self", bp.Call("call", "self")))
		key := n.Begin("p", "")
		incident := n.WantIncident(key, "call-failed")
		n.Models(bp.Line("later"))
		OK(t, n.ResolveIncident(t.Context(), incident.Key))
		n.WantState(key, mortise.Completed)

		n.Begin("self", "")
		n.Advance(0)
		all := n.All("self")
		Equal(t, len(all), 101)
		n.WantIncident(all[100].Key, "limit-exceeded")
	})
}

func TestWideFanOutOnTwoNodes(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		c := NewCluster(t, url)
		nodes := []*Node{c.Node(), c.Node()}
		nodes[0].Models(bp.Line("p", bp.Service("each", bp.ForEach("for i in 1..1200 return i"))))
		for _, n := range nodes {
			Must(mortise.Handle(n.Engine, "each", func(context.Context, struct{}) (any, error) { return nil, nil }))(t)
		}
		in := Must(nodes[0].Run(t.Context(), "p", nil))(t)
		Equal(t, nodes[1].Completions(in.Key, "each"), 1200)
		nodes[1].WantNothingLeft()
	})
}

func TestInstanceOutlivesItsVersion(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", `{"x":1}`)
		n.Models(bp.Line("p", bp.Service("b")))
		Refused(t, n.DeleteDefinitionVersion(t.Context(), "p", 1), mortise.ErrConflict)
		n.Do("a", "")
		OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
		n.Node(engine.Manual).WantVariables(key, `{"x":1}`)
	})
}

func TestListsFilterAndCount(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("ab")))
		first := n.Begin("p", "")
		n.Do("a", "")
		second, third := n.Begin("p", ""), n.Begin("p", "")
		OK(t, n.FailJob(t.Context(), n.Offered("a")[1].Key, mortise.JobFailure{Retries: new(0)}))
		for _, c := range []struct {
			filter mortise.InstanceFilter
			want   []mortise.Key
		}{
			{mortise.InstanceFilter{State: mortise.Active}, []mortise.Key{third, second, first}},
			{mortise.InstanceFilter{Element: "a"}, []mortise.Key{third, second}},
			{mortise.InstanceFilter{WithIncidents: true}, []mortise.Key{third}},
			{mortise.InstanceFilter{State: mortise.Canceled}, nil},
		} {
			var got []mortise.Key
			for _, in := range Must(n.Instances(t.Context(), c.filter, mortise.Paging{}))(t).Items {
				got = append(got, in.Key)
			}
			Equal(t, got, c.want)
		}
		Equal(t, Must(n.ElementCounts(t.Context(), "p", 0))(t), mortise.ElementCounts{Waiting: map[string]int64{"a": 2, "ab": 1}, Incidents: map[string]int64{"a": 1}})
	})
}

func TestTimerFiresOnceAcrossNodes(t *testing.T) {
	hourly, next := bp.Every("R/PT1H"), bp.Catch("next", bp.Message("m", `"k"`))
	for name, model := range map[string][]byte{
		"start":    bp.Process("p", bp.Start("start", hourly), next, bp.Flow("start", "next")),
		"boundary": bp.Process("p", bp.Start("start"), bp.User("u"), bp.Boundary("remind", "u", false, hourly), next, bp.Flow("start", "u"), bp.Flow("remind", "next")),
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(model)
				if name == "boundary" {
					n.Begin("p", "")
				}
				other := n.Node(engine.Manual)
				n.Clock.Set(n.Clock.Now().Add(time.Hour))
				late := other.Stall("mailboxes", func() error { return other.Engine.Settle(t.Context()) }) // it has fired, and not committed
				n.Advance(0)
				Equal(t, len(n.Send("m", "k", 0, "").Instances), 1)
				OK(t, late())
				Equal(t, len(n.Send("m", "k", 0, "").Instances), 0)
			})
		})
	}
}

func TestClaimHasOneWinner(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.User("u", bp.XML(`<zeebe:assignmentDefinition candidateGroups="sales, sales-eu"/>`))))
		n.Begin("p", "")
		tasks := func(f mortise.TaskFilter) []mortise.Task {
			return Must(n.Tasks(t.Context(), f, mortise.Paging{}))(t).Items
		}
		Equal(t, len(tasks(mortise.TaskFilter{CandidateGroup: "eu"})), 0)
		task, other := tasks(mortise.TaskFilter{CandidateGroup: "sales-eu"})[0], n.Node(engine.Manual)

		late := other.Stall("tasks", func() error { return other.ClaimTask(t.Context(), task.Key, "second") })
		OK(t, n.ClaimTask(t.Context(), task.Key, "first"))
		Refused(t, late(), mortise.ErrConflict)
		Equal(t, len(tasks(mortise.TaskFilter{Assignee: "first"})), 1)
		OK(t, other.ReleaseTask(t.Context(), task.Key))
		Equal(t, len(tasks(mortise.TaskFilter{Unassigned: true})), 1)
	})
}
