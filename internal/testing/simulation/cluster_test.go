package simulation

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// cluster is one run of nodes with all their background loops, in a bubble of testing/synctest.
type cluster struct {
	*gate
	seed uint64
	// The seed chooses these for the whole run. Skew bounds how far a node's clock is off.
	lanes int
	skew  time.Duration
	// upgrading makes some processes begin with "mortise upgrade", and onCrash, if it is set, hears of each crash.
	upgrading bool
	onCrash   func()

	// goroutines has every one that the run has started.
	goroutines sync.WaitGroup
	// holders has the node that last took each partition.
	holders [store.Partitions]*member

	mu        sync.Mutex // guards the rest, and the books
	members   []*member
	books     []*book
	callers   int
	runs      map[mortise.Key][]*handlerRun
	paused    bool
	violation violation
}

// member is one process.
type member struct {
	*port
	// ctx ends when it dies, and leave is closed when it is to stop in good order.
	ctx   context.Context
	leave chan struct{}
	share store.Share

	// The cluster's lock guards these. Engine is nil until it serves.
	*mortise.Engine
	runtime         *engine.Engine
	store           mortise.Store
	leaving, failed bool
}

func (c *cluster) fail(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.violation = cmp.Or(c.violation, violation(fmt.Sprintf(format, args...)))
}

func (c *cluster) catch() {
	switch v := recover().(type) {
	case nil:
	case violation:
		c.fail("%s", v)
	default:
		panic(v)
	}
}

// guarded returns what fn reads under the cluster's lock.
func guarded[T any](c *cluster, fn func() T) T {
	c.mu.Lock()
	defer c.mu.Unlock()
	return fn()
}

func (c *cluster) update(fn func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	fn()
}

// join starts a process.
func (c *cluster) join() {
	ctx, die := context.WithCancel(context.Background())
	m := &member{port: &port{gate: c.gate, id: len(c.ports)}, ctx: ctx, leave: make(chan struct{})}
	m.crash = func() {
		if c.onCrash != nil {
			c.onCrash()
		}
		c.disconnect(m.port)
		die()
	}
	c.ports = append(c.ports, m.port)
	c.update(func() { c.members = append(c.members, m) })
	random := rand.New(rand.NewPCG(c.seed, c.random.Uint64()))
	c.say(m.port, "starts")
	c.goroutines.Go(func() {
		defer c.catch()
		if err := c.live(m, random); err != nil {
			c.say(m.port, "cannot start: ", err)
			c.update(func() { m.failed = true })
			if judge(err) == unexpected && ctx.Err() == nil {
				c.fail("node %d cannot start: %v", m.id, err)
			}
		}
	})
}

// live is the life of a process.
func (c *cluster) live(m *member, random *rand.Rand) (err error) {
	// After a lost answer a lane spends a sixth of the time limit on finding out, and some commits land later than that.
	db := commit.New(m.driver(), commit.Options{Logger: quiet(), Lanes: c.lanes, LockTimeout: 6 * time.Second, Seed: random.Uint64()})
	defer func() { ok(db.Close()) }()
	switch command := random.IntN(6); {
	case c.upgrading && command == 0:
		err = mortise.PrepareUpgrade(m.ctx, commit.Wrap(db), nil)
	case c.upgrading && command == 1:
		err = mortise.Upgrade(m.ctx, commit.Wrap(db), nil)
	}
	if err != nil {
		return err
	}
	skew := time.Duration(random.Int64N(2*c.skew.Milliseconds()+1))*time.Millisecond - c.skew
	var runtime *engine.Engine
	e, err := mortise.New(m.ctx, commit.Wrap(db), func(s *engine.Settings) {
		s.Logger, s.Now = quiet(), func() time.Time { return time.Now().Add(skew) }
		s.Limits.MemoryBytes, s.ParsedBy = memoryBytes, c.database.parsed
		s.Inspect = func(r *engine.Engine) { runtime = r }
	})
	if err != nil {
		return err
	}
	defer e.Close()
	worker, err := mortise.Handle(e, "work", c.handler(m), mortise.WithLease(jobLease), mortise.WithConcurrency(1+random.IntN(8)))
	if err != nil {
		return err
	}
	c.update(func() { m.Engine, m.runtime, m.store = e, runtime, commit.Wrap(db) })
	select {
	case <-m.ctx.Done():
	case <-m.leave:
		ctx, cancel := context.WithTimeout(m.ctx, 100*time.Millisecond)
		defer cancel()
		worker.Stop(ctx)
	}
	return nil
}

// running returns the processes that have not ended, and serving those of them that take calls.
func (c *cluster) running() []*member {
	return guarded(c, func() []*member {
		return slices.DeleteFunc(slices.Clone(c.members), func(m *member) bool { return m.dead.Load() || m.leaving || m.failed })
	})
}

func (c *cluster) serving() []*member {
	running := c.running()
	return guarded(c, func() []*member { return slices.DeleteFunc(running, func(m *member) bool { return m.Engine == nil }) })
}

// mishap is a move that does something to one process.
func mishap(what string, weight int, do func(*cluster, *member)) action {
	return action{weight, func(c *cluster) {
		if all := c.running(); len(all) > 0 {
			m := all[c.random.IntN(len(all))]
			c.say(m.port, what)
			do(c, m)
		}
	}}
}

func mishaps() []action {
	return []action{
		mishap("crashes", 3, func(_ *cluster, m *member) { m.crash() }),
		mishap("stalls", 3, func(c *cluster, m *member) { m.stalled = c.trouble(c.upTo(5 * time.Second)) }),
		mishap("is cut off", 2, func(c *cluster, m *member) { m.cut = c.trouble(c.upTo(5 * time.Second)) }),
		mishap("leaves", 2, func(c *cluster, m *member) {
			c.trouble(time.Second)
			c.update(func() { m.leaving = true })
			close(m.leave)
		}),
		{4, func(c *cluster) {
			if len(c.running()) < 4 {
				c.join()
			}
		}},
	}
}

// wait lets time pass or so many calls go on, if that is not -1, and notes how the shares change.
func (c *cluster) wait(d time.Duration, calls int) {
	c.pass(d, calls)
	if v := guarded(c, func() violation { return c.violation }); v != "" {
		panic(v)
	}
	for _, m := range c.serving() {
		share := m.runtime.Share()
		if share == m.share {
			continue
		}
		c.say(m.port, "holds the partitions from ", share.First, " to ", share.End-1)
		reached := map[event]bool{}
		for _, partition := range share.List() {
			before := c.holders[partition]
			c.holders[partition] = m
			switch now := time.Now(); {
			case before == nil || before == m:
			case before.dead.Load():
				reached[fromCrashed] = true
			case guarded(c, func() bool { return before.leaving }):
				reached[fromLeft] = true
			case now.Before(before.stalled) || now.Before(before.cut):
				reached[fromStalled], reached[sharesOverlap] = true, reached[sharesOverlap] || before.runtime.Share().Has(partition)
			case m.share == store.Share{}:
				reached[toJoined] = true
			}
		}
		for e, was := range reached {
			if was {
				c.count(e)
			}
		}
		m.share = share
	}
}

// divided reports whether each partition is in the share of exactly one node that runs.
func (c *cluster) divided() bool {
	var all []int64
	for _, m := range c.serving() {
		all = append(all, m.runtime.Share().List()...)
	}
	slices.Sort(all)
	return slices.Equal(all, store.AllPartitions().List())
}

// shutDown ends every process, and returns once their goroutines have.
func (c *cluster) shutDown() {
	c.onCrash = nil
	c.admit()
	for _, m := range c.members {
		m.crash()
	}
	for _, tx := range slices.Clone(c.open) {
		ok(c.end(tx, false))
	}
	c.goroutines.Wait()
}
