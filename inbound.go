package mortise

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/mortise-engine/mortise/internal/connect/outbound"
	"github.com/mortise-engine/mortise/internal/connect/webhook"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// InboundConfig says which of Camunda's inbound webhooks are open. The zero value opens
// those that authenticate their requests.
type InboundConfig struct {
	// Unauthenticated also opens those that let anyone in, for every tenant.
	Unauthenticated bool
	// HTTP says from where the keys that sign JWTs may be fetched.
	HTTP HTTPConfig
}

// HandleInbound opens the webhooks that models describe with Camunda's properties of the type
// io.camunda:webhook:1, on this engine. Package server serves them under /inbound/.
func (e *Engine) HandleInbound(c InboundConfig) error {
	network, err := outbound.NewNetwork(outbound.Config(c.HTTP), e.settings.Limits, e.settings.Now)
	if err != nil {
		return err
	}
	// Keys are fetched seldom, and nothing would close a connection that is kept.
	transport := network.NewTransport()
	transport.DisableKeepAlives = true
	network.Client = outbound.NewClient(transport)
	e.inbound.Store(&webhook.InboundPolicy{Unauthenticated: c.Unauthenticated, Network: network})
	return nil
}

// InboundRequest is an HTTP request to one of Camunda's inbound webhooks.
type InboundRequest struct {
	// ID is that of the property inbound.context.
	ID, Method string
	// URL is the one that the sender called, with its scheme and host. It and Body may be signed.
	URL    *url.URL
	Header http.Header
	Body   []byte
}

// InboundResponse is what to answer.
type InboundResponse struct {
	Status int
	Header http.Header
	Body   []byte
}

// ReceiveInbound authenticates a request, and starts its process or publishes its message.
// It fails with [ErrNotFound] if no open webhook has the id, and with [ErrUnauthenticated]
// or [ErrForbidden] if the sender is refused.
//
// Package server calls it. Call it yourself to serve these webhooks under other paths.
func (t *Tenant) ReceiveInbound(ctx context.Context, r InboundRequest) (InboundResponse, error) {
	if r.URL == nil {
		return InboundResponse{}, fault.New(fault.InvalidRequest, "the request has no URL")
	}
	answer, err := t.webhooks().ReceiveInbound(ctx, t.engine.inbound.Load(), t.name, webhook.InboundRequest(r))
	return InboundResponse(answer), err
}

// inboundOf returns nil for an element without an inbound webhook.
func (t *Tenant) inboundOf(ctx context.Context, model *definition.Compiled, e *bpmn.Element) (*Webhook, error) {
	w := webhook.ReadInbound(e, t.engine.settings.Limits)
	if w == nil {
		return nil, nil
	}
	listed := t.describeInbound(model, e, w)
	if listed.Closed != "" {
		return listed, nil
	}
	known, err := triggers.FindInbound(ctx, t.runner().Conn, t.definitions(), t.name, w.ID)
	if !slices.ContainsFunc(known, func(i triggers.Inbound) bool { return i.Model.ID == model.ID && i.Element.ID == e.ID }) {
		listed.Closed = "the upgrade of the database has not opened it yet; to open it now, retract the process and publish it again"
	}
	return listed, err
}

func (t *Tenant) describeInbound(model *definition.Compiled, e *bpmn.Element, w *webhook.Inbound) *Webhook {
	return &Webhook{
		Process: model.ID, Version: model.Version, Element: e.ID, Path: "/inbound/" + url.PathEscape(t.name) + "/" + url.PathEscape(w.ID),
		Method: w.Method, Signature: w.Authentication(), Secret: w.Secret(), Message: w.Message, Closed: t.engine.inbound.Load().Closed(w),
	}
}
