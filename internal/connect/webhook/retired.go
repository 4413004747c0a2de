package webhook

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// A webhook that the published version has dropped takes only the requests for which an instance
// of an older version waits now, and the repeats of those that it has taken. For any other it does not
// exist, so its credentials reach nothing new. One that started its process takes only repeats, and only at an
// address that is vacant, so that it never stands in the way of a published one.

// isAwaited reports whether the instance of the process that would get the webhook's message runs its version or an earlier one.
func (s Service) isAwaited(ctx context.Context, at triggers.Retired, key string) (bool, error) {
	in, err := audienceOf(at).Next(ctx, s.Runtime, key)
	return in != nil && in.Version <= at.Model.Version, err
}

// earlierResult returns what the request with the claim in ctx has stored, or fails as if there were no webhook.
func earlierResult[T any](ctx context.Context, r *step.Runner, tenant string) (T, error) {
	// The batch is never committed.
	return idempotency.Do(ctx, r.Conn.Begin(), tenant, func() (none T, _ error) { return none, noWebhook() })
}

// recall is store for a request that must be a repeat. It writes nothing, so it starts no instance
// even if the request's id is forgotten at this moment.
func (s Service) recall(ctx context.Context, model *definition.Compiled, m messages.Message) (int64, error) {
	if m.Name == "" {
		return earlierResult[int64](ctx, s.Runtime, model.Tenant)
	}
	d, err := earlierResult[messages.Delivery](ctx, s.Runtime, model.Tenant)
	return s.reached(ctx, model, d), err
}

// isFailure reports whether err is more than a retired webhook's refusal. Its secret may well have been deleted. That
// must not stand in the way of a published webhook, or have the senders of a start retry for ever.
func isFailure(at triggers.Retired, vacant bool, err error) bool {
	if (at.Starts() || !vacant) && errors.Is(err, errClosed) {
		return false
	}
	return err != nil && !step.IsRefusal(err)
}

// isRepeat reports whether a request with the claim in ctx has been stored. Ask after isAwaited, since
// the first request may end the wait at any moment.
func (s Service) isRepeat(ctx context.Context, tenant string) (bool, error) {
	_, err := earlierResult[json.RawMessage](ctx, s.Runtime, tenant)
	if errors.Is(err, fault.NotFound) {
		return false, nil
	}
	return err == nil, err
}

func audienceOf(at triggers.Retired) messages.Audience {
	return messages.Audience{Tenant: at.Model.Tenant, Process: at.Model.ID, Name: at.Message}
}

// ListRetired returns the tenant's retired webhooks at which some instance waits.
func (s Service) ListRetired(ctx context.Context, tenant string) (awaited []triggers.Retired, _ error) {
	all, err := triggers.FindRetired(ctx, s.Runtime.Conn, s.Definitions, tenant, "")
	for _, at := range slices.DeleteFunc(all, triggers.Retired.Starts) {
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

// receiveRetired reports whether a retired webhook has taken a request to one of Mortise's own. It
// takes repeats only at an address that is vacant, since a published webhook there knows them too.
func (s Service) receiveRetired(ctx context.Context, tenant string, r Request, vacant bool) (_ Result, taken bool, _ error) {
	if s.Runtime.Limits.Identifier("process", r.Process) != nil || s.Runtime.Limits.Identifier("element", r.Element) != nil {
		return Result{}, false, nil
	}
	retired, err := triggers.FindRetired(ctx, s.Runtime.Conn, s.Definitions, tenant, triggers.WebhookAddress(r.Process, r.Element))
	for _, at := range retired {
		if at.Starts() && !vacant {
			continue
		}
		result, err := s.receiveAt(ctx, at.Model, at.Element.Webhook, r, func(ctx context.Context, model *definition.Compiled, m messages.Message) (instance int64, err error) {
			if at.Starts() {
				instance, err = s.recall(ctx, model, m)
				taken = err == nil
				return instance, err
			}
			taken, err = s.isAwaited(ctx, at, m.Key)
			if !taken && err == nil && vacant {
				taken, err = s.isRepeat(ctx, tenant)
			}
			if !taken {
				return 0, cmp.Or(err, noWebhook())
			}
			m.Only = model.ID
			return s.store(ctx, model, m)
		})
		if taken || isFailure(at, vacant, err) {
			return result, taken, err
		}
	}
	return Result{}, false, err
}

// retiredMatch returns the retired element with the request's id that takes it, or nil.
func (c *inboundCall) retiredMatch(ctx context.Context, vacant bool) (*match, error) {
	retired, err := triggers.FindRetired(ctx, c.Runtime.Conn, c.Definitions, c.tenant, triggers.InboundAddress(c.request.ID))
	for _, at := range retired {
		if at.Starts() && !vacant {
			continue
		}
		m, err := c.matchRetired(ctx, at)
		if m != nil || isFailure(at, vacant, err) {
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
	var taken bool
	if at.Starts() {
		m.apply = c.recall
	} else {
		taken, err = c.isAwaited(ctx, at, key)
	}
	if !taken && err == nil {
		var claim idempotency.Claim
		claim, err = c.claimOf(m, key)
		if err == nil {
			taken, err = c.isRepeat(idempotency.With(ctx, claim), c.tenant)
		}
	}
	if !taken {
		return nil, err
	}
	m.only = at.Model.ID
	return m, nil
}
