package tasks_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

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

func TestMigratedTaskHasAFormAndHeadersOfItsNewVersion(t *testing.T) {
	model := func(form string, content ...bp.Part) []byte {
		text := bp.Line("p", bp.User("u", append(content, bp.XML(`<zeebe:formDefinition formKey="camunda-forms:bpmn:%s"/>`, form))...))
		embedded := fmt.Sprintf(`isExecutable="true"><extensionElements><zeebe:userTaskForm id="%s">{"id":"%[1]s"}</zeebe:userTaskForm></extensionElements>`, form)
		return bytes.Replace(text, []byte(`isExecutable="true">`), []byte(embedded), 1)
	}
	Each(t, func(t *testing.T, n *Node) {
		n.Models(model("old", bp.XML(`<zeebe:taskHeaders><zeebe:header key="k" value="v"/></zeebe:taskHeaders>`)))
		key := n.Begin("p", "")
		n.Models(model("new"))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		task := Must(n.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0]
		Equal(t, string(Must(n.TaskForm(t.Context(), task.Key))(t).Schema), `{"id":"new"}`)
		Equal(t, len(task.Headers), 0)
	})
}
