// Package runtime runs instances durably. Every change is a step: load the
// instances concerned, let the interpreter decide, and commit its effects if
// nothing that was read has changed. After a conflict the step is made again.
package runtime

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Config describes a Runtime. Every field but Builtins, Manual and Confine is required.
type Config struct {
	DB          *store.DB
	Definitions *definition.Service
	KV          *kv.Service
	// Builtins does the jobs that run inside a step's own commit, by type.
	Builtins map[string]Builtin
	Limits   limits.Limits
	Now      func() time.Time
	Rand     func() uint64
	Logger   *slog.Logger
	// Manual starts no background work: nothing happens outside calls and Settle.
	Manual bool
	// Confine, if set, is the only tenant whose due work and events Settle attends
	// to. So a virtual clock fires no timer of anybody else in the same database.
	Confine string
}

const (
	// pollInterval is how often the store is asked for work that a lost
	// notification would have announced.
	pollInterval  = time.Second
	sweepInterval = 10 * time.Second
)

// Runtime is a node, as seen through one connection.
type Runtime struct {
	*node
	conn store.Conn
	defs *definition.Service
}

// node is what all connections share. None of it is needed for correctness.
type node struct {
	Config
	Meter      *telemetry.Meter
	life       context.Context // ends at Close
	end        context.CancelFunc
	background sync.WaitGroup

	cache    *cache
	queues   queues
	workers  workers
	polls    polls
	awaiters awaiters
	alarm    alarm
	couriers couriers
	control  atomic.Pointer[control] // nil if it must be read
	// draining ends when the node stops taking new work.
	draining   context.Context
	beginDrain context.CancelFunc

	arrivals atomic.Int64
	changes  atomic.Int64 // commits that changed an instance, for Settle

	sweepers []Sweeper
}

// New returns a Runtime, which does nothing in the background before Run.
func New(c Config) *Runtime {
	n := &node{Config: c, Meter: telemetry.NewMeter(), cache: newCache()}
	n.life, n.end = context.WithCancel(context.Background())
	n.draining, n.beginDrain = context.WithCancel(n.life)
	n.alarm.ring = make(chan struct{}, 1)
	r := &Runtime{node: n, conn: c.DB, defs: c.Definitions}
	c.Definitions.SetHooks(hooks{r})
	c.KV.OnPauseKey(r.adoptWrittenKey)
	return r
}

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{
		instances.Kind, parts.Kind, keyRanges.Kind, historyPages.Kind, businessIDs.Kind,
		jobs.Kind, tasks.Kind, incidents.Kind, timers.Kind, triggers.Kind,
		mailboxes.Kind, messages.Kind, subscriptions.Kind, startLocks.Kind,
		watches.Kind, laggards.Kind, effects.Kind, controls.Kind, holds.Kind, deferrals.Kind, operations.Kind,
	}
}

// On returns the same node, reading and committing through c.
func (r *Runtime) On(c store.Conn) *Runtime {
	return &Runtime{node: r.node, conn: c, defs: r.Definitions.On(c)}
}

// Run starts the background work, which includes the given sweepers.
func (r *Runtime) Run(sweepers ...Sweeper) {
	r.sweepers = sweepers
	if r.Manual {
		return
	}
	r.background.Go(r.watchDue)
	r.background.Go(r.watchLogs)
	r.background.Go(r.watchOperations)
	// Each has its own goroutine, because under steady load one may never run dry.
	for _, sweep := range sweepers {
		r.background.Go(func() {
			for r.doze(r.life, nil, sweepInterval) {
				if err := sweep.exhaust(r.life); err != nil && r.life.Err() == nil {
					r.Logger.Warn("a sweep failed, and will be tried again", "error", err)
				}
			}
		})
	}
}

// Close waits for running handlers until ctx ends, and stops the background work.
func (r *Runtime) Close(ctx context.Context) {
	r.Drain(ctx)
	r.end()
	r.background.Wait()
}

// arrival returns a number that orders records by creation: the time in
// microseconds, made distinct on this node.
func (n *node) arrival(now time.Time) int64 {
	for {
		last := n.arrivals.Load()
		if next := max(last+1, now.UnixMicro()); n.arrivals.CompareAndSwap(last, next) {
			return next
		}
	}
}

// parseVariables checks a caller's variables: a JSON object, or nothing.
func (n *node) parseVariables(data []byte) (*feel.Context, error) {
	if len(data) == 0 {
		return nil, nil
	}
	if err := n.Limits.Payload("the variables", data); err != nil {
		return nil, err
	}
	value, err := feel.FromJSON(data, n.Limits.Nesting)
	if err != nil {
		return nil, fault.New(fault.InvalidRequest, "the variables are not valid JSON: %w", err)
	}
	variables, isObject := value.(*feel.Context)
	if !isObject && value != nil {
		return nil, fault.New(fault.InvalidRequest, "the variables must be a JSON object, not a %s", feel.TypeName(value))
	}
	return variables, nil
}

// millisUp rounds up, so that nothing stored as due at t happens before t.
func millisUp(t time.Time) int64 {
	return t.Add(time.Millisecond - 1).UnixMilli()
}

// millis is 0 for the zero time.
func millis(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}
