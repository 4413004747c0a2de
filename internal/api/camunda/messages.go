package camunda

import (
	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

type messageRequest struct {
	Name      string    `json:"name"`
	Key       string    `json:"correlationKey"`
	Variables variables `json:"variables"`
	Tenant    string    `json:"tenantId"`
}

func publishMessage(c *call) (any, error) {
	var req struct {
		messageRequest
		TTL long   `json:"timeToLive"`
		ID  string `json:"messageId"`
	}
	t, err := c.within(&req, &req.Tenant)
	if err != nil {
		return nil, err
	}
	d, err := t.PublishMessage(c.ctx, mortise.Message{
		Name: req.Name, Key: req.Key, Variables: req.Variables.value(), TTL: req.TTL.duration(), DropUnmatched: req.TTL == 0, ID: req.ID,
	})
	if err == nil && d.Duplicate {
		err = fault.New(fault.Conflict, "a message with the id %q was published already, and has not expired", req.ID)
	}
	return object{"messageKey": passingKey(), "tenantId": tenantID(t)}, err
}

func correlateMessage(c *call) (any, error) {
	var req messageRequest
	t, err := c.within(&req, &req.Tenant)
	if err != nil {
		return nil, err
	}
	d, err := t.CorrelateMessage(c.ctx, req.Name, req.Key, req.Variables.value())
	if err != nil {
		return nil, err
	}
	return object{"messageKey": passingKey(), "tenantId": tenantID(t), "processInstanceKey": d.Instances[0]}, nil
}

func broadcastSignal(c *call) (any, error) {
	var req struct {
		Name      string    `json:"signalName"`
		Variables variables `json:"variables"`
		Tenant    string    `json:"tenantId"`
	}
	t, err := c.within(&req, &req.Tenant)
	if err != nil {
		return nil, err
	}
	position, err := t.BroadcastSignal(c.ctx, req.Name, req.Variables.value())
	return object{"signalKey": mortise.Key(position), "tenantId": tenantID(t)}, err
}
