package tasks_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestEachReviewersAnswerIsTheirOwn(t *testing.T) {
	const form = `{"id": "order", "components": [
		{"type": "checkbox", "key": "approved"}, {"type": "textfield", "key": "note"}, {"type": "textfield", "key": "title"}]}`
	each := bp.XML(`<multiInstanceLoopCharacteristics><extensionElements><zeebe:loopCharacteristics inputCollection="=[1, 2, 3]" inputElement="item"
		outputCollection="votes" outputElement="=[approved, note, title]"/></extensionElements></multiInstanceLoopCharacteristics>`)
	activities := map[string]bp.Part{
		"task":        bp.User("review", withOrderForm, each),
		"listener":    bp.User("review", withOrderForm, completing, each),
		"sub-process": bp.Sub("review", each, bp.Start("begin"), bp.User("vote", withOrderForm), bp.Flow("begin", "vote")),
	}
	Each(t, func(t *testing.T, n *Node) {
		deployForm(t, n, form)
		for name, activity := range activities {
			n.Models(bp.Process("p", bp.Start("s"), activity, bp.Flow("s", "review")))
			instance := n.Begin("p", `{"title": "old"}`)
			open := Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: instance}, mortise.Paging{}))(t).Items
			// All three opened an empty form. The second ticks nothing, and the third writes a note too.
			for i, changes := range [][]mortise.Change{
				{{Path: []string{"approved"}, To: true}, {Path: []string{"note"}, To: "fine"}, {Path: []string{"title"}, From: "old", To: "new"}},
				nil,
				{{Path: []string{"note"}, To: "too dear"}},
			} {
				Must(n.SubmitTask(t.Context(), open[i].Key, changes))(t)
				if name == "listener" {
					n.Do("review", "")
				}
			}
			n.WantVariables(instance, `{"title":"new","votes":[[true,"fine","new"],[false,null,"old"],[false,"too dear","old"]]}`)
		}
	})
}

// The first reviewer ticks the box. The second, whose form was open by then, leaves it alone.
func TestNoReviewerInheritsAnAnswer(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	deployForm(t, n, `{"id": "order", "components": [{"type": "checkbox", "key": "approved"}]}`)
	vote := func(activity bp.Part, variables string) mortise.Key {
		n.Models(processOf(activity))
		instance := n.Begin("p", variables)
		open := openTasks(t, n, instance)
		before := seenAt(t, n, open[1].Key)
		Must(n.SubmitTask(t.Context(), open[0].Key, edit("approved", before["approved"], true)))(t)
		after := seenAt(t, n, open[1].Key)
		delete(before, "all") // the answers that have been gathered are for all to see
		delete(after, "all")
		Equal(t, after, before)
		Must(n.SubmitTask(t.Context(), open[1].Key, nil))(t)
		return instance
	}
	n.WantVariables(vote(review(forEach("[1, 2]", "[approved]", "")), `{"approved":false}`), `{"approved":true,"votes":[[true],[false]]}`)

	// The refusal ends the activity, and is there for a gateway after it.
	instance := vote(review(forEach("[1, 2, 3]", "", "not(approved)")), `{}`)
	Equal(t, len(openTasks(t, n, instance)), 0)
	n.WantVariables(instance, `{"approved":false}`)

	// A later step of each iteration reads its own answer.
	instance = vote(reviewWithin(forEach("[1, 2]", "seen", ""), bp.Flow("vote", "use"),
		bp.Service("use", mapped("seen < approved"))), `{}`)
	for _, job := range n.Offered("use") {
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
	}
	n.WantVariables(instance, `{"approved":false,"votes":[true,false]}`)

	// So does a sub-process's output mapping.
	n.WantVariables(vote(reviewWithin(forEach("[1, 2]", "", ""), mapped("all < append(all, approved)")), `{"all":[],"approved":false}`),
		`{"all":[true,false],"approved":true}`)

	// A boundary event of the whole activity sees each answer.
	n.Models(bp.Process("p", bp.Start("s"), review(forEach("[1, 2]", "[approved]", "")), bp.Flow("s", "review"), bp.End("end"), bp.Flow("enough", "end"),
		bp.XML(`<boundaryEvent id="enough" attachedToRef="review"><conditionalEventDefinition><condition>=approved</condition></conditionalEventDefinition></boundaryEvent>`)))
	instance = n.Begin("p", `{"approved":false}`)
	Must(n.SubmitTask(t.Context(), openTasks(t, n, instance)[0].Key, edit("approved", false, true)))(t)
	Equal(t, n.Completions(instance, "enough"), 1)
}

func TestAnOutputElementCollectsWhatTheFormSupplies(t *testing.T) {
	n := NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(engine.Manual)
	for field, after := range map[string]string{
		`"type": "checkbox"`: `{"votes":[false,false]}`,
		`"type": "textfield", "defaultValue": "yes", "validate": {"required": true}`: `{"votes":["yes","yes"]}`,
	} {
		deployForm(t, n, `{"id": "order", "components": [{"key": "vote", `+field+`}]}`)
		each := forEach("[1, 2]", "vote", "")
		for _, activity := range []bp.Part{review(each), review(each, completing), reviewWithin(each)} {
			Must(n.Deploy(mortise.WithRollback(t.Context()), mortise.Document{Data: processOf(activity)}))(t)
			instance := n.Begin("p", `{}`)
			for _, task := range openTasks(t, n, instance) {
				_, exists := seenAt(t, n, task.Key)["vote"] // or a browser would not show the default
				Equal(t, exists, false)
				Must(n.SubmitTask(t.Context(), task.Key, nil))(t)
			}
			for _, listener := range n.Offered("review") {
				OK(t, n.CompleteJob(t.Context(), listener.Key, nil))
			}
			n.WantVariables(instance, after)
		}
	}
}
