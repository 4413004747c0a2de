package step

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// Config describes a node. Every field but Builtins, Manual and OnlyTenant is required.
type Config struct {
	DB          store.DB
	Definitions *definition.Service
	Wiring      Wiring
	// Builtins does the jobs that run inside a step's own commit, by type.
	Builtins map[string]Builtin
	// Cipher encrypts sensitive variables.
	Cipher *secret.Cipher
	Limits limits.Limits
	Clock  func() time.Time
	Rand   func() uint64
	Logger *slog.Logger
	// Manual starts no background work: nothing happens outside calls and Settle.
	Manual bool
	// OnlyTenant, if set, is the only tenant whose due work and events Settle handles.
	// So a virtual clock fires no timer of anybody else in the same database.
	OnlyTenant string
}

const (
	// PollInterval is how often the store is asked for work that a lost
	// notification would have announced.
	PollInterval = time.Second
	// SweepInterval is how often a node looks for work that is not urgent.
	SweepInterval = 10 * time.Second
	// RoundLimit ends background work on a connection that has gone silent.
	RoundLimit = time.Minute
)

// Runner runs steps on one node, through one connection: the database, or a
// transaction that a caller has lent.
type Runner struct {
	*node
	Conn store.Conn
	// Defs reads definitions through Conn.
	Defs *definition.Service
}

// node is what all connections share. None of it is needed for correctness.
type node struct {
	Config
	Meter *telemetry.Meter
	// Lifetime ends at Close.
	Lifetime context.Context
	end      context.CancelFunc
	// Background holds the goroutines that Close waits for.
	Background sync.WaitGroup
	// Draining ends when the node stops taking new work.
	Draining   context.Context
	BeginDrain context.CancelFunc
	Alarm      alarm
	// Changes counts the commits that changed something, so that Settle knows when to stop.
	Changes atomic.Int64
	// Payloads is the memory for what callers send, and Steps that for all other work.
	Payloads, Steps *limits.Pool

	cache     *cache
	queues    queues
	observers observers
	pauses    atomic.Pointer[PauseRecord] // nil if it must be read
	marked    atomic.Pointer[markedCache]
	share     atomic.Pointer[store.Share]
	arrivals  atomic.Int64
}

// NewRunner returns a node's runner on its database. It does nothing in the background.
func NewRunner(c Config) *Runner {
	n := &node{Config: c, Meter: telemetry.NewMeter(), cache: newCache(c.Limits.Memory().Instances)}
	n.Payloads, n.Steps = c.Limits.Memory().NewPools()
	n.Lifetime, n.end = context.WithCancel(context.Background())
	n.Draining, n.BeginDrain = context.WithCancel(n.Lifetime)
	n.Alarm.Ring = make(chan struct{}, 1)
	return &Runner{node: n, Conn: c.DB, Defs: c.Definitions}
}

// Kinds lists the package's records.
func Kinds() []*store.Kind {
	return []*store.Kind{Records.Kind, Parts.Kind, sharedValues.Kind, suspensions.Kind, KeyRanges.Kind, HistoryPages.Kind, HistoryValues.Kind, Standalones.Kind, MarkedNames.Kind, pauseRecords.Kind, pauseMarks.Kind}
}

// On returns the same node, reading and committing through c.
func (r *Runner) On(c store.Conn) *Runner {
	return &Runner{node: r.node, Conn: c, Defs: r.Definitions.On(c)}
}

// ShutDown ends the background work, and waits for it.
func (n *node) ShutDown() {
	n.end()
	n.Background.Wait()
}

// Builtin does a job inside the commit of the step that created it. It may run
// several times, so all its effects go into b. If it refuses with a fault.Error,
// it must have written nothing, and the model gets a BPMN error with that code.
type Builtin = func(ctx context.Context, b *store.Batch, tenant string, origin eventlog.Origin, inputs *feel.Context) (*feel.Context, error)

// CountOnCommit adds one to a tenant's series if the step commits, so that an attempt
// which meets a conflict counts nothing.
func (s *Step) CountOnCommit(f *telemetry.Family, second, third string) {
	s.Batch.OnCommit(func() { f.Add(telemetry.Labels{s.Tenant, second, third}, 1) })
}
