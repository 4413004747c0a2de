package control

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
)

// Pause pauses one tenant, or the cluster if that is store.Cluster. A pause that
// holds already stays as it is. When Pause returns, no node commits new work.
func Pause(ctx context.Context, r *step.Runner, tenant, reason, by string) error {
	pause := step.Pause{Reason: step.Storable(reason), By: step.Storable(by), Since: r.Clock().UTC().Truncate(time.Millisecond)}
	err := changePauses(idempotency.For(ctx, "pause", idempotency.Values{reason, by}), r, tenant, func(_ *store.Batch, p *step.Pauses) error {
		_, paused := p.Tenants[tenant]
		switch {
		case tenant == store.Cluster && p.Cluster == nil:
			p.Cluster = &pause
		case tenant != store.Cluster && !paused:
			p.Tenants[tenant] = pause
		}
		return nil
	})
	if err != nil {
		return err
	}
	return r.DB.Barrier(ctx)
}

// Resume ends the pause of one tenant, or of the cluster. If seen is not nil, it
// ends only that pause.
func Resume(ctx context.Context, r *step.Runner, entries *kv.Service, tenant string, seen *step.Pause) error {
	return changePauses(idempotency.For(ctx, "resume", idempotency.Values{seen}), r, tenant, func(b *store.Batch, p *step.Pauses) error {
		if err := checkPause(p, tenant, seen); err != nil {
			return err
		}
		b.Notify("") // every kind of work may be waiting
		delete(p.Tenants, tenant)
		if tenant != store.Cluster {
			return nil
		}
		p.Cluster = nil
		_, err := takeElsaPauses(ctx, b, entries)
		return err
	})
}

func checkPause(p *step.Pauses, tenant string, seen *step.Pause) error {
	if seen == nil {
		return nil
	}
	now, paused := p.Tenants[tenant]
	if tenant == store.Cluster && p.Cluster != nil {
		now, paused = *p.Cluster, true
	}
	switch {
	case !paused:
		return fault.New(fault.PreconditionFailed, "that pause has been ended already")
	case !now.Since.Equal(seen.Since) || now.Reason != seen.Reason || now.By != seen.By:
		return fault.New(fault.PreconditionFailed, "that pause has ended, and another holds now, with the reason %q; nothing was resumed", now.Reason)
	}
	return nil
}

func changePauses(ctx context.Context, r *step.Runner, tenant string, change func(*store.Batch, *step.Pauses) error) error {
	if tenant != store.Cluster {
		if err := r.Limits.RunningTenant(tenant); err != nil {
			return err
		}
	}
	if r.Conn.Lent() {
		return fault.New(fault.InvalidRequest, "a pause or resume cannot be part of a lent transaction")
	}
	_, err := idempotency.Update(ctx, r.Conn, tenant, func(b *store.Batch) (none struct{}, err error) {
		c, err := r.ReadPauses(ctx, b)
		if err != nil {
			return none, err
		}
		if c.Tenants == nil {
			c.Tenants = map[string]step.Pause{}
		}
		if err := change(b, &c.Pauses); err != nil {
			return none, err
		}
		return none, c.Save(b)
	})
	return err
}
