package definition

import (
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Republish returns a backfill that calls add for the published version of each process. It may add
// what [Hooks.Published] of an older release left out, and reports whether it has added anything.
func Republish(name string, add func(*store.Batch, *Compiled) bool) store.Backfill {
	return store.Backfill{Name: name, Batch: func(ctx context.Context, b *store.Batch, cursor []byte) ([]byte, int, error) {
		page, next, err := releasesAfter(ctx, b, string(cursor))
		for _, r := range page {
			model, err := publishedProcess(ctx, b, r)
			if err != nil {
				return nil, 0, err
			}
			if model != nil && add(b, model) {
				releases.Replace(b, r) // so that of this and a publication at the same time, one starts again
			}
		}
		return next, len(page), err
	}}
}

// releasesAfter goes on after a cursor that is a tenant and an id. No id stands for that tenant's end.
func releasesAfter(ctx context.Context, r store.Reader, cursor string) (page []*release, next []byte, err error) {
	tenant, id, _ := strings.Cut(cursor, "\x00")
	where := []store.Cond{store.Gt("tenant", tenant)}
	if id != "" {
		where = []store.Cond{store.Tenant(tenant), store.Gt("id", id)}
	}
	where = append(where, store.Eq("kind", string(Process)))
	page, err = releases.Find(ctx, r, store.Query{AllTenants: true, Where: where, Order: store.Asc("tenant", "id"), Limit: 20})
	switch {
	case err != nil || id == "" && len(page) == 0:
		return nil, nil, err
	case len(page) == 0:
		return nil, []byte(tenant), nil
	}
	last := page[len(page)-1]
	return page, []byte(last.Tenant + "\x00" + last.ID), nil
}

// publishedProcess returns nil if no version is published, or that one cannot be read.
func publishedProcess(ctx context.Context, reader store.Reader, r *release) (*Compiled, error) {
	v, err := rows.Get(ctx, reader, r.Tenant, r.ID, string(Process), int64(r.Version))
	if v == nil {
		return nil, err
	}
	l := limits.Limits{ModelBytes: len(v.Document)}.OrDefault()
	f, _ := readStored(Process, v.Reading, v.Document, l) // one such file must not stop an upgrade
	if f == nil || f.bpmn == nil || f.bpmn.Process(v.ID) == nil {
		return nil, nil
	}
	model := identify(v)
	model.Document, model.Process = f.bpmn, f.bpmn.Process(v.ID)
	return model, nil
}
