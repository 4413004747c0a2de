package client

import (
	"context"
	"net/http"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// PublishMessage is as [mortise.Tenant.PublishMessage].
func (t *Tenant) PublishMessage(ctx context.Context, m mortise.Message) (mortise.MessageResult, error) {
	data, err := encode(m.Variables)
	if err != nil {
		return mortise.MessageResult{}, err
	}
	body := operations.Message{Name: m.Name, Key: operations.Text(m.Key), Variables: data, ID: operations.Text(m.ID)}
	switch {
	case m.TTL != 0 && m.DropUnmatched:
		return mortise.MessageResult{}, fault.New(fault.InvalidRequest, "a message cannot have both a TTL and DropUnmatched")
	case m.TTL != 0 || m.DropUnmatched:
		body.TTL = new(operations.Duration(m.TTL))
	}
	return call[mortise.MessageResult](ctx, t, http.MethodPost, "/messages", body)
}

// BroadcastSignal is as [mortise.Tenant.BroadcastSignal].
func (t *Tenant) BroadcastSignal(ctx context.Context, name string, variables any) (position int64, err error) {
	data, err := encode(variables)
	if err != nil {
		return 0, err
	}
	out, err := call[operations.Position](ctx, t, http.MethodPost, "/signals", operations.Signal{Name: name, Variables: data})
	return out.Position, err
}
