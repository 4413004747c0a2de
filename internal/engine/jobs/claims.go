package jobs

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Activations on one node would all find the same oldest jobs, and all but one
// would lose the commit. So each claims its jobs in memory, and the others look
// past them. Between nodes, the job's revision decides.

type queueName struct{ tenant, jobType string }

// claimSet is the jobs of one tenant and type that are being leased here.
type claimSet struct {
	users int        // guarded by workers.mu
	mu    sync.Mutex // locked while looking, so that two do not choose the same
	keys  map[int64]bool
}

// claims is one activation's share of a claimSet.
type claims struct {
	*workers
	name queueName
	set  *claimSet
	mine []int64
}

func (ws *workers) claims(tenant, jobType string) *claims {
	name := queueName{tenant, jobType}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	set := ws.claimed[name]
	if set == nil {
		if ws.claimed == nil {
			ws.claimed = map[queueName]*claimSet{}
		}
		set = &claimSet{keys: map[int64]bool{}}
		ws.claimed[name] = set
	}
	set.users++
	return &claims{workers: ws, name: name, set: set}
}

// find claims up to n due jobs, in place of any that it claimed before. If there
// are fewer, next is when the following one is due, or 0. It leaves out the instances to skip.
//
// On a sharded database it asks one shard after another until it has enough, and begins
// at a random one. So jobs go out oldest first within a shard, and the shards take turns.
func (c *claims) find(ctx context.Context, r store.Reader, layout *store.Layout, n int, now int64, skip []int64) (due []*Job, next int64, err error) {
	c.set.mu.Lock()
	defer c.set.mu.Unlock()
	c.drop()
	places := []store.Cond{store.And()}
	if layout != nil {
		places = nil
		for _, partitions := range layout.Groups() {
			places = append(places, store.In(store.PartitionColumn, partitions...))
		}
		rand.Shuffle(len(places), reflect.Swapper(places))
	}
	for _, place := range places {
		where := []store.Cond{store.Eq("type", c.name.jobType), store.Tenant(c.name.tenant), store.Set("offered"), place}
		if len(skip) > 0 {
			where = append(where, store.Not(store.In("instance", skip...)))
		}
		oldest, err := Records.Find(ctx, r, store.Query{Where: where, Order: store.Asc("due", "arrival"), Limit: n - len(due) + len(c.set.keys)})
		for _, job := range oldest {
			if job.Due > now {
				next = step.Earliest(next, job.Due)
			} else if len(due) < n && !c.set.keys[job.Key] {
				c.set.keys[job.Key] = true
				c.mine, due = append(c.mine, job.Key), append(due, job)
			}
		}
		if err != nil || len(due) == n {
			return due, next, err
		}
	}
	return due, next, nil
}

func (c *claims) drop() {
	for _, key := range c.mine {
		delete(c.set.keys, key)
	}
	c.mine = nil
}

func (c *claims) release() {
	if len(c.mine) > 0 {
		c.set.mu.Lock()
		c.drop()
		c.set.mu.Unlock()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.set.users--
	if c.set.users == 0 {
		delete(c.claimed, c.name)
	}
}
