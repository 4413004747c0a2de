package tasks_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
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
			n.WantVariables(instance, `{"title":"new","votes":[[true,"fine","new"],[false,null,"new"],[false,"too dear","new"]]}`)
		}
	})
}
