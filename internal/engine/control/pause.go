package control

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/receipt"
	"github.com/mortise-engine/mortise/internal/store"
)

// Pause pauses one tenant, or the cluster if that is store.Cluster. A pause that
// holds already stays as it is. When Pause returns, no node commits new work.
func Pause(ctx context.Context, r *step.Runner, tenant, reason, by string) error {
	pause := step.Pause{Reason: step.Storable(reason), By: step.Storable(by), Since: r.Clock().UTC().Truncate(time.Millisecond)}
	err := changePauses(receipt.For(ctx, "pause", receipt.Values{reason, by}), r, tenant, func(_ *store.Batch, p *step.Pauses) error {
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

// Resume ends the pause of one tenant, or of the cluster.
func Resume(ctx context.Context, r *step.Runner, entries *kv.Service, tenant string) error {
	return changePauses(receipt.For(ctx, "resume"), r, tenant, func(b *store.Batch, p *step.Pauses) error {
		b.Notify("") // every kind of work may be waiting
		if delete(p.Tenants, tenant); tenant != store.Cluster {
			return nil
		}
		p.Cluster = nil
		_, err := takeElsaPauses(ctx, b, entries)
		return err
	})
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
	_, err := receipt.Update(ctx, r.Conn, tenant, func(b *store.Batch) (none struct{}, err error) {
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
