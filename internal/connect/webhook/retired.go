package webhook

import (
	"cmp"
	"context"

	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
)

// A webhook that the published version has dropped takes only the requests for which an instance
// of an older version waits now. For any other it does not exist, so its credentials reach nothing new.

// isAwaited reports whether the instance of the process that would get the webhook's message runs its version or an earlier one.
func (s Service) isAwaited(ctx context.Context, at triggers.Retired, key string) (bool, error) {
	in, err := audienceOf(at).Next(ctx, s.Runtime, key)
	return in != nil && in.Version <= at.Model.Version, err
}

func audienceOf(at triggers.Retired) messages.Audience {
	return messages.Audience{Tenant: at.Model.Tenant, Process: at.Model.ID, Name: at.Message}
}

// ListRetired returns the tenant's retired webhooks at which some instance waits.
func (s Service) ListRetired(ctx context.Context, tenant string) (awaited []triggers.Retired, _ error) {
	all, err := triggers.FindRetired(ctx, s.Runtime.Conn, s.Definitions, tenant, "")
	for _, at := range all {
		published, err := s.published(ctx, tenant, at.Model.ID)
		if err != nil {
			return nil, err
		}
		var current int64
		if published != nil {
			current = published.Key
		}
		waiting, err := audienceOf(at).HasOtherThan(ctx, s.Runtime, current)
		if err != nil {
			return nil, err
		}
		if waiting {
			awaited = append(awaited, at)
		}
	}
	return awaited, err
}

// receiveRetired reports whether a retired webhook has taken a request to one of Mortise's own.
func (s Service) receiveRetired(ctx context.Context, tenant string, r Request) (_ Result, taken bool, _ error) {
	if s.Runtime.Limits.Identifier("process", r.Process) != nil || s.Runtime.Limits.Identifier("element", r.Element) != nil {
		return Result{}, false, nil
	}
	retired, err := triggers.FindRetired(ctx, s.Runtime.Conn, s.Definitions, tenant, triggers.WebhookAddress(r.Process, r.Element))
	for _, at := range retired {
		result, err := s.receiveAt(ctx, at.Model, at.Element.Webhook, r, func(key string) (only string, err error) {
			taken, err = s.isAwaited(ctx, at, key)
			if !taken {
				return "", cmp.Or(err, noWebhook())
			}
			return at.Model.ID, nil
		})
		if taken || err != nil && !step.IsRefusal(err) {
			return result, taken, err
		}
	}
	return Result{}, false, err
}

// retiredMatch returns the retired element with the request's id that takes it, or nil.
func (c *inboundCall) retiredMatch(ctx context.Context) (*match, error) {
	retired, err := triggers.FindRetired(ctx, c.Runtime.Conn, c.Definitions, c.tenant, triggers.InboundAddress(c.request.ID))
	for _, at := range retired {
		m, err := c.matchRetired(ctx, at)
		if m != nil || err != nil && !step.IsRefusal(err) {
			return m, err
		}
	}
	return nil, err
}

func (c *inboundCall) matchRetired(ctx context.Context, at triggers.Retired) (*match, error) {
	admitted, _, err := c.admit(ctx, []triggers.Inbound{at.Inbound})
	if len(admitted) == 0 {
		return nil, err
	}
	m, _, err := c.choose(admitted)
	if m == nil {
		return nil, err
	}
	var key string
	if e := m.webhook.key; e != nil {
		if key, err = c.text(e.property, e, m.visible); err != nil {
			return nil, err
		}
	}
	if awaited, err := c.isAwaited(ctx, at, key); !awaited {
		return nil, err
	}
	m.only = at.Model.ID
	return m, nil
}
