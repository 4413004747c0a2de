package project

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/service/auth"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// These subjects have what callers leave and come back for: tasks, files, secrets and keys.

const scanned = "%PDF\x00\xff\r\nscanned"

func asClerk(t *testing.T) context.Context {
	return mortise.WithPerson(t.Context(), mortise.Person{Name: "clerk", Groups: []string{"sales"}, Role: mortise.RoleClerk})
}

func writeTasks(t *testing.T, n *et.Node) {
	ctx, clerk := t.Context(), asClerk(t)
	n.Models(bp.Line("review", bp.User("approve", bp.XML(`<zeebe:userTask/>`), bp.XML(`<zeebe:assignmentDefinition candidateGroups="sales"/>`),
		bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="completing" type="audit"/></zeebe:taskListeners>`))))
	task := map[string]mortise.Key{}
	for _, id := range []string{"offered", "claimed", "ended", "completing"} {
		in := et.Must(n.Start(ctx, "review", nil, mortise.WithBusinessID(id)))(t)
		task[id] = et.Must(n.Tasks(ctx, mortise.TaskFilter{Instance: in.Key}, mortise.Paging{}))(t).Items[0].Key
		if id != "offered" {
			et.OK(t, n.ClaimTask(clerk, task[id], "clerk"))
		}
	}
	et.Must(n.AddTaskComment(clerk, task["claimed"], "Größe prüfen"))(t)
	et.OK(t, n.CompleteTask(clerk, task["ended"], nil))
	n.Do("audit", "")
	et.OK(t, n.CompleteTask(ctx, task["completing"], mortise.Variables(`{"approved":true}`)))

	upload := mortise.DocumentUpload{Name: "scan.pdf", ContentType: "application/pdf", Instance: named(t, n, "review", "claimed")}
	document := et.Must(n.UploadDocument(ctx, upload, strings.NewReader(scanned)))(t)
	link, _, err := n.LinkDocument(ctx, document.ID, time.Hour)
	et.OK(t, err)
	remember(t, n, "document", document.ID)
	remember(t, n, "link", link)
}

func checkTasks(t *testing.T, n *et.Node) {
	ctx, clerk := t.Context(), asClerk(t)
	file := et.Must(n.OpenDocumentLink(ctx, recall[string](t, n, "document"), recall[string](t, n, "link")))(t)
	et.Equal(t, string(et.Must(io.ReadAll(file))(t)), scanned)
	et.Equal(t, []string{file.Metadata.Name, file.Metadata.ContentType}, []string{"scan.pdf", "application/pdf"})
	et.OK(t, file.Close())

	only := func(ctx context.Context, f mortise.TaskFilter, businessID string) mortise.Task {
		t.Helper()
		tasks := et.Must(n.Tasks(ctx, f, mortise.Paging{}))(t).Items
		et.Equal(t, each(tasks, func(task mortise.Task) string { return task.BusinessID }), []string{businessID})
		return tasks[0]
	}
	et.Equal(t, only(ctx, mortise.TaskFilter{State: "completed"}, "ended").CompletedBy, "clerk")
	n.Do("audit", "")
	n.WantVariables(named(t, n, "review", "completing"), `{"approved":true}`)
	claimed, offered := only(clerk, mortise.TaskFilter{View: mortise.MyTasks}, "claimed"), only(clerk, mortise.TaskFilter{View: mortise.OfferedTasks}, "offered")
	et.Equal(t, et.Must(n.TaskComments(ctx, claimed.Key, mortise.Paging{}))(t).Items,
		[]mortise.TaskComment{{Number: 1, Author: "clerk", Created: writtenAt(), Text: "Größe prüfen"}})
	for _, task := range []mortise.Task{claimed, offered} {
		et.OK(t, n.CompleteTask(ctx, task.Key, nil))
		n.Do("audit", "")
	}
}

const card = "4111-1111"

type charge struct{ Card, Token string }

// charging handles the job "charge" with one step, and passes on its result in place of the card.
func charging(t *testing.T, n *et.Node, step func(charge) string, then func(charge) error) {
	et.Must(mortise.Handle(n.Tenant, "charge", func(ctx context.Context, in charge) (any, error) {
		stored, err := mortise.Step(ctx, "authorize", func(context.Context) (string, error) { return step(in), nil })
		if err != nil {
			return nil, err
		}
		return nil, then(charge{stored, in.Token})
	}, mortise.WithSecrets("TOKEN")))(t)
}

func writeSecrets(t *testing.T, n *et.Node) {
	ctx := t.Context()
	et.OK(t, n.PutSecret(ctx, "TOKEN", "s3cr3t"))
	n.Models(bp.Process("payment",
		bp.XML(`<extensionElements><zeebe:properties><zeebe:property name="sensitiveVariables" value="card, pin"/></zeebe:properties></extensionElements>`),
		bp.Start("start"), bp.Service("charge", bp.Inputs("token", `"{{secrets.TOKEN}}"`)), bp.Catch("confirmed", bp.Message("pin", `"p-1"`)),
		bp.Flow("start", "charge", "confirmed")))
	charging(t, n, func(in charge) string { return in.Card }, func(charge) error { return mortise.Permanent(errors.New("declined")) })
	payment := et.Must(n.Start(ctx, "payment", map[string]string{"card": card, "shop": "s-1"}, mortise.WithBusinessID("p-1")))(t)
	n.Advance(0)
	n.WantIncident(payment.Key, "job-failed")
	n.Send("pin", "p-1", time.Hour, `{"pin":"0815"}`)
}

func checkSecrets(t *testing.T, n *et.Node) {
	ctx, payment := t.Context(), named(t, n, "payment", "p-1")
	et.Equal(t, searchBox(t, n, card), nil)
	et.Equal(t, searchBox(t, n, "s-1"), []string{"p-1 variables.shop"})
	et.Equal(t, string(et.Must(n.VariableHistory(ctx, payment, "card", mortise.Paging{}))(t).Items[0].Value), `"`+card+`"`)

	var got charge
	charging(t, n, func(charge) string { return "the step has run again" }, func(in charge) error {
		got = in
		return nil
	})
	et.OK(t, n.ResolveIncident(ctx, n.WantIncident(payment, "job-failed").Key))
	n.Advance(0)
	n.WantVariables(payment, `{"card":"`+card+`","pin":"0815","shop":"s-1"}`)
	et.Equal(t, got, charge{Card: card, Token: "s3cr3t"})
}

func writeAccess(t *testing.T, n *et.Node) {
	ctx := mortise.WithAudit(t.Context(), mortise.AuditInfo{Actor: "admin", Action: "createKey"})
	create := func(name string) *mortise.APIKey {
		req := mortise.APIKeyRequest{Name: name, Role: mortise.RoleWorker, Tenants: []string{"access", "orders"}, Groups: []string{"sales"}, Secrets: []string{"TOKEN"}}
		key := et.Must(n.Engine.CreateAPIKey(ctx, req))(t)
		remember(t, n, name, key.Secret)
		return key
	}
	et.OK(t, n.Engine.RevokeAPIKey(t.Context(), create("revoked").ID))
	create("packer")
	person := &auth.Caller{Name: "clerk", Credential: "oidc:42", Grants: []auth.Grant{{Role: auth.Role(mortise.RoleClerk), Tenant: "tasks"}}}
	remember(t, n, "session", et.Must(auth.Unwrap(n.Engine.Engine).StartSession(t.Context(), person, time.Hour))(t))
}

func checkAccess(t *testing.T, n *et.Node) {
	ctx := t.Context()
	caller := et.Must(n.Engine.Authenticate(ctx, recall[string](t, n, "packer")))(t)
	et.Equal(t, caller.Grants, []mortise.Grant{{Role: mortise.RoleWorker, Tenant: "access"}, {Role: mortise.RoleWorker, Tenant: "orders"}})
	et.Equal(t, [][]string{{caller.Name}, caller.Groups, caller.Secrets}, [][]string{{"packer"}, {"sales"}, {"TOKEN"}})
	et.Refused(t, et.Err(n.Engine.Authenticate(ctx, recall[string](t, n, "revoked"))), mortise.ErrUnauthenticated)
	person := et.Must(auth.Unwrap(n.Engine.Engine).Session(ctx, recall[string](t, n, "session")))(t)
	et.Equal(t, person.Grants, []auth.Grant{{Role: auth.Role(mortise.RoleClerk), Tenant: "tasks"}})
	trail := et.Must(n.Engine.Audit(ctx, mortise.AuditFilter{Actor: "admin"}, mortise.Paging{}))(t).Items
	et.Equal(t, each(trail, func(e mortise.AuditEntry) string { return e.Action }), []string{"createKey", "createKey"})
}
