package runtime

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/receipt"
	"github.com/mortise-engine/mortise/internal/store"
)

// Pause says why, since when and by whom work is paused.
type Pause struct {
	Reason string    `json:"reason"`
	By     string    `json:"by"`
	Since  time.Time `json:"since"`
}

// Pauses is all that is paused.
type Pauses struct {
	Cluster *Pause           `json:"cluster,omitempty"`
	Tenants map[string]Pause `json:"tenants,omitempty"`
}

// control is the cluster's one record of pauses. Every commit of new work
// verifies it, and a pause passes a barrier after changing it. So when the pause
// has returned, each such commit has either ended or will meet a conflict. It is
// never deleted, so that a resume always changes its revision.
type control struct {
	store.Meta
	State []byte `store:"pauses"`
	Pauses
}

var controls = store.Declare[control]("control")

func (r *Runtime) readControl(ctx context.Context, reader store.Reader) (*control, error) {
	c, err := controls.Get(ctx, reader, store.Cluster)
	switch {
	case err != nil:
		return nil, err
	case c == nil:
		return &control{}, nil
	}
	if err := json.Unmarshal(c.State, &c.Pauses); err != nil {
		return nil, fmt.Errorf("the stored pause cannot be read: %w", err)
	}
	return c, nil
}

func (c *control) save(b *store.Batch) (err error) {
	c.State, err = json.Marshal(c.Pauses)
	controls.Save(b, c)
	return err
}

func (p Pauses) of(tenant string) *Pause {
	if pause, paused := p.Tenants[tenant]; paused && p.Cluster == nil {
		return &pause
	}
	return p.Cluster
}

// pauseOf returns the pause that holds for a tenant, or nil. Either way, b
// commits only if that is still so.
func (r *Runtime) pauseOf(ctx context.Context, b *store.Batch, tenant string) (_ *Pause, err error) {
	c := r.control.Load()
	// A cached pause is not believed, since a batch that does nothing may never commit.
	if c == nil || c.of(tenant) != nil || r.conn.Lent() {
		if c, err = r.readControl(ctx, b); err != nil {
			return nil, err
		}
		if !r.conn.Lent() {
			r.control.Store(c)
		}
	}
	controls.Verify(b, c.Rev, store.Cluster)
	return c.of(tenant), nil
}

func (r *Runtime) forgetControl(conflict *store.ConflictError) {
	if slices.ContainsFunc(conflict.Writes, func(w *store.Write) bool { return w.Kind == controls.Kind }) || len(conflict.Writes) == 0 {
		r.forgetPauses()
	}
}

func (s *step) isPaused() (bool, error) {
	if s.paused == nil {
		pause, err := s.pauseOf(s.ctx, s.b, s.tenant)
		if err != nil {
			return false, err
		}
		s.paused = new(pause != nil)
	}
	return *s.paused, nil
}

// admit refuses a caller's new work during a pause or a drain.
func (s *step) admit() error {
	if s.draining.Err() != nil {
		return errDraining()
	}
	paused, err := s.isPaused()
	if paused {
		return fault.New(fault.Paused, "an operator has paused the engine for tenant %q; try again after it is resumed", s.tenant)
	}
	return err
}

// Pauses returns what is paused now.
func (r *Runtime) Pauses(ctx context.Context) (Pauses, error) {
	c, err := r.readControl(ctx, r.conn)
	if err != nil {
		return Pauses{}, err
	}
	return c.Pauses, nil
}

// Pause pauses one tenant, or the cluster if that is store.Cluster. A pause that
// holds already stays as it is. When Pause returns, no node commits new work.
func (r *Runtime) Pause(ctx context.Context, tenant, reason, by string) error {
	pause := Pause{Reason: storable(reason), By: storable(by), Since: r.Now().UTC().Truncate(time.Millisecond)}
	err := r.changePauses(receipt.For(ctx, "pause", receipt.Values{reason, by}), tenant, func(_ *store.Batch, p *Pauses) error {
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
func (r *Runtime) Resume(ctx context.Context, entries *kv.Service, tenant string) error {
	return r.changePauses(receipt.For(ctx, "resume"), tenant, func(b *store.Batch, p *Pauses) error {
		b.Notify("") // every kind of work may be waiting
		if delete(p.Tenants, tenant); tenant != store.Cluster {
			return nil
		}
		p.Cluster = nil
		_, err := takeLegacyPauses(ctx, b, entries)
		return err
	})
}

func (r *Runtime) changePauses(ctx context.Context, tenant string, change func(*store.Batch, *Pauses) error) error {
	if tenant != store.Cluster {
		if err := r.Limits.RunningTenant(tenant); err != nil {
			return err
		}
	}
	if r.conn.Lent() {
		return fault.New(fault.InvalidRequest, "a pause or resume cannot be part of a lent transaction")
	}
	_, err := receipt.Update(ctx, r.conn, tenant, func(b *store.Batch) (none struct{}, err error) {
		c, err := r.readControl(ctx, b)
		if err != nil {
			return none, err
		}
		if c.Tenants == nil {
			c.Tenants = map[string]Pause{}
		}
		if err := change(b, &c.Pauses); err != nil {
			return none, err
		}
		return none, c.save(b)
	})
	return err
}

// forgetPauses has the next step read the pauses from the store.
func (n *node) forgetPauses() { n.control.Store(nil) }
