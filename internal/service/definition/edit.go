package definition

import (
	"bytes"
	"context"
	"maps"
	"reflect"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// UpdateLatest is the compare-and-swap on a definition. It reads the one latest
// version that f selects, asks predicate, which may be nil, and stores what
// update makes of that same snapshot: its Document, Name, Description and Labels.
// A new document replaces a draft in place, and follows any other version as a
// new draft.
//
// It fails with fault.NotFound, or with fault.Conflict if the predicate is false
// or the version changed in any way meanwhile. Each callback runs at most once,
// and its error comes back unchanged.
func (s *Service) UpdateLatest(ctx context.Context, f Filter, predicate func(Version) (bool, error), update func(*Version) error) (*Version, error) {
	if err := s.checkFilter(f); err != nil {
		return nil, err
	}
	if update == nil {
		return nil, fault.New(fault.InvalidRequest, "UpdateLatest needs a function that makes the update")
	}
	key, err := s.conn.Keys(ctx, 1)
	if err != nil {
		return nil, err
	}
	return s.swap(ctx, f, func(c *change) error {
		snapshot, err := c.latest.public(c.release.Version)
		if err != nil {
			return err
		}
		if predicate != nil {
			if ok, err := predicate(snapshot.clone()); err != nil {
				return err
			} else if !ok {
				return fault.New(fault.Conflict, "the latest version of %s is not the one expected", c.name)
			}
		}
		if err := f.writable(c.latest); err != nil {
			return err
		}
		next := snapshot.clone()
		if err := update(&next); err != nil {
			return err
		}
		allowed := *snapshot
		allowed.Document, allowed.Name, allowed.Description, allowed.Labels = next.Document, next.Name, next.Description, next.Labels
		if !reflect.DeepEqual(allowed, next) {
			return fault.New(fault.InvalidRequest, "an update of %s may change its document, name, description and labels, and not its id, tenant or any other field", c.name)
		}
		if !bytes.Equal(next.Document, snapshot.Document) {
			if err := c.draft(key, next.Document); err != nil {
				return err
			}
		}
		return s.describe(c.latest, next.Name, next.Description, next.Labels)
	})
}

func (v Version) clone() Version {
	v.Document, v.Labels = bytes.Clone(v.Document), maps.Clone(v.Labels)
	return v
}

// swap applies edit, once, to the latest version that f selects, and returns
// the version that is the latest afterwards.
func (s *Service) swap(ctx context.Context, f Filter, edit func(*change) error) (*Version, error) {
	return commitOnce(ctx, s.conn, f.Tenant, s.editLatest(ctx, f, edit))
}

// editLatest returns what decides a swap.
func (s *Service) editLatest(ctx context.Context, f Filter, edit func(*change) error) func(*store.Batch) (*Version, error) {
	return func(b *store.Batch) (*Version, error) {
		latest, err := f.latest(ctx, b)
		if err != nil {
			return nil, err
		}
		c, err := s.change(ctx, b, latest)
		if err != nil {
			return nil, err
		}
		if err := edit(c); err != nil {
			return nil, err
		}
		c.write()
		return c.latest.public(c.release.Version)
	}
}

// commitOnce runs decide in a transaction of its own, and never again.
func commitOnce[T any](ctx context.Context, conn store.Conn, tenant string, decide func(*store.Batch) (T, error)) (T, error) {
	var result, none T
	var refusal error
	err := conn.Edit(ctx, func(b *store.Batch) error {
		result, refusal = idempotency.Do(ctx, b, tenant, func() (T, error) { return decide(b) })
		return refusal
	})
	switch {
	case refusal != nil:
		return none, refusal
	case store.IsConflict(err):
		// The conflicting commit may be a repeat of this call with the same idempotency key.
		// Its result is then returned.
		return idempotency.Do(ctx, conn.Begin(), tenant, func() (T, error) { return none, err })
	case err != nil:
		return none, err
	}
	return result, nil
}

// commitAgain is commitOnce until there is no conflict. It is for changes that
// do not rest on what their caller has seen.
func commitAgain[T any](ctx context.Context, conn store.Conn, tenant string, decide func(*store.Batch) (T, error)) (T, error) {
	for attempt := 0; ; attempt++ {
		result, err := commitOnce(ctx, conn, tenant, decide)
		if !store.IsConflict(err) {
			return result, err
		}
		if err := store.Backoff(ctx, conn, attempt); err != nil {
			return result, err
		}
	}
}

// ifMatch is swap on the condition that the latest version has one of the ETags
// in etag, which is written as in an If-Match header.
func (s *Service) ifMatch(ctx context.Context, f Filter, etag string, edit func(*change) error) (*Version, error) {
	if err := s.checkOne(f); err != nil {
		return nil, err
	}
	v, err := s.swap(ctx, f, func(c *change) error {
		if err := f.matches(c.latest, etag); err != nil {
			return err
		}
		return edit(c)
	})
	if store.IsConflict(err) {
		return nil, f.stale()
	}
	return v, err
}

// matches refuses a change to latest that is not based on it, or not allowed.
func (f Filter) matches(latest *row, etag string) error {
	if err := f.writable(latest); err != nil {
		return err
	}
	etag = strings.TrimSpace(etag)
	if etag == "" || etag == "*" {
		return fault.New(fault.PreconditionRequired, "a change to %s needs the ETag of the version that it is based on", latest.name())
	}
	have := latest.etag()
	for tag := range strings.SplitSeq(etag, ",") {
		tag = strings.TrimSpace(tag)
		if tag == have || `"`+tag+`"` == have {
			return nil
		}
	}
	return f.stale()
}

func (f Filter) stale() error {
	return fault.New(fault.PreconditionFailed, "%s %q has changed since it was read; read it again, and repeat the change with its new ETag", kindOrAny(f.Kind), f.ID)
}

// Create stores a definition's first version, as a draft. It fails with
// fault.PreconditionFailed if the tenant already has that definition. An empty
// id is taken from a document that holds just one.
func (s *Service) Create(ctx context.Context, tenant, id string, document []byte) (*Version, error) {
	if err := s.checkFilter(Filter{Tenant: tenant, ID: id}); err != nil {
		return nil, err
	}
	f, err := read(document, s.limits)
	if err != nil {
		return nil, err
	}
	if id == "" && len(f.entries) == 1 {
		id = f.entries[0].id
	}
	if err := s.limits.Identifier("definition id", id); err != nil {
		return nil, err
	}
	key, err := s.conn.Keys(ctx, 1)
	if err != nil {
		return nil, err
	}
	// After a conflict the call runs again, and finds that the definition exists.
	return commitAgain(ctx, s.conn, tenant, func(b *store.Batch) (*Version, error) {
		c, err := s.changeOrCreate(ctx, b, name{tenant, id, f.kind})
		if err != nil {
			return nil, err
		}
		if !c.isNew {
			return nil, fault.New(fault.PreconditionFailed, "%s already exists; read it, and save the change with its ETag", c.name)
		}
		e, err := f.entry(id)
		if err != nil {
			return nil, err
		}
		c.add(1, key, e, document)
		c.write()
		return c.latest.public(0)
	})
}

// SaveDraft stores a document, which must be readable but may be unfinished.
func (s *Service) SaveDraft(ctx context.Context, f Filter, etag string, document []byte) (*Version, error) {
	key, err := s.conn.Keys(ctx, 1)
	if err != nil {
		return nil, err
	}
	return s.ifMatch(ctx, f, etag, func(c *change) error { return c.draft(key, document) })
}

// AddDraft is SaveDraft that always adds a version, so that a draft before it is kept.
func (s *Service) AddDraft(ctx context.Context, f Filter, etag string, document []byte) (*Version, error) {
	key, err := s.conn.Keys(ctx, 1)
	if err != nil {
		return nil, err
	}
	return s.ifMatch(ctx, f, etag, func(c *change) error {
		e, err := c.entryIn(document)
		if err == nil {
			c.add(1, key, e, document)
		}
		return err
	})
}

// Revert stores an earlier version's document as the draft.
func (s *Service) Revert(ctx context.Context, f Filter, etag string, version int) (*Version, error) {
	key, err := s.conn.Keys(ctx, 1)
	if err != nil {
		return nil, err
	}
	return s.ifMatch(ctx, f, etag, func(c *change) error {
		if version < 1 {
			return fault.New(fault.InvalidRequest, "name the version to revert to; versions count from 1")
		}
		old, err := c.version(ctx, c.b, version)
		if err != nil {
			return err
		}
		if old == nil {
			return noVersion(c.name, version)
		}
		if err := c.draft(key, old.Document); err != nil {
			return err
		}
		c.latest.Reading = old.Reading
		return nil
	})
}

// Metadata is a change to a definition's metadata. What is nil stays as it is.
type Metadata struct {
	Name, Description *string
	Labels            map[string]string
}

// Describe changes the latest version's metadata in place.
func (s *Service) Describe(ctx context.Context, f Filter, etag string, m Metadata) (*Version, error) {
	return s.ifMatch(ctx, f, etag, func(c *change) error {
		v, err := c.latest.public(0)
		if err != nil {
			return err
		}
		if m.Name != nil {
			v.Name = *m.Name
		}
		if m.Description != nil {
			v.Description = *m.Description
		}
		if m.Labels != nil {
			v.Labels = m.Labels
		}
		return s.describe(c.latest, v.Name, v.Description, v.Labels)
	})
}

// Retract leaves the definition without a published version.
func (s *Service) Retract(ctx context.Context, f Filter, etag string) (*Version, error) {
	if err := s.checkOne(f); err != nil {
		return nil, err
	}
	// A conflict with a timer start event does not change the ETag, so the call is retried.
	return commitAgain(ctx, s.conn, f.Tenant, s.editLatest(ctx, f, func(c *change) error {
		if err := f.matches(c.latest, etag); err != nil {
			return err
		}
		return c.publish(ctx, nil)
	}))
}
