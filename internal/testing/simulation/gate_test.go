package simulation

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing/synctest"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// op is what a call does, as the trace says it.
type op string

const (
	reads     op = "reads"
	begins    op = "begins"
	writes    op = "writes"
	commits   op = "commits"
	rollsBack op = "rolls back"
	alters    op = "alters"
	notifies  op = "notifies"
)

// call is a request to the database that waits at the gate: first to be made, and then perhaps for its answer.
type call struct {
	port   *port
	op     op
	table  string
	tx     *gatedTx
	locks  []store.RecordID
	writes []*store.Write
	topics []string
	run    func(context.Context) error

	answer    chan error
	abandoned atomic.Bool
	// held is when it may go on, and patience when it stops waiting for a lock.
	held, patience time.Time
	// judged says that it has had its chance of a fault, and made that only its answer is left.
	judged, made bool
	err          error
}

// ends is true of a call that goes on without its caller.
func (c *call) ends() bool { return c.op == commits || c.op == rollsBack }

var (
	errFailed = fault.New(fault.StoreUnavailable, "simulated: the database cannot be reached")
	errLost   = fault.New(fault.CommitUnknown, "simulated: the answer was lost")
)

// gate stands between the nodes and the database. Whenever all goroutines are blocked, it
// lets one call go on, which the seed picks. If none can, it lets virtual time pass.
//
// It makes one call at a time, so the database must never wait for a lock. The gate therefore
// keeps the locks itself, as each store does, and has calls wait in virtual time.
type gate struct {
	*journal
	database *database
	random   *rand.Rand
	// faults is the percentage of commits that meet one. Other calls meet fewer.
	faults int
	// deaf loses every notification, so that only polls find work.
	deaf bool
	// sharded has the nodes take the database for a sharded one.
	sharded   bool
	exclusive atomic.Pointer[port]
	// troubled is until when, in Unix nanoseconds, a fault or a delay may have held up a node.
	troubled atomic.Int64

	mu       sync.Mutex
	arrivals []*call
	arrived  chan struct{}

	ports   []*port
	waiting []*call
	open    []*gatedTx
	// busy counts the calls since time last passed by itself.
	busy int
}

func (g *gate) chance(percent int) bool { return g.random.IntN(100) < percent }

func (g *gate) upTo(d time.Duration) time.Duration {
	return time.Duration(1+g.random.Int64N(d.Milliseconds())) * time.Millisecond
}

// trouble returns the time after d, until which nodes may be held up.
func (g *gate) trouble(d time.Duration) time.Time {
	until := time.Now().Add(d)
	g.troubled.Store(max(g.troubled.Load(), until.UnixNano()))
	return until
}

// await is called by the nodes.
func (g *gate) await(ctx context.Context, c *call) error {
	if c.port.dead.Load() {
		time.Sleep(10 * time.Millisecond) // so that a loop which tries again at once lets time pass
		return errFailed
	}
	c.answer = make(chan error, 1)
	g.mu.Lock()
	g.arrivals = append(g.arrivals, c)
	g.mu.Unlock()
	select {
	case g.arrived <- struct{}{}:
	default:
	}
	select {
	case err := <-c.answer:
		return err
	case <-ctx.Done():
		c.abandoned.Store(true)
		if c.op == commits {
			return errLost
		}
		return ctx.Err()
	}
}

// pass lets calls go on until a time has passed, or so many have.
func (g *gate) pass(d time.Duration, calls int) {
	for end := time.Now().Add(d); ; calls-- {
		g.admit()
		now := time.Now()
		if calls == 0 || !now.Before(end) {
			return
		}
		c, next := g.choose(now, end)
		if c == nil {
			g.idle(next.Sub(now))
			continue
		}
		g.serve(c)
		g.busy++
		if g.busy%32 == 0 { // work takes time
			time.Sleep(time.Millisecond)
		}
		if g.busy == 50_000 {
			panic(violation("the nodes never stop calling the database"))
		}
	}
}

// admit waits until all goroutines are blocked, and takes in their calls in an order that their scheduling does not decide.
func (g *gate) admit() {
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	slices.SortStableFunc(g.arrivals, func(a, b *call) int {
		return cmp.Or(a.port.id-b.port.id, cmp.Compare(a.op, b.op), strings.Compare(a.table, b.table))
	})
	for _, c := range g.arrivals {
		if p := c.port; c.beginsFlush() {
			p.flushes = append(p.flushes, c.tx)
			if len(p.flushes) > 1 {
				g.count(twoFlushes)
			}
		}
	}
	g.waiting, g.arrivals = append(g.waiting, g.arrivals...), g.arrivals[:0]
	select {
	case <-g.arrived:
	default:
	}
}

func (g *gate) idle(d time.Duration) {
	g.busy = 0
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-g.arrived:
	case <-timer.C:
	}
}

// choose takes one of the calls that can go on, or returns when the first will.
func (g *gate) choose(now, next time.Time) (chosen *call, _ time.Time) {
	g.waiting = slices.DeleteFunc(g.waiting, func(c *call) bool { return c.abandoned.Load() && !c.ends() })
	ready, place := 0, 0
	for i, c := range g.waiting {
		at := latest(c.held, c.port.stalled)
		if !at.After(now) && g.locked(c) {
			if c.patience.IsZero() {
				c.patience = now.Add(g.lockWait(c))
			}
			at = c.patience
		}
		if at.After(now) {
			next = earliest(next, at)
			continue
		}
		ready++
		if g.random.IntN(ready) == 0 {
			chosen, place = c, i
		}
	}
	if chosen != nil {
		g.waiting = slices.Delete(g.waiting, place, place+1)
	}
	return chosen, next
}

func latest(times ...time.Time) time.Time   { return slices.MaxFunc(times, time.Time.Compare) }
func earliest(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }

// locked reports whether the database would have c wait. MongoDB refuses a write in place of that.
func (g *gate) locked(c *call) bool {
	if c.made || c.op != begins && c.op != writes && c.op != alters {
		return false
	}
	return slices.ContainsFunc(g.open, func(other *gatedTx) bool {
		switch {
		case other == c.tx:
			return false
		case g.database.store == testdb.SQLite:
			return other.writing
		case c.op == alters:
			return true
		}
		return g.database.store != testdb.MongoDB && slices.ContainsFunc(c.locks, func(id store.RecordID) bool { return slices.Contains(other.locks, id) })
	})
}

func (g *gate) lockWait(c *call) time.Duration {
	if c.tx != nil && c.tx.mode == store.Edit {
		return 30 * time.Second
	}
	return 100 * time.Millisecond
}

// serve takes a call one step further.
func (g *gate) serve(c *call) {
	switch {
	case c.made:
		g.deliver(c, c.err)
	case g.locked(c):
		g.count(lockTimesOut)
		g.trouble(0)
		g.deliver(c, store.ErrBusy)
	case time.Now().Before(c.port.cut) && c.op != rollsBack:
		g.refuse(c)
	case c.judged || !g.strike(c):
		g.deliver(c, g.make(c))
	}
}

// make sends a call to the database.
func (g *gate) make(c *call) (err error) {
	tx := c.tx
	switch {
	case c.op == notifies:
		for _, p := range g.ports {
			if wake := p.wake.Load(); p != c.port && wake != nil && !p.dead.Load() {
				for _, topic := range c.topics {
					(*wake)(topic)
				}
			}
		}
	case c.ends():
		err = g.end(tx, c.op == commits)
	default:
		err = g.database.outside(func(ctx context.Context) (err error) {
			if tx != nil && tx.real == nil {
				if tx.real, err = g.database.Begin(ctx, tx.mode); err != nil {
					return err
				}
				g.open = append(g.open, tx)
			}
			return c.run(ctx)
		})
		if tx != nil && c.op != reads {
			tx.writing, tx.locks = true, append(tx.locks, c.locks...)
		}
	}
	g.record(c, err)
	return err
}

func (g *gate) end(tx *gatedTx, commit bool) error {
	real := tx.real
	if real == nil {
		return nil
	}
	tx.real, g.open = nil, slices.DeleteFunc(g.open, func(other *gatedTx) bool { return other == tx })
	if commit {
		return g.database.outside(real.Commit)
	}
	return g.database.outside(real.Rollback)
}

func (g *gate) deliver(c *call, err error) {
	if p, i := c.port, slices.Index(c.port.flushes, c.tx); c.ends() && i >= 0 {
		if i > 0 && err == nil {
			g.count(flushOvertakes)
		}
		if len(p.flushes) > 1 && errors.Is(err, errLost) {
			g.count(flushLostBesideAnother)
		} else if len(p.flushes) > 1 && err != nil {
			g.count(flushFailsBesideAnother)
		}
		p.flushes = slices.Delete(p.flushes, i, i+1)
	}
	select {
	case c.answer <- err:
	default: // a commit that lands late has had its answer
	}
}

// refuse fails a call that never reached the database.
func (g *gate) refuse(c *call) {
	g.trouble(0)
	err := error(errFailed)
	if c.ends() {
		ok(g.end(c.tx, false))
		if g.chance(50) {
			err = errLost
		}
	}
	g.record(c, err)
	g.deliver(c, err)
}

// hold has a call, or its answer, wait.
func (g *gate) hold(c *call, e event) {
	d := g.upTo(200 * time.Millisecond)
	if g.chance(15) {
		d = g.upTo(2 * time.Second)
	}
	c.held, g.waiting = g.trouble(d), append(g.waiting, c)
	g.happen(c.port, e, " by ", d, ": ", c.op, " ", c.table)
}

// strike may do a call some harm, and reports whether it has.
func (g *gate) strike(c *call) bool {
	c.judged = true
	odds, lasting := 800, c.op == commits || c.op == alters
	if lasting {
		odds = 100
	}
	if c.op == rollsBack || g.random.IntN(odds) >= g.faults {
		return false
	}
	choices := []event{callIsLate, callIsLate, answerIsLate, answerIsLate, callFails}
	if c.op == commits {
		choices = append(choices, callIsLate, answerIsLost, answerIsLost, commitLandsLate)
	}
	if lasting && g.chance(6) {
		choices = []event{crashAfterWrite}
	}
	switch e := choices[g.random.IntN(len(choices))]; e {
	case callIsLate:
		g.hold(c, e)
	case answerIsLate:
		c.made, c.err = true, g.make(c)
		g.hold(c, e)
	case callFails:
		g.happen(c.port, e)
		g.refuse(c)
	case answerIsLost:
		g.trouble(0)
		g.happen(c.port, e)
		g.deliver(c, cmp.Or(g.make(c), error(errLost)))
	case commitLandsLate: // its caller hears that the connection broke, while the database still has the transaction
		g.deliver(c, errLost)
		g.hold(c, e)
	case crashAfterWrite:
		_ = g.make(c) // nobody hears of it
		g.happen(c.port, e)
		c.port.crash()
		g.deliver(c, errFailed)
	}
	return true
}

// disconnect does what the database does when a process has died. A commit that is on its way may still land.
func (g *gate) disconnect(p *port) {
	p.dead.Store(true)
	p.stalled, p.cut = time.Time{}, time.Time{}
	g.trouble(0)
	var landing []*gatedTx
	g.waiting = slices.DeleteFunc(g.waiting, func(c *call) bool {
		if c.port != p {
			return false
		}
		g.deliver(c, errFailed)
		if c.op == commits && !c.made && g.chance(50) {
			c.judged, landing = true, append(landing, c.tx)
			return false
		}
		return true
	})
	for _, tx := range slices.Clone(g.open) {
		if tx.port == p && !slices.Contains(landing, tx) {
			ok(g.end(tx, false))
		}
	}
}
