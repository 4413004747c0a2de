package webhook_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

const (
	path = "/webhooks/default/p/hook"
	key  = "a-signing-key"
)

func onSQLite(t *testing.T, options ...mortise.Option) *Node {
	return NewCluster(t, testdb.URL(t, testdb.SQLite)).Node(append(options, engine.Manual)...)
}

// starter is a process that a webhook starts, and that waits for a job.
func starter(properties ...string) []byte {
	return bp.Process("p", bp.Start("hook", bp.Properties(properties...)), bp.Service("work"), bp.End("end"), bp.Flow("hook", "work", "end"))
}

func signed(n *Node, properties ...string) {
	OK(n.T, n.PutSecret(n.T.Context(), "KEY", key))
	n.Models(starter(append(properties, "webhook.secret", "{{secrets.KEY}}")...))
}

func sum(text string) []byte {
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

func sign(text string) string { return fmt.Sprintf("%x", sum(text)) }

type answer struct {
	Status     int
	Body, Code string
	header     http.Header
}

func post(n *Node, target, body string, header ...string) answer {
	r, w := httptest.NewRequestWithContext(n.T.Context(), http.MethodPost, target, strings.NewReader(body)), httptest.NewRecorder()
	for pair := range slices.Chunk(header, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	server.New(n.Engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler))).ServeHTTP(w, r)
	var problem struct{ Code string }
	_ = json.Unmarshal(w.Body.Bytes(), &problem) // a response need not be an object
	return answer{w.Code, strings.TrimSpace(w.Body.String()), problem.Code, w.Header()}
}

func TestSignedRequestStartsThePublishedVersion(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		signed(n)
		body := `{"id":9007199254740993,"echo":"` + key + `"}`
		got := post(n, path+"?a=1", body, "X-Signature-256", "sha256="+sign(body))
		started := n.All("p")[0].Key
		Equal(t, []any{got.Status, got.Body}, []any{202, `{"instance":"` + started.String() + `"}`})
		n.WantVariables(started, `{"request":{"body":{"id":9007199254740993,"echo":"{{secrets.KEY}}"},"query":{"a":"1"}}}`)
		Equal(t, Must(n.Webhooks(t.Context(), mortise.Paging{}))(t).Items,
			[]mortise.Webhook{{Process: "p", Version: 1, Element: "hook", Path: path, Method: "POST", Signature: "hmac", Secret: "KEY"}})

		n.Models(starter())
		Equal(t, post(n, path, body, "X-Signature-256", sign(body)).Status, 404)
		Equal(t, len(n.All("p")), 1)
	})
}

func TestSignatures(t *testing.T) {
	const body = `{"a":1}`
	n := onSQLite(t)
	at := func(d time.Duration) string { return fmt.Sprint(n.Engine.Now().Add(d).Unix()) }
	now, old, ahead := at(-5*time.Minute), at(-301*time.Second), at(301*time.Second)
	inBase64 := func(text string) string { return base64.StdEncoding.EncodeToString(sum(text)) }
	hub, timed := []string{"webhook.signatureHeader", "X-Hub"}, []string{"webhook.timestampHeader", "T"}
	standard, stripe := []string{"webhook.signature", "standard"}, []string{"webhook.signature", "stripe"}
	for i, c := range []struct {
		properties, header []string
		status             int
	}{
		{hub, []string{"X-Hub", inBase64(body)}, 202},
		{hub, []string{"X-Signature-256", sign(body)}, 401},
		{hub, []string{"X-Hub", sign(body + " ")}, 401},
		{hub, []string{"X-Hub", sign(body)[:62]}, 401},
		{timed, []string{"T", now, "X-Signature-256", sign(now + "." + body)}, 202},
		{timed, []string{"T", now, "X-Signature-256", sign(old + "." + body)}, 401},
		{timed, []string{"T", old, "X-Signature-256", sign(old + "." + body)}, 401},
		{timed, []string{"T", ahead, "X-Signature-256", sign(ahead + "." + body)}, 401},
		{timed, []string{"X-Signature-256", sign("." + body)}, 401},
		{standard, []string{"Webhook-Id", "m", "Webhook-Timestamp", now, "Webhook-Signature", "v1,AAAA v1," + inBase64("m."+now+"."+body)}, 202},
		{standard, []string{"Webhook-Id", "n", "Webhook-Timestamp", now, "Webhook-Signature", "v1," + inBase64("m."+now+"."+body)}, 401},
		{stripe, []string{"Stripe-Signature", "t=" + at(0) + ",v1=" + sign(at(0)+"."+body) + ",v1=00"}, 202},
		{stripe, []string{"Stripe-Signature", "t=" + now + ",v0=" + sign(now+"."+body)}, 401},
	} {
		signed(n, c.properties...)
		before := len(n.All("p"))
		status := post(n, path, body, c.header...).Status
		Equal(t, []any{i, status, len(n.All("p")) > before}, []any{i, c.status, c.status == 202})
	}

	signed(n, standard...)
	OK(t, n.PutSecret(t.Context(), "KEY", "whsec_"+base64.StdEncoding.EncodeToString([]byte(key))))
	Equal(t, post(n, path, body, "Webhook-Id", "o", "Webhook-Timestamp", now, "Webhook-Signature", "v1,"+inBase64("o."+now+"."+body)).Status, 202)
}

func TestReplayOfATimedRequestHasNoEffect(t *testing.T) {
	n := onSQLite(t)
	signed(n, "webhook.timestampHeader", "T")
	now := fmt.Sprint(n.Engine.Now().Unix())
	first := post(n, path, "{}", "T", now, "X-Signature-256", sign(now+".{}"))
	again := post(n, path, "{}", "T", now, "X-Signature-256", strings.ToUpper(sign(now+".{}")), "Idempotency-Key", "other")
	Equal(t, []any{again.Status, again.Body, len(n.All("p"))}, []any{202, first.Body, 1})
}

func TestRepeatsThatRaceOnTwoNodesStartOneInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(starter("webhook.signature", "none", "webhook.id", "=request.body.id"))
		nodes, bodies := []*Node{n, n.Node(engine.Manual)}, make([]string, 8)
		var calls []func() error
		for i := range bodies {
			calls = append(calls, func() error {
				bodies[i] = post(nodes[i%2], path, fmt.Sprintf(`{"id":7,"try":%d}`, i)).Body
				return nil
			})
		}
		Race(calls...)
		Equal(t, len(n.All("p")), 1)
		Equal(t, slices.Compact(bodies), []string{`{"instance":"` + n.All("p")[0].Key.String() + `"}`})
		post(n, path, `{"id":8}`)
		Equal(t, len(n.All("p")), 2)
	})
}

func callback(properties ...string) []byte {
	properties = append(properties, "webhook.signature", "none", "webhook.key", "=request.body.order", "webhook.variables", "={paid: request.body.sum}")
	return bp.Line("p", bp.Catch("hook", bp.Message("paid", "order"), bp.Properties(properties...)))
}

func TestMessageIsKeptForItsWaitAndTakenOnce(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(callback())
		for range 2 {
			got := post(n, path, "order=42&sum=5", "Content-Type", "application/x-www-form-urlencoded", "Idempotency-Key", "k")
			Equal(t, []any{got.Status, got.Body}, []any{202, "{}"})
		}
		n.WantVariables(n.Begin("p", `{"order":42}`), `{"order":42,"paid":"5"}`)
		n.WantActive(n.Begin("p", `{"order":42}`), "hook")
	})
}

func TestWaitForTheResult(t *testing.T) {
	n := onSQLite(t)
	n.Models(callback("webhook.wait", "PT1M", "webhook.response", "={twice: 2 * paid}"))
	n.Begin("p", `{"order":1}`)
	for range 2 {
		got := post(n, path, `{"order":1,"sum":4}`, "Idempotency-Key", "k")
		Equal(t, []any{got.Status, got.Body}, []any{200, `{"twice":8}`})
	}

	n.Models(starter("webhook.signature", "none", "webhook.wait", "PT0.01S", "webhook.response", "=1"))
	got := post(n, path, "")
	Equal(t, []any{got.Status, got.Body}, []any{202, `{"instance":"` + n.All("p")[1].Key.String() + `","state":"active"}`})
}

func TestPauseAndDrainLoseNothing(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.As("other")
		n.Models(starter("webhook.signature", "none"))
		other.Models(callback())
		waiting := other.Begin("p", `{"order":1}`)
		OK(t, n.Engine.Pause(t.Context(), "upkeep", ""))
		got := post(n, path, "", "Idempotency-Key", "k")
		Equal(t, []any{got.Status, got.Code, got.header.Get("Retry-After")}, []any{503, "runtime-paused", "1"})
		Equal(t, post(n, "/webhooks/other/p/hook", `{"order":1}`).Status, 202)
		other.WantActive(waiting, "hook")

		OK(t, n.Engine.Resume(t.Context()))
		n.Advance(0)
		other.WantState(waiting, mortise.Completed)
		Equal(t, post(n, path, "", "Idempotency-Key", "k").Status, 202)

		n.Engine.Drain(t.Context())
		got = post(n, path, "")
		Equal(t, []any{got.Status, got.Code, got.header.Get("Retry-After")}, []any{503, "runtime-draining", "1"})
		Equal(t, len(n.All("p")), 1)
	})
}

func TestBadRequestsStartNothing(t *testing.T) {
	n := onSQLite(t, mortise.WithLimits(mortise.Limits{PayloadBytes: 1000}))
	n.Models(starter("webhook.signature", "none", "webhook.id", "=request.body.id"))
	n.As(mortise.SharedTenant).Models(starter("webhook.signature", "none"))
	n.As("keyless").Models(starter("webhook.secret", "{{secrets.KEY}}"))
	OK(t, n.PutSecret(t.Context(), "KEY", key))
	for i, c := range []struct {
		path, body string
		status     int
	}{
		{path, `{"id":1,"a":"` + strings.Repeat("x", 1000) + `"}`, 413},
		{path, `{"id":`, 400},
		{path, `{"id":"` + "\xff" + `"}`, 400},
		{path, `{}`, 400},
		{"/webhooks/default/p/work", `{}`, 404},
		{"/webhooks/default/q/hook", `{}`, 404},
		{"/webhooks/other/p/hook", `{}`, 404},
		{"/webhooks/*/p/hook", `{}`, 400},
		{"/webhooks/keyless/p/hook", `{}`, 500},
	} {
		got := post(n, c.path, c.body, "Content-Type", "application/json", "X-Signature-256", sign(c.body))
		Equal(t, []int{i, got.Status}, []int{i, c.status})
	}
	Equal(t, len(n.All("p"))+len(n.As("other").All("p"))+len(n.As("keyless").All("p")), 0)
}

func TestFaultyWebhooksAreNotDeployed(t *testing.T) {
	n, open := onSQLite(t), bp.Properties("webhook.signature", "none")
	for want, model := range map[string][]byte{
		"webhook.secret must be a reference":     starter("webhook.secret", "hunter2"),
		"set webhook.signature to none":          starter("webhook.wait", "PT1S"),
		`webhook.signature is "md5"`:             starter("webhook.signature", "md5"),
		"the property webhook.secret is unknown": starter("webhook.signature", "none", "webhook.secret", "{{secrets.A}}"),
		"the property webhook.tolerance":         starter("webhook.secret", "{{secrets.A}}", "webhook.tolerance", "PT1M"),
		"webhook.wait is too long":               starter("webhook.signature", "none", "webhook.wait", "PT1H"),
		"webhook.tolerance is too long":          starter("webhook.secret", "{{secrets.A}}", "webhook.signature", "stripe", "webhook.tolerance", "PT13H"),
		"add webhook.wait":                       starter("webhook.signature", "none", "webhook.response", "=1"),
		"is not valid FEEL":                      starter("webhook.signature", "none", "webhook.id", "=1 +"),
		"in webhook.key":                         bp.Line("p", bp.Catch("hook", bp.Message("m", "k"), open)),
		"can have a webhook":                     bp.Line("p", bp.Service("work", open)),
	} {
		if _, err := n.Deploy(t.Context(), mortise.Document{Name: "p.bpmn", Data: model}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
