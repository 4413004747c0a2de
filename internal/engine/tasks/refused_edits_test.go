package tasks_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// wantLost checks that a completion was refused for the field.
func wantLost(t *testing.T, err error, field string) {
	t.Helper()
	refusal, ok := errors.AsType[*mortise.Error](err)
	if !ok || mortise.CodeOf(err) != "form-invalid" || !strings.Contains(err.Error(), field) ||
		!slices.ContainsFunc(refusal.Problems, func(p mortise.Problem) bool { return p.Element == field && p.Code == "edit-lost" }) {
		t.Fatalf("got %v, and want a refusal that names %s", err, field)
	}
}

func TestTwoFieldsDoNotOverwriteEachOther(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for name, c := range map[string]struct {
		parts               []bp.Part
		lost, other, before string
		after               string
	}{
		"two copies":            {[]bp.Part{mapped("v > a", "v > b")}, "a", "b", `{}`, `{"v":"X"}`},
		"a copy and its origin": {[]bp.Part{mapped("a > b")}, "a", "b", `{}`, `{"a":"X"}`},
		"a copy of a member":    {[]bp.Part{mapped("v > a", "v.n > b")}, "a.n", "b", `{"v":{"id":1}}`, `{"v":{"id":1,"n":"X"}}`},
		"copies in one object":  {[]bp.Part{mapped("v > o.a", "v > o.b")}, "o.a", "o.b", `{}`, `{"v":"X"}`},
		"copies from an item":   {[]bp.Part{forEach("rows", "", ""), mapped("item.n > a", "item.n > b")}, "a", "b", `{"rows":[{}]}`, `{"rows":[{"n":"X"}]}`},
		"a copy and its item":   {[]bp.Part{forEach("rows", "", ""), mapped("item.n > b")}, "item.n", "b", `{"rows":[{}]}`, `{"rows":[{"n":"X"}]}`},
	} {
		t.Log(name)
		deployForm(t, n, formOf(c.lost, c.other))
		n.Models(processOf(review(c.parts...)))
		instance := n.Begin("p", c.before)
		task := openTasks(t, n, instance)[0].Key
		wantLost(t, Err(n.SubmitTask(t.Context(), task, append(edit(c.lost, nil, "X"), edit(c.other, nil, "Y")...))), c.lost)
		Must(n.SubmitTask(t.Context(), task, append(edit(c.lost, nil, "X"), edit(c.other, nil, "X")...)))(t)
		n.WantVariables(instance, c.after)
	}

	// The listeners are not asked about a completion that cannot succeed.
	deployForm(t, n, formOf("a", "b"))
	n.Models(processOf(review(mapped("v > a", "v > b"), completing)))
	instance := n.Begin("p", `{"v":"v"}`)
	task := openTasks(t, n, instance)[0].Key
	wantLost(t, n.CompleteTask(t.Context(), task, map[string]any{"a": "X", "b": "Y"}), "a")
	OK(t, n.CompleteTask(t.Context(), task, map[string]any{"a": "X", "b": "v"}))
	n.Do("review", "")
	n.WantVariables(instance, `{"v":"X"}`)

	publishUnchecked(t, n, review(mapped("v > a", "v > b", "v < a")), "a", "b")
	instance = n.Begin("p", `{"v":"v"}`)
	task = openTasks(t, n, instance)[0].Key
	wantLost(t, Err(n.SubmitTask(t.Context(), task, edit("b", "v", "X"))), "b")
	Must(n.SubmitTask(t.Context(), task, edit("a", "v", "X")))(t)
	n.WantVariables(instance, `{"v":"X"}`)
}

// publishUnchecked publishes a model before its form has the fields, so that nothing refuses it.
func publishUnchecked(t *testing.T, n *Node, activity bp.Part, fields ...string) {
	deployForm(t, n, formOf())
	n.Models(processOf(activity))
	deployForm(t, n, formOf(fields...))
}

func TestAPublishedModelRefusesAnEditThatHasNoPlace(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for name, c := range map[string]struct {
		field    string
		seen     any
		activity bp.Part
	}{
		"computed from itself":       {"note", "a", review(mapped("trim(note) > note"))},
		"an item of a computed list": {"item.note", nil, review(forEach("rows[open]", "", ""))},
		"a sub-process's item":       {"item.note", nil, reviewWithin(forEach("rows", "", ""))},
		"a sub-process's input":      {"note", "a", reviewWithin(mapped("note > note"))},
	} {
		t.Log(name)
		const variables = `{"note":"a","rows":[{"open":true}]}`
		publishUnchecked(t, n, c.activity, c.field)
		instance := n.Begin("p", variables)
		task, changes := openTasks(t, n, instance)[0].Key, edit(c.field, c.seen, "X")
		wantLost(t, Err(n.SubmitTask(t.Context(), task, changes)), c.field)
		wantLost(t, n.CompleteTask(t.Context(), task, wholeVariable(t, n, task, changes[0])), c.field)
		OK(t, n.CompleteTask(t.Context(), task, wholeVariable(t, n, task, edit(c.field, nil, c.seen)[0])))
		Equal(t, Must(n.Instance(t.Context(), instance))(t).State, mortise.Completed)
		n.WantVariables(instance, variables)
	}
}

func TestAnOutputMappingDoesNotReplaceAnEdit(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for name, c := range map[string]struct {
		field    string
		activity bp.Part
		// after is empty if the edit is refused.
		after string
	}{
		"by a constant":            {"note", review(mapped("note < 1")), ""},
		"by another variable":      {"note", review(mapped("note < order.id")), ""},
		"with its object":          {"order.note", review(mapped("order < {id: order.id}")), ""},
		"by another member":        {"order.note", review(mapped("order.note < order.id")), ""},
		"before it is read":        {"note", review(mapped("note < 1", "kept < note")), ""},
		"in the place it went to":  {"note", review(mapped("kept < note", "kept < 1")), ""},
		"before it is collected":   {"note", review(forEach("[1]", "[note]", ""), mapped("note < 1")), ""},
		"with the list of its row": {"item.note", review(forEach("rows", "", ""), mapped("rows < [1]")), ""},

		"after it was read":     {"note", review(mapped("kept < note", "note < 1")), `{"kept":"X","note":1,"order":{"id":1},"rows":[{}]}`},
		"after it went further": {"note", review(mapped("a < note", "b < a", "a < 1")), `{"a":1,"b":"X","order":{"id":1},"rows":[{}]}`},
		"beside it":             {"note", review(mapped("order < {note: note}", "order.id < 2")), `{"order":{"note":"X","id":2},"rows":[{}]}`},
		"by itself":             {"note", review(mapped("note < lower case(note)")), `{"note":"x","order":{"id":1},"rows":[{}]}`},
		"cleared on purpose":    {"note", review(mapped("note < null")), `{"note":null,"order":{"id":1},"rows":[{}]}`},
	} {
		t.Log(name)
		deployForm(t, n, formOf(c.field))
		problems := Must(n.Check(t.Context(), mortise.Document{Data: processOf(c.activity)}))(t).Problems
		publishUnchecked(t, n, c.activity, c.field)
		instance := n.Begin("p", `{"order":{"id":1},"rows":[{}]}`)
		task, changes := openTasks(t, n, instance)[0].Key, edit(c.field, nil, "X")
		if c.after != "" {
			Equal(t, len(problems), 0)
			Must(n.SubmitTask(t.Context(), task, changes))(t)
			n.WantVariables(instance, c.after)
			continue
		}
		wantLost(t, Err(n.SubmitTask(t.Context(), task, changes)), c.field)
		wantLost(t, n.CompleteTask(t.Context(), task, wholeVariable(t, n, task, changes[0])), c.field)
		Must(n.SubmitTask(t.Context(), task, nil))(t)
		n.WantState(instance, mortise.Completed)
		Equal(t, len(problems), 1)
		Equal(t, problems[0].Code, "edit-dropped")
	}
}

func TestWhatTheFormSuppliesDoesNotKeepATaskOpen(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	publishUnchecked(t, n, review(mapped("note < 1")))
	deployForm(t, n, `{"id": "order", "components": [{"type": "textfield", "key": "note", "defaultValue": "none"}]}`)
	for _, changes := range [][]mortise.Change{nil, edit("note", nil, "none")} {
		instance := n.Begin("p", `{}`)
		Must(n.SubmitTask(t.Context(), openTasks(t, n, instance)[0].Key, changes))(t)
		n.WantVariables(instance, `{"note":1}`)
	}
}
