package upgrade

import (
	"bytes"
	"context"
	"encoding/gob"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// partitionRows is the most records in one batch, whose locks a node's flush may have to wait for.
const partitionRows = 4 * scanRows

// partitioning gives each record the partition that follows from its other columns.
func (u *upgrader) partitioning() task {
	kinds := slices.DeleteFunc(u.dataKinds(), func(k *store.Kind) bool { return k.Column(store.PartitionColumn) < k.KeyLen })
	limit, tried := partitionRows, ""
	return u.overKinds("give older records their partition", kinds, func(ctx context.Context, kind *store.Kind, cursor []byte) (batchResult, error) {
		// A batch that comes again has lost to a node's write. A smaller one has a better chance.
		if place := kind.Name + string(cursor); place == tried {
			limit = max(limit/2, 1)
		} else {
			limit, tried = min(2*limit, partitionRows), place
		}
		return partitionBatch(ctx, u.db, kind, cursor, limit)
	})
}

// partitionBatch writes that one column, and gives each record the revision that it has.
// So ETags stay, and a node that has read the record still commits.
func partitionBatch(ctx context.Context, from store.Reader, kind *store.Kind, cursor []byte, limit int) (r batchResult, err error) {
	var after []any
	if len(cursor) > 0 {
		if err := gob.NewDecoder(bytes.NewReader(cursor)).Decode(&after); err != nil {
			return r, err
		}
	}
	q := store.Query{Kind: kind, Limit: min(limit, scanRows)}
	for _, c := range kind.Columns {
		if c.Type == store.Bytes {
			q.Omit = append(q.Omit, c.Name)
		}
	}
	column := kind.Column(store.PartitionColumn)
	for row, err := range scanAfter(ctx, from, q, after) {
		if err != nil {
			return r, err
		}
		if partition := kind.PartitionOf(row.Values); row.Values[column] != partition {
			row.Values[column] = partition
			r.writes = append(r.writes, &store.Write{Op: store.Replace, Kind: kind, Row: row, Expect: row.Rev, Kept: ^(1 << column)})
		}
		r.records++
		if r.records == limit {
			var next bytes.Buffer
			err = gob.NewEncoder(&next).Encode(row.Values[:kind.KeyLen])
			r.next = next.Bytes()
			return r, err
		}
	}
	return r, nil
}
