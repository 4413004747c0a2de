package worker

import (
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
)

// Most handlers end long before their first renewal. So they have no timers of their own, and
// the pool looks them over when the next thing is due.

// restFor is the longest that a goroutine waits for another job.
const restFor = time.Second

// lookBy has look run by the earliest of some times, of which any may be zero. It needs the lock.
func (p *Pool[J]) lookBy(now time.Time, times ...time.Time) {
	for _, at := range times {
		if at.IsZero() || !p.nextLook.IsZero() && !at.Before(p.nextLook) {
			continue
		}
		p.nextLook = at
		if p.watch == nil {
			p.watch = time.AfterFunc(at.Sub(now), p.look)
		} else {
			p.watch.Reset(at.Sub(now))
		}
	}
}

// look begins the renewals that are due, gives up on the handlers that hang, and ends the resting goroutines.
func (p *Pool[J]) look() {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	p.nextLook = time.Time{}
	p.dismiss()
	for r := range p.running {
		if !r.renewAt.IsZero() && !r.renewAt.After(now) {
			r.renewAt = time.Time{}
			go p.keepLease(r)
		}
		if !r.giveUpAt.IsZero() && !r.giveUpAt.After(now) {
			r.giveUpAt = time.Time{}
			go p.giveUp(r)
		}
		p.lookBy(now, r.renewAt, r.giveUpAt)
	}
}

// rest has a goroutine's next job sent to next, or nil once it is to end.
func (p *Pool[J]) rest(next chan *run[J]) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.resting = append(p.resting, next)
	if p.closed {
		p.dismiss()
	} else if len(p.resting) == 1 {
		now := time.Now()
		p.lookBy(now, now.Add(restFor))
	}
}

// dismiss ends the resting goroutines. It needs the lock.
func (p *Pool[J]) dismiss() {
	for _, next := range p.resting {
		close(next)
	}
	p.resting = nil
}

func (p *Pool[J]) keepLease(r *run[J]) {
	for ctx := r.timed; ctx.Err() == nil; {
		err := p.Source.Renew(ctx, r.job)
		switch {
		case isLost(err):
			r.cancel(errLeaseLost)
		case err != nil && ctx.Err() == nil:
			p.Logger.Warn("could not renew a lease", "job", p.Source.Key(r.job), "error", err)
		}
		_ = sleep.For(ctx, p.Lease/3)
	}
}
