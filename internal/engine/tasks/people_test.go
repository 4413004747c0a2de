package tasks_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func person(t testing.TB, role mortise.Role, name string, groups ...string) context.Context {
	return mortise.WithPerson(t.Context(), mortise.Person{Name: name, Groups: groups, Role: role})
}

func clerk(t testing.TB, name string, groups ...string) context.Context {
	return person(t, mortise.RoleClerk, name, groups...)
}

func listed(ctx context.Context, n *Node, f mortise.TaskFilter) []mortise.Task {
	n.T.Helper()
	return Must(n.Tasks(ctx, f, mortise.Paging{}))(n.T).Items
}

func forSales() bp.Part { return bp.XML(`<zeebe:assignmentDefinition candidateGroups="sales"/>`) }

// offerToSales starts an instance, and returns its task.
func offerToSales(n *Node, more ...bp.Part) mortise.Task {
	n.Models(bp.Line("p", bp.User("u", append(more, forSales())...)))
	return listed(n.T.Context(), n, mortise.TaskFilter{Instance: n.Begin("p", "")})[0]
}

func TestAClaimProtectsATaskFromEveryOtherPerson(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key, ann := offerToSales(n).Key, clerk(t, "ann", "sales")
		holder := func() string { return Must(n.Task(t.Context(), key))(t).Assignee }
		Refused(t, n.ClaimTask(ann, key, "bob"), mortise.ErrForbidden)
		OK(t, n.ClaimTask(ann, key, ""))
		Refused(t, n.UpdateTask(ann, key, mortise.TaskChanges{CandidateGroups: &[]string{"all"}}), mortise.ErrForbidden)
		OK(t, n.UpdateTask(ann, key, mortise.TaskChanges{FollowUp: new(n.Clock.Now())}))

		operator, toBob := person(t, mortise.RoleOperator, "olga"), mortise.TaskChanges{Assignee: new("bob")}
		for _, other := range []context.Context{clerk(t, "bob", "sales"), person(t, "", "will"), operator} {
			Refused(t, n.ClaimTask(other, key, ""), mortise.ErrTaskClaimed)
			Refused(t, n.CompleteTask(other, key, nil), mortise.ErrTaskClaimed)
			Refused(t, n.ReleaseTask(other, key), mortise.ErrTaskClaimed)
			if other != operator {
				Refused(t, n.UpdateTask(other, key, toBob), mortise.ErrTaskClaimed)
			}
		}
		for _, stale := range []mortise.TaskPrecondition{{Assignee: "bob"}, {Unassigned: true}} {
			Refused(t, n.UpdateTaskIf(operator, key, toBob, stale), mortise.ErrPreconditionFailed)
			Refused(t, n.ReleaseTaskIf(t.Context(), key, stale), mortise.ErrPreconditionFailed)
		}
		Equal(t, holder(), "ann")
		OK(t, n.UpdateTaskIf(operator, key, toBob, mortise.TaskPrecondition{Assignee: "ann"}))
		Equal(t, holder(), "bob")

		OK(t, n.CompleteTask(mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "portal", Action: "complete"}), key, nil))
		done := listed(clerk(t, "bob"), n, mortise.TaskFilter{State: mortise.TaskCompleted})
		Equal(t, []string{done[0].Assignee, done[0].CompletedBy}, []string{"bob", "portal"})
		Equal(t, len(listed(clerk(t, "portal", "sales"), n, mortise.TaskFilter{State: mortise.TaskCompleted})), 0)
		n.WantNothingLeft()
	})
}

func TestAClaimOnAnotherNodeStopsACompletionUnderWay(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		task, other := offerToSales(n), n.Node(engine.Manual)
		late := other.Stall("tasks", func() error { return other.CompleteTask(clerk(t, "bob", "sales"), task.Key, nil) })
		OK(t, n.ClaimTask(clerk(t, "ann", "sales"), task.Key, ""))
		Refused(t, late(), mortise.ErrTaskClaimed)
		n.WantActive(task.Instance, "u")
	})
}

func TestWhoCompletedOutlastsTheListeners(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key := offerToSales(n, bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="check"/></zeebe:taskListeners>`)).Key
		OK(t, n.CompleteTask(clerk(t, "ann", "sales"), key, nil))
		OK(t, n.CompleteJob(t.Context(), n.Job("check").Key, mortise.JobResult{Deny: true}))
		Equal(t, Must(n.Task(t.Context(), key))(t).CompletedBy, "")
		OK(t, n.CompleteTask(clerk(t, "bob", "sales"), key, nil))
		n.Advance(time.Minute)
		n.Do("check", "")
		done := listed(t.Context(), n, mortise.TaskFilter{State: mortise.TaskCompleted})
		Equal(t, []any{len(done), done[0].CompletedBy, done[0].Ended}, []any{1, "bob", n.Clock.Now()})
	})
}

func TestCommentsAreNumberedAndNeverLost(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key, other := offerToSales(n).Key, n.Node(engine.Manual)
		ann, bob := clerk(t, "ann", "sales"), clerk(t, "bob", "sales")
		late := other.Stall("tasks", func() error { return Err(other.AddTaskComment(bob, key, "second")) })
		once := mortise.WithIdempotencyKey(ann, "k")
		Equal(t, Must(n.AddTaskComment(once, key, "first"))(t), Must(n.AddTaskComment(once, key, "first"))(t))
		OK(t, late())
		Refused(t, Err(n.AddTaskComment(ann, key, " \n")), mortise.ErrInvalidRequest)
		Refused(t, Err(n.AddTaskComment(ann, key, "a\x00")), mortise.ErrInvalidRequest)
		Refused(t, Err(n.AddTaskComment(ann, key, strings.Repeat("a", 8<<10+1))), mortise.ErrLimitExceeded)

		late = other.Stall("tasks", func() error { return Err(other.AddTaskComment(bob, key, "too late")) })
		OK(t, n.CompleteTask(ann, key, nil))
		Refused(t, late(), mortise.ErrNotFound)
		Equal(t, Must(n.TaskComments(ann, key, mortise.Paging{}))(t).Items, []mortise.TaskComment{
			{Number: 1, Author: "ann", Text: "first", Created: n.Clock.Now()}, {Number: 2, Author: "bob", Text: "second", Created: n.Clock.Now()},
		})
		Refused(t, Err(n.TaskComments(bob, key, mortise.Paging{})), mortise.ErrNotFound)
	})
}

func TestEndedTasksAndCommentsGoWithTheirInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n = n.Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: time.Hour}))
		n.Models(bp.Line("wide", bp.User("u", bp.ForEach("for i in 1..300 return i"), forSales())), bp.Line("long", bp.User("a"), bp.User("b")))
		wide, long := n.Begin("wide", ""), n.Begin("long", "")
		n.Advance(0)
		for _, instance := range []mortise.Key{wide, long} {
			key := listed(t.Context(), n, mortise.TaskFilter{Instance: instance})[0].Key
			Must(n.AddTaskComment(t.Context(), key, "note"))(t)
			OK(t, n.CompleteTask(t.Context(), key, nil))
		}
		OK(t, n.Cancel(t.Context(), wide))
		n.Advance(0)
		kept := func() []int64 {
			return []int64{n.Rows(tasks.Kinds(), "ended_tasks"), n.Rows(tasks.Kinds(), "task_comments"), n.Rows(tasks.Kinds(), "task_inboxes")}
		}
		Equal(t, kept(), []int64{301, 2, 0})
		n.Advance(2 * time.Hour)
		OK(t, n.Engine.Core.Sweep(t.Context()))
		Equal(t, kept(), []int64{1, 1, 0})
	})
}

func TestATaskOfACalledProcessHasTheCallersBusinessID(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("inner", bp.User("u", forSales())), bp.Line("middle", bp.Call("c", "inner")), bp.Line("outer", bp.Call("c", "middle")))
		Must(n.Start(t.Context(), "outer", nil, mortise.WithBusinessID("Order-Ü7")))(t)
		Equal(t, listed(clerk(t, "ann", "sales"), n, mortise.TaskFilter{Search: "INNER ü7"})[0].BusinessID, "Order-Ü7")
	})
}

func TestAClerkStartsOnlyWhatTheModelOffers(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		model := func(id string, properties ...string) []byte {
			return bp.Process(id, bp.Start("start", bp.Properties(properties...)), bp.Script("s", "salary", "9000"), bp.User("u"), bp.Flow("start", "s", "u"))
		}
		n.Models(model("closed"), model("sales", "candidateStarterGroups", "hr, sales"), model("bobs", "candidateStarterUsers", "bob"),
			model("all", "candidateStarterUsers", "*"), model("withdrawn", "candidateStarterUsers", "ann"), model("withdrawn"),
			bp.Process("onProcess", bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="candidateStarterUsers" value="ann"/></zeebe:properties></extensionElements>`), bp.Start("start")),
			bp.Process("timed", bp.Start("start", bp.Every("R1/PT1H"))))
		startable := func(ctx context.Context) (ids []string) {
			for _, p := range Must(n.StartableProcesses(ctx))(t) {
				ids = append(ids, p.ID)
			}
			return ids
		}
		ann := clerk(t, "ann", "sales")
		Equal(t, startable(ann), []string{"all", "onProcess", "sales"})
		Equal(t, startable(t.Context()), []string{"all", "bobs", "closed", "onProcess", "sales", "withdrawn"})
		for _, id := range []string{"closed", "bobs", "withdrawn", "timed", "missing"} {
			Equal(t, Err(n.Start(ann, id, nil)).Error(), `there is no process "`+id+`" that "ann" may start`)
		}
		Refused(t, Err(n.Start(ann, "withdrawn", nil, mortise.WithVersion(1))), mortise.ErrForbidden)
		if _, err := n.Start(ann, "sales", mortise.Variables(`{"approved":true}`)); err == nil {
			t.Error("a clerk has set a variable without a form")
		}
		Equal(t, len(n.All("")), 0)
		started := Must(n.Start(ann, "sales", nil))(t)
		Equal(t, []any{started.Variables.String(), len(started.Active)}, []any{"{}", 0})
		n.WantVariables(started.Key, `{"salary":9000}`)
	})
}
