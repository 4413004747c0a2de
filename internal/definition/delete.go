package definition

import (
	"context"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/receipt"
	"github.com/mortise-engine/mortise/internal/store"
)

// DeleteVersion deletes one version, unless an instance is running on it. A
// published version is retracted, and the highest one left becomes the latest.
//
// A start and the deletion meet at the version's pin. The deletion marks the pin
// as closing, waits for the commits in flight, looks for instances, and then
// deletes the pin if it is still as marked. A start that read the pin before the
// mark has either committed, and is found, or fails to verify it. One that read
// it later clears the mark, so only one of the two commits. A mark that a crash
// leaves behind is cleared by the next start.
func (s *Service) DeleteVersion(ctx context.Context, f Filter, version int) error {
	if err := s.checkOne(f); err != nil {
		return err
	}
	if s.conn.Lent() {
		return fault.New(fault.InvalidRequest, "a version cannot be deleted in a lent transaction, because the deletion waits for every other commit")
	}
	_, err := receipt.Update(ctx, s.conn, f.Tenant, func(b *store.Batch) (struct{}, error) {
		return struct{}{}, s.deleteVersion(ctx, b, f, version)
	})
	return err
}

func (s *Service) deleteVersion(ctx context.Context, b *store.Batch, f Filter, version int) error {
	latest, err := f.latest(ctx, b)
	if err != nil {
		return err
	}
	if err := f.writable(latest); err != nil {
		return err
	}
	c, err := s.change(ctx, b, latest)
	if err != nil {
		return err
	}
	v, err := c.find(ctx, store.Eq("version", int64(version)))
	if err != nil {
		return err
	}
	if v == nil {
		return noVersion(c.name, version)
	}
	if v.Sealed {
		if err := s.unpin(ctx, b, v); err != nil {
			return err
		}
	}
	if c.release.Version == version {
		if err := c.publish(ctx, nil); err != nil {
			return err
		}
	}
	if v == latest {
		previous, err := c.find(ctx, store.Lt("version", int64(version)))
		if err != nil {
			return err
		}
		if previous != nil {
			previous.Latest, c.rows[previous.Version] = true, previous
		}
	}
	delete(c.rows, version)
	rows.Delete(b, v)
	c.release.Deleted, c.releaseChanged = max(c.release.Deleted, version), true
	c.write()
	b.OnCommit(func() { s.compiled.remove(versionKey{v.Tenant, v.Key}) })
	return nil
}

// unpin adds to b the deletion of what lets instances find v.
func (s *Service) unpin(ctx context.Context, b *store.Batch, v *row) error {
	// Asking first spares a busy version the mark, which costs its starts a retry.
	if err := s.unused(ctx, v); err != nil {
		return err
	}
	var p *pin
	err := store.Update(ctx, s.conn, func(mark *store.Batch) (err error) {
		if p, err = pins.Get(ctx, mark, v.Tenant, v.Key); p != nil && !p.Closing {
			p.Closing = true
			pins.Replace(mark, p)
		}
		return err
	})
	if err != nil || p == nil {
		return err // without a pin, another deletion has won, and b will conflict
	}
	if err := s.db.Barrier(ctx); err != nil {
		return err
	}
	if err := s.unused(ctx, v); err != nil {
		return err
	}
	pins.Delete(b, p)
	held, err := members.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(v.Tenant), store.Eq("key", v.Key)}})
	for _, m := range held {
		members.Delete(b, m)
	}
	return err
}

func (s *Service) unused(ctx context.Context, v *row) error {
	if v.Kind != Process || s.hooks == nil {
		return nil
	}
	running, err := s.hooks.Running(ctx, s.conn, v.Tenant, v.ID, v.Version)
	if running {
		return fault.New(fault.Conflict, "version %d of %s has running instances; let them end, or cancel or migrate them first", v.Version, v.name())
	}
	return err
}
