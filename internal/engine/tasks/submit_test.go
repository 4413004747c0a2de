package tasks_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

const orderForm = `{"id": "order", "components": [
	{"type": "textfield", "key": "order.address", "validate": {"required": true}},
	{"type": "number", "key": "order.discount", "validate": {"max": 50}},
	{"type": "number", "key": "limit", "readonly": true}]}`

var (
	withOrderForm = bp.XML(`<zeebe:formDefinition formId="order"/>`)
	forAnn        = bp.XML(`<zeebe:assignmentDefinition candidateUsers="ann"/>`)
	completing    = bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="review"/></zeebe:taskListeners>`)
	annTheClerk   = mortise.Person{Name: "ann", Role: mortise.RoleClerk}
)

func deployForm(t *testing.T, n *Node, schema string) {
	Must(n.Deploy(mortise.WithRollback(t.Context()), mortise.Document{Name: "order.form", Data: []byte(schema)}))(t)
}

// twoTasks starts an instance whose tasks a and b are open at once, and returns the three keys.
func twoTasks(t *testing.T, n *Node, variables string, a ...bp.Part) (instance, first, second mortise.Key) {
	deployForm(t, n, orderForm)
	n.Models(bp.Process("p", bp.Start("s"), bp.Parallel("fork"), bp.User("a", a...), bp.User("b", forAnn),
		bp.Flow("s", "fork", "a"), bp.Flow("fork", "b")))
	instance = n.Begin("p", variables)
	at := func(element string) mortise.Key {
		return Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: instance, Element: element}, mortise.Paging{}))(t).Items[0].Key
	}
	return instance, at("a"), at("b")
}

func changeOf(path, from, to string) []mortise.Change {
	return []mortise.Change{{Path: strings.Split(path, "."), From: json.RawMessage(from), To: json.RawMessage(to)}}
}

func wantProblem(t *testing.T, err error, code mortise.Code, element string) {
	t.Helper()
	Refused(t, err, code)
	if refusal, _ := errors.AsType[*mortise.Error](err); len(refusal.Problems) != 1 || refusal.Problems[0].Element != element {
		t.Fatalf("got %v, want one problem at %s", err, element)
	}
}

func TestRacingSubmissionsMergeOrConflict(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.Node(engine.Manual)
		race := func(theirs []mortise.Change) (mortise.Key, error) {
			instance, a, b := twoTasks(t, n, `{"order": {"address": "old", "id": 1.10}}`, withOrderForm)
			late := other.Stall("tasks", func() error {
				return Err(other.SubmitTask(t.Context(), a, changeOf("order.address", `"old"`, `"mine"`)))
			})
			Equal(t, Must(n.SubmitTask(t.Context(), b, theirs))(t).Pending, false)
			return instance, late()
		}
		instance, err := race(changeOf("order.discount", `null`, `5`))
		OK(t, err)
		n.WantVariables(instance, `{"order":{"address":"mine","id":1.10,"discount":5}}`)

		instance, err = race(changeOf("order.address", `"old"`, `"theirs"`))
		wantProblem(t, err, mortise.ErrConflict, "order.address")
		n.WantActive(instance, "a")
		n.WantVariables(instance, `{"order":{"address":"theirs","id":1.10}}`)
	})
}

func TestAChangeMadeWhileListenersRunIsKept(t *testing.T) {
	// The note is large enough to be stored apart from its instance.
	note := strings.Repeat("x", 20_000)
	order := func(members string) string { return fmt.Sprintf(`{"order":{"note":%q,%s}}`, note, members) }
	Each(t, func(t *testing.T, n *Node) {
		other := n.Node(engine.Manual)
		meanwhile := func(theirs []mortise.Change) (instance, task mortise.Key) {
			instance, a, b := twoTasks(t, n, order(`"address":"old"`), withOrderForm, completing)
			Equal(t, Must(n.SubmitTask(t.Context(), a, changeOf("order.address", `"old"`, `"mine"`)))(t).Pending, true)
			Must(other.SubmitTask(t.Context(), b, theirs))(t)
			n.Do("review", "")
			return instance, a
		}
		instance, _ := meanwhile(changeOf("order.discount", `null`, `5`))
		n.WantState(instance, mortise.Completed)
		n.WantVariables(instance, order(`"address":"mine","discount":5`))

		instance, a := meanwhile(changeOf("order.address", `"old"`, `"theirs"`))
		n.WantVariables(instance, order(`"address":"theirs"`))
		Equal(t, Must(n.Task(t.Context(), a))(t).Denial, "somebody else changed order.address while the task's listeners ran")
		Must(n.SubmitTask(t.Context(), a, nil))(t)
		n.Do("review", "")
		n.WantState(instance, mortise.Completed)
	})
}

func TestADenialLeavesItsReason(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		_, a, _ := twoTasks(t, n, "", completing)
		state := func() string {
			task := Must(n.Task(t.Context(), a))(t)
			return fmt.Sprintf("%v %s", task.Completing, task.Denial)
		}
		OK(t, n.CompleteTask(t.Context(), a, nil))
		Equal(t, state(), "true ")
		job := n.Job("review").Key
		Refused(t, n.CompleteJob(t.Context(), job, mortise.JobResult{DenyReason: "too much"}), mortise.ErrInvalidRequest)
		OK(t, n.CompleteJob(t.Context(), job, mortise.JobResult{Deny: true, DenyReason: "too much"}))
		Equal(t, state(), "false too much")
		OK(t, n.CompleteTask(t.Context(), a, nil))
		Equal(t, state(), "true ")
	})
}

func TestAPersonIsHeldToTheForm(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		const stored = `{"limit":5,"order":{"address":"old"},"salary":9}`
		instance, a, b := twoTasks(t, n, stored, withOrderForm, forAnn)
		clerk := mortise.WithPerson(t.Context(), annTheClerk)
		for element, variables := range map[string]string{
			"salary": `{"salary": 9}`, "limit": `{"limit": 6}`, "order.discount": `{"order": {"address": "x", "discount": 51}}`,
		} {
			wantProblem(t, n.CompleteTask(clerk, a, mortise.Variables(variables)), mortise.ErrFormInvalid, element)
			worker := mortise.WithPerson(t.Context(), mortise.Person{Name: "ann"})
			wantProblem(t, n.CompleteTask(worker, a, mortise.Variables(variables)), mortise.ErrFormInvalid, element)
		}
		// A right guess at a hidden value and a wrong one get the same answer.
		for _, guess := range []string{"8", "9"} {
			wantProblem(t, Err(n.SubmitTask(clerk, a, changeOf("salary", guess, "1"))), mortise.ErrFormInvalid, "salary")
			wantProblem(t, Err(n.SubmitTask(clerk, b, changeOf("salary", guess, "1"))), mortise.ErrFormInvalid, "salary")
		}
		wantProblem(t, Err(n.SubmitTask(t.Context(), a, changeOf("order.address", `"old"`, `""`))), mortise.ErrFormInvalid, "order.address")
		Refused(t, Err(n.SubmitTask(clerk, a, []mortise.Change{{To: 1}})), mortise.ErrInvalidRequest)
		n.WantVariables(instance, stored)

		OK(t, n.CompleteTask(clerk, a, mortise.Variables(`{"limit": 5, "order": {"address": "new"}}`)))
		OK(t, n.CompleteTask(clerk, b, nil))
		n.WantVariables(instance, `{"limit":5,"order":{"address":"new"},"salary":9}`)

		instance, a, _ = twoTasks(t, n, "", withOrderForm)
		OK(t, n.CompleteTask(t.Context(), a, mortise.Variables(`{"anything": 1}`)))
		n.WantVariables(instance, `{"anything":1}`)
	})
}

func TestStartForm(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		deployForm(t, n, `{"id": "order", "components": [
			{"type": "textfield", "key": "item", "validate": {"required": true}}, {"type": "number", "key": "qty", "defaultValue": 1}]}`)
		open := bp.Properties("candidateStarterUsers", "ann")
		n.Models(bp.Process("p", bp.Start("s", withOrderForm, open)), bp.Process("plain", bp.Start("s", open)))
		clerk, item := mortise.WithPerson(t.Context(), annTheClerk), mortise.Variables(`{"item": "pen"}`)

		Equal(t, Must(n.StartForm(clerk, "p"))(t).ID, "order")
		Equal(t, Must(n.StartForm(clerk, "plain"))(t), nil)
		Refused(t, Err(n.StartForm(mortise.WithPerson(t.Context(), mortise.Person{Name: "bo", Role: mortise.RoleClerk}), "p")), mortise.ErrNotFound)

		wantProblem(t, Err(n.Start(clerk, "p", nil)), mortise.ErrFormInvalid, "item")
		wantProblem(t, Err(n.Start(t.Context(), "p", nil, mortise.WithForm())), mortise.ErrFormInvalid, "item")
		wantProblem(t, Err(n.Start(clerk, "plain", item)), mortise.ErrFormInvalid, "item")
		Refused(t, Err(n.Start(t.Context(), "plain", nil, mortise.WithForm())), mortise.ErrInvalidRequest)
		n.WantVariables(Must(n.Start(clerk, "p", item))(t).Key, `{"item":"pen","qty":1}`)
		n.WantVariables(Must(n.Start(t.Context(), "p", nil))(t).Key, `{}`)
	})
}
