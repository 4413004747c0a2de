package storetest

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// ShardsOf returns what a driver that wraps d must embed, to be sharded if d is.
func ShardsOf(d store.Driver) store.Sharded {
	if sharded, ok := d.(store.Sharded); ok {
		return sharded
	}
	return unsharded{}
}

type unsharded struct{}

func (unsharded) Layout(context.Context) (*store.Layout, error)   { return nil, nil }
func (unsharded) Distribute(context.Context, []*store.Kind) error { return nil }

// follower lies in the partition of a key that is not its own.
type follower struct {
	store.Meta
	ID     int64 `store:"id,key"`
	Leader int64 `store:"leader,partition"`
}

// replica is one of a record's copies.
type replica struct {
	store.Meta
	Partition int64 `store:"partition,key"`
}

var (
	followers = store.Declare[follower]("test_followers")
	copies    = store.Declare[replica]("test_copies")
)

func testKeysInAPartition(e *env) {
	db, random, used := e.node(), rand.New(rand.NewPCG(1, 2)), map[int64]bool{}
	for range 300 {
		n, partition := int64(store.KeyAlign)<<max(random.IntN(8)-4, 0), random.Int64N(store.Partitions+1)-1
		first, striped, err := db.KeysIn(e.ctx, n, partition)
		e.ok(err)
		equal(e, "whether the keys are striped", striped, db.Layout() != nil)
		for run := first; n > 0; n, run = n-store.KeyAlign, run+store.KeyAlign {
			equal(e, "whether a run was handed out before", used[run], false)
			used[run] = true
			if striped && partition != store.AnyPartition {
				equal(e, "the partition of a run", store.PartitionOfKey(run), partition)
			}
			if striped {
				run += store.KeyRound - store.KeyAlign
			}
		}
	}
}

func testPartitions(e *env) {
	db := e.node()
	at := func(partition int64) *follower {
		return &follower{Meta: in(acme), ID: partition, Leader: 5*store.KeyRound + partition*store.KeyAlign}
	}
	found := func(where ...store.Cond) string {
		all, err := followers.Find(e.ctx, db, store.Query{Where: append(where, store.Tenant(acme)), Order: store.Asc("id")})
		e.ok(err)
		var ids []int64
		for _, f := range all {
			ids = append(ids, f.ID)
		}
		return fmt.Sprint(ids)
	}
	e.ok(e.commit(db, func(b *store.Batch) {
		for _, partition := range []int64{0, 31, 32, 63} {
			followers.Insert(b, at(partition))
		}
	}))
	equal(e, "a share", found(store.Share{First: 31, End: 63}.Cond()), "[31 32]")
	equal(e, "those with two leaders", found(store.In("leader", at(0).Leader, at(63).Leader)), "[0 63]")
	e.ok(e.commit(db, func(b *store.Batch) {
		followers.RemoveLike(b, at(63))
		followers.Remove(b, acme, 31) // the partition is unknown, and the record is found all the same
	}))
	equal(e, "what is left", found(), "[0 32]")
	err := e.commit(db, func(b *store.Batch) {
		followers.RemoveLike(b, at(32))
		followers.Put(b, &follower{Meta: in(acme), ID: 32})
	})
	equal(e, "whether a batch may move a record", err == nil, false)
}

func testVerifyNearest(e *env) {
	db := e.node()
	for rev, round := int64(0), 0; round < 2; round++ {
		change := db.Begin()
		for partition := range int64(store.Partitions) {
			copies.Put(change, &replica{Partition: partition})
		}
		e.ok(db.Commit(e.ctx, change))
		for _, partition := range []int64{0, 63} {
			write := func(expect int64) error {
				return e.commit(db, func(b *store.Batch) {
					copies.VerifyNearest(b, expect)
					followers.Put(b, &follower{Meta: in(acme), ID: partition, Leader: partition * store.KeyAlign})
				})
			}
			e.is(write(rev), fault.Conflict)
			e.is(write(change.Rev()), nil)
		}
		rev = change.Rev()
	}
}
