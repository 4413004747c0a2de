package store

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
)

const (
	// PurgePiece bounds the records of one kind that one commit of a sweep deletes.
	PurgePiece = 256
	// PurgeWindow is how many records a sweep deletes at once. Each flush may add
	// hundreds of records, and a sweep gets into only every few flushes, so it
	// would never catch up if it deleted one piece at a time.
	PurgeWindow = 8 * PurgePiece
)

// InPieces calls remove for each piece of records, all at once, so that their commits
// share a flush. A piece lies on one shard. A conflict is no error: another node is
// sweeping the same records.
func (t *Table[T]) InPieces(c Conn, records []*T, remove func([]*T) error) error {
	byShard := map[int][]*T{0: records}
	if layout := c.Layout(); layout != nil && t.Partitioned() {
		clear(byShard)
		for _, rec := range records {
			shard := layout[t.PartitionOf(t.Values(rec))]
			byShard[shard] = append(byShard[shard], rec)
		}
	}
	var group errgroup.Group
	for _, together := range byShard {
		for piece := range slices.Chunk(together, PurgePiece) {
			group.Go(func() error {
				if err := remove(piece); !IsConflict(err) {
					return err
				}
				return nil
			})
		}
	}
	return group.Wait()
}

// Purge deletes some of the records that meet all of old, in any tenant, and
// reports whether there may be more. It is not for a lent transaction.
func (t *Table[T]) Purge(ctx context.Context, c Conn, old ...Cond) (more bool, err error) {
	q := Query{AllTenants: true, Where: old, Limit: PurgeWindow, Omit: t.LargeColumns()}
	records, err := t.Find(ctx, c, q)
	if err != nil {
		return false, err
	}
	return len(records) == PurgeWindow, t.InPieces(c, records, func(piece []*T) error {
		b := c.Begin()
		for _, rec := range piece {
			t.Delete(b, rec)
		}
		return c.Commit(ctx, b)
	})
}
