package retention

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// aged deletes the old records of a table that has an index on a time, and none on the process.
//
// For each period that occurs it goes through the records that have outlived it, and deletes those
// whose own period is no longer. It remembers how far it has come, so that it reads past a record
// that is kept for longer only once a day. That is often enough to notice a migration.
type aged[T any] struct {
	table *store.Table[T]
	// time and owner name the columns with the time, and with the instance's key if there is one.
	time, owner string
	// remove deletes a piece of records.
	remove func(ctx context.Context, r *step.Runner, piece []*T) error

	mu sync.Mutex
	// reached holds for the circumstances that are described by under.
	reached map[time.Duration]int64
	under   string
}

func (a *aged[T]) sweep(ctx context.Context, r *step.Runner, share store.Share, keep rules) (more bool, err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if now := fmt.Sprint(share, keep.set, keep.now.YearDay()); now != a.under {
		a.reached, a.under = map[time.Duration]int64{}, now
	}
	for period := range keep.periods() {
		before := keep.before(period)
		found, next, err := a.window(ctx, r, share, a.reached[period], before)
		if err == nil {
			found, err = a.outlived(ctx, r, found, keep, period)
		}
		if err == nil && len(found) > 0 {
			err = r.Wiring.HistoryRead(ctx)
		}
		if err == nil {
			err = a.table.InPieces(r.Conn, found, func(piece []*T) error { return a.remove(ctx, r, piece) })
		}
		if err != nil {
			return false, err
		}
		if next < before {
			more = true
		} else { // a record may commit a while after its time
			next -= step.RoundLimit.Milliseconds()
		}
		a.reached[period] = next
	}
	return more, nil
}

func (a *aged[T]) column(rec *T, name string) any { return a.table.Values(rec)[a.table.Column(name)] }

// window returns all the records from one time on and before next, which is at most end.
func (a *aged[T]) window(ctx context.Context, r *step.Runner, share store.Share, from, end int64) (found []*T, next int64, err error) {
	q := store.Query{
		AllTenants: true, Where: []store.Cond{share.Cond(), store.Set(a.time), store.Ge(a.time, from), store.Lt(a.time, end)},
		Order: store.Asc(a.time), Omit: a.table.LargeColumns(), Limit: store.PurgeWindow,
	}
	found, err = a.table.Find(ctx, r.Conn, q)
	if len(found) < q.Limit {
		return found, end, err
	}
	last := a.column(found[len(found)-1], a.time).(int64)
	q.Where, q.Limit = []store.Cond{share.Cond(), store.Set(a.time), store.Eq(a.time, last)}, 0
	ties, err := a.table.Find(ctx, r.Conn, q)
	return append(slices.DeleteFunc(found, func(rec *T) bool { return a.column(rec, a.time) == last }), ties...), last + 1, err
}

// outlived returns the records whose own period is at most the given one.
func (a *aged[T]) outlived(ctx context.Context, r *step.Runner, found []*T, keep rules, period time.Duration) ([]*T, error) {
	processes := map[string]map[int64]string{}
	for _, rec := range found {
		if tenant := a.column(rec, "tenant").(string); a.owner != "" && keep.byProcess(tenant) {
			if processes[tenant] == nil {
				processes[tenant] = map[int64]string{}
			}
			processes[tenant][a.column(rec, a.owner).(int64)] = ""
		}
	}
	for tenant, of := range processes {
		for keys := range slices.Chunk(slices.Collect(maps.Keys(of)), store.PurgePiece) {
			owners, err := step.Records.Find(ctx, r.Conn, store.Query{Where: []store.Cond{store.Tenant(tenant), store.In("key", keys...)}, Omit: step.LargeColumns()})
			if err != nil {
				return nil, err
			}
			for _, owner := range owners {
				of[owner.Key] = owner.Process
			}
		}
	}
	return slices.DeleteFunc(found, func(rec *T) bool {
		tenant, process := a.column(rec, "tenant").(string), ""
		if a.owner != "" {
			process = processes[tenant][a.column(rec, a.owner).(int64)]
		}
		return keep.period(tenant, process) > period
	}), nil
}

// historyIn deletes the old records of a table that holds parts of instances' histories.
func historyIn[T any](table *store.Table[T], timeColumn string) *aged[T] {
	return &aged[T]{table: table, time: timeColumn, owner: "instance", remove: func(ctx context.Context, r *step.Runner, piece []*T) error {
		b := r.Conn.Begin()
		for _, rec := range piece {
			table.Delete(b, rec)
		}
		return r.Conn.Commit(ctx, b)
	}}
}

// standalones deletes the old entries that belong to no instance, by their tenant's period.
func standalones() *aged[step.Standalone] {
	return &aged[step.Standalone]{table: step.Standalones, time: "written", remove: func(ctx context.Context, r *step.Runner, piece []*step.Standalone) error {
		byTenant := map[string][]*step.Standalone{}
		for _, rec := range piece {
			byTenant[rec.Tenant] = append(byTenant[rec.Tenant], rec)
		}
		for tenant, entries := range byTenant {
			if err := r.DeleteStandalones(ctx, tenant, entries); err != nil {
				return err
			}
		}
		return nil
	}}
}
