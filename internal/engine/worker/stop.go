package worker

import (
	"context"
	"time"
)

// Running returns the jobs whose outcome is not stored yet.
func (p *Pool[J]) Running() []J {
	p.mu.Lock()
	defer p.mu.Unlock()
	jobs := make([]J, 0, len(p.running))
	for r := range p.running {
		jobs = append(jobs, r.job)
	}
	return jobs
}

// Withdraw cancels the context of a job's handler, if it runs here.
func (p *Pool[J]) Withdraw(key int64) {
	for _, r := range p.runsOf(key) {
		r.cancel(errLeaseLost)
	}
}

func (p *Pool[J]) runsOf(key int64) (runs []*run[J]) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for r := range p.running {
		if p.Source.Key(r.job) == key {
			runs = append(runs, r)
		}
	}
	return runs
}

// Wait returns once no slot is in use and every outcome is reported.
func (p *Pool[J]) Wait(ctx context.Context) error {
	p.mu.Lock()
	if p.busy == 0 {
		p.mu.Unlock()
		return nil
	}
	if p.idle == nil {
		p.idle = make(chan struct{})
	}
	idle := p.idle
	p.mu.Unlock()
	select {
	case <-idle:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Stop takes no more jobs and waits for the running ones. When ctx ends, it
// cancels their handlers and frees their leases.
func (p *Pool[J]) Stop(ctx context.Context) {
	p.mu.Lock()
	p.closed = true
	p.dismiss()
	p.mu.Unlock()
	if p.Wait(ctx) == nil {
		return
	}
	p.mu.Lock()
	p.aborted = true
	for r := range p.running {
		r.cancel(errStopped)
	}
	p.mu.Unlock()
	grace, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if p.Wait(grace) == nil {
		return
	}
	// These handlers ignore their context, and must not keep their jobs.
	release, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	for _, job := range p.Running() {
		_ = p.Source.Release(release, job) // if that fails, the lease runs out
	}
}
