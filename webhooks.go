package mortise

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/mortise-engine/mortise/internal/connect/webhook"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Webhook is a start or message event of a published version that takes HTTP
// requests. It opts in with properties whose names start with "webhook.", or with
// those of Camunda's inbound webhook.
type Webhook struct {
	Process string `json:"process"`
	Version int    `json:"version"`
	Element string `json:"element"`
	// Path is where package server takes requests for it. Method is empty if any will do.
	Path   string `json:"path"`
	Method string `json:"method,omitempty"`
	// Signature is hmac, standard, stripe or none. For an inbound webhook it may also be basic,
	// apikey or jwt, alone or after "hmac+". Secret is the name of its key.
	Signature string `json:"signature"`
	Secret    string `json:"secret,omitempty"`
	// Message is the name of the message that it publishes, unless it starts its process directly.
	Message string `json:"message,omitempty"`
	// Closed says why this engine takes no request for it.
	Closed string `json:"closed,omitempty"`
}

// WebhookRequest is an HTTP request to the webhook of one element.
type WebhookRequest struct {
	Process, Element string
	Header           http.Header
	Query            url.Values
	// Body is exactly as it was sent, since it is signed.
	Body []byte
}

// WebhookResult says what became of a request, once that is stored.
type WebhookResult struct {
	// Instance is the one that it started or resumed at once, if any.
	Instance Key `json:"instance,omitempty"`
	// State is set if the webhook waits for the instance's end.
	State State `json:"state,omitempty"`
	// Response is the value of webhook.response, if the instance has completed.
	Response json.RawMessage `json:"response,omitempty"`
	// Ignored says that it does not meet webhook.condition, and so had no effect.
	Ignored bool `json:"ignored,omitempty"`
}

func (t *Tenant) webhooks() webhook.Service {
	return webhook.Service{Definitions: t.definitions(), Runtime: t.runner(), Secrets: t.engine.secrets.On(t.conn)}
}

// ReceiveWebhook checks a request's signature, and starts its process or publishes
// its message. A repeat with the same id within 7 days has no second effect. It
// fails with [ErrNotFound] if there is no such webhook, and with
// [ErrUnauthenticated] if the signature does not hold.
//
// Package server calls it. Call it yourself to serve webhooks under other paths.
func (t *Tenant) ReceiveWebhook(ctx context.Context, r WebhookRequest) (WebhookResult, error) {
	result, err := t.webhooks().Receive(ctx, t.name, webhook.Request(r))
	return WebhookResult{Instance: Key(result.Instance), State: State(result.State), Response: result.Response, Ignored: result.Ignored}, err
}

// Webhooks lists the tenant's webhooks, by process. The limit counts processes, so
// a page may have more items than that, or none and still a next one. The last page
// also has the webhooks that only older versions have, while instances wait at them.
func (t *Tenant) Webhooks(ctx context.Context, p Paging) (Page[Webhook], error) {
	models, next, err := t.webhooks().List(ctx, t.name, p.Limit, p.Cursor)
	page := Page[Webhook]{Items: []Webhook{}, Next: next}
	for _, model := range models {
		for _, e := range model.Process.Elements {
			if e.Webhook != nil {
				page.Items = append(page.Items, t.webhookOf(model, e))
			}
			if w, err := t.inboundOf(ctx, model, e); err != nil {
				return Page[Webhook]{}, err
			} else if w != nil {
				page.Items = append(page.Items, *w)
			}
		}
	}
	if err != nil || next != "" {
		return page, err
	}
	retired, err := t.webhooks().ListRetired(ctx, t.name)
	for _, at := range retired {
		if at.Address == triggers.WebhookAddress(at.Model.ID, at.Element.ID) {
			page.Items = append(page.Items, t.webhookOf(at.Model, at.Element))
		} else {
			page.Items = append(page.Items, *t.describeInbound(at.Model, at.Element, webhook.ReadInbound(at.Element, t.engine.settings.Limits)))
		}
	}
	return page, err
}

func (t *Tenant) webhookOf(model *definition.Compiled, e *bpmn.Element) Webhook {
	w := e.Webhook
	return Webhook{
		Process: model.ID, Version: model.Version, Element: e.ID, Method: http.MethodPost, Signature: w.Signature, Secret: w.Secret, Message: w.Message,
		Path: "/webhooks/" + url.PathEscape(t.name) + "/" + url.PathEscape(model.ID) + "/" + url.PathEscape(e.ID),
	}
}
