package jobs

import (
	"cmp"
	"context"
	"slices"
	"sync"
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
	Handle    func(context.Context, *Activated) (any, error)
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

	mu         sync.Mutex
	lastTenant string // the one served last, so that tenants take turns
	next       int64  // when the next job is due, or 0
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
	w := &Worker{WorkerConfig: c, runner: r.On(r.DB), dispatcher: d}
	w.pool = worker.New(worker.Config[*Activated]{
		Source: source{w}, Handle: c.Handle, Concurrency: c.Concurrency, Lease: c.Lease,
		Logger: r.Logger.With("type", c.Type),
	})
	ctx, cancel := context.WithCancel(r.Draining)
	woken, unwatch := r.DB.Watch(jobTopic(c.Type))
	w.woken, w.quit = woken, sync.OnceFunc(func() { cancel(); unwatch() })
	if !d.workers.add(w) {
		w.quit()
		return nil, fault.New(fault.InvalidRequest, "job type %q has a handler already", c.Type)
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
func (ws *workers) reserve(tenant, jobType string) *Worker {
	if w := ws.serving(tenant, jobType); w != nil && w.pool.Reserve() {
		return w
	}
	return nil
}

func (ws *workers) withdraw(jobType string, key int64) {
	ws.mu.RLock()
	defer ws.mu.RUnlock()
	for _, w := range ws.byType[jobType] {
		w.pool.Withdraw(key)
	}
}

// source feeds a Worker's pool from the store.
type source struct{ *Worker }

func (s source) Activate(ctx context.Context, n int) ([]*Activated, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	req := ActivateRequest{Type: s.Type, Max: n, Lease: s.Lease, Worker: localWorker, Variables: s.Variables}
	if s.Tenant != "" {
		found, next, err := s.dispatcher.activate(ctx, s.runner, s.Tenant, req, nil)
		s.next = next
		return found, err
	}
	// Go once around the tenants that have such jobs, from where the last call stopped.
	var all []*Activated
	s.next = 0
	for from, wrapped := s.lastTenant, s.lastTenant == ""; len(all) < n; {
		first, err := Records.First(ctx, s.runner.Conn, store.Query{
			AllTenants: true,
			Where:      []store.Cond{store.Eq("type", s.Type), store.Gt("tenant", s.lastTenant), store.Set("offered")},
			Order:      store.Asc("tenant", "due"),
		})
		switch {
		case err != nil:
			return all, err
		case first == nil && !wrapped:
			s.lastTenant, wrapped = "", true
			continue
		case first == nil || wrapped && from != "" && first.Tenant > from:
			s.lastTenant = ""
			return all, nil
		}
		s.lastTenant = first.Tenant
		if s.dispatcher.workers.serving(first.Tenant, s.Type) != s.Worker {
			continue
		}
		next := first.Due
		if first.Due <= s.runner.Clock().UnixMilli() {
			var found []*Activated
			req.Max = n - len(all)
			if found, next, err = s.dispatcher.activate(ctx, s.runner, first.Tenant, req, nil); err != nil {
				return all, err
			}
			all = append(all, found...)
		}
		s.next = step.Earliest(s.next, next)
	}
	return all, nil
}

func (s source) Idle(ctx context.Context) {
	s.mu.Lock()
	next := s.next
	s.mu.Unlock()
	s.runner.Sleep(ctx, s.woken, s.runner.Until(next))
}

func (s source) Key(job *Activated) int64 { return job.Key }

func (s source) Renew(ctx context.Context, job *Activated) error {
	return Update(ctx, s.runner, job.ref(), nil, &s.Lease)
}

func (s source) Report(ctx context.Context, job *Activated, result any, failure error) error {
	return s.WorkerConfig.Report(ctx, job.ref(), result, failure)
}

func (s source) Release(ctx context.Context, job *Activated) error {
	return Release(ctx, s.runner, job.ref(), 0)
}
