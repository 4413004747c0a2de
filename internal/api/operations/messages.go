package operations

import (
	"context"
	"net/http"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations that bring news to instances.
var (
	PublishMessage = declare(Operation{ID: "publishMessage", Route: "POST T/messages", Role: Worker, Status: http.StatusAccepted, Summary: "Publish a message"},
		func(ctx context.Context, c *Call, _ None, b Message) (mortise.MessageResult, error) {
			m := mortise.Message{Name: b.Name, Key: string(b.Key), Variables: b.Variables.Value, ID: string(b.ID)}
			if b.TTL.given {
				m.TTL, m.DropUnmatched = time.Duration(b.TTL.Duration), b.TTL.Duration == 0
			}
			return c.Tenant.PublishMessage(ctx, m)
		})

	BroadcastSignal = declare(Operation{ID: "broadcastSignal", Route: "POST T/signals", Role: Worker, Status: http.StatusAccepted, Summary: "Broadcast a signal"},
		func(ctx context.Context, c *Call, _ None, b Signal) (Position, error) {
			position, err := c.Tenant.BroadcastSignal(ctx, b.Name, b.Variables.Value)
			return Position{Position: position}, err
		})

	ListWebhooks = declare(Operation{ID: "listWebhooks", Route: "GET T/webhooks", Role: Viewer, Summary: "List the webhooks of published versions; the limit counts processes"},
		allPages((*mortise.Tenant).Webhooks))
)

// Message is a message to publish.
type Message struct {
	Name      string           `json:"name"`
	Key       Text             `json:"key,omitempty" doc:"The correlation key."`
	Variables Object           `json:"variables,omitzero"`
	TTL       OptionalDuration `json:"ttl,omitzero" doc:"How long it is kept for waits that open later. If left out, it is kept for an hour unless an instance takes it at once."`
	ID        Text             `json:"id,omitempty" doc:"Drops it while another with the same name, key and id is kept."`
}

// MessageOf returns m as it is sent.
func MessageOf(m mortise.Message) (Message, error) {
	sent := Message{Name: m.Name, Key: Text(m.Key), Variables: Object{m.Variables}, ID: Text(m.ID)}
	switch {
	case m.TTL != 0 && m.DropUnmatched:
		return sent, fault.New(fault.InvalidRequest, "a message cannot have both a TTL and DropUnmatched")
	case m.TTL != 0 || m.DropUnmatched:
		sent.TTL = OptionalDuration{Duration(m.TTL), true}
	}
	return sent, nil
}

// Signal is a signal to broadcast.
type Signal struct {
	Name      string `json:"name"`
	Variables Object `json:"variables,omitzero"`
}

// Position is a place in a tenant's event log.
type Position struct {
	Position int64 `json:"position" doc:"On a repeat under an idempotency key, the log's head, which is no earlier."`
}
