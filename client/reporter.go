package client

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/fault"
)

const (
	// maxGather is the longest that a report waits for the request before it.
	maxGather = 10 * time.Millisecond
	// maxSharedBytes is the size above which a report has a request of its own.
	maxSharedBytes = 32 << 10
	// maxBatchBytes ends a batch early, well below the usual limits of servers and proxies.
	maxBatchBytes = 512 << 10
)

// reporter sends the reports of all of a client's workers in one tenant. It sends at once when
// no request is under way, and otherwise gathers reports for the next.
type reporter struct {
	tenant *Tenant

	mu      sync.Mutex
	sources []*jobSource
	waiting []*report
	running bool
	// full ends the gathering early.
	full chan struct{}
}

// report is one job's outcome on its way to the server.
type report struct {
	source *jobSource
	body   json.RawMessage
	// hasSlot says that the job's slot is kept for a next job.
	hasSlot bool
	done    chan error
}

// errSendAlone says that the server has refused a batch as a whole, which may be for one report in it.
var errSendAlone = errors.New("the batch was refused")

// join gives a worker its tenant's reporter, until it leaves.
func (t *Tenant) join(s *jobSource) (leave func()) {
	c := t.client
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.reporters[t.name]
	if r == nil {
		r = &reporter{tenant: t, full: make(chan struct{}, 1)}
		c.reporters[t.name] = r
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	s.reporter, r.sources = r, append(r.sources, s)
	return sync.OnceFunc(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		r.mu.Lock()
		defer r.mu.Unlock()
		r.sources = slices.DeleteFunc(r.sources, func(other *jobSource) bool { return other == s })
		if len(r.sources) == 0 {
			delete(c.reporters, t.name)
		}
	})
}

// submit returns the server's answer to a report.
func (r *reporter) submit(s *jobSource, body []byte, hasSlot bool) error {
	own := &report{source: s, body: body, hasSlot: hasSlot, done: make(chan error, 1)}
	r.mu.Lock()
	r.waiting = append(r.waiting, own)
	if !r.running {
		r.running = true
		go r.run()
	} else if len(r.waiting) == jobs.MaxReported {
		r.signalFull()
	}
	r.mu.Unlock()
	return <-own.done
}

func (r *reporter) signalFull() {
	select {
	case r.full <- struct{}{}:
	default:
	}
}

// run sends batches until no report waits.
func (r *reporter) run() {
	for {
		runtime.Gosched() // handlers that are about to return join this batch
		batch, next := r.take()
		if len(batch) == 0 {
			return
		}
		answered := make(chan struct{})
		go func() {
			defer close(answered)
			r.send(batch, next)
		}()
		select {
		case <-answered:
		case <-r.full:
		case <-time.After(maxGather):
		}
	}
}

// take returns the next batch, with the slots for the jobs that it asks for.
func (r *reporter) take() ([]*report, *slots) {
	r.mu.Lock()
	defer r.mu.Unlock()
	n := 0
	for bytes := 0; n < min(len(r.waiting), jobs.MaxReported) && bytes < maxBatchBytes; n++ {
		bytes += len(r.waiting[n].body)
	}
	batch := r.waiting[:n]
	r.waiting, r.running = slices.Clone(r.waiting[n:]), n > 0
	if len(r.waiting) > 0 {
		r.signalFull()
	}
	if n == 0 {
		return nil, nil
	}
	return batch, reserveSlots(batch, r.sources)
}

func (r *reporter) send(batch []*report, next *slots) {
	body := struct {
		Reports []json.RawMessage     `json:"reports"`
		Next    []operations.NextJobs `json:"next,omitempty"`
	}{make([]json.RawMessage, len(batch)), next.requests()}
	for i, report := range batch {
		body.Reports[i] = report.body
	}
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	defer cancel()
	// Handlers must not stand idle for a slow answer.
	defer time.AfterFunc(jobs.MaxHeld, next.free).Stop()
	var answer operations.ReportedJobs
	path, _ := operations.ReportJobs.Request(r.tenant.name, none{})
	_, err := r.tenant.client.send(ctx, operations.ReportJobs.Method, path, nil, body, &answer)
	var reported mortise.ReportedJobs
	if err == nil {
		reported, err = reportedOf(answer, len(batch))
	}
	switch fault.CodeOf(err) {
	case fault.InvalidRequest, fault.LimitExceeded, fault.IdentifierWhitespace, fault.NotFound:
		err = errSendAlone
	}
	for _, job := range next.start(reported.Next) {
		_ = r.tenant.ReleaseJob(ctx, job.Key, job.Activation, 0) // if that fails, the lease runs out
	}
	for i, report := range batch {
		if err != nil {
			report.done <- err
		} else {
			report.done <- reported.Errors[i]
		}
	}
}
