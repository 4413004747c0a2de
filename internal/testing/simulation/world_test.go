package simulation

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	goruntime "runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// world is one run in which a single goroutine makes every call, and the background work too.
type world struct {
	ctx    context.Context
	driver store.Driver
	random *rand.Rand
	now    time.Time
	// began is when the innermost call began. Time may pass before it commits.
	began  time.Time
	parsed *definition.Service
	// readings counts those of the database's clock.
	readings atomic.Int64
	nodes    []*node
	books    []*book
	moves    []move
	// afterCommit, if it is set, looks at the database after each commit of the engine's.
	afterCommit func()
	// calm turns faults and preemption off.
	calm  bool
	depth int

	paused, resumes int // paused is the count of resumes at the last pause that returned, plus 1
	trace           []string
	violation       violation
	faults          map[string]int
}

// node is one engine. A node that is in mid-call takes no other.
type node struct {
	*mortise.Engine
	runtime *engine.Engine
	db      *commit.DB
	link    *link
	busy    bool

	mu   sync.Mutex
	held []mortise.Job // handed straight to its handler
}

func (w *world) note(format string, args ...any) {
	w.trace = append(w.trace, strings.Repeat("  ", w.depth)+fmt.Sprintf(format, args...))
}

func (w *world) failf(format string, args ...any) {
	panic(violation(fmt.Sprintf(format, args...)))
}

// violation ends a call, and fails the run.
type violation string

// catch notes a violation before it can unwind through the engine, which would
// take it for its own.
func (w *world) catch() {
	switch v := recover().(type) {
	case nil:
	case violation:
		w.violation, w.calm = cmp.Or(w.violation, v), true
	default:
		panic(v)
	}
}

func (w *world) chance(percent int) bool { return w.random.IntN(100) < percent }

func (w *world) pick(choices ...string) string { return choices[w.random.IntN(len(choices))] }

func must[T any](v T, err error) T {
	if err != nil {
		panic(violation("unexpected error: " + err.Error()))
	}
	return v
}

func ok(err error) { must(0, err) }

func (w *world) boot() *node {
	defer func(calm bool) { w.calm = calm }(w.calm)
	w.calm = true
	n := &node{link: &link{Driver: w.driver, world: w}}
	n.db = commit.New(n.link, commit.Options{Logger: quiet()})
	n.link.db = n.db
	skew := time.Duration(w.random.IntN(20_001)-10_000) * time.Millisecond
	n.Engine = must(mortise.New(w.ctx, commit.Wrap(n.db), func(s *engine.Settings) {
		s.Manual, s.Logger, s.Now = true, quiet(), func() time.Time { return w.now.Add(skew) }
		s.Limits.MemoryBytes, s.ParsedBy = memoryBytes, w.parsed
		s.Inspect = func(r *engine.Engine) { n.runtime = r }
	}))
	must(n.db.Keys(w.ctx, 1)) // so that nodes take their blocks of keys in a fixed order
	// The handler only passes its job to the simulation, which answers it in its own time.
	must(n.runtime.Dispatcher.Work(n.runtime.Runner, jobs.WorkerConfig{
		Type: "work", Concurrency: 100, Lease: jobs.DefaultLease,
		Handle: func(_ context.Context, a *jobs.Activated) (any, error) {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.held = append(n.held, mortise.Job{Key: mortise.Key(a.Key), Tenant: a.Tenant, Instance: mortise.Key(a.Instance), Element: a.Element, Activation: a.Lease, Variables: a.Variables})
			return nil, nil
		},
		Report: func(context.Context, jobs.Ref, any, error) error { return nil },
	}))
	return n
}

func (n *node) stop() {
	ok(n.Close())
	ok(n.db.Close())
}

// handedOver returns the jobs that the node's last call leased to its own handler.
func (n *node) handedOver() []mortise.Job {
	for len(n.runtime.Dispatcher.Running()) > 0 {
		goruntime.Gosched()
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	jobs := n.held
	n.held = nil
	slices.SortFunc(jobs, func(a, b mortise.Job) int { return cmp.Compare(a.Key, b.Key) })
	return jobs
}

// preempt may run other nodes' calls while one node stands after a read.
func (w *world) preempt() {
	for !w.calm && w.depth < len(w.nodes) && w.chance(8) {
		w.faults["preemption"]++
		w.step()
	}
}

// step has an idle node make one call, for one tenant.
func (w *world) step() {
	defer w.catch()
	i := w.random.IntN(len(w.nodes))
	for w.nodes[i].busy {
		i = (i + 1) % len(w.nodes)
	}
	if w.nodes[i].link.dead {
		w.note("node %d restarts", i)
		w.nodes[i].stop()
		w.nodes[i] = w.boot()
	}
	n, b := w.nodes[i], w.books[w.random.IntN(len(w.books))]
	move := w.move()
	w.note("node %d, tenant %s: %s", i, b.tenant, move.name)
	n.busy = true
	w.depth++
	defer func(outer time.Time) { n.busy, w.depth, w.began = false, w.depth-1, outer }(w.began)
	w.began = w.now
	move.do(&client{w, n, n.Tenant(b.tenant), b})
	w.collect(n)
}

func (w *world) collect(n *node) {
	for _, job := range n.handedOver() {
		if !n.link.dead {
			b := w.books[slices.IndexFunc(w.books, func(b *book) bool { return b.tenant == job.Tenant })]
			b.jobs = append(b.jobs, job)
		}
	}
}
