package documents_test

import (
	"context"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func asClerk(t *testing.T, name string) context.Context {
	return mortise.WithPerson(t.Context(), mortise.Person{Name: name, Role: mortise.RoleClerk})
}

// startWithPicker starts a process whose start event and task have a form with a file picker.
func startWithPicker(t *testing.T, n *Node) (instance, task mortise.Key) {
	withForm := bp.XML(`<zeebe:formDefinition formId="f"/>`)
	Must(n.Deploy(t.Context(), mortise.Document{Data: []byte(`{"id": "f", "components": [{"type": "filepicker", "key": "files"}]}`)}))(t)
	n.Models(bp.Process("p", bp.Start("s", withForm), bp.User("ask", withForm, bp.XML(`<zeebe:assignmentDefinition candidateUsers="ann,bo"/>`)), bp.Flow("s", "ask")))
	instance = n.Begin("p", "{}")
	return instance, Must(n.Tasks(t.Context(), mortise.TaskFilter{Instance: instance}, mortise.Paging{}))(t).Items[0].Key
}

func TestErasureTakesAnUploadThatWasNeverSubmitted(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		instance, task := startWithPicker(t, n)
		Must(n.UploadDocument(asClerk(t, "ann"), mortise.DocumentUpload{Task: task}, noise(1)))(t)
		OK(t, n.Cancel(t.Context(), instance))
		OK(t, n.Erase(t.Context(), instance))
		Equal(t, rows(n), [2]int64{})
	})
}

func TestAnApplicationsVariablesKeepAFormsUploads(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		upload := func(ctx context.Context, u mortise.DocumentUpload) *mortise.DocumentReference {
			return Must(n.UploadDocument(ctx, u, noise(1)))(t)
		}
		_, task := startWithPicker(t, n)
		_, otherTask := startWithPicker(t, n)
		kept := []*mortise.DocumentReference{
			upload(asClerk(t, "ann"), mortise.DocumentUpload{Task: task}),
			upload(t.Context(), mortise.DocumentUpload{Task: task}),
			upload(t.Context(), mortise.DocumentUpload{Process: "p"}),
		}
		expiring := []*mortise.DocumentReference{
			upload(t.Context(), mortise.DocumentUpload{TTL: time.Hour}),
			upload(t.Context(), mortise.DocumentUpload{Task: otherTask}),
			{Store: "mortise", ID: "none"},
		}
		OK(t, n.CompleteTask(t.Context(), task, map[string]any{"files": kept[:2], "again": kept[0], "more": expiring}))
		Must(n.Start(t.Context(), "p", map[string]any{"order": map[string]any{"scan": kept[2]}}))(t)
		sweepAfter(n, 32*day)
		for _, file := range kept {
			Must(n.OpenDocument(t.Context(), file.ID))(t)
		}
		Equal(t, rows(n), [2]int64{3, 3})
	})
}

func TestOnlyItsHolderUploadsForAClaimedTask(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		_, task := startWithPicker(t, n)
		OK(t, n.ClaimTask(asClerk(t, "ann"), task, ""))
		Refused(t, Err(n.UploadDocument(asClerk(t, "bo"), mortise.DocumentUpload{Task: task}, noise(1))), mortise.ErrTaskClaimed)
		Must(n.UploadDocument(asClerk(t, "ann"), mortise.DocumentUpload{Task: task}, noise(1)))(t)
	})
}
