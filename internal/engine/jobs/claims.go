package jobs

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// Activations on one node would all find the same first jobs, and all but one
// would lose the commit. So each claims its jobs and keys in memory, and the others
// look past them. Between nodes, the records' revisions decide.

// claimSet is the jobs and keys of one queue that are being leased here.
type claimSet struct {
	users int           // guarded by workers.mu
	turn  chan struct{} // held by the activation that is passing the queue's gate

	// looking guards the rest, and is held during a look, so that two do not choose the same. It is no
	// mutex, because the clock of testing/synctest stands still while one is waited for.
	looking chan struct{}
	jobs    map[int64]bool
	keys    map[string]bool
	// freed is closed when keys are next given up, if somebody waits for that.
	freed chan struct{}
}

func (s *claimSet) lock()   { s.looking <- struct{}{} }
func (s *claimSet) unlock() { <-s.looking }

// claims is one activation's share of a claimSet.
type claims struct {
	workers *workers
	name    queueName
	set     *claimSet
	jobs    []int64
	keys    []string
	// passed is set if the last look passed over keys of another activation.
	passed <-chan struct{}
}

func (ws *workers) claims(name queueName) *claims {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	set := ws.claimed[name]
	if set == nil {
		if ws.claimed == nil {
			ws.claimed = map[queueName]*claimSet{}
		}
		set = &claimSet{turn: make(chan struct{}, 1), looking: make(chan struct{}, 1), jobs: map[int64]bool{}, keys: map[string]bool{}}
		ws.claimed[name] = set
	}
	set.users++
	return &claims{workers: ws, name: name, set: set}
}

// takeTurn waits until no other activation here is passing the gate. Leave also gives up
// the claims, which would hide jobs from the next.
func (c *claims) takeTurn(ctx context.Context) (leave func(), err error) {
	select {
	case c.set.turn <- struct{}{}:
		return func() { c.dropAll(); <-c.set.turn }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// awaitKeys waits until another activation has given up keys, if the last look passed over any. It
// reports whether that has happened.
func (c *claims) awaitKeys(ctx context.Context) bool {
	passed := c.passed
	if passed == nil {
		return false
	}
	c.dropAll()
	select {
	case <-passed:
		return true
	case <-time.After(step.PollInterval): // its commit is stuck, as behind a lent transaction
	case <-ctx.Done():
	}
	return false
}

// drop needs the set's lock.
func (c *claims) drop() {
	for _, key := range c.jobs {
		delete(c.set.jobs, key)
	}
	for _, hash := range c.keys {
		delete(c.set.keys, hash)
	}
	if len(c.keys) > 0 && c.set.freed != nil {
		close(c.set.freed)
		c.set.freed = nil
	}
	c.jobs, c.keys, c.passed = nil, nil, nil
}

func (c *claims) dropAll() {
	if len(c.jobs)+len(c.keys) > 0 {
		c.set.lock()
		c.drop()
		c.set.unlock()
	}
	c.passed = nil
}

func (c *claims) release() {
	c.dropAll()
	c.workers.mu.Lock()
	defer c.workers.mu.Unlock()
	c.set.users--
	if c.set.users == 0 {
		delete(c.workers.claimed, c.name)
	}
}
