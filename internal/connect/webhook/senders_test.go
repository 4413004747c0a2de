package webhook_test

import (
	"encoding/base64"
	"fmt"
	"testing"
	"time"

	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func TestStandardWebhooksInEachSendersForm(t *testing.T) {
	n := onSQLite(t)
	signed(n, "webhook.signature", "standard", "webhook.variables", "={headers: request.headers}")
	now, encoded := fmt.Sprint(n.Engine.Now().Unix()), base64.StdEncoding.EncodeToString([]byte(key))
	for i, secret := range []string{key, encoded, "whsec_" + encoded, base64.RawStdEncoding.EncodeToString([]byte(key))} {
		OK(t, n.PutSecret(t.Context(), "KEY", secret))
		for _, prefix := range []string{"svix", "webhook"} {
			id := fmt.Sprint(prefix, i)
			signature := "v1," + base64.StdEncoding.EncodeToString(sum(id+"."+now+".{}"))
			header := []string{prefix + "-id", id, prefix + "-timestamp", now, prefix + "-signature", signature, "svix-signature", signature}
			before := len(n.All("p"))
			statuses := []int{post(n, path, "{ }", header...).Status, post(n, path, "{}", header...).Status, post(n, path, "{}", header...).Status}
			Equal(t, []any{id, statuses, len(n.All("p"))}, []any{id, []int{401, 202, 202}, before + 1})
			n.WantVariables(n.All("p")[before].Key, fmt.Sprintf(`{"headers":{"%s-id":%q,"%[1]s-timestamp":%[3]q}}`, prefix, id, now))
		}
	}
}

func TestARequestThatFailsTheConditionHasNoEffect(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		signed(n, "webhook.condition", "=request.headers.`x-github-event` != \"ping\"", "webhook.id", "=request.body.id")
		send := func(event, body string) []any {
			got := post(n, path, body, "X-GitHub-Event", event, "X-Signature-256", sign(body))
			return []any{got.Status, got.Body == `{"ignored":true}`, len(n.All("p"))}
		}
		Equal(t, post(n, path, "{}", "X-GitHub-Event", "ping").Status, 401)
		Equal(t, send("ping", `{"total":1}`), []any{200, true, 0})
		Equal(t, send("push", `{"id":1,"total":1}`), []any{202, false, 1})

		signed(n, "webhook.condition", "=request.body.action")
		Equal(t, send("push", `{"action":"opened"}`), []any{400, false, 1})
		Equal(t, send("push", `{}`), []any{400, false, 1})

		other := n.As("other")
		other.Models(callback("webhook.condition", "=request.body.sum > 0"))
		waiting := other.Begin("p", `{"order":1}`)
		Equal(t, post(n, "/webhooks/other/p/hook", `{"order":1,"sum":0}`).Status, 200)
		other.WantActive(waiting, "hook")
	})
}

func TestAnIDOutlastsASendersRetries(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(starter("webhook.signature", "none", "webhook.id", "=request.body.id"))
		for _, c := range []struct {
			wait      time.Duration
			instances int
		}{{0, 1}, {7*24*time.Hour - time.Minute, 1}, {2 * time.Minute, 2}} {
			n.Advance(c.wait)
			OK(t, n.Engine.Core.Sweep(t.Context()))
			Equal(t, post(n, path, `{"id":7}`).Status, 202)
			Equal(t, len(n.All("p")), c.instances)
		}
	})
}
