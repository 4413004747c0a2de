package step

import (
	"context"
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/store"
)

// Cleanup says how one package lets go of ended instances. Each package that stores something
// for an instance has one in [Wiring], which serves both retention and erasure. Each function
// may be nil, gets at most store.PurgePiece instances, and must be safe to repeat.
type Cleanup struct {
	// Kinds are the tables that the functions take care of.
	Kinds []*store.Kind
	// Before runs before Erase and the first Delete.
	Before func(ctx context.Context, tenant string, ended []*Record) error
	// Delete adds to b the deletion of a bounded piece of the instances' own records, and reports
	// whether that was all. The instances go in the first batch in which every package says so.
	Delete func(ctx context.Context, b *store.Batch, tenant string, ended []*Record) (all bool, err error)
	// Last has Delete run only in a batch in which all before it have finished. It is for the final one.
	Last bool
	// DeleteStandalones is Delete for entries that belong to no instance.
	DeleteStandalones func(ctx context.Context, b *store.Batch, tenant string, keys []int64) (all bool, err error)
	// Erase removes the instances' values from records that retention leaves alone, such as
	// events. It runs before Delete, in an erasure only, and makes its own commits.
	Erase func(ctx context.Context, r *Runner, tenant string, instances []int64) error
}

// DeleteByInstance is the Cleanup of a table with a column "instance", which must follow
// the tenant in its key or in an index.
func DeleteByInstance[T any](table *store.Table[T]) Cleanup {
	large := table.LargeColumns()
	remove := func(ctx context.Context, b *store.Batch, tenant string, ended []*Record) (bool, error) {
		q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Set("instance"), store.In("instance", KeysOf(ended)...)}, Omit: large, Limit: store.PurgePiece + 1}
		records, err := table.Find(ctx, b, q)
		for _, rec := range records {
			table.Delete(b, rec)
		}
		return len(records) < q.Limit, err
	}
	return Cleanup{Kinds: []*store.Kind{table.Kind}, Delete: remove}
}

// Cleanups covers the package's own records.
func Cleanups() []Cleanup {
	return []Cleanup{
		DeleteByInstance(HistoryPages), DeleteByInstance(HistoryValues), DeleteByInstance(Parts),
		{Kinds: []*store.Kind{Records.Kind, KeyRanges.Kind, sharedValues.Kind, suspensions.Kind}}, // by DeleteEnded itself
	}
}

// KeysOf returns the keys of instances.
func KeysOf(records []*Record) []int64 {
	keys := make([]int64, len(records))
	for i, rec := range records {
		keys[i] = rec.Key
	}
	return keys
}

// PrepareDeletion runs each Cleanup's Before. It may be repeated.
func (r *Runner) PrepareDeletion(ctx context.Context, tenant string, ended []*Record) error {
	for _, cleanup := range r.Wiring.Cleanups {
		if cleanup.Before == nil || len(ended) == 0 {
			continue
		}
		if err := cleanup.Before(ctx, tenant, ended); err != nil {
			return err
		}
	}
	return nil
}

// DeleteEnded deletes ended instances, which were read with their ledgers, and all that belongs
// to them. It takes as many commits as that needs. A conflict means that one has changed or is gone.
// Last, unless it is nil, adds to the batch that deletes the instances themselves.
func (r *Runner) DeleteEnded(ctx context.Context, tenant string, ended []*Record, last func(*store.Batch)) error {
	if err := r.PrepareDeletion(ctx, tenant, ended); err != nil {
		return err
	}
	for {
		b := r.Conn.Begin()
		all, err := r.deleteSome(ctx, b, tenant, ended)
		if all && last != nil {
			last(b)
		}
		if err == nil {
			err = r.Conn.Commit(ctx, b)
		}
		if all || err != nil {
			return err
		}
	}
}

// deleteSome deletes a piece of what belongs to the instances, and with the last
// piece the instances themselves.
func (r *Runner) deleteSome(ctx context.Context, b *store.Batch, tenant string, ended []*Record) (all bool, err error) {
	all = true
	for _, cleanup := range r.Wiring.Cleanups {
		if cleanup.Delete == nil || cleanup.Last && !all {
			continue
		}
		done, err := cleanup.Delete(ctx, b, tenant, ended)
		if err != nil {
			return false, err
		}
		all = all && done
	}
	if !all {
		return false, nil
	}
	for _, rec := range ended {
		var book Bookkeeping
		_ = json.Unmarshal(rec.Ledger, &book) // a damaged ledger only leaves ranges that lead nowhere
		for _, first := range book.Ranges {
			KeyRanges.Remove(b, tenant, first)
		}
		if book.Rearm != nil || book.LedgerLost {
			suspensions.Remove(b, tenant, rec.Key)
		}
		if err := ReleaseShared(ctx, b, rec, book.Shared); err != nil {
			return false, err
		}
		Records.Delete(b, rec)
	}
	return true, nil
}

// DeleteStandalones deletes entries that belong to no instance, with their large values.
func (r *Runner) DeleteStandalones(ctx context.Context, tenant string, entries []*Standalone) error {
	owners := make([]*Record, len(entries))
	for i, rec := range entries {
		owners[i] = &Record{Meta: store.Meta{Tenant: tenant}, Key: rec.Key}
	}
	for all := false; !all; {
		b := r.Conn.Begin()
		var err error
		if all, err = DeleteByInstance(HistoryValues).Delete(ctx, b, tenant, owners); err != nil {
			return err
		}
		for _, cleanup := range r.Wiring.Cleanups {
			if all && cleanup.DeleteStandalones != nil {
				if all, err = cleanup.DeleteStandalones(ctx, b, tenant, KeysOf(owners)); err != nil {
					return err
				}
			}
		}
		for i := 0; all && i < len(entries); i++ {
			Standalones.Delete(b, entries[i])
		}
		if err := r.Conn.Commit(ctx, b); err != nil {
			return err
		}
	}
	return nil
}

// Uncache drops this node's copy of an instance, which is stale if another node has ended it.
func (n *node) Uncache(tenant string, key int64) {
	n.cache.mu.Lock()
	defer n.cache.mu.Unlock()
	n.cache.entries.Remove(ref{tenant, key})
}
