package client_test

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func same[T any](t *testing.T, remote, embedded T) {
	t.Helper()
	if diff := cmp.Diff(embedded, remote); diff != "" {
		t.Errorf("-want +remote:\n%s", diff)
	}
}

func TestInstancesAreAsOnTheEmbeddedEngine(t *testing.T) {
	_, remote, local := connect(t)
	ctx, all := t.Context(), mortise.Paging{}
	must(remote.Start(ctx, "order", nil))
	i := must(remote.Start(ctx, "order", json.RawMessage(`{"n":12345678901234567890.1,"s":"<&>"}`), mortise.WithBusinessID("a&b=c"), mortise.WithVersion(1)))
	same(t, i.Variables.String(), `{"n":12345678901234567890.1,"s":"<&>"}`)
	same(t, i, must(local.Instance(ctx, i.Key)))
	same(t, must(remote.InstanceByBusinessID(ctx, "order", "a&b=c")), i)
	for _, f := range []mortise.InstanceFilter{
		{}, {Process: "order", Version: 1, State: mortise.Active, Roots: true, Element: "charge"}, {OmitVariables: true},
		{WithIncidents: true}, {Parent: i.Key}, {StartedAfter: i.Started}, {StartedBefore: i.Started}, {BusinessID: "a&b=c"},
	} {
		got, want := must(remote.Instances(ctx, f, mortise.Paging{Limit: 1})), must(local.Instances(ctx, f, mortise.Paging{Limit: 1}))
		same(t, string(must(json.Marshal(got))), string(must(json.Marshal(want))))
		same(t, must(remote.CountInstances(ctx, f)), must(local.CountInstances(ctx, f)))
	}
	same(t, must(remote.Tokens(ctx, i.Key)), must(local.Tokens(ctx, i.Key)))
	same(t, must(remote.ElementCounts(ctx, "order", 1)), must(local.ElementCounts(ctx, "order", 1)))

	job := must(remote.Jobs(ctx, mortise.JobFilter{Instance: i.Key}, all)).Items[0]
	wantError(t, remote.SetVariables(ctx, i.Key, map[string]int{"root": 1}), nil)
	wantError(t, remote.SetLocalVariables(ctx, job.Token, map[string]int{"own": 2}), nil)
	same(t, must(remote.LocalVariables(ctx, job.Token)).String(), `{"own":2}`)
	same(t, must(remote.Variables(ctx, job.Key)), must(local.Variables(ctx, job.Key)))
	wantError(t, remote.Suspend(ctx, i.Key), nil)
	same(t, must(remote.Instance(ctx, i.Key)).Suspended, true)
	wantError(t, remote.Unsuspend(ctx, i.Key), nil)
	wantError(t, remote.SetJobRetries(ctx, job.Key, 9), nil)
	same(t, must(remote.Jobs(ctx, mortise.JobFilter{Key: job.Key}, all)).Items[0].Retries, 9)
	wantError(t, remote.ThrowError(ctx, job.Key, &mortise.BPMNError{Code: "unknown"}), nil)
	incidents := must(remote.Incidents(ctx, mortise.IncidentFilter{Instance: i.Key}, all))
	same(t, incidents, must(local.Incidents(ctx, mortise.IncidentFilter{}, all)))
	wantError(t, remote.ResolveIncident(ctx, incidents.Items[0].Key), nil)
	wantError(t, remote.ThrowError(ctx, job.Key, &mortise.BPMNError{Code: "declined"}), nil)

	task := must(remote.Tasks(ctx, mortise.TaskFilter{CandidateGroup: "sales", Unassigned: true}, all)).Items[0]
	same(t, &task, must(local.Task(ctx, task.Key)))
	wantError(t, remote.ClaimTask(ctx, task.Key, "ann"), nil)
	wantError(t, remote.ClaimTask(ctx, task.Key, "bo"), mortise.ErrConflict)
	wantError(t, remote.ReleaseTask(ctx, task.Key), nil)
	wantError(t, remote.UpdateTask(ctx, task.Key, mortise.TaskChanges{CandidateGroups: new([]string)}), nil)
	same(t, must(remote.Task(ctx, task.Key)).CandidateGroups, []string{})
	wantError(t, errorOf(remote.TaskForm(ctx, task.Key)), mortise.ErrNotFound)
	wantError(t, remote.CompleteTask(ctx, task.Key, nil), nil)
	same(t, must(remote.Wait(ctx, i.Key)).State, mortise.Completed)
	same(t, must(remote.History(ctx, i.Key, all)), must(local.History(ctx, i.Key, all)))
	wantError(t, remote.Cancel(ctx, i.Key), mortise.ErrNotFound)

	message := mortise.Message{Name: "m", Key: "1.0", ID: "x", TTL: time.Hour}
	same(t, must(local.PublishMessage(ctx, message)).Duplicate, false)
	same(t, must(remote.PublishMessage(ctx, message)).Duplicate, true)
	same(t, must(remote.BroadcastSignal(ctx, "s", nil)), 1)
}

func TestDefinitionsAreAsOnTheEmbeddedEngine(t *testing.T) {
	c, remote, local := connect(t)
	ctx, all := t.Context(), mortise.Paging{}
	d := must(remote.Definition(ctx, "order"))
	same(t, d, must(local.Definition(ctx, "order")))
	same(t, must(remote.DefinitionByKey(ctx, d.Key)), must(local.DefinitionByKey(ctx, d.Key)))
	wantError(t, errorOf(remote.Definition(ctx, "order", mortise.OfKind(mortise.KindForm))), mortise.ErrNotFound)
	wantError(t, errorOf(remote.SaveDraft(ctx, "order", "", d.Document)), mortise.ErrPreconditionRequired)
	wantError(t, errorOf(remote.CreateDraft(ctx, "order", d.Document)), mortise.ErrPreconditionFailed)

	d = must(remote.SaveDraft(ctx, "order", d.ETag, []byte(orderModel+"\n")))
	d = must(remote.SetDefinitionMetadata(ctx, "order", d.ETag, mortise.DefinitionMetadata{Labels: map[string]string{"team": "a"}}))
	d = must(remote.PublishDefinition(ctx, "order", d.ETag))
	d = must(remote.RevertDefinition(ctx, "order", d.ETag, 1))
	must(remote.RetractDefinition(ctx, "order", d.ETag))
	wantError(t, remote.DeleteDefinitionVersion(ctx, "order", 1), nil)
	same(t, must(remote.DefinitionVersion(ctx, "order", 2)), must(local.DefinitionVersion(ctx, "order", 2)))
	same(t, must(remote.DefinitionVersions(ctx, "order", all)), must(local.DefinitionVersions(ctx, "order", all)))
	same(t, must(c.Tenant("").ImportDefinition(ctx, must(remote.ExportDefinition(ctx, "order")))).Version, 3)
	labelled := mortise.DefinitionFilter{Labels: map[string]string{"team": "a"}}
	same(t, must(remote.Definitions(ctx, labelled, all)), must(local.Definitions(ctx, labelled, all)))
	same(t, len(must(c.Definitions(ctx, labelled, all)).Items), 2)
	copied := c.Tenant("")
	d = must(copied.AddDraft(ctx, "order", must(copied.Definition(ctx, "order")).ETag, []byte(orderModel)))
	same(t, d.Version, 4)
	wantError(t, copied.DeleteDefinition(ctx, "order", `"stale"`), mortise.ErrPreconditionFailed)
	wantError(t, copied.DeleteDefinition(ctx, "order", d.ETag), nil)
	wantError(t, errorOf(copied.Definition(ctx, "order")), mortise.ErrNotFound)

	for _, name := range []string{"", `ü "1".bpmn`} {
		broken := mortise.Document{Name: name, Data: []byte("\n<a")}
		got, _ := errors.AsType[*mortise.Error](errorOf(remote.Deploy(ctx, broken)))
		want, _ := errors.AsType[*mortise.Error](errorOf(local.Deploy(ctx, broken)))
		same(t, []any{got.Code, got.Error(), got.Problems}, []any{want.Code, want.Error(), want.Problems})
		same(t, must(remote.Check(ctx, broken)), must(mortise.Check(broken, mortise.Limits{})))
	}
}

func TestAnyKeyReachesItsOwnEntry(t *testing.T) {
	_, remote, local := connect(t)
	rapid.Check(t, func(r *rapid.T) {
		key := rapid.StringOfN(rapid.RuneFrom([]rune("/./.%2F?#&+; aü\n")), 0, 6, -1).Draw(r, "key")
		written, err := remote.KV().Put(t.Context(), key, key, time.Hour)
		stored, embeddedErr := local.KV().Get(t.Context(), key)
		if err != nil || embeddedErr != nil {
			if mortise.CodeOf(err) != mortise.ErrIdentifierWhitespace || mortise.CodeOf(embeddedErr) != mortise.ErrIdentifierWhitespace {
				r.Fatalf("the client got %v, and the engine %v", err, embeddedErr)
			}
			return
		}
		if diff := cmp.Diff(stored, must(remote.KV().Get(t.Context(), key))); diff != "" || written.ETag != stored.ETag {
			r.Fatalf("wrote %v, and read %v\n%s", written, stored, diff)
		}
	})
}

func TestKeyValueConditions(t *testing.T) {
	_, remote, _ := connect(t)
	ctx, kv := t.Context(), remote.KV()
	first := must(kv.Insert(ctx, "a", nil, 0))
	wantError(t, errorOf(kv.Insert(ctx, "a", 1, 0)), mortise.ErrPreconditionFailed)
	wantError(t, errorOf(kv.CompareAndSwap(ctx, "a", "", 1, 0)), mortise.ErrPreconditionRequired)
	wantError(t, kv.CompareAndDelete(ctx, "a", ""), mortise.ErrPreconditionRequired)
	must(kv.CompareAndSwap(ctx, "a", first.ETag, []byte{1}, 0))
	wantError(t, kv.CompareAndDelete(ctx, "a", first.ETag), mortise.ErrPreconditionFailed)
	must(kv.Move(ctx, "a", "b"))
	same(t, string(must(kv.List(ctx, "b", mortise.Paging{})).Items[0].Value), `"AQ=="`)
	same(t, []bool{must(kv.TryDelete(ctx, "b")), must(kv.TryDelete(ctx, "b"))}, []bool{true, false})
}

func TestRuntimeAndIdempotency(t *testing.T) {
	c, remote, _ := connect(t)
	ctx := t.Context()
	once := mortise.WithIdempotencyKey(ctx, "k")
	same(t, must(remote.Start(once, "order", nil)).Key, must(remote.Start(once, "order", nil)).Key)

	short, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	unfinished, err := remote.Run(short, "order", nil)
	wantError(t, err, context.DeadlineExceeded)
	wantError(t, remote.Cancel(ctx, unfinished.Key), nil)

	for _, scope := range []interface {
		Pause(context.Context, string, string) error
		Resume(context.Context) error
	}{c, remote} {
		wantError(t, scope.Pause(ctx, "why", "who"), nil)
		wantError(t, errorOf(remote.Start(ctx, "order", nil)), mortise.ErrPaused)
		wantError(t, scope.Resume(ctx), nil)
		must(remote.Start(ctx, "order", nil))
	}
	same(t, must(c.Nodes(ctx))[0].ID, must(c.Status(ctx)).Node)
	wantError(t, c.Ping(ctx), nil)
	wantError(t, c.Drain(ctx), nil)
	wantError(t, c.Ping(ctx), mortise.ErrDraining)
}

func TestAnotherServersAnswerHasNoCode(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/sign-in":
		case r.Header.Get("Authorization") == "Bearer secret":
			http.NotFound(w, r)
		default:
			http.Redirect(w, r, "/sign-in", http.StatusFound)
		}
	}))
	defer proxy.Close()
	for key, status := range map[string]string{"secret": "404 Not Found", "": "302 Found"} {
		err := must(client.New(proxy.URL, client.WithAPIKey(key))).Tenant("").CompleteJob(t.Context(), 1, nil)
		if err == nil || mortise.CodeOf(err) != mortise.ErrInternal || !strings.Contains(err.Error(), status) {
			t.Errorf("a proxy's %s gave %v", status, err)
		}
	}
	wantError(t, errorOf(client.New("localhost:8080")), mortise.ErrInvalidRequest)
}
