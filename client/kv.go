package client

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// KV is one tenant's key-value store. Each method is as that of [mortise.KV].
type KV struct{ tenant *Tenant }

// KV returns the tenant's key-value store.
func (t *Tenant) KV() *KV { return &KV{t} }

// Get is as [mortise.KV.Get].
func (s *KV) Get(ctx context.Context, key string) (*mortise.KVEntry, error) {
	var value []byte
	header, err := exchange(ctx, s.tenant, operations.GetEntry, operations.ByEntry{Key: key}, none{}, &value)
	if err != nil {
		return nil, err
	}
	return operations.EntryOf(key, header, value), nil
}

// List is as [mortise.KV.List].
func (s *KV) List(ctx context.Context, prefix string, p mortise.Paging) (mortise.Page[mortise.KVEntry], error) {
	return list(ctx, s.tenant, operations.ListEntries, operations.EntryQuery{Prefix: prefix}, p)
}

// Put is as [mortise.KV.Put].
func (s *KV) Put(ctx context.Context, key string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	return s.put(ctx, operations.EntryWrite{Key: key, TTL: operations.Duration(ttl)}, value)
}

// Insert is as [mortise.KV.Insert].
func (s *KV) Insert(ctx context.Context, key string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	return s.put(ctx, operations.EntryWrite{Key: key, TTL: operations.Duration(ttl), IfNoneMatch: "*"}, value)
}

// CompareAndSwap is as [mortise.KV.CompareAndSwap].
func (s *KV) CompareAndSwap(ctx context.Context, key, etag string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	if etag == "" {
		return nil, errNoETag()
	}
	return s.put(ctx, operations.EntryWrite{Key: key, TTL: operations.Duration(ttl), IfMatch: etag}, value)
}

// errNoETag does not wait for the server, which would see no header and write unconditionally.
func errNoETag() error {
	return fault.New(fault.PreconditionRequired, "the call needs the entry's ETag")
}

func (s *KV) put(ctx context.Context, write operations.EntryWrite, value any) (*mortise.KVEntry, error) {
	data, err := operations.Marshal(value)
	if err != nil {
		return nil, err
	}
	header, err := exchange(ctx, s.tenant, operations.PutEntry, write, data, nil)
	if err != nil {
		return nil, err
	}
	return operations.EntryOf(write.Key, header, nil), nil
}

// Move is as [mortise.KV.Move].
func (s *KV) Move(ctx context.Context, from, to string) (*mortise.KVEntry, error) {
	return call(ctx, s.tenant, operations.MoveEntry, none{}, operations.Move{From: from, To: to})
}

// TryDelete is as [mortise.KV.TryDelete].
func (s *KV) TryDelete(ctx context.Context, key string) (bool, error) {
	err := do(ctx, s.tenant, operations.DeleteEntry, operations.EntryDeletion{Key: key}, none{})
	if errors.Is(err, fault.NotFound) {
		return false, nil
	}
	return err == nil, err
}

// CompareAndDelete is as [mortise.KV.CompareAndDelete].
func (s *KV) CompareAndDelete(ctx context.Context, key, etag string) error {
	if etag == "" {
		return errNoETag()
	}
	return do(ctx, s.tenant, operations.DeleteEntry, operations.EntryDeletion{Key: key, IfMatch: etag}, none{})
}
