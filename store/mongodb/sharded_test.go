package mongodb

import (
	"testing"

	"go.mongodb.org/mongo-driver/v2/bson"
	"go.mongodb.org/mongo-driver/v2/mongo/readconcern"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb/daemon"
)

type half struct {
	store.Meta
	Partition int64 `store:"partition,key"`
	Count     int64 `store:"count"`
}

// CheckTransactionsOnShards runs the driver's own tests on a cluster of two shards.
func CheckTransactionsOnShards(t *testing.T, cluster *daemon.Sharded, url string) {
	const onFirst, onSecond = int64(0), int64(store.Partitions - 1)
	ctx, halves, s := t.Context(), store.Declare[half]("halves"), open(t, url)
	db := commit.Unwrap(s)
	must(t, db.Start(ctx, upgrade.Schema{Version: 1, Kinds: []*store.Kind{halves.Kind}}))
	put := func(count int64) error {
		b := db.Begin()
		halves.Put(b, &half{Partition: onFirst, Count: count})
		halves.Put(b, &half{Partition: onSecond, Count: count})
		return db.Commit(ctx, b)
	}
	count := func(partition int64) int64 {
		rec, err := halves.Get(ctx, db, store.Cluster, partition)
		must(t, err)
		return rec.Count
	}
	must(t, put(1))

	t.Run("ReadsSeeBothHalvesOfACommit", func(t *testing.T) {
		_, err := cluster.Shards[1].Members[0].Run(ctx, bson.D{
			{Key: "configureFailPoint", Value: "failCommand"}, {Key: "mode", Value: bson.M{"times": 1}},
			{Key: "data", Value: bson.M{"failCommands": bson.A{"commitTransaction"}, "failInternalCommands": true, "blockConnection": true, "blockTimeMS": 2000}},
		})
		must(t, err)
		done := make(chan error, 1)
		go func() { done <- put(2) }()
		for count(onFirst) != 2 && len(done) == 0 {
			continue
		}
		if got := count(onSecond); got != 2 {
			t.Errorf("after the new record on one shard, the other has the count %d", got)
		}
		must(t, <-done)
	})

	t.Run("AnIdleFlushIsAbortedAndACallersTransactionIsNot", func(t *testing.T) {
		lock := func(tx store.Tx, partition int64) store.Tx {
			_, err := tx.Add(ctx, halves.Kind, []any{store.Cluster, partition}, 10)
			must(t, err)
			return tx
		}
		flush, err := s.driver.Begin(ctx, store.Flush)
		must(t, err)
		lent, err := s.driver.begin(ctx, s.driver.database, readconcern.Local())
		must(t, err)
		lock(flush, onFirst)
		lock(lent, onSecond)
		for _, router := range cluster.Routers {
			must(t, open(t, "mongodb://"+router.Address).driver.abortDead(ctx, 0))
		}
		if err := flush.Commit(ctx); err == nil {
			t.Error("the flush has committed")
		}
		must(t, lent.Commit(ctx))
	})
}
