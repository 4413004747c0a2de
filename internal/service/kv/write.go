package kv

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/store"
)

// Put stores a value, whatever was there. A ttl of 0 keeps it for ever.
func (s *Service) Put(ctx context.Context, tenant, key string, value json.RawMessage, ttl time.Duration) (*Entry, error) {
	return s.write(ctx, tenant, key, value, ttl, func(b *store.Batch, r *record) error {
		entries.Put(b, r)
		return nil
	})
}

// Insert is Put if the tenant has no entry of its own under the key, and else
// fails with fault.PreconditionFailed.
func (s *Service) Insert(ctx context.Context, tenant, key string, value json.RawMessage, ttl time.Duration) (*Entry, error) {
	return s.write(ctx, tenant, key, value, ttl, func(b *store.Batch, r *record) error { return s.insert(ctx, b, r) })
}

func (s *Service) insert(ctx context.Context, b *store.Batch, r *record) error {
	old, err := entries.Get(ctx, b, r.Tenant, r.Key)
	if err != nil {
		return err
	}
	if s.live(old) {
		return fault.New(fault.PreconditionFailed, "there is already an entry with the key %q", r.Key)
	}
	replace(b, old, r)
	return nil
}

// replace stores r on the condition that old, which may be nil, is still there.
func replace(b *store.Batch, old, r *record) {
	r.Rev = 0
	if old != nil {
		r.Rev = old.Rev
	}
	entries.Save(b, r)
}

// CompareAndSwap is Put if Get would still return that ETag, and else fails
// with fault.PreconditionFailed. If the ETag is a shared entry's, the tenant
// gets an entry of its own.
func (s *Service) CompareAndSwap(ctx context.Context, tenant, key, etag string, value json.RawMessage, ttl time.Duration) (*Entry, error) {
	return s.write(ctx, tenant, key, value, ttl, func(b *store.Batch, r *record) error {
		own, err := entries.Get(ctx, b, tenant, key)
		seen := own
		if err == nil && !s.live(own) && tenant != limits.SharedTenant {
			seen, err = entries.Get(ctx, b, limits.SharedTenant, key)
			if seen != nil {
				entries.Verify(b, seen.Rev, seen.Tenant, key)
			}
		}
		if err := cmp.Or(err, s.match(seen, key, etag)); err != nil {
			return err
		}
		replace(b, own, r)
		return nil
	})
}

// match takes etag as it is written in an If-Match header.
func (s *Service) match(r *record, key, etag string) error {
	etag = strings.TrimSpace(etag)
	if etag == "" || etag == "*" {
		return fault.New(fault.PreconditionRequired, "a conditional change to %q needs the ETag of the entry that it is based on", key)
	}
	for tag := range strings.SplitSeq(etag, ",") {
		tag = strings.TrimSpace(tag)
		if s.live(r) && (tag == r.etag() || `"`+tag+`"` == r.etag()) {
			return nil
		}
	}
	return fault.New(fault.PreconditionFailed, "the entry %q has changed or gone since it was read; read it again", key)
}

func (s *Service) write(ctx context.Context, tenant, key string, value json.RawMessage, ttl time.Duration, save func(*store.Batch, *record) error) (*Entry, error) {
	if err := cmp.Or(s.checkWrite(ctx, tenant, key), s.checkValue(value)); err != nil {
		return nil, err
	}
	if ttl < 0 {
		return nil, fault.New(fault.InvalidRequest, "the time to live is %s, and must not be negative", ttl)
	}
	return s.update(ctx, tenant, key, func(b *store.Batch) (*record, error) {
		now := s.now()
		r := &record{Meta: store.Meta{Tenant: tenant}, Key: key, Value: value, Updated: now.UnixMilli()}
		if ttl > 0 {
			// Rounded up, so that an entry never expires early.
			r.Expires = max(now.Add(ttl).Add(time.Millisecond-1).UnixMilli(), 1)
		}
		return r, save(b, r)
	})
}

// update commits the write to key that decide makes, and returns its result.
func (s *Service) update(ctx context.Context, tenant, key string, decide func(*store.Batch) (*record, error)) (*Entry, error) {
	e, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (*Entry, error) {
		r, err := decide(b)
		if err == nil {
			err = s.checkRoom(ctx, b, r)
		}
		if err != nil {
			return nil, err
		}
		e := r.entry()
		e.Value = nil
		return e, s.adopt(ctx, b, r)
	})
	if err != nil {
		return nil, err
	}
	return e, s.awaitPause(ctx, key)
}

func (s *Service) checkWrite(ctx context.Context, tenant, key string) error {
	if err := s.check(tenant, key); err != nil {
		return err
	}
	if isPauseKey(key) && ctx.Value(administratorKey{}) == nil {
		return fault.New(fault.Forbidden, "the key %q pauses every tenant, so only an import or an administrator may write it", key)
	}
	// A model may take the host of a call that carries a secret from one.
	if strings.HasPrefix(key, VariablePrefix) && !auth.MayEdit(ctx, tenant) {
		return fault.New(fault.Forbidden, "the key %q is a cluster variable, which models read, so only an editor may write it", key)
	}
	return nil
}

func (s *Service) checkValue(value json.RawMessage) error {
	if err := s.limits.Payload("the value", value); err != nil {
		return err
	}
	if err := json.Unmarshal(value, new(json.RawMessage)); err != nil {
		return fault.New(fault.InvalidRequest, "the value is not JSON (%w); text needs double quotes", err)
	}
	if !utf8.Valid(value) {
		return fault.New(fault.InvalidRequest, "the value is not valid UTF-8")
	}
	return nil
}

// Move gives the tenant's own entry another key, in one commit. It keeps its
// value and its expiry. An entry under the new key is never overwritten: that
// is fault.PreconditionFailed.
func (s *Service) Move(ctx context.Context, tenant, from, to string) (*Entry, error) {
	if err := cmp.Or(s.checkWrite(ctx, tenant, from), s.checkWrite(ctx, tenant, to)); err != nil {
		return nil, err
	}
	if from == to {
		return nil, fault.New(fault.InvalidRequest, "the entry %q cannot be moved to its own key", from)
	}
	return s.update(ctx, tenant, to, func(b *store.Batch) (*record, error) {
		for {
			old, err := entries.Get(ctx, b, tenant, from)
			if err != nil {
				return nil, err
			}
			if !s.live(old) {
				return nil, notFound(from)
			}
			r := &record{Meta: store.Meta{Tenant: tenant}, Key: to, Value: old.Value, Expires: old.Expires, Updated: s.now().UnixMilli()}
			refusal := s.insert(ctx, b, r)
			if refusal == nil {
				entries.Delete(b, old)
				return r, nil
			}
			// The target exists, but a concurrent Move may have put this very entry there.
			// Refuse only if the source still exists too.
			again, err := entries.Get(ctx, b, tenant, from)
			if err != nil || again != nil && again.Rev == old.Rev {
				return nil, cmp.Or(err, refusal)
			}
		}
	})
}

// TryDelete deletes the tenant's own entry with one statement and no read, and
// reports whether that statement removed it. Of any number of callers, one gets true.
func (s *Service) TryDelete(ctx context.Context, tenant, key string) (bool, error) {
	if err := s.checkWrite(ctx, tenant, key); err != nil {
		return false, err
	}
	b := s.conn.Begin()
	deleted, err := idempotency.Do(ctx, b, tenant, func() (bool, error) {
		s.Take(b, tenant, key)
		return true, nil
	})
	if err == nil {
		err = s.conn.Commit(ctx, b)
	}
	if store.IsConflict(err) {
		// Either no entry matched, or a repeat of this call has stored its result.
		unaudited := audit.With(ctx, audit.Act{})
		return idempotency.Update(unaudited, s.conn, tenant, func(*store.Batch) (bool, error) { return false, nil })
	}
	return deleted && err == nil, err
}

// CompareAndDelete deletes the tenant's own entry if it still has that ETag. It
// fails with fault.NotFound or fault.PreconditionFailed.
func (s *Service) CompareAndDelete(ctx context.Context, tenant, key, etag string) error {
	if err := s.checkWrite(ctx, tenant, key); err != nil {
		return err
	}
	_, err := idempotency.Update(ctx, s.conn, tenant, func(b *store.Batch) (bool, error) {
		old, err := entries.Get(ctx, b, tenant, key)
		if err != nil {
			return false, err
		}
		if !s.live(old) {
			return false, notFound(key)
		}
		entries.Delete(b, old)
		return true, s.match(old, key, etag)
	})
	return err
}
