package tasks_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// formOf makes a form of text fields.
func formOf(keys ...string) string {
	fields := []string{`{"type": "textfield", "key": "shown", "readonly": true}`}
	for _, key := range keys {
		fields = append(fields, fmt.Sprintf(`{"type": "textfield", "key": %q}`, key))
	}
	return `{"id": "order", "components": [` + strings.Join(fields, ",") + `]}`
}

// mapped takes "source > target" for an input, and "target < source" for an output.
func mapped(mappings ...string) bp.Part {
	var text string
	for _, m := range mappings {
		if source, target, isInput := strings.Cut(m, " > "); isInput {
			text += `<zeebe:input source="=` + source + `" target="` + target + `"/>`
		} else {
			target, source, _ = strings.Cut(m, " < ")
			text += `<zeebe:output source="=` + source + `" target="` + target + `"/>`
		}
	}
	return bp.XML(`<zeebe:ioMapping>%s</zeebe:ioMapping>`, []byte(text)) // bytes are not escaped
}

// forEach repeats an activity in parallel. Its output element and its completion condition may be empty.
func forEach(collection, output, condition string) bp.Part {
	if output != "" {
		output = `outputCollection="votes" outputElement="=` + output + `"`
	}
	if condition != "" {
		condition = `<completionCondition>=` + condition + `</completionCondition>`
	}
	return bp.XML(`<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=%s" inputElement="item" %s/>
		</extensionElements>%s</multiInstanceLoopCharacteristics>`, collection, []byte(output), []byte(condition))
}

func review(parts ...bp.Part) bp.Part { return bp.User("review", append(parts, withOrderForm)...) }

func reviewWithin(parts ...bp.Part) bp.Part {
	return bp.Sub("review", append(parts, bp.Start("begin"), bp.User("vote", withOrderForm), bp.Flow("begin", "vote"))...)
}

// nested has the task repeat too.
func nested(outer bp.Part, task ...bp.Part) bp.Part {
	return bp.Sub("review", outer, bp.Start("begin"), bp.User("vote", append(task, withOrderForm)...), bp.Flow("begin", "vote"))
}

func processOf(activity bp.Part) []byte {
	return bp.Process("p", bp.Start("s"), activity, bp.Flow("s", "review"))
}

func edit(path string, from, to any) []mortise.Change {
	return []mortise.Change{{Path: strings.Split(path, "."), From: from, To: to}}
}

func openTasks(t *testing.T, n *Node, instance mortise.Key) []mortise.Task {
	return Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: instance}, mortise.Paging{}))(t).Items
}

func TestAnEditOutlastsItsTask(t *testing.T) {
	const rows = `{"rows":[{"id":1,"note":"a"},{"id":2,"note":"b"}]}`
	for name, c := range map[string]struct {
		parts []bp.Part
		// field is edited in each task, from its value in seen to X and the number of the task.
		field, before string
		seen          []any
		after         string
	}{
		"a copy": {[]bp.Part{mapped("note > note")}, "note", `{"note":"a"}`, []any{"a"}, `{"note":"X1"}`},
		"a copy of a member": {[]bp.Part{mapped("order.address > address")}, "address", `{"order":{"address":"a","id":1}}`, []any{"a"},
			`{"order":{"address":"X1","id":1}}`},
		"a member of a copy": {[]bp.Part{mapped("order.to > to")}, "to.city", `{"order":{"to":{"city":"a","zip":1}}}`, []any{"a"},
			`{"order":{"to":{"city":"X1","zip":1}}}`},
		"a copy in a member": {[]bp.Part{mapped("a > view.a", "b > view.b")}, "view.b", `{"a":"a","b":"b"}`, []any{"b"}, `{"a":"a","b":"X1"}`},
		"a copy of nothing":  {[]bp.Part{mapped("order.address > address")}, "address", `{}`, []any{nil}, `{"order":{"address":"X1"}}`},
		"a computed input":   {[]bp.Part{mapped("{a: 1, b: null} > view")}, "view.b", `{}`, []any{nil}, `{"view":{"a":1,"b":"X1"}}`},
		"a path through a list": {[]bp.Part{mapped("rows.note > notes")}, "notes", `{"rows":[]}`, []any{[]any{}},
			`{"notes":"X1","rows":[]}`},
		"an output that reads it":      {[]bp.Part{mapped("a > note", "kept < note")}, "note", `{"a":"a"}`, []any{"a"}, `{"a":"a","kept":"X1"}`},
		"an output that leaves it out": {[]bp.Part{mapped("kept < 1")}, "note", `{}`, []any{nil}, `{"kept":1,"note":"X1"}`},
		"an output of another member": {[]bp.Part{mapped("kept < order.id")}, "order.note", `{"order":{"id":1}}`, []any{nil},
			`{"kept":1,"order":{"id":1,"note":"X1"}}`},
		"an item": {[]bp.Part{forEach("rows", "", "")}, "item.note", rows, []any{"a", "b"},
			`{"rows":[{"id":1,"note":"X1"},{"id":2,"note":"X2"}]}`},
		"a copy from an item": {[]bp.Part{forEach("rows", "{id: item.id}", ""), mapped("item.note > note")}, "note", rows, []any{"a", "b"},
			`{"rows":[{"id":1,"note":"X1"},{"id":2,"note":"X2"}],"votes":[{"id":1},{"id":2}]}`},
		"a copy from an item that is collected": {[]bp.Part{forEach("rows", "item", ""), mapped("item.note > note")}, "note", rows, []any{"a", "b"},
			`{"rows":[{"id":1,"note":"a"},{"id":2,"note":"b"}],"votes":[{"id":1,"note":"X1"},{"id":2,"note":"X2"}]}`},
		"answers to a variable that exists": {[]bp.Part{forEach("[1, 2]", "[note]", "")}, "note", `{"note":"a"}`, []any{"a", "a"},
			`{"note":"X2","votes":[["X1"],["X2"]]}`},
		"answers through an output": {[]bp.Part{forEach("[1, 2]", "", ""), mapped("all < append(all, note)")}, "note", `{"all":[]}`, []any{nil, nil},
			`{"all":["X1","X2"]}`},
	} {
		t.Run(name, func(t *testing.T) {
			n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
			deployForm(t, n, formOf(c.field))
			for _, way := range []string{"form", "listener", "application"} {
				if way == "listener" {
					n.Models(processOf(review(append(c.parts, completing)...)))
				} else {
					Must(n.Deploy(mortise.WithRollback(t.Context()), mortise.Document{Data: processOf(review(c.parts...))}))(t)
				}
				instance := n.Begin("p", c.before)
				for i, task := range openTasks(t, n, instance) {
					changes := edit(c.field, c.seen[i], fmt.Sprint("X", i+1))
					if way == "application" {
						OK(t, n.CompleteTask(t.Context(), task.Key, wholeVariable(t, n, task.Key, changes[0])))
						continue
					}
					Must(n.SubmitTask(t.Context(), task.Key, changes))(t)
					if way == "listener" {
						n.Do("review", "")
					}
				}
				t.Log(way)
				n.WantVariables(instance, c.after)
			}
		})
	}
}

func seenAt(t *testing.T, n *Node, task mortise.Key) (seen map[string]any) {
	OK(t, json.Unmarshal(Must(n.Variables(t.Context(), task))(t), &seen))
	return seen
}

// wholeVariable returns the variable that a change is to, with the change made.
func wholeVariable(t *testing.T, n *Node, task mortise.Key, c mortise.Change) map[string]any {
	if len(c.Path) == 1 {
		return map[string]any{c.Path[0]: c.To}
	}
	members := seenAt(t, n, task)[c.Path[0]].(map[string]any)
	members[c.Path[1]] = c.To
	return map[string]any{c.Path[0]: members}
}

func TestWhatNoPersonEntersEndsWithTheTask(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	n.Models(processOf(review(mapped("a > note", "a > shown", "kept < 1"))))

	instance := n.Begin("p", `{"a":"a"}`)
	OK(t, n.CompleteTask(t.Context(), openTasks(t, n, instance)[0].Key, map[string]any{"note": "a", "shown": "b", "debug": 1}))
	n.WantVariables(instance, `{"a":"a","kept":1}`)

	instance = n.Begin("p", `{"a":"a"}`)
	n.Do("io.camunda.zeebe:userTask", `{"note":"b"}`)
	n.WantVariables(instance, `{"a":"a","kept":1}`)
}

func TestAnEditOfACopyMeetsTheChangesToItsOrigin(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		deployForm(t, n, formOf("to.city", "to.zip"))
		begin := func(parts ...bp.Part) (instance, task mortise.Key) {
			Must(n.Deploy(ctx, mortise.Document{Data: processOf(review(append(parts, mapped("order.to > to"))...))}))(t)
			instance = n.Begin("p", `{"order":{"to":{"city":"a","zip":"1"}}}`)
			return instance, openTasks(t, n, instance)[0].Key
		}
		set := func(instance mortise.Key, to string) {
			OK(t, n.SetVariables(ctx, instance, json.RawMessage(`{"order":{"to":`+to+`}}`)))
		}

		instance, task := begin()
		set(instance, `{"city":"a","zip":"2"}`)
		Must(n.SubmitTask(ctx, task, edit("to.city", "a", "mine")))(t)
		n.WantVariables(instance, `{"order":{"to":{"city":"mine","zip":"2"}}}`)

		instance, task = begin()
		set(instance, `{"city":"theirs"}`)
		keyed := mortise.WithIdempotencyKey(ctx, "submit")
		for range 2 {
			_, err := n.SubmitTask(keyed, task, edit("to.city", "a", "mine"))
			Equal(t, mortise.CodeOf(err), "concurrency-conflict")
		}
		Equal(t, seenAt(t, n, task)["to"], any(map[string]any{"city": "theirs"}))
		Must(n.SubmitTask(ctx, task, edit("to.city", "theirs", "mine")))(t)
		n.WantVariables(instance, `{"order":{"to":{"city":"mine"}}}`)

		instance, task = begin(completing)
		Must(n.SubmitTask(ctx, task, edit("to.city", "a", "mine")))(t)
		set(instance, `{"city":"theirs"}`)
		n.Do("review", "")
		Equal(t, openTasks(t, n, instance)[0].Denial, "somebody else changed to.city while the task's listeners ran")
		Equal(t, seenAt(t, n, task)["to"], any(map[string]any{"city": "theirs"}))
	})
}

func TestAnEditOfAnItemFindsItsRow(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("item.note"))
	n.Models(processOf(review(forEach("rows", "", ""))))
	for meanwhile, after := range map[string]string{
		`[{"id":2},{"id":1}]`:          `{"rows":[{"id":2},{"id":1,"note":"X"}]}`,
		`[{"id":0},{"id":1},{"id":2}]`: `{"rows":[{"id":0},{"id":1,"note":"X"},{"id":2}]}`,
		`[{"id":1,"qty":3},{"id":2}]`:  `{"rows":[{"id":1,"qty":3,"note":"X"},{"id":2}]}`,
		`[{"id":2}]`:                   `{"item":{"id":1,"note":"X"},"rows":[{"id":2}]}`,
	} {
		instance := n.Begin("p", `{"rows":[{"id":1},{"id":2}]}`)
		OK(t, n.SetVariables(t.Context(), instance, json.RawMessage(`{"rows":`+meanwhile+`}`)))
		Must(n.SubmitTask(t.Context(), openTasks(t, n, instance)[0].Key, edit("item.note", nil, "X")))(t)
		n.WantVariables(instance, after)
	}
}

func TestAModelWithNoPlaceForAnEditIsRefused(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	codes := func(problems []mortise.Problem) (all string) {
		for _, p := range problems {
			all += p.Code
		}
		return all
	}
	for name, c := range map[string]struct {
		field    string
		activity bp.Part
		want     string
	}{
		"computed from itself":       {"note", review(mapped("trim(note) > note")), "edit-dropped"},
		"that, and mapped back":      {"note", review(mapped("trim(note) > note", "note < note")), ""},
		"that, and only shown":       {"note", review(mapped("trim(shown) > shown")), ""},
		"an item of a computed list": {"item.note", review(forEach("rows[open]", "item.id", "")), "edit-dropped"},
		"that, and collected":        {"item.note", review(forEach("rows[open]", "item", "")), ""},
		"not collected":              {"note", review(forEach("rows", "1", "")), "edit-shared"},
		"a copy, not collected":      {"note", review(forEach("rows", "", ""), mapped("order.note > note")), "edit-shared"},
		"an output, not collected":   {"note", review(forEach("rows", "", ""), mapped("vote < note")), "edit-shared"},
		"an output to itself":        {"note", review(forEach("rows", "", ""), mapped("note < note")), "edit-shared"},
		"an output, collected":       {"note", review(forEach("rows", "vote", ""), mapped("vote < note")), ""},
		"the first answer counts":    {"note", review(forEach("rows", "", "numberOfCompletedInstances = 1")), ""},
		"the second answer counts":   {"note", review(forEach("rows", "", "numberOfCompletedInstances = 2")), "edit-shared"},
		"an answer decides":          {"note", review(forEach("rows", "", "note != null")), ""},
		"in a sub-process":           {"note", reviewWithin(forEach("rows", "", "")), "edit-shared"},
		"added to a list as well":    {"note", review(forEach("rows", "", ""), mapped("all < append(all, note)", "last < note")), ""},
		"a sub-process's output":     {"note", reviewWithin(forEach("rows", "", ""), mapped("vote < note")), "edit-shared"},
		"that output, collected":     {"note", reviewWithin(forEach("rows", "vote", ""), mapped("vote < note")), ""},
		"that output, added":         {"note", reviewWithin(forEach("rows", "", ""), mapped("all < append(all, note)")), ""},
		"collected only inside":      {"note", nested(forEach("rows", "", ""), forEach("rows", "note", "")), "edit-shared"},
		"collected twice":            {"note", nested(forEach("rows", "votes", ""), forEach("rows", "note", "")), ""},
		"in one that uses it":        {"note", reviewWithin(forEach("rows", "", ""), bp.Service("use"), bp.Flow("vote", "use")), ""},

		"a sub-process's item":       {"item.note", reviewWithin(forEach("rows", "", "")), "edit-dropped"},
		"another member collected":   {"item.note", reviewWithin(forEach("rows", "item.id", "")), "edit-dropped"},
		"its item collected":         {"item.note", reviewWithin(forEach("rows", "item", "")), ""},
		"its item used":              {"item.note", reviewWithin(forEach("rows", "", ""), bp.Service("use"), bp.Flow("vote", "use")), ""},
		"a sub-process's input":      {"note", reviewWithin(mapped("order.note > note")), "edit-dropped"},
		"its input mapped back":      {"note", reviewWithin(mapped("order.note > note", "order.note < note")), ""},
		"its input only shown":       {"note", reviewWithin(mapped("order.id > shown")), ""},
		"its input, and a timer":     {"note", reviewWithin(mapped("order.note > note"), bp.Catch("wait", bp.After("PT1H")), bp.Flow("vote", "wait")), "edit-dropped"},
		"its input, and a listener":  {"note", nested(mapped("order.note > note"), completing), "edit-dropped"},
		"its input as a key":         {"note", reviewWithin(mapped("order.note > note"), bp.Catch("wait", bp.Message("m", "note")), bp.Flow("vote", "wait")), ""},
		"replaced by its output":     {"note", reviewWithin(mapped("note < 1")), "edit-dropped"},
		"cleared inside":             {"note", nested(forEach("rows", "", ""), mapped("note < false")), ""},
		"judged inside":              {"note", nested(forEach("rows", "", ""), forEach("rows", "", "note != null")), ""},
		"cleared by its output":      {"note", reviewWithin(mapped("note < false")), ""},
		"a sub-process's own answer": {"note", reviewWithin(forEach("rows", "note", "")), ""},
	} {
		deployForm(t, n, formOf(c.field))
		document := mortise.Document{Data: processOf(c.activity)}
		var refused []mortise.Problem
		if _, err := n.Deploy(t.Context(), document); err != nil {
			refusal, _ := errors.AsType[*mortise.Error](err)
			refused = refusal.Problems
		}
		Equal(t, name+": "+codes(refused), name+": "+c.want)
		Equal(t, name+": "+codes(Must(n.Check(t.Context(), document))(t).Problems), name+": "+c.want)
	}
}

func TestADraftWithNoPlaceForAnEditIsNotPublished(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, formOf("note"))
	n.Models(processOf(review()))
	latest := Must(n.Definition(t.Context(), "p"))(t)
	draft := Must(n.SaveDraft(t.Context(), "p", latest.ETag, processOf(review(forEach("rows", "", "")))))(t)
	_, err := n.PublishDefinition(t.Context(), "p", draft.ETag)
	Equal(t, mortise.CodeOf(err), "model-invalid")
}

func TestASensitiveEditStaysSensitiveAtItsOrigin(t *testing.T) {
	marked := bp.XML(`<zeebe:properties><zeebe:property name="sensitiveVariables" value="card"/></zeebe:properties>`)
	document := Must(bpmn.Read(processOf(review(marked, mapped("order.card > card", "customer.name > name"))), limits.Limits{}.OrDefault()))(t)
	Equal(t, document.Processes[0].Sensitive, []string{"card", "order"})
}

func TestAClearedBoxIsUntickedInEachRound(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "confirm", "validate": {"required": true}}]}`)
	clears := mapped("confirm < false")
	for _, activity := range []bp.Part{review(twice, clears), nested(twice, clears), reviewWithin(twice, clears)} {
		n.Models(processOf(activity))
		instance := n.Begin("p", `{}`)
		for _, task := range openTasks(t, n, instance) {
			seen := seenAt(t, n, task.Key)["confirm"]
			Equal(t, seen == true, false)
			Must(n.SubmitTask(t.Context(), task.Key, edit("confirm", seen, true)))(t)
		}
		n.WantVariables(instance, `{"confirm":false}`)
	}
}
