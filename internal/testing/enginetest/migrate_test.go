package enginetest

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMigrationRefusesAFilterMeantForAnotherEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Catch("wait", resourceSaved())))
		key := n.Begin("p", "")
		n.Models(bp.Line("p", bp.Catch("wait", bp.Signal("mortise:resource.activated"), bp.Properties("channel", "live"))))
		refusal, ok := errors.AsType[*mortise.Error](n.Migrate(t.Context(), key, mortise.Migration{}))
		if !ok {
			t.Fatal("the instance now waits for a save on a channel, which no save has")
		}
		Equal(t, refusal.Problems[0].Code, "element-changed")

		n.Models(bp.Line("p", bp.Catch("wait", resourceSaved(), bp.Properties("type", "item"))))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.saveResource("r")
		n.Advance(0)
		n.WantState(key, mortise.Completed)
	})
}

func TestMigrationArmsASignalFromThenOn(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		line := []bp.Part{bp.Start("start"), bp.User("u"), bp.Flow("start", "u")}
		n.Models(bp.Process("p", line...))
		key := n.Begin("p", "")
		n.Signal("s", "")
		n.Models(bp.Process("p", append(line, bp.Boundary("stop", "u", true, bp.Signal("s")), bp.End("stopped"), bp.Flow("stop", "stopped"))...))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{}))
		n.Advance(0)
		n.WantActive(key, "u")
		n.Signal("s", "")
		n.Advance(0)
		n.WantState(key, mortise.Completed)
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

func TestDryRunRefusesAnEndedInstanceToo(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		key := n.Begin("p", "")
		Refused(t, n.Migrate(t.Context(), key, mortise.Migration{}), mortise.ErrNotFound)
		Refused(t, n.CheckMigration(t.Context(), key, mortise.Migration{}), mortise.ErrNotFound)
	})
}
