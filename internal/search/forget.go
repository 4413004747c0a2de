package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// forgetTerms is about the most terms that one commit deletes.
const forgetTerms = 4096

// Read returns once the projector has read all of some ended instances, and no node is still
// working on them from an earlier read. So their rows stay away after their deletion.
//
// A commit of the projector needs the outbox entry that it started from. Once the rows exist and no
// entry names them, a later one finds either the row, whose revision it needs too, or no instance.
func (x *Index) Read(ctx context.Context, tenant string, ended []*step.Record) error {
	q := byKeys(tenant, step.KeysOf(ended))
	q.Omit = Instances.LargeColumns()
	rows, err := Instances.Find(ctx, x.Conn, q)
	if err != nil {
		return err
	}
	b, rowOf, unread := x.Conn.Begin(), keyed(rows, func(in *Instance) int64 { return in.Key }), false
	for _, rec := range ended {
		if row := rowOf[rec.Key]; row == nil || row.Seen != rec.Rev {
			x.MarkChanged(b, tenant, rec.Key)
			unread = true
		}
	}
	if unread {
		if err := x.Conn.Commit(ctx, b); err != nil {
			return err
		}
		if _, err := x.drain(ctx, store.AllPartitions(), nil); err != nil {
			return err
		}
	}
	entries, err := store.Outbox.Find(ctx, x.Conn, store.Query{Where: []store.Cond{store.Tenant(store.Cluster)}, Limit: roundEntries})
	names := func(e *store.OutboxEntry) bool {
		marks, _ := e.Marks() // the projector reports damage
		return slices.ContainsFunc(marks, func(m store.Mark) bool { return rowOf[m.Key] != nil })
	}
	if err == nil && (unread || len(entries) == roundEntries || slices.ContainsFunc(entries, names)) {
		_, err = x.drain(ctx, store.AllPartitions(), nil)
	}
	return err
}

// forget deletes a piece of the rows of some instances, and reports whether that was all. If so, the
// same batch must delete the instances. Call [Index.Read] first.
func forget(ctx context.Context, b *store.Batch, tenant string, ended []*step.Record) (all bool, err error) {
	keys := step.KeysOf(ended)
	q := byKeys(tenant, keys)
	rows, err := Instances.Find(ctx, b, q) // first, so that their revisions cover what is read next
	if err != nil {
		return false, err
	}
	noPages, err1 := list.RemoveAll(ctx, b, pages, owned(pages.Kind, tenant, "instance", keys))
	noOthers, err2 := forgetSources(ctx, b, tenant, keys)
	noMessages, err3 := list.RemoveAll(ctx, b, Correlations, owned(Correlations.Kind, tenant, "instance", keys))
	if err := cmp.Or(err1, err2, err3); err != nil || !noPages || !noMessages || !noOthers {
		return false, err
	}
	cleared := 0
	for writes := 0; cleared < len(rows) && writes < forgetTerms; cleared++ {
		writes += replaceTerms(b, rows[cleared], nil, false)
	}
	for _, row := range rows[:cleared] {
		if cleared == len(rows) {
			Instances.Delete(b, row)
		} else { // the row stays with its instance, so that the hooks never get that again
			row.Projection, row.Tags, row.Oversized = "", "", ""
			Instances.Replace(b, row)
		}
	}
	return cleared == len(rows), nil
}

// forgetSources deletes a piece of the incidents and evaluations of some instances or standalone
// entries, and reports whether that was all.
func forgetSources(ctx context.Context, b *store.Batch, tenant string, keys []int64) (all bool, err error) {
	noIncidents, err1 := list.RemoveAll(ctx, b, Incidents, owned(Incidents.Kind, tenant, "source", keys))
	noEvaluations, err2 := list.RemoveAll(ctx, b, Evaluations, owned(Evaluations.Kind, tenant, "source", keys))
	return noIncidents && noEvaluations, cmp.Or(err1, err2)
}

func owned(kind *store.Kind, tenant, column string, keys []int64) store.Query {
	return store.Query{Where: []store.Cond{store.Tenant(tenant), store.In(column, keys...)}, Omit: kind.LargeColumns(), Limit: 4 * store.PurgePiece}
}

// Pages is the table of large instances' further packs. The retention of history deletes one
// by its column "settled".
func Pages() *store.Table[page] { return pages }

// Cleanup deletes an instance's rows together with it. It must be the last of the engine's.
func (x *Index) Cleanup() step.Cleanup {
	kinds := []*store.Kind{Instances.Kind, terms.Kind, pages.Kind, Incidents.Kind, Evaluations.Kind, Correlations.Kind}
	return step.Cleanup{Kinds: kinds, Before: x.Read, Delete: forget, Last: true, DeleteStandalones: forgetSources}
}
