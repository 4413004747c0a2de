package rest

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func (a *API) messages() {
	handle(a, Operation{ID: "publishMessage", Route: "POST T/messages", Role: Worker, Status: http.StatusAccepted, Summary: "Publish a message"},
		func(ctx context.Context, in *toTenant[operations.Message]) (*reply[mortise.MessageResult], error) {
			b := in.Body
			m := mortise.Message{Name: b.Name, Key: string(b.Key), Variables: b.Variables, ID: string(b.ID)}
			if b.TTL != nil {
				m.TTL, m.DropUnmatched = time.Duration(*b.TTL), *b.TTL == 0
			}
			return answer(a.tenant(in.Tenant).PublishMessage(ctx, m))
		})
	handle(a, Operation{ID: "broadcastSignal", Route: "POST T/signals", Role: Worker, Status: http.StatusAccepted, Summary: "Broadcast a signal"},
		func(ctx context.Context, in *toTenant[operations.Signal]) (*reply[operations.Position], error) {
			position, err := a.tenant(in.Tenant).BroadcastSignal(ctx, in.Body.Name, in.Body.Variables)
			return answer(operations.Position{Position: position}, err)
		})
}
