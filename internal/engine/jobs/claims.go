package jobs

import (
	"context"
	"sync"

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
// are fewer, next is when the following one is due, or 0.
func (c *claims) find(ctx context.Context, r store.Reader, n int, now int64) (due []*Job, next int64, err error) {
	c.set.mu.Lock()
	defer c.set.mu.Unlock()
	c.drop()
	where := []store.Cond{store.Eq("type", c.name.jobType), store.Tenant(c.name.tenant), store.Set("offered")}
	oldest, err := Records.Find(ctx, r, store.Query{Where: where, Order: store.Asc("due", "arrival"), Limit: n + len(c.set.keys)})
	for _, job := range oldest {
		switch {
		case job.Due > now:
			return due, job.Due, nil
		case len(due) < n && !c.set.keys[job.Key]:
			c.set.keys[job.Key] = true
			c.mine, due = append(c.mine, job.Key), append(due, job)
		}
	}
	return due, 0, err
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
