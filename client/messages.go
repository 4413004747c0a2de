package client

import (
	"context"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

// PublishMessage is as [mortise.Tenant.PublishMessage].
func (t *Tenant) PublishMessage(ctx context.Context, m mortise.Message) (mortise.MessageResult, error) {
	body, err := operations.MessageOf(m)
	if err != nil {
		return mortise.MessageResult{}, err
	}
	return call(ctx, t, operations.PublishMessage, none{}, body)
}

// BroadcastSignal is as [mortise.Tenant.BroadcastSignal].
func (t *Tenant) BroadcastSignal(ctx context.Context, name string, variables any) (position int64, err error) {
	out, err := call(ctx, t, operations.BroadcastSignal, none{}, operations.Signal{Name: name, Variables: operations.Object{Value: variables}})
	return out.Position, err
}
