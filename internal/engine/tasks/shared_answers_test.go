package tasks_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

var twice = forEach("[1, 2]", "", "")

// waitsAfterwards has each iteration wait for a message with its item as the key, once its task is done.
func waitsAfterwards(parts ...bp.Part) bp.Part {
	return reviewWithin(append(parts, twice, bp.Catch("wait", bp.Message("go", "string(item)")), bp.Flow("vote", "wait"))...)
}

func TestAPublishedModelRefusesToReplaceAnAnswerUnseen(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for name, c := range map[string]struct {
		activity      bp.Part
		before, after string
	}{
		"a field":                    {review(twice), `{}`, `{"note":"X"}`},
		"an output":                  {review(twice, mapped("vote < note")), `{}`, `{"vote":"X"}`},
		"a computed output":          {review(twice, mapped("vote < [note]")), `{}`, `{"vote":["X"]}`},
		"in a sub-process":           {reviewWithin(twice), `{}`, `{"note":"X"}`},
		"an output in a sub-process": {nested(twice, mapped("vote < note")), `{"vote":"old"}`, `{"vote":"X"}`},
		"a sub-process's output":     {reviewWithin(twice, mapped("vote < note")), `{"vote":"old"}`, `{"note":"X","vote":"X"}`},
		"collected only inside":      {nested(twice, forEach("[1]", "note", "")), `{}`, `{"votes":["X"]}`},
	} {
		publishUnchecked(t, n, c.activity, "note")
		for _, second := range [][]mortise.Change{nil, edit("note", nil, "X")} {
			t.Log(name, second)
			instance := n.Begin("p", c.before)
			tasks := openTasks(t, n, instance)
			Must(n.SubmitTask(t.Context(), tasks[0].Key, edit("note", nil, "X")))(t)
			wantLost(t, Err(n.SubmitTask(t.Context(), tasks[1].Key, edit("note", nil, "Y"))), "note")
			wantLost(t, n.CompleteTask(t.Context(), tasks[1].Key, map[string]any{"note": "Y"}), "note")
			Must(n.SubmitTask(t.Context(), tasks[1].Key, second))(t)
			n.WantState(instance, mortise.Completed)
			n.WantVariables(instance, c.after)
		}
	}
}

func TestAnAnswerThatWaitsForAListenerIsNotReplaced(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for after, activity := range map[string]bp.Part{
			`{"vote":"X"}`: review(twice, completing, mapped("vote < note")),
			`{"note":"X"}`: nested(twice, completing),
		} {
			publishUnchecked(t, n, activity, "note")
			instance := n.Begin("p", `{}`)
			tasks := openTasks(t, n, instance)
			Must(n.SubmitTask(t.Context(), tasks[0].Key, edit("note", nil, "X")))(t)
			Must(n.SubmitTask(t.Context(), tasks[1].Key, edit("note", nil, "Y")))(t)
			for _, listener := range n.Offered("review") {
				OK(t, n.CompleteJob(t.Context(), listener.Key, nil))
			}
			open := openTasks(t, n, instance)
			Equal(t, len(open), 1)
			Equal(t, strings.Contains(open[0].Denial, `"note" would be lost`), true)
			Must(n.SubmitTask(t.Context(), open[0].Key, nil))(t)
			n.Do("review", "")
			n.WantVariables(instance, after)
		}
	})
}

func TestAnAnswerOnItsWayOutIsNotReplaced(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		publishUnchecked(t, n, waitsAfterwards(mapped("null > note", "vote < note")), "note")
		instance := n.Begin("p", `{"vote":"Y"}`)
		tasks := openTasks(t, n, instance)
		Must(n.SubmitTask(t.Context(), tasks[0].Key, edit("note", nil, "X")))(t)
		wantLost(t, Err(n.SubmitTask(t.Context(), tasks[1].Key, edit("note", nil, "Y"))), "note")
		OK(t, n.CompleteTask(t.Context(), tasks[1].Key, nil))
		n.Send("go", "1", 0, "")
		n.Send("go", "2", 0, "")
		n.WantVariables(instance, `{"vote":"X"}`)
	})
}

func TestAnUntickedBoxIsAnAnswer(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for _, activity := range []bp.Part{review(twice), review(twice, mapped("vote < approved")), reviewWithin(twice)} {
		publishUnchecked(t, n, activity)
		deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "approved"}]}`)
		for _, answers := range [][2][]mortise.Change{{edit("approved", nil, true), nil}, {nil, edit("approved", nil, true)}} {
			tasks := openTasks(t, n, n.Begin("p", `{}`))
			Must(n.SubmitTask(t.Context(), tasks[0].Key, answers[0]))(t)
			wantLost(t, Err(n.SubmitTask(t.Context(), tasks[1].Key, answers[1])), "approved")
			Must(n.SubmitTask(t.Context(), tasks[1].Key, answers[0]))(t)
		}
	}
}

func TestAMigrationKeepsAnAnswerOrAddsToIt(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	answeredOnce := func(next bp.Part) (instance, task mortise.Key) {
		publishUnchecked(t, n, review(twice, mapped("vote < note")), "note")
		instance = n.Begin("p", `{}`)
		tasks := openTasks(t, n, instance)
		Must(n.SubmitTask(t.Context(), tasks[0].Key, edit("note", nil, "X")))(t)
		publishUnchecked(t, n, next, "note")
		OK(t, n.Migrate(t.Context(), instance, mortise.Migration{}))
		return instance, tasks[1].Key
	}

	instance, task := answeredOnce(review(twice, mapped("vote < flatten([vote, note])")))
	Must(n.SubmitTask(t.Context(), task, edit("note", nil, "Y")))(t)
	n.WantVariables(instance, `{"vote":["X","Y"]}`)

	// As after an upgrade, only the variable says that somebody has answered.
	instance, task = answeredOnce(review(twice, mapped("vote < note", "done < true")))
	wantLost(t, Err(n.SubmitTask(t.Context(), task, edit("note", nil, "Y"))), "note")
	OK(t, n.CompleteTask(t.Context(), task, nil))
	n.WantVariables(instance, `{"done":true,"vote":"X"}`)
}
