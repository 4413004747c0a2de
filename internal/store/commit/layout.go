package commit

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// layoutEvery is how often a node asks a sharded database where the partitions lie.
// An old answer only costs a slower commit.
const layoutEvery = 5 * time.Second

// silentAfter is how long a shard may take for a read before the background work goes on without it.
const silentAfter = 3 * time.Second

// Layout implements store.Conn.
func (db *DB) Layout() *store.Layout { return db.layout.Load() }

// ReadLayout asks the driver where the partitions lie. A started DB does that by itself.
func (db *DB) ReadLayout(ctx context.Context) error {
	sharded, ok := db.driver.(store.Sharded)
	if !ok {
		return nil
	}
	layout, err := sharded.Layout(ctx)
	if last := db.placed.Load(); err != nil && last != nil {
		layout = last // chunks seldom move, so that is better than a guess
	}
	if layout == nil {
		return err
	}
	db.placed.Store(layout)
	layout = new(*layout)
	db.markSilent(ctx, layout)
	if old := db.layout.Swap(layout); old == nil || *old != *layout {
		db.logLayout(layout)
	}
	return err
}

// markSilent reads one record on each shard, and marks the shards that do not answer.
// If none does, the fault lies elsewhere.
func (db *DB) markSilent(ctx context.Context, layout *store.Layout) {
	groups := layout.Groups()
	if len(groups) < 2 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, silentAfter)
	defer cancel()
	var asking sync.WaitGroup
	answered := make([]bool, len(groups))
	for i, partitions := range groups {
		asking.Go(func() {
			_, err := slots.Get(ctx, db, store.Cluster, partitions[0], 0)
			answered[i] = err == nil || layout[partitions[0]] == store.NoShard
		})
	}
	asking.Wait()
	for i, partitions := range groups {
		for _, partition := range partitions {
			if !answered[i] && slices.Contains(answered, true) {
				layout[partition] = store.SilentShard
			}
		}
	}
}

func (db *DB) logLayout(layout *store.Layout) {
	partitions := map[int]int{}
	for _, shard := range layout {
		partitions[shard]++
	}
	switch silent, split := partitions[store.SilentShard], partitions[store.NoShard]; {
	case silent > 0:
		db.Logger().Warn("a shard does not answer, so the work of its partitions waits", "partitions", silent)
	case split > 0:
		db.Logger().Warn("some partitions lie on several shards, so their commits are slower; that passes if chunks are moving into a zone, and otherwise a zone would mend it", "partitions", split)
	default:
		db.Logger().Info("the database is sharded, and each partition lies on one shard", "shards", len(partitions))
	}
}

// followLayout keeps the layout fresh, and starts the lanes that its shards need.
func (db *DB) followLayout(node int64) {
	started, failed := 0, false
	for {
		groups := 1
		if layout := db.Layout(); layout != nil {
			groups = max(slices.Max(layout[:]), 0) + 3 // each shard, NoShard and SilentShard
		}
		for ; started < groups*db.opts.Lanes; started++ {
			db.workers.Go(db.newLane(node, int64(started)+1).run)
		}
		pause := layoutEvery
		if db.Layout().Silent() != 0 { // its work waits, perhaps for one failed read
			pause = leaseEvery
		}
		if _, ok := db.driver.(store.Sharded); !ok || sleep.For(db.ctx, pause) != nil {
			return
		}
		ctx, cancel := context.WithTimeout(db.ctx, layoutEvery+silentAfter)
		err := db.ReadLayout(ctx)
		cancel()
		if err != nil && !failed && db.ctx.Err() == nil {
			db.logger().Warn("this node cannot make full use of the shards", "error", err)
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
	first, together, silent := true, true, false
	visit := func(partition int64) {
		silent = silent || partition != store.AnyPartition && layout[partition] == store.SilentShard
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
	if silent { // it must not hold up the flushes that span other shards
		r.shard = store.SilentShard
	} else if !together {
		r.shard = store.NoShard
	}
}
