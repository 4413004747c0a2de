package jobs

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// WorkerConfig describes a handler in this process.
type WorkerConfig struct {
	// Tenant is empty for a handler that works for every tenant.
	Tenant, Type string
	Concurrency  int
	Lease        time.Duration
	// Variables names those that the handler needs. None means all.
	Variables []string
	// Declare, unless it is nil, stores the type's settings before the handler takes a job.
	Declare func(context.Context) error
	Handle  func(context.Context, *Activated) (any, error)
	// Report stores what Handle returned.
	Report func(ctx context.Context, job Ref, result any, failure error) error
}

// Worker runs a handler in this process.
type Worker struct {
	WorkerConfig
	runner     *step.Runner
	dispatcher *Dispatcher
	pool       *worker.Pool[*Activated]
	woken      <-chan struct{}
	quit       func()

	// The next job is due at next, and a limit lets one start at opens. Both are 0 for never.
	next, opens atomic.Int64
	// drained is the revision of the marks under which the last look left no job waiting, or -1.
	// A new mark may end a pause. Unseen counts the jobs that this node has stored since.
	drained, unseen atomic.Int64

	mu sync.Mutex
	// The shard and the tenant that were served last, so that they take turns.
	lastShard  int
	lastTenant string
}

// workers is a node's handlers.
type workers struct {
	mu      sync.RWMutex
	byType  map[string][]*Worker
	claimed map[queueName]*claimSet
}

// Work starts a handler.
func (d *Dispatcher) Work(r *step.Runner, c WorkerConfig) (*Worker, error) {
	err := r.Limits.Identifier("job type", c.Type)
	if err == nil && c.Tenant != "" {
		err = r.Limits.RunningTenant(c.Tenant)
	}
	switch {
	case err != nil:
		return nil, err
	case c.Concurrency < 1 || c.Lease <= 0:
		return nil, fault.New(fault.InvalidRequest, "a handler's concurrency and lease must be above zero")
	case r.Draining.Err() != nil:
		return nil, step.DrainingError()
	}
	taken := fault.New(fault.InvalidRequest, "job type %q has a handler already", c.Type)
	if other := d.workers.serving(c.Tenant, c.Type); other != nil && other.Tenant == c.Tenant {
		return nil, taken
	}
	if c.Declare != nil {
		if err := c.Declare(r.Lifetime); err != nil {
			return nil, err
		}
	}
	w := &Worker{WorkerConfig: c, runner: r.On(r.DB), dispatcher: d}
	w.pool = worker.New(worker.Config[*Activated]{
		Source: source{w}, Handle: c.Handle, Concurrency: c.Concurrency, Lease: c.Lease,
		Timeout: func(job *Activated) time.Duration { return job.timeout() }, Logger: r.Logger.With("type", c.Type),
	})
	w.noteBacklog()
	ctx, cancel := context.WithCancel(r.Draining)
	woken, unwatch := r.DB.Watch(jobTopic(c.Type))
	w.woken, w.quit = woken, sync.OnceFunc(func() { cancel(); unwatch() })
	if !d.workers.add(w) {
		w.quit()
		return nil, taken
	}
	if !r.Manual {
		r.Background.Go(func() { w.pool.Poll(ctx) })
	}
	return w, nil
}

// Stop takes no more jobs, and waits for the running ones until ctx ends. Then
// it cancels them and frees their leases.
func (w *Worker) Stop(ctx context.Context) {
	w.quit()
	w.pool.Stop(ctx)
	w.dispatcher.workers.remove(w)
}

func (ws *workers) add(w *Worker) bool {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if slices.ContainsFunc(ws.byType[w.Type], func(other *Worker) bool { return other.Tenant == w.Tenant }) {
		return false
	}
	if ws.byType == nil {
		ws.byType = map[string][]*Worker{}
	}
	ws.byType[w.Type] = append(ws.byType[w.Type], w)
	return true
}

func (ws *workers) remove(w *Worker) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	ws.byType[w.Type] = slices.DeleteFunc(ws.byType[w.Type], func(other *Worker) bool { return other == w })
}

// all returns the workers in a fixed order.
func (ws *workers) all() []*Worker {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	var all []*Worker
	for _, list := range ws.byType {
		all = append(all, list...)
	}
	slices.SortFunc(all, func(a, b *Worker) int { return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Tenant, b.Tenant)) })
	return all
}

// serving returns the worker for a tenant's jobs of one type: the tenant's own,
// else the one for all tenants, else nil.
func (ws *workers) serving(tenant, jobType string) (found *Worker) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	for _, w := range ws.byType[jobType] {
		if w.Tenant == tenant || w.Tenant == "" && found == nil {
			found = w
		}
	}
	return found
}

// reserve takes a slot for a new job, and returns its worker or nil.
func (ws *workers) reserve(u *rules, now time.Time) *Worker {
	if w := ws.serving(u.queue.tenant, u.queue.jobType); w != nil && w.reserve(u, now) {
		return w
	}
	return nil
}

// reserve takes a slot for a new job, unless a stored job should have it.
func (w *Worker) reserve(u *rules, now time.Time) bool {
	if next := w.next.Load(); w.drained.Load() != u.mark || next != 0 && next <= now.UnixMilli() {
		return false
	}
	return int64(w.pool.Free()) > w.unseen.Load() && w.pool.Reserve()
}

// noteBacklog finds out whether a handler that starts has stored jobs to do before any new one.
func (w *Worker) noteBacklog() {
	ctx, cancel := context.WithTimeout(w.runner.Lifetime, step.PollInterval)
	defer cancel()
	where := []store.Cond{store.Eq("type", w.Type), store.Set("offered")}
	if w.Tenant != "" {
		where = append(where, store.Tenant(w.Tenant))
	}
	w.drained.Store(-1) // if the store does not answer, the first activation finds out
	if mark, err := w.runner.Mark(ctx, true); err == nil {
		if n, err := Records.Count(ctx, w.runner.Conn, store.Query{AllTenants: true, Where: where, Limit: 1}); err == nil && n == 0 {
			w.drained.Store(mark)
		}
	}
}

func (w *Worker) request(n int) ActivateRequest {
	return ActivateRequest{Type: w.Type, Max: n, Lease: w.Lease, Worker: localWorker, Variables: w.Variables}
}

func (ws *workers) withdraw(jobType string, key int64) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	for _, w := range ws.byType[jobType] {
		w.pool.Withdraw(key)
	}
}
