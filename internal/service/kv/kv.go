// Package kv is the atomic key-value store, through which nodes and
// applications coordinate.
//
// A tenant reads its own entry under a key, and else the shared one. It writes
// and deletes only its own. An expired entry is absent for every call, whether
// or not Sweep has removed it yet.
package kv

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

type record struct {
	store.Meta
	Key     string `store:"key,key,partition"`
	Expires int64  `store:"expires"` // 0 for never
	Updated int64  `store:"updated"`
	Value   []byte `store:"value"`
}

var entries = store.Declare[record]("kv", store.On("key"), store.On("expires").Where("expires"))

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{entries.Kind} }

// Config is what a Service needs.
type Config struct {
	DB     store.DB
	Limits limits.Limits
	Now    func() time.Time
}

// Service reads and writes entries. It is safe for concurrent use.
type Service struct {
	db     store.DB
	conn   store.Conn
	limits limits.Limits
	now    func() time.Time
	pause  func(context.Context, *store.Batch, *Entry) error
}

// New returns a Service on c.DB.
func New(c Config) *Service {
	if c.Now == nil {
		c.Now = time.Now
	}
	return &Service{db: c.DB, conn: c.DB, limits: c.Limits.OrDefault(), now: c.Now}
}

// On returns a Service that reads and writes through c.
func (s Service) On(c store.Conn) *Service {
	s.conn = c
	return &s
}

type administratorKey struct{}

// AsAdministrator returns a context whose calls may also write pause keys.
func AsAdministrator(ctx context.Context) context.Context {
	return context.WithValue(ctx, administratorKey{}, true)
}

// Entry is a key with its value.
type Entry struct {
	// Tenant is the owner, which may be the shared tenant.
	Tenant, Key string
	// Value is left out of the result of a write.
	Value json.RawMessage `json:"-"`
	// ETag is strong and quoted. It changes with every write, and never returns.
	ETag    string
	Updated time.Time
	// Expires is zero for an entry that stays.
	Expires time.Time
}

func (r *record) entry() *Entry {
	e := &Entry{Tenant: r.Tenant, Key: r.Key, Value: r.Value, ETag: r.etag(), Updated: time.UnixMilli(r.Updated).UTC()}
	if r.Expires != 0 {
		e.Expires = time.UnixMilli(r.Expires).UTC()
	}
	return e
}

// etag tells a shared entry from a tenant's own, since one import gives both
// the same revision.
func (r *record) etag() string {
	if r.Tenant == limits.SharedTenant {
		return fmt.Sprintf(`"s%x"`, r.Rev)
	}
	return fmt.Sprintf(`"%x"`, r.Rev)
}

func (s *Service) live(r *record) bool {
	return r != nil && (r.Expires == 0 || r.Expires > s.now().UnixMilli())
}

// isLive is live as a condition.
func (s *Service) isLive() store.Cond { return liveAt(s.now()) }

func liveAt(now time.Time) store.Cond {
	return store.Or(store.Eq("expires", int64(0)), store.Gt("expires", now.UnixMilli()))
}

func (s *Service) check(tenant, key string) error {
	return cmp.Or(s.limits.Tenant(tenant), s.limits.Identifier("key", key))
}

func notFound(key string) error {
	return fault.New(fault.NotFound, "there is no entry with the key %q", key)
}

// Get returns the tenant's entry, or else the shared one.
func (s *Service) Get(ctx context.Context, tenant, key string) (*Entry, error) {
	if err := s.check(tenant, key); err != nil {
		return nil, err
	}
	found, err := entries.Find(ctx, s.conn, store.Query{Where: []store.Cond{store.In("tenant", tenant, limits.SharedTenant), store.Eq("key", key), s.isLive()}})
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, notFound(key)
	}
	own := slices.IndexFunc(found, func(r *record) bool { return r.Tenant == tenant })
	return found[max(own, 0)].entry(), nil
}

// List returns a page of the entries that Get would find, in byte order of
// their keys.
func (s *Service) List(ctx context.Context, tenant, prefix string, limit int, cursor string) (page []*Entry, next string, err error) {
	if err := s.limits.Tenant(tenant); err != nil {
		return nil, "", err
	}
	if strings.ContainsRune(prefix, 0) || !utf8.ValidString(prefix) {
		return nil, "", fault.New(fault.InvalidRequest, "the prefix %q contains NUL or is not valid UTF-8", prefix)
	}
	if limit, err = limits.PageSize(limit); err != nil {
		return nil, "", err
	}
	order := store.Asc("key")
	var found []*record
	reach := "" // the last key up to which both lists are whole, if one goes on
	for _, owner := range slices.Compact([]string{tenant, limits.SharedTenant}) {
		q := store.Query{Where: []store.Cond{store.Tenant(owner), store.HasPrefix("key", prefix), s.isLive()}, Order: order}
		part, next, err := entries.Page(ctx, s.conn, q, limit, cursor)
		if err != nil {
			return nil, "", err
		}
		found = append(found, part...)
		if next != "" && (reach == "" || part[len(part)-1].Key < reach) {
			reach = part[len(part)-1].Key
		}
	}
	// The tenant's own entries came first, so they are the ones that stay.
	slices.SortStableFunc(found, func(a, b *record) int { return strings.Compare(a.Key, b.Key) })
	found = slices.CompactFunc(found, func(a, b *record) bool { return a.Key == b.Key })
	if reach != "" || len(found) > limit {
		found = slices.DeleteFunc(found[:min(limit, len(found))], func(r *record) bool { return reach != "" && r.Key > reach })
		next = entries.Cursor(order, found[len(found)-1])
	}
	page = make([]*Entry, len(found))
	for i, r := range found {
		page[i] = r.entry()
	}
	return page, next, nil
}

// Sweep deletes some expired entries, and reports whether there were any.
func (s *Service) Sweep(ctx context.Context, share store.Share) (found bool, err error) {
	err = store.Update(ctx, s.conn, func(b *store.Batch) error {
		expired, err := entries.Find(ctx, b, store.Query{
			AllTenants: true,
			Where:      []store.Cond{store.Set("expires"), store.Le("expires", s.now().UnixMilli()), share.Cond()},
			Omit:       []string{"value"},
			Limit:      256,
		})
		for _, r := range expired {
			entries.Delete(b, r) // by revision, so an entry that was renewed meanwhile stays
		}
		found = len(expired) > 0
		return err
	})
	return found, err
}
