package definition

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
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
	return s.commitDeletion(ctx, f, func(b *store.Batch) error { return s.deleteVersion(ctx, b, f, version, f.writable) })
}

// DeleteVersionIf is DeleteVersion for a definition whose latest version has that ETag.
func (s *Service) DeleteVersionIf(ctx context.Context, f Filter, version int, etag string) error {
	return s.commitDeletion(ctx, f, func(b *store.Batch) error {
		return s.deleteVersion(ctx, b, f, version, func(latest *row) error { return f.matches(latest, etag) })
	})
}

// Delete deletes all versions of a definition in one commit, or none if an
// instance is running on any. It meets a start as DeleteVersion does.
func (s *Service) Delete(ctx context.Context, f Filter, etag string) error {
	return s.commitDeletion(ctx, f, func(b *store.Batch) error {
		latest, err := f.latest(ctx, b)
		if err != nil {
			return err
		}
		if err := f.matches(latest, etag); err != nil {
			return err
		}
		c, err := s.change(ctx, b, latest)
		if err != nil {
			return err
		}
		// Whatever adds a version or changes an earlier one also rewrites the
		// latest, whose deletion then fails.
		earlier, err := rows.Find(ctx, b, store.Query{Where: c.where(store.Lt("version", int64(latest.Version))), Omit: []string{"document"}})
		if err != nil {
			return err
		}
		return c.remove(ctx, append(earlier, latest)...)
	})
}

func (s *Service) commitDeletion(ctx context.Context, f Filter, decide func(*store.Batch) error) error {
	if err := s.checkOne(f); err != nil {
		return err
	}
	if s.conn.Lent() {
		return fault.New(fault.InvalidRequest, "a version cannot be deleted in a lent transaction, because the deletion waits for every other commit")
	}
	_, err := idempotency.Update(ctx, s.conn, f.Tenant, func(b *store.Batch) (struct{}, error) {
		return struct{}{}, decide(b)
	})
	return err
}

func (s *Service) deleteVersion(ctx context.Context, b *store.Batch, f Filter, version int, check func(latest *row) error) error {
	latest, err := f.latest(ctx, b)
	if err != nil {
		return err
	}
	if err := check(latest); err != nil {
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
	c.rows[version] = v // so that a fallback retracts this very row
	if v == latest {
		previous, err := c.find(ctx, store.Lt("version", int64(version)))
		if err != nil {
			return err
		}
		if previous != nil {
			previous.Latest, c.rows[previous.Version] = true, previous
		}
	}
	if ctx.Value(fallbackKey{}) != nil && c.release.Version == version {
		if err := c.fallBack(ctx); err != nil {
			return err
		}
	}
	return c.remove(ctx, v)
}

type fallbackKey struct{}

// WithFallback returns a context in which the deletion of the published version publishes
// the last earlier one that was ever published, in the same commit.
func WithFallback(ctx context.Context) context.Context {
	return context.WithValue(ctx, fallbackKey{}, true)
}

func (c *change) fallBack(ctx context.Context) error {
	earlier, err := c.find(ctx, store.Lt("version", int64(c.release.Version)), store.Eq("sealed", true))
	if earlier == nil {
		return err
	}
	return c.publish(ctx, earlier)
}

// remove writes the change without these versions, and retracts one that is published.
func (c *change) remove(ctx context.Context, versions ...*row) error {
	sealed := slices.DeleteFunc(slices.Clone(versions), func(v *row) bool { return !v.Sealed })
	if len(sealed) > 0 {
		if err := c.s.unpin(ctx, c.b, sealed); err != nil {
			return err
		}
	}
	for _, v := range versions {
		if c.release.Version == v.Version {
			if err := c.publish(ctx, nil); err != nil {
				return err
			}
		}
		delete(c.rows, v.Version)
		rows.Delete(c.b, v)
		c.release.Deleted, c.releaseChanged = max(c.release.Deleted, v.Version), true
		c.b.OnCommit(func() { c.s.compiled.remove(versionKey{v.Tenant, v.Key}) })
	}
	c.write()
	if len(c.rows) > 0 || c.kind != Process || c.s.hooks == nil {
		return nil
	}
	return c.s.hooks.Deleted(ctx, c.b, c.tenant, c.id)
}

// unpin adds to b the deletion of what lets instances find these versions.
func (s *Service) unpin(ctx context.Context, b *store.Batch, versions []*row) error {
	// Check for instances before marking, because the mark makes concurrent starts retry.
	if err := s.unused(ctx, versions); err != nil {
		return err
	}
	marked, err := s.markClosing(ctx, versions)
	if err != nil || len(marked) == 0 {
		return err
	}
	if err := s.db.Barrier(ctx); err != nil {
		return err
	}
	if err := s.unused(ctx, versions); err != nil {
		return err
	}
	for _, p := range marked {
		pins.Delete(b, p)
		held, err := members.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(p.Tenant), store.Eq("key", p.Key)}})
		if err != nil {
			return err
		}
		for _, m := range held {
			members.Delete(b, m)
		}
	}
	return nil
}

// markClosing marks the versions' pins in a commit of its own, and returns them.
// A version without a pin was taken by another deletion, so this one will conflict.
func (s *Service) markClosing(ctx context.Context, versions []*row) ([]*pin, error) {
	var marked []*pin
	err := store.Update(ctx, s.conn, func(b *store.Batch) error {
		marked = nil
		for _, v := range versions {
			p, err := pins.Get(ctx, b, v.Tenant, v.Key)
			if err != nil {
				return err
			}
			if p == nil {
				continue
			}
			if !p.Closing {
				p.Closing = true
				pins.Replace(b, p)
			}
			marked = append(marked, p)
		}
		return nil
	})
	return marked, err
}

func (s *Service) unused(ctx context.Context, versions []*row) error {
	for _, v := range versions {
		if v.Kind != Process || s.hooks == nil {
			continue
		}
		running, err := s.hooks.Running(ctx, s.conn, v.Tenant, v.ID, v.Version)
		if err != nil {
			return err
		}
		if running {
			return fault.New(fault.Conflict, "version %d of %s has running instances; let them end, or cancel or migrate them first", v.Version, v.name())
		}
	}
	return nil
}
