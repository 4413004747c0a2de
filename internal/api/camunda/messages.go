package camunda

import (
	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// PublishMessageRequest sends a message, which is kept for TTL if nothing waits for it.
type PublishMessageRequest struct {
	Name           string       `json:"name"`
	CorrelationKey string       `json:"correlationKey"`
	Variables      Variables    `json:"variables"`
	Tenant         string       `json:"tenantId"`
	TTL            Milliseconds `json:"timeToLive"`
	ID             string       `json:"messageId"`
}

// PublishedMessage answers a [PublishMessageRequest].
type PublishedMessage struct {
	Key    mortise.Key `json:"messageKey"`
	Tenant string      `json:"tenantId"`
}

func publishMessage(c *call, req PublishMessageRequest) (*PublishedMessage, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	result, err := t.PublishMessage(c.ctx, mortise.Message{
		Name: req.Name, Key: req.CorrelationKey, Variables: req.Variables.value(), TTL: req.TTL.duration(), DropUnmatched: req.TTL == 0, ID: req.ID,
	})
	if err != nil {
		return nil, err
	}
	if result.Duplicate {
		return nil, &existsError{fault.New(fault.Conflict, "a message with the id %q was published already, and has not expired", req.ID)}
	}
	return &PublishedMessage{Key: PlaceholderKey(), Tenant: tenantID(t)}, nil
}

// CorrelateMessageRequest sends a message that an instance must take at once.
type CorrelateMessageRequest struct {
	Name           string    `json:"name"`
	CorrelationKey string    `json:"correlationKey"`
	Variables      Variables `json:"variables"`
	Tenant         string    `json:"tenantId"`
}

// CorrelatedMessage names the first instance that took a message.
type CorrelatedMessage struct {
	Key      mortise.Key `json:"messageKey"`
	Tenant   string      `json:"tenantId"`
	Instance mortise.Key `json:"processInstanceKey"`
}

func correlateMessage(c *call, req CorrelateMessageRequest) (*CorrelatedMessage, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	result, err := t.CorrelateMessage(c.ctx, req.Name, req.CorrelationKey, req.Variables.value())
	if err != nil {
		return nil, err
	}
	return &CorrelatedMessage{Key: PlaceholderKey(), Tenant: tenantID(t), Instance: result.Instances[0]}, nil
}

// BroadcastSignalRequest sends a signal to all that wait for it.
type BroadcastSignalRequest struct {
	Name      string    `json:"signalName"`
	Variables Variables `json:"variables"`
	Tenant    string    `json:"tenantId"`
}

// Signal answers a [BroadcastSignalRequest].
type Signal struct {
	Key    mortise.Key `json:"signalKey"`
	Tenant string      `json:"tenantId"`
}

func broadcastSignal(c *call, req BroadcastSignalRequest) (*Signal, error) {
	t, err := c.tenant(req.Tenant)
	if err != nil {
		return nil, err
	}
	position, err := t.BroadcastSignal(c.ctx, req.Name, req.Variables.value())
	if err != nil {
		return nil, err
	}
	return &Signal{Key: mortise.Key(position), Tenant: tenantID(t)}, nil
}
