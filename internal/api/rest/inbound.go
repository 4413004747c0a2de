package rest

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"net/url"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The routes of [API.ServeInbound]. The first is Camunda's, and is for the default tenant.
const (
	InboundPattern       = "/inbound/{id}"
	TenantInboundPattern = "/inbound/{tenant}/{id}"
)

// ServeInbound answers a call to one of Camunda's inbound webhooks, whose model says who may call it.
func (a *API) ServeInbound(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	// Link checkers and browsers send these without being asked to, and neither may have an effect.
	if r.Method == http.MethodHead || r.Method == http.MethodOptions {
		WriteError(w, withStatus(http.StatusMethodNotAllowed, fault.New(fault.InvalidRequest, "a webhook takes no %s", r.Method)))
		return
	}
	answer, err := a.receiveInbound(r)
	if errors.Is(err, fault.Draining) {
		err = withStatus(http.StatusServiceUnavailable, err) // senders give up on a 409
	}
	if err != nil {
		a.fail(w, r, err)
		DiscardBody(w, r)
		return
	}
	maps.Copy(w.Header(), answer.Header)
	w.WriteHeader(answer.Status)
	_, _ = w.Write(answer.Body) // it fails only if the client has left, or the status takes no body
}

func (a *API) receiveInbound(r *http.Request) (mortise.InboundResponse, error) {
	body, err := ReadBody(r, int64(a.limits.PayloadBytes))
	if err != nil {
		return mortise.InboundResponse{}, err
	}
	ctx := mortise.WithAudit(r.Context(), mortise.AuditInfo{Actor: "webhook", Action: "webhook", Target: r.URL.EscapedPath()})
	return a.Engine.Tenant(cmp.Or(r.PathValue("tenant"), mortise.DefaultTenant)).ReceiveInbound(ctx, mortise.InboundRequest{
		ID: r.PathValue("id"), Method: r.Method, URL: calledURL(r), Header: r.Header, Body: body,
	})
}

// calledURL returns the URL as the sender wrote it, and so as it may have signed it.
func calledURL(r *http.Request) *url.URL {
	u, err := url.ParseRequestURI(r.RequestURI) // which still has a prefix that was stripped
	if err != nil {
		u = new(*r.URL)
	}
	u.Scheme, u.Host = "http", r.Host
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		u.Scheme = "https"
	}
	return u
}
