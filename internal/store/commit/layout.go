package commit

import (
	"context"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// layoutEvery is how often a node asks a sharded database where the partitions lie.
// An old answer only costs a slower commit.
const layoutEvery = 5 * time.Second

// Layout implements store.Conn.
func (db *DB) Layout() *store.Layout { return db.layout.Load() }

// ReadLayout asks the driver where the partitions lie. A started DB does that by itself.
func (db *DB) ReadLayout(ctx context.Context) error {
	sharded, ok := db.driver.(store.Sharded)
	if !ok {
		return nil
	}
	layout, err := sharded.Layout(ctx)
	if layout == nil {
		return err
	}
	if old := db.layout.Swap(layout); old == nil || *old != *layout {
		if split := len(slices.DeleteFunc(slices.Clone(layout[:]), func(shard int) bool { return shard != store.NoShard })); split > 0 {
			db.logger().Warn("some partitions lie on several shards, so their commits are slower; zones keep a partition's chunks together", "partitions", split)
		}
	}
	return err
}

// followLayout keeps the layout fresh, and starts the lanes that its shards need.
func (db *DB) followLayout(node int64) {
	started, failed := 0, false
	for {
		groups := 1
		if layout := db.Layout(); layout != nil {
			groups = slices.Max(layout[:]) + 2 // each shard, and the flushes that span several
		}
		for ; started < groups*db.opts.Lanes; started++ {
			db.workers.Go(db.newLane(node, int64(started)+1).run)
		}
		if _, ok := db.driver.(store.Sharded); !ok || sleep.For(db.ctx, layoutEvery) != nil {
			return
		}
		ctx, cancel := context.WithTimeout(db.ctx, layoutEvery)
		err := db.ReadLayout(ctx)
		cancel()
		if err != nil && !failed && db.ctx.Err() == nil {
			db.logger().Warn("could not learn which shard holds each partition, so commits may be slower", "error", err)
		}
		failed = err != nil
	}
}

// place notes the shard that r writes, and a partition there for the flush's own record.
func (r *request) place(layout *store.Layout) {
	r.shard, r.home = 0, 0
	if layout == nil {
		return
	}
	first, together := true, true
	visit := func(partition int64) {
		switch {
		case partition == store.AnyPartition:
			together = false
		case first:
			first, r.shard, r.home = false, layout[partition], partition
		case layout[partition] != r.shard:
			together = false
		}
	}
	for _, w := range r.Writes {
		if w.Op != store.Verify {
			visit(w.Partition())
		}
	}
	for _, tenant := range r.Heads {
		visit(store.PartitionOfName(tenant, ""))
	}
	// One partition stands for its shard, so that a lane needs few records.
	r.home = int64(slices.Index(layout[:], layout[r.home]))
	if !together {
		r.shard = store.NoShard
	}
}
