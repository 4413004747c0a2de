package grpc_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// These tests cover a worker's secrets in every API, since only this package has a client of each.

const (
	payToken = "tok-4711-pay"
	// A user has typed the reference into the note.
	payment  = `{"note":"{{secrets.PAY}}","shop":"s1"}`
	revealed = `{"auth":"s1:` + payToken + `","copy":"{{secrets.PAY}}","note":"{{secrets.PAY}}","other":"{{secrets.OTHER}}","shop":"s1"}`
)

func paying(n *Node) {
	OK(n.T, n.PutSecret(n.T.Context(), "PAY", payToken))
	OK(n.T, n.PutSecret(n.T.Context(), "OTHER", "not-granted"))
	n.Models(bp.Line("p", bp.Service("pay", bp.Inputs("auth", `shop + ":{{secrets.PAY}}"`, "copy", "note", "other", `"{{secrets.OTHER}}"`))))
}

func sorted(t *testing.T, variables string) string {
	var all map[string]any
	OK(t, json.Unmarshal([]byte(variables), &all))
	return string(Must(json.Marshal(all))(t))
}

func wantNoToken(n *Node, instance mortise.Key) {
	n.T.Helper()
	stored := Must(json.Marshal([]any{n.Get(instance), n.Log(instance), Must(n.Jobs(n.T.Context(), mortise.JobFilter{Instance: instance}, mortise.Paging{}))(n.T)}))(n.T)
	if strings.Contains(string(stored), payToken) || !strings.Contains(string(stored), "echo s1:{{secrets.PAY}}") {
		n.T.Fatalf("the secret is stored, or its echo is not: %s", stored)
	}
}

func TestAWorkerGetsTheSecretsThatItsKeyIsGranted(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		s := listen(t, n, handlerOf(n))
		paying(n)
		key := Must(n.Engine.CreateAPIKey(t.Context(), mortise.APIKeyRequest{Role: mortise.RoleWorker, Secrets: []string{"PAY"}}))(t).Secret
		granted, native := s.with(key), Must(client.New(s.web.URL, client.WithAPIKey(key), client.WithHTTPClient(s.web.Client())))(t).Tenant("")
		echo := "echo s1:" + payToken

		instance := n.Begin("p", payment)
		job := s.with(s.key(mortise.RoleAdmin).Secret).job("pay")
		Equal(t, sorted(t, job.Variables), strings.Replace(revealed, payToken, "{{secrets.PAY}}", 1))
		// Any worker may set a job's local variables, and must not get a secret by that.
		granted.do("FailJob", &wire.FailRequest{Key: job.Key, Retries: 9, Variables: `{"other": "{{secrets.PAY}}"}`})

		Equal(t, sorted(t, granted.job("pay").Variables), revealed)
		OK(t, native.FailJob(t.Context(), mortise.Key(job.Key), mortise.JobFailure{Message: echo, Backoff: mortise.NoBackoff}))
		wantNoToken(n, instance)

		got := Must(native.ActivateJobs(t.Context(), mortise.JobRequest{Type: "pay", Variables: []string{"auth"}}))(t)
		Equal(t, string(got[0].Variables), `{"auth":"s1:`+payToken+`"}`)
		OK(t, native.HeartbeatJob(t.Context(), got[0].Key, mortise.JobHeartbeat{Progress: echo}))
		wantNoToken(n, instance)
		OK(t, native.ReleaseJob(t.Context(), got[0].Key, got[0].Activation, 0))

		req := Must(http.NewRequestWithContext(t.Context(), http.MethodPost, s.web.URL+"/v2/jobs/activation", strings.NewReader(`{"type":"pay","timeout":60000,"maxJobsToActivate":1}`)))(t)
		req.Header = http.Header{"Authorization": {"Bearer " + key}, "Content-Type": {"application/json"}}
		res, err := s.web.Client().Do(req)
		OK(t, err)
		defer res.Body.Close()
		var activated struct {
			Jobs []struct{ Variables json.RawMessage }
		}
		OK(t, json.Unmarshal(Must(io.ReadAll(res.Body))(t), &activated))
		Equal(t, sorted(t, string(activated.Jobs[0].Variables)), revealed)
		granted.do("CompleteJob", &wire.CompleteRequest{Key: job.Key, Variables: `{"answer": "` + echo + `"}`})
		n.WantVariables(instance, `{"answer":"echo s1:{{secrets.PAY}}",`+payment[1:])

		stream := granted.stream(&wire.StreamRequest{Type: "pay", Worker: "stream", Lease: 60_000})
		instance = n.Begin("p", payment)
		job = next(t, stream)
		Equal(t, sorted(t, job.Variables), revealed)
		OK(t, native.ThrowError(t.Context(), mortise.Key(job.Key), &mortise.BPMNError{Code: "X", Message: echo}))
		wantNoToken(n, instance)
		n.Engine.Drain(t.Context())
	})
}

func TestAJobWhoseGrantedSecretIsMissingGetsAnIncident(t *testing.T) {
	n := newCluster(t).Node(engine.Manual)
	paying(n)
	OK(t, n.DeleteSecret(t.Context(), "PAY"))
	instance := n.Begin("p", payment)
	key := Must(n.Engine.CreateAPIKey(t.Context(), mortise.APIKeyRequest{Role: mortise.RoleWorker, Secrets: []string{"PAY"}}))(t)
	jobs, _ := listen(t, n, handlerOf(n)).with(key.Secret).activate("pay")
	Equal(t, len(jobs), 0)
	Equal(t, n.WantIncident(instance, "job-failed").Message, `{{secrets.PAY}}: tenant "default" has no secret PAY`)

	for _, bad := range []mortise.APIKeyRequest{{Role: mortise.RoleViewer, Secrets: []string{"PAY"}}, {Role: mortise.RoleWorker, Secrets: []string{"*"}}} {
		Refused(t, Err(n.Engine.CreateAPIKey(t.Context(), bad)), mortise.ErrInvalidRequest)
	}
}

func TestAGoHandlerGetsTheSecretsThatItIsGranted(t *testing.T) {
	for name, end := range map[string]func(echo string) (any, error){
		"result":  func(echo string) (any, error) { return mortise.JobResult{Variables: map[string]string{"a": echo}}, nil },
		"failure": func(echo string) (any, error) { return nil, mortise.Permanent(errors.New(echo)) },
		"error":   func(echo string) (any, error) { return nil, fmt.Errorf("paying: %w", mortise.Throw("X", echo)) },
		"panic":   func(echo string) (any, error) { panic(echo) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newCluster(t).Node(engine.Manual)
			paying(n)
			var got string
			Must(mortise.Handle(n.Tenant, "pay", func(ctx context.Context, in struct{ Auth string }) (any, error) {
				got = string(mortise.JobFrom(ctx).Variables)
				return end("echo " + in.Auth)
			}, mortise.WithSecrets("PAY")))(t)
			instance := n.Begin("p", payment)
			n.Advance(0)
			Equal(t, sorted(t, got), revealed)
			wantNoToken(n, instance)
		})
	}
}
