package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// KV is one tenant's key-value store. Each method is as that of [mortise.KV].
type KV struct{ tenant *Tenant }

// KV returns the tenant's key-value store.
func (t *Tenant) KV() *KV { return &KV{t} }

func (s *KV) path(key string) string { return s.tenant.path + "/kv/" + segment(key) }

// Get is as [mortise.KV.Get].
func (s *KV) Get(ctx context.Context, key string) (*mortise.KVEntry, error) {
	var value []byte
	header, err := s.tenant.client.send(ctx, http.MethodGet, s.path(key), nil, nil, &value)
	if err != nil {
		return nil, err
	}
	return entryOf(key, header, value), nil
}

// entryOf leaves a field zero if its header is missing.
func entryOf(key string, h http.Header, value []byte) *mortise.KVEntry {
	entry := &mortise.KVEntry{Key: key, Value: value, ETag: h.Get("ETag")}
	entry.Tenant, _ = url.PathUnescape(h.Get(operations.OwnerHeader))
	entry.Updated, _ = time.Parse(time.RFC3339, h.Get(operations.UpdatedHeader))
	entry.Expires, _ = time.Parse(time.RFC3339, h.Get(operations.ExpiresHeader))
	return entry
}

// List is as [mortise.KV.List].
func (s *KV) List(ctx context.Context, prefix string, p mortise.Paging) (mortise.Page[mortise.KVEntry], error) {
	return list[mortise.KVEntry](ctx, s.tenant, "/kv", query{"prefix": prefix}, p)
}

// Put is as [mortise.KV.Put].
func (s *KV) Put(ctx context.Context, key string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	return s.put(ctx, key, nil, value, ttl)
}

// Insert is as [mortise.KV.Insert].
func (s *KV) Insert(ctx context.Context, key string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	return s.put(ctx, key, ifAbsent(), value, ttl)
}

// CompareAndSwap is as [mortise.KV.CompareAndSwap].
func (s *KV) CompareAndSwap(ctx context.Context, key, etag string, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	if etag == "" {
		return nil, errNoETag()
	}
	return s.put(ctx, key, ifMatch(etag), value, ttl)
}

// errNoETag does not wait for the server, since a proxy may drop an empty header.
func errNoETag() error {
	return fault.New(fault.PreconditionRequired, "the call needs the entry's ETag")
}

func (s *KV) put(ctx context.Context, key string, condition http.Header, value any, ttl time.Duration) (*mortise.KVEntry, error) {
	data, err := marshal(value)
	if err != nil {
		return nil, err
	}
	header, err := s.tenant.client.send(ctx, http.MethodPut, s.path(key)+query{"ttl": ttl}.String(), condition, data, nil)
	if err != nil {
		return nil, err
	}
	return entryOf(key, header, nil), nil
}

// Move is as [mortise.KV.Move].
func (s *KV) Move(ctx context.Context, from, to string) (*mortise.KVEntry, error) {
	return call[*mortise.KVEntry](ctx, s.tenant, http.MethodPost, "/kv/move", operations.Move{From: from, To: to})
}

// TryDelete is as [mortise.KV.TryDelete].
func (s *KV) TryDelete(ctx context.Context, key string) (bool, error) {
	err := s.tenant.client.Do(ctx, http.MethodDelete, s.path(key), nil, nil)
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
	_, err := s.tenant.client.send(ctx, http.MethodDelete, s.path(key), ifMatch(etag), nil, nil)
	return err
}

func ifMatch(etag string) http.Header { return http.Header{"If-Match": {etag}} }

func ifAbsent() http.Header { return http.Header{"If-None-Match": {"*"}} }
