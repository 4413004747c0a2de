package rest

import (
	"context"
	"encoding/json"
	"net/url"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ByEntry is the input of an operation on one key-value entry.
type ByEntry struct {
	InTenant
	Key string `path:"key" doc:"It may hold slashes."`
}

// EntryHeaders describe a key-value entry.
type EntryHeaders struct {
	ETag    string `header:"ETag"`
	Owner   string `header:"Mortise-Owner" doc:"The entry's tenant, percent-encoded."`
	Updated string `header:"Mortise-Updated" format:"date-time"`
	Expires string `header:"Mortise-Expires" format:"date-time"`
}

func headersOf(e *mortise.KVEntry) EntryHeaders {
	h := EntryHeaders{ETag: e.ETag, Owner: url.PathEscape(e.Tenant), Updated: e.Updated.Format(time.RFC3339Nano)}
	if !e.Expires.IsZero() {
		h.Expires = e.Expires.Format(time.RFC3339Nano)
	}
	return h
}

type entryReply struct {
	EntryHeaders
	ContentType string `header:"Content-Type" hidden:"true"`
	Body        []byte
}

func (a *API) keyValue() {
	handle(a, Operation{ID: "listEntries", Route: "GET T/kv", Role: Viewer, Summary: "List entries in the order of their keys"},
		func(ctx context.Context, in *struct {
			InTenant
			Paged
			Prefix string `query:"prefix"`
		}) (*page[mortise.KVEntry], error) {
			return answer(a.tenant(in.Tenant).KV().List(ctx, in.Prefix, in.paging()))
		})
	handle(a, Operation{ID: "getEntry", Route: "GET T/kv/{key...}", Role: Viewer, Summary: "Get a value", Returns: []string{jsonType}},
		func(ctx context.Context, in *ByEntry) (*entryReply, error) {
			entry, err := a.tenant(in.Tenant).KV().Get(ctx, in.Key)
			if err != nil {
				return nil, err
			}
			return &entryReply{headersOf(entry), jsonType, entry.Value}, nil
		})
	handle(a, Operation{ID: "putEntry", Route: "PUT T/kv/{key...}", Role: Worker, Summary: "Store any JSON value", Accepts: []string{jsonType}, Unguarded: true}, a.putEntry)
	handle(a, Operation{ID: "deleteEntry", Route: "DELETE T/kv/{key...}", Role: Worker, Summary: "Delete an entry; all callers but one get 404", Unguarded: true},
		func(ctx context.Context, in *struct {
			ByEntry
			IfMatch string `header:"If-Match" doc:"Deletes only the entry with this ETag."`
		}) (*none, error) {
			if in.IfMatch != "" {
				return done(a.tenant(in.Tenant).KV().CompareAndDelete(ctx, in.Key, in.IfMatch))
			}
			deleted, err := a.tenant(in.Tenant).KV().TryDelete(ctx, in.Key)
			if err == nil && !deleted {
				err = fault.New(fault.NotFound, "the tenant has no entry %q", in.Key)
			}
			return done(err)
		})
	handle(a, Operation{ID: "moveEntry", Route: "POST T/kv/move", Role: Worker, Summary: "Give an entry a key that is free"},
		func(ctx context.Context, in *toTenant[operations.Move]) (*reply[*mortise.KVEntry], error) {
			return answer(a.tenant(in.Tenant).KV().Move(ctx, in.Body.From, in.Body.To))
		})
}

func (a *API) putEntry(ctx context.Context, in *struct {
	ByEntry
	TTL         string `query:"ttl" format:"duration" doc:"How long the entry lives. For ever if left out."`
	IfMatch     string `header:"If-Match" doc:"Replaces only the entry with this ETag."`
	IfNoneMatch string `header:"If-None-Match" doc:"* stores the value only if the key is free."`
	Body        []byte
}) (*EntryHeaders, error) {
	ttl, err := durationParameter("ttl", in.TTL)
	if err != nil {
		return nil, err
	}
	store, value := a.tenant(in.Tenant).KV(), json.RawMessage(in.Body)
	var entry *mortise.KVEntry
	create, err := wantsCreation(in.IfMatch, in.IfNoneMatch)
	switch {
	case err != nil:
	case create:
		entry, err = store.Insert(ctx, in.Key, value, ttl)
	case in.IfMatch != "":
		entry, err = store.CompareAndSwap(ctx, in.Key, in.IfMatch, value, ttl)
	default:
		entry, err = store.Put(ctx, in.Key, value, ttl)
	}
	if err != nil {
		return nil, err
	}
	return new(headersOf(entry)), nil
}
