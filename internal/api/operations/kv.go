package operations

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/fault"
)

// The operations on a tenant's key-value store.
var (
	ListEntries = declare(Operation{ID: "listEntries", Route: "GET T/kv", Role: Viewer, Summary: "List entries in the order of their keys"},
		func(ctx context.Context, c *Call, p Paged[EntryQuery], _ None) (mortise.Page[mortise.KVEntry], error) {
			return c.Tenant.KV().List(ctx, p.Of.Prefix, p.paging())
		})

	GetEntry = declare(Operation{ID: "getEntry", Route: "GET T/kv/{key...}", Role: Viewer, Returns: []string{JSONType}, Headers: entryHeaders, Summary: "Get a value"},
		func(ctx context.Context, c *Call, p ByEntry, _ None) (File, error) {
			entry, err := c.Tenant.KV().Get(ctx, p.Key)
			if err != nil {
				return File{}, err
			}
			describeEntry(c.Header, entry)
			return jsonFile(entry.Value, nil)
		})

	PutEntry = declare(Operation{ID: "putEntry", Route: "PUT T/kv/{key...}", Role: Worker, Accepts: []string{JSONType}, Headers: entryHeaders, Unguarded: true, Summary: "Store any JSON value"}, putEntry)

	DeleteEntry = declare(Operation{ID: "deleteEntry", Route: "DELETE T/kv/{key...}", Role: Worker, Unguarded: true, Summary: "Delete an entry; all callers but one get 404"},
		func(ctx context.Context, c *Call, p EntryDeletion, _ None) (None, error) {
			if p.IfMatch != "" {
				return done(c.Tenant.KV().CompareAndDelete(ctx, p.Key, p.IfMatch))
			}
			deleted, err := c.Tenant.KV().TryDelete(ctx, p.Key)
			if err == nil && !deleted {
				err = fault.New(fault.NotFound, "the tenant has no entry %q", p.Key)
			}
			return done(err)
		})

	MoveEntry = declare(Operation{ID: "moveEntry", Route: "POST T/kv/move", Role: Worker, Summary: "Give an entry a key that is free"},
		func(ctx context.Context, c *Call, _ None, b Move) (*mortise.KVEntry, error) {
			return c.Tenant.KV().Move(ctx, b.From, b.To)
		})
)

// EntryQuery selects entries.
type EntryQuery struct {
	Prefix string `query:"prefix"`
}

// ByEntry names one entry.
type ByEntry struct {
	Key string `path:"key" doc:"It may hold slashes."`
}

// EntryWrite says where a value is stored, for how long and on what condition.
type EntryWrite struct {
	Key         string   `path:"key" doc:"It may hold slashes."`
	TTL         Duration `query:"ttl" doc:"How long the entry lives. For ever if left out."`
	IfMatch     string   `header:"If-Match" doc:"Replaces only the entry with this ETag."`
	IfNoneMatch string   `header:"If-None-Match" doc:"* stores the value only if the key is free."`
}

// EntryDeletion names the entry to delete.
type EntryDeletion struct {
	Key     string `path:"key" doc:"It may hold slashes."`
	IfMatch string `header:"If-Match" doc:"Deletes only the entry with this ETag."`
}

// Move gives a key-value entry another key.
type Move struct {
	From string `json:"from"`
	To   string `json:"to"`
}

func putEntry(ctx context.Context, c *Call, p EntryWrite, body []byte) (None, error) {
	store, value, ttl := c.Tenant.KV(), json.RawMessage(body), time.Duration(p.TTL)
	var entry *mortise.KVEntry
	create, err := wantsCreation(p.IfMatch, p.IfNoneMatch)
	switch {
	case err != nil:
	case create:
		entry, err = store.Insert(ctx, p.Key, value, ttl)
	case p.IfMatch != "":
		entry, err = store.CompareAndSwap(ctx, p.Key, p.IfMatch, value, ttl)
	default:
		entry, err = store.Put(ctx, p.Key, value, ttl)
	}
	if err == nil {
		describeEntry(c.Header, entry)
	}
	return done(err)
}

// Headers describe an entry, since its body is the value alone.
const (
	ownerHeader   = "Mortise-Owner"
	updatedHeader = "Mortise-Updated"
	expiresHeader = "Mortise-Expires"
)

var entryHeaders = []Header{
	{Name: "ETag"},
	{Name: ownerHeader, Doc: "The entry's tenant, percent-encoded."},
	{Name: updatedHeader, Format: "date-time"},
	{Name: expiresHeader, Format: "date-time"},
}

func describeEntry(h http.Header, e *mortise.KVEntry) {
	h.Set("ETag", e.ETag)
	h.Set(ownerHeader, url.PathEscape(e.Tenant))
	h.Set(updatedHeader, e.Updated.Format(time.RFC3339Nano))
	if !e.Expires.IsZero() {
		h.Set(expiresHeader, e.Expires.Format(time.RFC3339Nano))
	}
}

// EntryOf returns the entry that an answer describes. It leaves a field zero if its
// header is missing.
func EntryOf(key string, h http.Header, value []byte) *mortise.KVEntry {
	entry := &mortise.KVEntry{Key: key, Value: value, ETag: h.Get("ETag")}
	entry.Tenant, _ = url.PathUnescape(h.Get(ownerHeader))
	entry.Updated, _ = time.Parse(time.RFC3339, h.Get(updatedHeader))
	entry.Expires, _ = time.Parse(time.RFC3339, h.Get(expiresHeader))
	return entry
}
