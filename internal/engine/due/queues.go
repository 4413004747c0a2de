package due

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// The separate queues share one page, but each gets at least smallPage. A queue with
	// fewer items than that goes back into the common one.
	smallPage   = 16
	maxSeparate = 64
	// maxStuck bounds the items under way that the common queue looks past.
	maxStuck = 8 * pageSize
	// patience is how long the next page waits for an item that is stuck, as behind a
	// lent transaction.
	patience = 250 * time.Millisecond
)

// queue names the due work of one tenant, or of one family if root is set. The zero
// value is the common queue: all work that has no separate one.
type queue struct {
	tenant string
	root   int64
}

// Watch does the work of the node's share as it falls due, until the node drains.
func (sc *Scheduler) Watch() {
	r := sc.runner
	defer r.DB.Follow(r.WakeIfDue)()
	var past scanStart
	for r.Draining.Err() == nil {
		r.Alarm.At.Store(0)
		p := sc.startPage(queue{}, &past)
		if p.separated || p.full && p.wait() {
			continue
		}
		pause := min(r.Until(p.next), past.untilWholeLook())
		r.Alarm.At.Store(r.Clock().Add(pause).UnixMilli())
		r.Sleep(r.Lifetime, r.Alarm.Ring, pause)
	}
}

// serve works through a separate queue, until that is short.
func (sc *Scheduler) serve(q queue) {
	var past scanStart
	healthy := true
	for more := true; more && healthy; {
		p := sc.startPage(q, &past)
		more, healthy = p.length >= smallPage, p.wait()
	}
	sc.mu.Lock()
	delete(sc.separate, q)
	sc.mu.Unlock()
	if healthy {
		sc.runner.Alarm.Wake()
	}
}

// page is the items that one look at a queue has found.
type page struct {
	// length counts those that are due, and next is when the first of the others will be.
	length int
	next   int64
	// full says that more may be due, and separated that some have got a queue of their own.
	full, separated bool
	ended           chan error
}

// wait waits a little for the page's items. It reports false if the database has failed.
func (p page) wait() bool {
	select {
	case err := <-p.ended:
		return !step.IsOutage(err)
	case <-time.After(patience):
		return true
	}
}

// startPage starts the first items of a queue that are due.
func (sc *Scheduler) startPage(q queue, past *scanStart) page {
	r := sc.runner
	ctx, cancel := context.WithTimeout(r.Lifetime, step.RoundLimit)
	sel, now, began := sc.selectionOf(q), r.Clock().UnixMilli(), time.Now()
	sel.where = append(sel.where, past.skip(began))
	items, err := sc.find(ctx, r.Share(), now+step.PollInterval.Milliseconds(), sel)
	past.note(began, items, now)
	p := page{ended: make(chan error, 1)}
	if i := slices.IndexFunc(items, func(item item) bool { return item.due > now }); i >= 0 {
		items, p.next = items[:i], items[i].due
	}
	p.length, p.full = len(items), len(items) >= min(sel.limit, pageSize)
	if p.full {
		items, p.separated = sc.separateLongest(q, items)
	}
	var group errgroup.Group
	started := sc.claim(items)
	for _, item := range started {
		group.Go(func() error {
			err := sc.do(ctx, item)
			sc.release(q, item, err)
			return err
		})
	}
	r.Background.Go(func() {
		defer cancel()
		if err == nil {
			err = group.Wait()
		}
		if err != nil && r.Lifetime.Err() == nil {
			r.Logger.Warn("due work failed, and will be tried again", "error", err)
		}
		// A page of items that were all under way before has nothing to report.
		if err != nil || len(started) > 0 || len(items) == 0 {
			p.ended <- err
		}
	})
	return p
}

// selectionOf selects a queue's work, without that of the separate queues within it.
func (sc *Scheduler) selectionOf(q queue) selection {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	sel := selection{onlyRoot: q.root}
	var tenants []string
	for other := range sc.separate {
		if other.root == 0 {
			tenants = append(tenants, other.tenant)
		} else if q.tenant == "" || q.tenant == other.tenant {
			sel.skipRoots = append(sel.skipRoots, other.root)
		}
	}
	if q.tenant != "" {
		sel.where, sel.limit = []store.Cond{store.Tenant(q.tenant)}, max(pageSize/len(sc.separate), smallPage)
		return sel
	}
	if len(tenants) > 0 {
		sel.where = []store.Cond{store.Not(store.In("tenant", tenants...))}
	}
	sel.limit = pageSize + min(len(sc.running), maxStuck)
	return sel
}

// separateLongest gives a queue of its own to the tenant with the most items of the
// common queue, or to the family with the most of a tenant's. It returns the other items.
func (sc *Scheduler) separateLongest(q queue, items []item) (rest []item, separated bool) {
	within := func(item item) queue {
		if q.tenant == "" {
			return queue{tenant: item.tenant}
		}
		return item.queue
	}
	var longest queue
	lengths := map[queue]int{}
	for _, item := range items {
		if inner := within(item); inner != q {
			lengths[inner]++
			if lengths[inner] > lengths[longest] {
				longest = inner
			}
		}
	}
	sc.mu.Lock()
	defer sc.mu.Unlock()
	if lengths[longest] < smallPage || len(sc.separate) >= maxSeparate || sc.separate[longest] {
		return items, false
	}
	sc.separate[longest] = true
	sc.runner.Background.Go(func() { sc.serve(longest) })
	return slices.DeleteFunc(items, func(item item) bool { return within(item) == longest }), true
}

// claim returns up to a page of the items that are not under way, and marks them so.
func (sc *Scheduler) claim(items []item) (claimed []item) {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	for _, item := range items {
		if !sc.running[item.record] && len(claimed) < pageSize {
			sc.running[item.record], claimed = true, append(claimed, item)
		}
	}
	return claimed
}

// release ends an item. It may be due again at once, as an instance's next slice is, so
// the common queue looks again unless a separate one will.
func (sc *Scheduler) release(q queue, item item, err error) {
	sc.mu.Lock()
	defer sc.mu.Unlock()
	delete(sc.running, item.record)
	if !sc.separate[q] && !step.IsOutage(err) {
		sc.runner.Alarm.Wake()
	}
}
