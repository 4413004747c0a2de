package project

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// writeAnswers leaves one of two parallel tasks answered, and another answer to the same field waiting for its listener.
func writeAnswers(t *testing.T, n *et.Node) {
	deployForm := func(fields string) {
		et.Must(n.Deploy(t.Context(), mortise.Document{Name: "vote.form", Data: []byte(`{"id": "vote", "components": [` + fields + `]}`)}))(t)
	}
	deployForm("")
	n.Models(bp.Line("poll", bp.User("vote", bp.ForEach("[1, 2]"), bp.XML(`<zeebe:userTask/><zeebe:formDefinition formId="vote"/>
		<zeebe:ioMapping><zeebe:output source="=[choice]" target="result"/></zeebe:ioMapping>
		<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="count"/></zeebe:taskListeners>`))))
	deployForm(`{"type": "textfield", "key": "choice"}`)
	n.Begin("poll", "")
	tasks := et.Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items
	et.OK(t, n.CompleteTask(t.Context(), tasks[0].Key, map[string]any{"choice": "first"}))
	listener := n.Job("count")
	et.OK(t, n.CompleteTask(t.Context(), tasks[1].Key, map[string]any{"choice": "second"}))
	et.OK(t, n.CompleteJob(t.Context(), listener.Key, nil))
}

func checkAnswers(t *testing.T, n *et.Node) {
	poll := n.All("poll")[0]
	n.Do("count", "")
	open := et.Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items
	et.Equal(t, len(open), 1)
	et.Equal(t, strings.Contains(open[0].Denial, `"choice" would be lost`), true)
	et.OK(t, n.CompleteTask(t.Context(), open[0].Key, nil))
	n.Do("count", "")
	n.WantState(poll.Key, mortise.Completed)
	n.WantVariables(poll.Key, `{"result":["first"]}`)
}
