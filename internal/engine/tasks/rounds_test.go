package tasks_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// recorded has each of two parallel iterations run the job "record" after its task.
func recorded(task ...bp.Part) bp.Part {
	return bp.Sub("review", twice, bp.Start("begin"), bp.User("vote", append(task, withOrderForm)...), bp.Service("record"), bp.Flow("begin", "vote", "record"))
}

// seenByJobs returns a variable as the job "record" of each iteration gets it.
func seenByJobs(t *testing.T, n *Node, name string) []any {
	seen := make([]any, 2)
	for _, job := range n.Offered("record") {
		var variables map[string]any
		OK(t, json.Unmarshal(job.Variables, &variables))
		seen[int(variables["item"].(float64))-1] = variables[name]
	}
	return seen
}

// tasksInOrder returns the open tasks of two iterations.
func tasksInOrder(t *testing.T, n *Node, instance mortise.Key) (first, second mortise.Key) {
	tasks := openTasks(t, n, instance)
	if seenAt(t, n, tasks[0].Key)["item"] == 1.0 {
		return tasks[0].Key, tasks[1].Key
	}
	return tasks[1].Key, tasks[0].Key
}

func TestALaterRoundKeepsAnswersApartToo(t *testing.T) {
	n, ctx := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual), t.Context()
	deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "approved"}, {"type": "textfield", "key": "note"}]}`)
	const earlier = `{"approved":false,"note":"old","result":{"ok":false}}`
	n.Models(processOf(recorded()))

	first, second := tasksInOrder(t, n, n.Begin("p", earlier))
	Must(n.SubmitTask(ctx, first, edit("approved", false, true)))(t)
	Must(n.SubmitTask(ctx, second, nil))(t)
	Equal(t, seenByJobs(t, n, "approved"), []any{true, false})

	// The variable outside has room for one value, so the second person must see the first one's.
	instance := n.Begin("p", earlier)
	first, second = tasksInOrder(t, n, instance)
	Must(n.SubmitTask(ctx, first, append(edit("approved", false, true), edit("note", "old", "a")...)))(t)
	Equal(t, mortise.CodeOf(Err(n.SubmitTask(ctx, second, edit("note", "old", "b")))), "concurrency-conflict")
	seen := seenAt(t, n, second)
	Equal(t, []any{seen["note"], seen["approved"]}, []any{"a", false})
	Must(n.SubmitTask(ctx, second, edit("note", "a", "b")))(t)
	Equal(t, seenByJobs(t, n, "note"), []any{"a", "b"})
	n.WantVariables(instance, `{"approved":true,"note":"b","result":{"ok":false}}`)

	n.Models(processOf(recorded(completing)))
	instance = n.Begin("p", earlier)
	first, second = tasksInOrder(t, n, instance)
	Must(n.SubmitTask(ctx, first, edit("note", "old", "a")))(t)
	listener := n.Job("review")
	Must(n.SubmitTask(ctx, second, edit("note", "old", "b")))(t)
	OK(t, n.CompleteJob(ctx, listener.Key, nil))
	n.Do("review", "")
	Equal(t, strings.Contains(openTasks(t, n, instance)[0].Denial, "somebody else changed note"), true)
	Must(n.SubmitTask(ctx, second, edit("note", "a", "b")))(t)
	n.Do("review", "")
	Equal(t, seenByJobs(t, n, "note"), []any{"a", "b"})

	n.Models(processOf(recorded(mapped("result < {ok: approved}"))))
	first, second = tasksInOrder(t, n, n.Begin("p", earlier))
	Must(n.SubmitTask(ctx, second, nil))(t)
	Must(n.SubmitTask(ctx, first, edit("approved", false, true)))(t)
	Equal(t, seenByJobs(t, n, "result"), []any{map[string]any{"ok": true}, map[string]any{"ok": false}})
}

func TestEachIterationHasItsOwnCollectionOfAnswers(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	n.Models(processOf(recorded(forEach("[item]", "note", ""))))
	for _, before := range []string{`{}`, `{"votes":["old"]}`} {
		first, second := tasksInOrder(t, n, n.Begin("p", before))
		Must(n.SubmitTask(t.Context(), first, edit("note", nil, "a")))(t)
		Must(n.SubmitTask(t.Context(), second, edit("note", nil, "b")))(t)
		Equal(t, seenByJobs(t, n, "votes"), []any{[]any{"a"}, []any{"b"}})
	}
}

func TestACallDoesNotCollectAnotherCallsAnswer(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	n.Models(bp.Line("child", review()), processOf(bp.Call("review", "child", forEach("[1, 2]", "[note]", ""))))
	instance := n.Begin("p", `{}`)
	n.Advance(0)
	for _, item := range []float64{1, 2} {
		for _, task := range Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items {
			if seenAt(t, n, task.Key)["item"] == item {
				Must(n.SubmitTask(t.Context(), task.Key, map[float64][]mortise.Change{1: edit("note", nil, "a")}[item]))(t)
			}
		}
		n.Advance(0)
	}
	n.WantVariables(instance, `{"note":"a","votes":[["a"],[null]]}`)
}

func TestADeadlineKeepsTheAnswersSoFar(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	each := forEach("[1, 2]", "note", "")
	for _, activity := range []bp.Part{review(each), reviewWithin(each), nested(bp.Part{}, each)} {
		n.Models(bp.Process("p", bp.Start("s"), activity, bp.Flow("s", "review"),
			bp.Boundary("late", "review", true, bp.After("PT1H")), bp.Script("count", "seen", "votes"), bp.Flow("late", "count")))
		instance := n.Begin("p", `{}`)
		first, _ := tasksInOrder(t, n, instance)
		Must(n.SubmitTask(t.Context(), first, edit("note", nil, "a")))(t)
		n.Advance(time.Hour)
		n.WantVariables(instance, `{"seen":["a",null],"votes":["a",null]}`)

		// Those of an earlier round do not count again, though a cancellation leaves them.
		instance, canceled := n.Begin("p", `{"votes":["old"]}`), n.Begin("p", `{"votes":["old"]}`)
		OK(t, n.Cancel(t.Context(), canceled))
		n.Advance(time.Hour)
		n.WantVariables(instance, `{"seen":[null,null],"votes":[null,null]}`)
		n.WantVariables(canceled, `{"votes":["old"]}`)
	}
}

func TestAnAdHocSubProcessCollectsWhatTheFormSupplies(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "approved"}, {"type": "textfield", "key": "note", "defaultValue": "none"}]}`)
	n.Models(processOf(bp.Element("adHocSubProcess", "review", "", bp.User("vote", withOrderForm),
		bp.XML(`<zeebe:adHoc activeElementsCollection="=[&quot;vote&quot;]" outputCollection="votes" outputElement="=[approved, note]"/>`))))
	instance := n.Begin("p", `{}`)
	Must(n.SubmitTask(t.Context(), openTasks(t, n, instance)[0].Key, nil))(t)
	n.WantVariables(instance, `{"votes":[[false,"none"]]}`)
}

func TestADeadlineKeepsTheAnswersOfAnAdHocSubProcess(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	n.Models(bp.Process("p", bp.Start("s"), bp.Flow("s", "review"), bp.Boundary("late", "review", true, bp.After("PT1H")), bp.End("end"), bp.Flow("late", "end"),
		bp.Element("adHocSubProcess", "review", "", bp.User("a", withOrderForm), bp.User("b", withOrderForm),
			bp.XML(`<zeebe:adHoc activeElementsCollection="=[&quot;a&quot;, &quot;b&quot;]" outputCollection="votes" outputElement="=note"/>`))))
	instance := n.Begin("p", `{}`)
	Must(n.SubmitTask(t.Context(), openTasks(t, n, instance)[0].Key, edit("note", nil, "a")))(t)
	n.Advance(time.Hour)
	n.WantVariables(instance, `{"votes":["a"]}`)
}

func TestAllMayTickOneRequiredBox(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "read", "validate": {"required": true}}]}`)
	n.Models(processOf(review(twice)))
	instance := n.Begin("p", `{}`)
	for _, task := range openTasks(t, n, instance) {
		Must(n.SubmitTask(t.Context(), task.Key, edit("read", nil, true)))(t)
	}
	n.WantVariables(instance, `{"read":true}`)
}
