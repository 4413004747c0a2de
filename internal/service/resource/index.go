package resource

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
)

// The slots of every version follow the latest version of its type, whichever one the
// resource is on. When a type marks other fields, PutType fills them anew. Each record names
// the layout of its slots, so a query notices those that a crash or a racing writer left
// behind, and reindexes them before it trusts an index.

// reindexPage is how many versions one commit reindexes.
const reindexPage = 128

// reindex adds to b new slots for some versions, and reports whether more may remain.
func reindex(ctx context.Context, b *store.Batch, tenant string, t *boundType) (more bool, err error) {
	room := reindexPage
	for _, other := range []store.Cond{store.Lt("layout", t.layout), store.Gt("layout", t.layout)} { // two seeks, where ≠ would scan
		stale, err := versions.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("type", t.Name), other}, Limit: room})
		if err != nil {
			return false, err
		}
		for _, v := range stale {
			t.fill(v)
			versions.Replace(b, v)
		}
		room -= len(stale)
		if room == 0 {
			return true, nil
		}
	}
	return false, nil
}

// reindexTenant reads the type anew for each commit, so that two callers who
// began with different versions of it do not undo each other's work.
func (s *Service) reindexTenant(ctx context.Context, tenant, name string) (err error) {
	for more := true; more && err == nil; {
		err = store.Update(ctx, s.conn, func(b *store.Batch) error {
			t, err := s.latestType(ctx, b, tenant, name)
			if err == nil {
				more, err = reindex(ctx, b, tenant, t)
			}
			return err
		})
	}
	return err
}

// reindexType reindexes in every tenant that may use a type.
func (s *Service) reindexType(ctx context.Context, owner, name string) error {
	users, err := usersOf(ctx, s.conn, owner, name)
	for i := 0; i < len(users) && err == nil; i++ {
		err = s.reindexTenant(ctx, users[i], name)
	}
	return err
}
