package search

import (
	"context"
	"strconv"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// rebuildPage is how many instances one call of Rebuild reads.
	rebuildPage = 256
	// standalonePhase starts the cursor once all instances are done.
	standalonePhase = "s"
)

// Rebuild makes the rows of some of a tenant's instances anew from their state and history. It returns
// their number, and the cursor for the next call or "" after the last. Searches go on meanwhile.
//
// A row keeps its count of the entries that the hooks have had, so those get none twice.
func (x *Index) Rebuild(ctx context.Context, tenant, cursor string) (instances int, next string, err error) {
	if err := x.Limits.RunningTenant(tenant); err != nil {
		return 0, "", err
	}
	text, standalones := strings.CutPrefix(cursor, standalonePhase)
	after, err := strconv.ParseInt("0"+text, 10, 64)
	if err != nil {
		return 0, "", errCursor()
	}
	q := store.Query{Where: []store.Cond{store.Tenant(tenant), store.Gt("key", after)}, Order: store.Asc("key"), Limit: rebuildPage}
	err = store.Update(ctx, x.Conn, func(b *store.Batch) (err error) {
		if standalones {
			next, err = x.markStandalones(ctx, b, q)
		} else {
			instances, next, err = x.resetRows(ctx, b, tenant, q)
		}
		return err
	})
	if err == nil {
		_, err = x.drain(ctx, store.AllPartitions(), nil)
	}
	return instances, next, err
}

func (x *Index) resetRows(ctx context.Context, b *store.Batch, tenant string, q store.Query) (instances int, next string, err error) {
	q.Omit = step.LargeColumns()
	records, err := step.Records.Find(ctx, b, q)
	if len(records) == 0 {
		return 0, standalonePhase, err
	}
	rows, err := Instances.Find(ctx, b, byKeys(tenant, step.KeysOf(records)))
	for _, row := range rows {
		row.Read, row.Seen = 0, 0
		Instances.Replace(b, row)
	}
	for _, rec := range records {
		x.MarkChanged(b, tenant, rec.Key)
	}
	return len(records), strconv.FormatInt(records[len(records)-1].Key, 10), err
}

func (x *Index) markStandalones(ctx context.Context, b *store.Batch, q store.Query) (next string, err error) {
	q.Omit = step.Standalones.LargeColumns()
	records, err := step.Standalones.Find(ctx, b, q)
	for _, rec := range records {
		b.Mark(store.Mark{Tenant: rec.Tenant, Key: rec.Key, Kind: step.MarkStandalone}, x.Share())
	}
	if len(records) == q.Limit {
		next = standalonePhase + strconv.FormatInt(records[len(records)-1].Key, 10)
	}
	return next, err
}
