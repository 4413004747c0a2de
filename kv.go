package mortise

import (
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
)

// KV is one tenant's atomic key-value store. It reads the tenant's own entry
// under a key, and else the shared one. It writes and deletes only its own.
//
// A value is a json.RawMessage, or anything that encoding/json can write. A ttl
// is how long the entry lives, and 0 keeps it for ever.
//
// A key that starts with "elsa.quiescence.host-pause." or "elsa.quiescence.pause."
// pauses the whole cluster, so writing one is [ErrForbidden]. Only
// [Engine.ImportKV] can.
type KV struct {
	service *kv.Service
	tenant  string
}

// KV returns the tenant's key-value store.
func (t *Tenant) KV() *KV { return &KV{service: t.kv(), tenant: t.name} }

// KVEntry is a key with its value.
type KVEntry struct {
	Key string `json:"key"`
	// Tenant is the owner, which may be [SharedTenant].
	Tenant string `json:"tenant"`
	// Value is the JSON as it was written. The result of a write leaves it out.
	Value json.RawMessage `json:"value,omitempty"`
	// ETag is strong and quoted. It changes with each write, and never returns.
	ETag    string    `json:"etag"`
	Updated time.Time `json:"updated"`
	// Expires is zero for an entry that stays.
	Expires time.Time `json:"expires,omitzero"`
	// Damaged marks, in a list, an entry whose stored value cannot be read, and is left out.
	Damaged bool `json:"damaged,omitempty"`
}

// Decode stores the value as [Variables.Decode] does.
func (e KVEntry) Decode(into any) error { return Variables(e.Value).Decode(into) }

func kvEntryOf(e *kv.Entry) KVEntry {
	return KVEntry{Key: e.Key, Tenant: e.Tenant, Value: e.Value, ETag: e.ETag, Updated: e.Updated, Expires: e.Expires}
}

func oneKVEntry(e *kv.Entry, err error) (*KVEntry, error) {
	if err != nil {
		return nil, err
	}
	return new(kvEntryOf(e)), nil
}

// Get returns an entry, or fails with [ErrNotFound].
func (s *KV) Get(ctx context.Context, key string) (*KVEntry, error) {
	return oneKVEntry(s.service.Get(ctx, s.tenant, key))
}

// List returns the entries whose keys start with prefix, in byte order.
func (s *KV) List(ctx context.Context, prefix string, p Paging) (Page[KVEntry], error) {
	entries, next, err := s.service.List(ctx, s.tenant, prefix, p.Limit, p.Cursor)
	return pageOf(entries, next, err, func(e *kv.Entry) KVEntry {
		entry := kvEntryOf(e)
		entry.Damaged = isDamaged(entry.Value)
		if entry.Damaged {
			entry.Value = nil
		}
		return entry
	})
}

// Put stores a value, whatever was there.
func (s *KV) Put(ctx context.Context, key string, value any, ttl time.Duration) (*KVEntry, error) {
	return writeKV(value, func(data []byte) (*kv.Entry, error) {
		return s.service.Put(idempotency.For(ctx, "kv.put", key, idempotency.Values{data, ttl}), s.tenant, key, data, ttl)
	})
}

// Insert stores a value if the tenant has no entry of its own under the key,
// and else fails with [ErrPreconditionFailed].
func (s *KV) Insert(ctx context.Context, key string, value any, ttl time.Duration) (*KVEntry, error) {
	return writeKV(value, func(data []byte) (*kv.Entry, error) {
		return s.service.Insert(idempotency.For(ctx, "kv.insert", key, idempotency.Values{data, ttl}), s.tenant, key, data, ttl)
	})
}

// CompareAndSwap stores a value if Get would still return that ETag, and else
// fails with [ErrPreconditionFailed]. The value of an If-Match header will do.
func (s *KV) CompareAndSwap(ctx context.Context, key, etag string, value any, ttl time.Duration) (*KVEntry, error) {
	return writeKV(value, func(data []byte) (*kv.Entry, error) {
		return s.service.CompareAndSwap(idempotency.For(ctx, "kv.compareAndSwap", key, idempotency.Values{data, ttl}), s.tenant, key, etag, data, ttl)
	})
}

func writeKV(value any, write func([]byte) (*kv.Entry, error)) (*KVEntry, error) {
	if value == nil {
		value = json.RawMessage("null")
	}
	data, err := encode(value)
	if err != nil {
		return nil, err
	}
	return oneKVEntry(write(data))
}

// Move gives an entry another key in one commit, and keeps its value and expiry.
// It fails with [ErrNotFound] if there is none, and with [ErrPreconditionFailed]
// if the new key is taken.
func (s *KV) Move(ctx context.Context, from, to string) (*KVEntry, error) {
	return oneKVEntry(s.service.Move(idempotency.For(ctx, "kv.move", from, to), s.tenant, from, to))
}

// TryDelete deletes an entry, and reports whether this call removed it. Of any
// number of callers on any number of nodes, exactly one gets true.
func (s *KV) TryDelete(ctx context.Context, key string) (bool, error) {
	return s.service.TryDelete(idempotency.For(ctx, "kv.tryDelete", key), s.tenant, key)
}

// CompareAndDelete deletes an entry if it still has that ETag. It fails with
// [ErrNotFound] or [ErrPreconditionFailed].
func (s *KV) CompareAndDelete(ctx context.Context, key, etag string) error {
	return s.service.CompareAndDelete(idempotency.For(ctx, "kv.compareAndDelete", key), s.tenant, key, etag)
}

// Export writes the tenant's own entries as [Engine.ExportKV] does.
func (s *KV) Export(ctx context.Context, w io.Writer) (int, error) {
	return s.service.Export(ctx, w, s.tenant)
}

// ImportKV reads JSON Lines of {key, value, tenant, expires}, stores the entries
// in one commit, and returns how many. A null, missing or empty tenant means
// [DefaultTenant]. If any line is bad, it stores nothing, and the error's
// Problems name the lines. It is an administrator's call.
func (e *Engine) ImportKV(ctx context.Context, r io.Reader) (int, error) {
	return e.kv.Import(ctx, r)
}

// ExportKV writes every tenant's entries as JSON Lines for [Engine.ImportKV],
// and returns how many. It reads page by page, so it is no snapshot of a store
// in use. It is an administrator's call.
func (e *Engine) ExportKV(ctx context.Context, w io.Writer) (int, error) {
	return e.kv.Export(ctx, w, "")
}
