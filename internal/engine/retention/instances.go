package retention

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// deleteInstances gives each tenant one turn. One's failure does not hold up the others.
func deleteInstances(ctx context.Context, r *step.Runner, share store.Share, keep rules) (more bool, err error) {
	tenants := slices.Sorted(maps.Keys(keep.set))
	if keep.node != Forever {
		tenants, err = step.Records.Tenants(ctx, r.Conn)
	}
	for _, tenant := range tenants {
		groups, failed := groupsOf(ctx, r, tenant, keep)
		err = cmp.Or(err, failed)
		for _, g := range groups {
			ended, failed := expired(ctx, r, share, tenant, g)
			more = more || len(ended) > store.PurgeWindow/2
			err = cmp.Or(err, failed, step.Records.InPieces(r.Conn, ended, func(piece []*step.Record) error { return r.DeleteEnded(ctx, tenant, piece, nil) }))
		}
	}
	return more, err
}

// group is a tenant's instances that lie together in an index, by arrival, and have one period.
type group struct {
	is     store.Cond
	before int64
}

// groupsOf goes by process if those differ in their periods. Otherwise each sweep would read past
// all the old instances that are kept for longer.
func groupsOf(ctx context.Context, r *step.Runner, tenant string, keep rules) (groups []group, err error) {
	add := func(is store.Cond, process string) {
		if period := keep.period(tenant, process); period != Forever {
			groups = append(groups, group{is, keep.before(period)})
		}
	}
	if !keep.byProcess(tenant) {
		add(store.Eq("state", step.Completed), "")
		add(store.Eq("state", step.Canceled), "")
		return groups, nil
	}
	for process := ""; ; {
		next, err := step.Records.First(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Gt("process", process)}, Order: store.Asc("process"), Omit: step.LargeColumns()})
		if next == nil {
			return groups, err
		}
		process = next.Process
		add(store.Eq("process", process), process)
	}
}

// expired returns a group's oldest instances that have outlived their period.
// It leaves out a caller whose child is still being canceled, and will report back to it,
// and one that is due, since it has something left to hand over.
func expired(ctx context.Context, r *step.Runner, share store.Share, tenant string, g group) ([]*step.Record, error) {
	ended, err := step.Records.Find(ctx, r.Conn, store.Query{
		// An instance ends after it arrives, which lets the index bound the search.
		Where: []store.Cond{store.Tenant(tenant), g.is, store.Lt("arrival", g.before*1000), store.Set("ended"), store.Lt("ended", g.before), store.Not(store.Set("due")), share.Cond()},
		Order: store.Asc("arrival"),
		Omit:  []string{"history", "head"},
		Limit: store.PurgeWindow,
	})
	if len(ended) == 0 {
		return nil, err
	}
	// The condition is on "ended", because one on "state" could lead the database through all active instances.
	children := []store.Cond{store.Tenant(tenant), store.Set("parent"), store.In("parent", step.KeysOf(ended)...), store.Eq("ended", int64(0))}
	callers, err := r.Conn.Count(ctx, store.Query{Kind: step.Records.Kind, Where: children}, "parent")
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(ended, func(rec *step.Record) bool { return callers[rec.Key] > 0 }), nil
}
