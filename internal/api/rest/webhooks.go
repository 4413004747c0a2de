package rest

import (
	"errors"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// WebhookPattern is the route of [API.ServeWebhook].
const WebhookPattern = "/webhooks/{tenant}/{process}/{element}"

// ServeWebhook answers a call to a webhook. It is no operation of the API: the
// request's signature stands in for a key.
func (a *API) ServeWebhook(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		WriteError(w, withStatus(http.StatusMethodNotAllowed, fault.New(fault.InvalidRequest, "a webhook takes only POST")))
		return
	}
	result, err := a.receiveWebhook(r)
	if errors.Is(err, fault.Draining) {
		// Senders give up on a 409, and the next try may reach another node.
		err = withStatus(http.StatusServiceUnavailable, err)
	}
	if err != nil {
		a.fail(w, r, err)
		DiscardBody(w, r)
		return
	}
	var body any = result
	if result.Response != nil {
		body = result.Response
	}
	w.Header().Set("Content-Type", operations.JSONType)
	if result.State == "" && !result.Ignored || result.State == mortise.Active {
		w.WriteHeader(http.StatusAccepted)
	}
	_ = writeJSON(w, body) // it fails only if the client has left
}

func (a *API) receiveWebhook(r *http.Request) (mortise.WebhookResult, error) {
	body, err := ReadBody(r, int64(a.limits.PayloadBytes))
	if err != nil {
		return mortise.WebhookResult{}, err
	}
	ctx := mortise.WithAudit(r.Context(), mortise.AuditInfo{Actor: "webhook", Action: "webhook", Target: r.URL.EscapedPath()})
	return a.Engine.Tenant(r.PathValue("tenant")).ReceiveWebhook(ctx, mortise.WebhookRequest{
		Process: r.PathValue("process"), Element: r.PathValue("element"), Header: r.Header, Query: r.URL.Query(), Body: body,
	})
}
