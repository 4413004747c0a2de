package webhook_test

import (
	"cmp"
	"fmt"
	"regexp"
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAWebhookThatANewVersionDropsStillReachesTheOlderInstances(t *testing.T) {
	own := bp.Properties("webhook.signature", "none", "webhook.key", "=request.body.order", "webhook.id", "=request.body.id")
	for target, hook := range map[string]bp.Part{"/inbound/orders": paidHook(), path: own} {
		Each(t, func(t *testing.T, n *Node) {
			ctx := t.Context()
			opened(n)
			waitsFor := func(message string, parts ...bp.Part) {
				n.Models(bp.Line("p", bp.Catch("hook", append(parts, bp.Message(message, "order"))...)))
			}
			begin := func(order int) mortise.Key { return n.Begin("p", fmt.Sprintf(`{"order": %d}`, order)) }
			found := func(order int) bool {
				code := callInbound(n, "POST "+target, fmt.Sprintf(`{"order": %d, "id": "e%[1]d"}`, order)).Code
				if code != 404 && code/100 != 2 {
					t.Fatalf("the answer is %d", code)
				}
				return code != 404
			}
			listed := func() (versions []int) {
				for _, w := range Must(n.Webhooks(ctx, mortise.Paging{}))(t).Items {
					versions = append(versions, w.Version)
				}
				return versions
			}
			waitsFor("paid", hook)
			first, second, third := begin(1), begin(2), begin(3)

			// The message stays, and its webhook goes.
			waitsFor("paid")
			newer := begin(4)
			Equal(t, listed(), []int{1})
			Equal(t, []bool{found(1), found(4), found(5)}, []bool{true, false, false})
			n.WantState(first, mortise.Completed)
			n.WantState(newer, mortise.Active)

			// A repeat is acknowledged, and does not reach a newer instance with the same key.
			again := begin(1)
			Equal(t, found(1), true)
			Equal(t, callInbound(n, "POST "+target, `{"order": 1, "id": "other"}`).Code, 404)
			n.WantState(again, mortise.Active)
			OK(t, n.Cancel(ctx, again))

			// The address comes back for another message.
			waitsFor("settled", hook)
			newest := begin(6)
			Equal(t, []bool{found(2), found(6)}, []bool{true, true})
			n.WantState(second, mortise.Completed)
			n.WantState(newest, mortise.Completed)

			Must(n.RetractDefinition(ctx, "p", Must(n.Definition(ctx, "p"))(t).ETag))(t)
			Equal(t, []bool{found(3), found(4)}, []bool{true, false})
			n.WantState(third, mortise.Completed)
			n.Send("paid", "4", 0, "")
			Equal(t, listed(), nil)
		})
	}
}

func TestADroppedStartWebhookAcknowledgesOnlyRepeats(t *testing.T) {
	own := []string{"webhook.secret", "{{secrets.KEY}}", "webhook.id", "=request.body.id"}
	camundas := inbound("inbound.shouldValidateHmac", "enabled", "inbound.hmacSecret", "{{secrets.KEY}}",
		"inbound.hmacHeader", "X-Signature-256", "inbound.hmacAlgorithm", "sha_256", "messageIdExpression", "=request.body.id")
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		for i, c := range []struct {
			target     string
			properties []string
			event      []bp.Part
		}{
			{path, own, nil}, {path, own, []bp.Part{bp.Message("ordered", "")}},
			{"/inbound/orders", camundas, nil}, {"/inbound/orders", camundas, []bp.Part{bp.Message("ordered", "")}},
		} {
			opened(n)
			publish := func(properties ...string) {
				n.Models(bp.Process("p", bp.Start("hook", append(c.event, bp.Properties(properties...))...), bp.Service("work"), bp.Flow("hook", "work")))
			}
			send := func(id, forgery string) (int, string) {
				body := fmt.Sprintf(`{"id": "%s%d"}`, id, i)
				w := callInbound(n, "POST "+c.target, body, "X-Signature-256", sign(body+forgery))
				return w.Code, w.Body.String()
			}
			publish(c.properties...)
			accepted, _ := send("a", "")
			Equal(t, []int{accepted / 100, len(n.All("p"))}, []int{2, i + 1})
			_, first := send("a", "")
			instance := regexp.MustCompile(`"(instance|processInstanceKey)":"?\d+`)
			want := func(repeat int) {
				t.Helper()
				status, body := send("a", "")
				forged, _ := send("a", " ")
				unknown, _ := send("b", "")
				Equal(t, []int{status, forged, unknown, len(n.All("p"))}, []int{repeat, 404, 404, i + 1})
				if repeat != 404 {
					wantText(t, body, cmp.Or(instance.FindString(first), "the first answer's instance"))
				}
			}
			publish()
			want(accepted)
			Equal(t, len(Must(n.Webhooks(ctx, mortise.Paging{}))(t).Items), 0)
			Must(n.RetractDefinition(ctx, "p", Must(n.Definition(ctx, "p"))(t).ETag))(t)
			want(accepted)

			// Who drops a webhook may well delete its secret too. That must not make senders retry.
			OK(t, n.DeleteSecret(ctx, "KEY"))
			want(404)
		}
	})
}

func TestARepeatIsAcknowledgedAfterItsInstanceIsErased(t *testing.T) {
	n := onSQLite(t)
	signed(n, "webhook.id", "=request.body.id")
	send := func() answer { return post(n, path, `{"id": 1}`, "X-Signature-256", sign(`{"id": 1}`)) }
	first := send()
	n.Do("work", "")
	OK(t, n.Erase(t.Context(), n.All("p")[0].Key))
	repeat := send()
	Equal(t, []any{repeat.Status, repeat.Body, len(n.All("p"))}, []any{202, first.Body, 0})
}

func TestADroppedWebhookWithoutItsSecretDoesNotBlockAPublishedOne(t *testing.T) {
	n := onSQLite(t)
	for _, name := range []string{"OLD", "NEW"} {
		OK(t, n.PutSecret(t.Context(), name, key))
		hook := bp.Properties("webhook.secret", "{{secrets."+name+"}}", "webhook.key", "=request.body.order")
		n.Models(bp.Line("p", bp.Catch("hook", hook, bp.Message(name, "order"))))
	}
	OK(t, n.DeleteSecret(t.Context(), "OLD"))
	instance := n.Begin("p", `{"order": 1}`)
	Equal(t, post(n, path, `{"order": 1}`, "X-Signature-256", sign(`{"order": 1}`)).Status, 202)
	n.WantState(instance, mortise.Completed)
}
