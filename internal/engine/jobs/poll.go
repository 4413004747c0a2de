package jobs

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
)

// A long poll that has found fewer jobs than it asked for takes new ones as this
// node creates them. Their records are born leased, which saves two reads and a commit.

// poll is one turn of a long poll. All but its constants is guarded by polls.mu.
type poll struct {
	runner *step.Runner
	polls  *polls
	name   queueName
	ActivateRequest
	// arrived is called when a job has been handed over.
	arrived  func()
	maxBytes int

	mark     int64 // of the rules by which it found the queue empty
	room     int   // how many more jobs steps may promise it
	promised int   // jobs whose commit is under way
	jobs     []*Activated
	bytes    int
	kept     chan struct{} // closed once no promise is open, if somebody waits for that
	gone     bool
}

// polls holds those that have room, oldest first.
type polls struct {
	mu   sync.Mutex
	open map[queueName][]*poll
}

// offer lets steps promise p up to n jobs. It accepts nil.
func (p *poll) offer(n int, mark int64) {
	if p == nil || n == 0 {
		return
	}
	ps := p.polls
	ps.mu.Lock()
	defer ps.mu.Unlock()
	if ps.open == nil {
		ps.open = map[queueName][]*poll{}
	}
	p.room, p.mark, ps.open[p.name] = n, mark, append(ps.open[p.name], p)
}

// withdraw ends the offer, and returns how many jobs p has or may yet get. It accepts nil.
func (p *poll) withdraw() int {
	if p == nil {
		return 0
	}
	ps := p.polls
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.remove(p)
	return p.promised + len(p.jobs)
}

func (ps *polls) remove(p *poll) {
	if rest := slices.DeleteFunc(ps.open[p.name], func(other *poll) bool { return other == p }); len(rest) > 0 {
		ps.open[p.name] = rest
	} else {
		delete(ps.open, p.name)
	}
}

// promise returns a poll that takes one more job, or nil. Start or Unreserve must follow.
func (ps *polls) promise(name queueName, mark int64, reporting reportPolls) *poll {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	open := ps.open[name]
	for i, p := range open {
		if p.room == 0 || p.mark != mark {
			continue
		}
		if own := reporting.inPlaceOf(p); own != nil {
			ps.open[name] = append(slices.Delete(open, i, i+1), p)
			p = own
		}
		p.room, p.promised = p.room-1, p.promised+1
		return p
	}
	return nil
}

// Unreserve takes back a promise.
func (p *poll) Unreserve() { p.Start(nil) }

// Start keeps a promise, with a job whose lease is committed.
func (p *poll) Start(job *Activated) {
	ps := p.polls
	ps.mu.Lock()
	defer ps.mu.Unlock()
	switch {
	case job == nil:
		p.room++
	case p.gone || p.bytes > p.maxBytes:
		giveBack(p.runner, job)
	default:
		p.jobs, p.bytes = append(p.jobs, job), p.bytes+len(job.Variables)
		p.arrived()
	}
	p.promised--
	if p.promised == 0 && p.kept != nil {
		close(p.kept)
		p.kept = nil
	}
}

// giveBack frees the lease of a job that reaches no worker. If that fails, the lease runs out.
func giveBack(r *step.Runner, job *Activated) {
	go func() { _ = Release(r.Lifetime, r, job.ref(), 0) }()
}

// collect ends the poll, and returns its jobs once the commits under way have ended.
func (p *poll) collect(ctx context.Context) []*Activated {
	ps := p.polls
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.remove(p)
	if p.promised > 0 {
		kept := make(chan struct{})
		p.kept = kept
		ps.mu.Unlock()
		select {
		case <-kept:
		case <-ctx.Done():
		case <-time.After(step.PollInterval): // a commit is stuck, as behind a lent transaction
		}
		ps.mu.Lock()
	}
	p.gone = true
	if ctx.Err() == nil {
		return p.jobs
	}
	for _, job := range p.jobs {
		giveBack(p.runner, job)
	}
	return nil
}
