package runtime

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Config describes a node. Every field but Builtins, Manual and Confine is required.
type Config struct {
	DB          *store.DB
	Definitions *definition.Service
	Wiring      Wiring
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
	pollInterval = time.Second
	// sweepInterval is how often a node looks for work that is not urgent.
	sweepInterval = 10 * time.Second
	// roundLimit ends background work on a connection that has gone silent.
	roundLimit = time.Minute
)

// Runtime runs steps on one node, through one connection: the database, or a
// transaction that a caller has lent.
type Runtime struct {
	*node
	conn store.Conn
	// defs reads definitions through Conn.
	defs *definition.Service
}

// node is what all connections share. None of it is needed for correctness.
type node struct {
	Config
	Meter *telemetry.Meter
	// life ends at Close.
	life context.Context
	end  context.CancelFunc
	// background holds the goroutines that Close waits for.
	background sync.WaitGroup
	// draining ends when the node stops taking new work.
	draining   context.Context
	beginDrain context.CancelFunc
	alarm      alarm
	// changes counts the commits that changed something, so that Settle knows when to stop.
	changes atomic.Int64

	cache     *cache
	queues    queues
	observers observers
	control   atomic.Pointer[control] // nil if it must be read
	arrivals  atomic.Int64
}

// newRuntime returns a node's runner on its database. It does nothing in the background.
func newRuntime(c Config) *Runtime {
	n := &node{Config: c, Meter: telemetry.NewMeter(), cache: newCache()}
	n.life, n.end = context.WithCancel(context.Background())
	n.draining, n.beginDrain = context.WithCancel(n.life)
	n.alarm.ring = make(chan struct{}, 1)
	return &Runtime{node: n, conn: c.DB, defs: c.Definitions}
}

// stepKinds lists the package's records.
func stepKinds() []*store.Kind {
	return []*store.Kind{instances.Kind, parts.Kind, keyRanges.Kind, historyPages.Kind, controls.Kind}
}

// On returns the same node, reading and committing through c.
func (r *Runtime) On(c store.Conn) *Runtime {
	return &Runtime{node: r.node, conn: c, defs: r.Definitions.On(c)}
}

// shutDown ends the background work, and waits for it.
func (n *node) shutDown() {
	n.end()
	n.background.Wait()
}

func errDraining() error {
	return fault.New(fault.Draining, "this node is draining and takes no new work; use another")
}
