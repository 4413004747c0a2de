package runtime

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/kv"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// Settings is what the options of a public engine set. The project's own tools set
// more of it than users can.
type Settings struct {
	Limits    limits.Limits
	Logger    *slog.Logger
	Now       func() time.Time
	Rand      func() uint64
	Retention Retention
	// Tracer is nil if handlers get no spans.
	Tracer trace.Tracer
	// KeepAudit is the retention of the audit trail.
	KeepAudit time.Duration
	// SecretKeys encrypt secrets.
	SecretKeys [][]byte
	// Manual starts no background work, so that a run can be repeated exactly.
	Manual bool
	// Confine, if set, is the only tenant whose timers and events the engine attends to.
	Confine string
	// Inspect, if set, is handed the engine before its background work starts.
	Inspect func(*Core)
}

// Services is what an engine works with.
type Services struct {
	DB          *store.DB
	Definitions *definition.Service
	KV          *kv.Service
	// Builtins does the jobs that run inside a step's own commit, by type.
	Builtins map[string]Builtin
	// Sweepers delete the services' own expired records.
	Sweepers []Sweeper
}

// Core is one node: the step core, and the state that the kinds of waits keep on it.
type Core struct {
	*Runtime
	Dispatcher *dispatcher

	KV        *kv.Service
	scheduler *scheduler
	deliverer *deliverer
	sweepers  []Sweeper
}

// New starts a node, after it has adopted any pause that Elsa left.
func New(ctx context.Context, set Settings, services Services) (*Core, error) {
	e := &Core{Dispatcher: new(dispatcher), KV: services.KV}
	r := newRuntime(Config{
		DB: services.DB, Definitions: services.Definitions, Builtins: services.Builtins, Wiring: wiring(e.Dispatcher),
		Limits: set.Limits, Now: set.Now, Rand: set.Rand, Logger: set.Logger, Manual: set.Manual, Confine: set.Confine,
	})
	e.Runtime, e.deliverer = r, newDeliverer(r)
	e.scheduler = newScheduler(r, dueInstances(), dueTimers(), dueStartTimers(), dueMessages())
	e.sweepers = append(r.Retainers(set.Retention), services.Sweepers...)
	followDefinitions(r)
	e.KV.OnPauseKey(func(ctx context.Context, b *store.Batch, key *kv.Entry) error { return r.adoptWrittenKey(ctx, b, key) })
	if err := e.AdoptElsaPauses(ctx); err != nil {
		return nil, err
	}
	if set.Inspect != nil {
		set.Inspect(e)
	}
	if !set.Manual {
		e.startBackground()
	}
	return e, nil
}

// wiring names the package that handles each thing that an instance can do.
func wiring(d *dispatcher) Wiring {
	return Wiring{
		Waits: map[exec.WaitKind]waitHandler{
			exec.WaitJob:      d.Handler(),
			exec.WaitTask:     taskHandler(),
			exec.WaitTimer:    timerHandler(),
			exec.WaitMessage:  messageHandler(),
			exec.WaitSignal:   watchHandler(),
			exec.WaitCall:     callHandler(),
			exec.WaitDecision: decisionHandler(),
			exec.WaitIncident: incidentHandler(),
		},
		Published:     publishFrom,
		Signaled:      signalFrom,
		Raised:        raiseToCaller,
		CallerCatches: callerCatches,
		Ended:         []func(*step, *live){releaseBusinessID, endStartKey, endSuspension, owe, endCall},
		Saving:        trackLag,
	}
}

// Kinds lists the records of every package of the engine.
func Kinds() []*store.Kind {
	return slices.Concat(stepKinds(), instanceKinds(), jobKinds(), taskKinds(), incidentKinds(), timerKinds(),
		triggerKinds(), messageKinds(), eventKinds(), bulkKinds())
}

// AdoptElsaPauses turns the pause keys of Elsa's that are stored into the cluster's pause.
func (e *Core) AdoptElsaPauses(ctx context.Context) error {
	return e.Runtime.AdoptLegacyPauses(ctx, e.KV)
}

// Drain makes this node take no new work, for good, and waits for the running
// handlers. When ctx ends it cancels them and frees their leases. The node still
// stores results, messages and signals, and answers reads.
func (e *Core) Drain(ctx context.Context) {
	e.beginDrain()
	e.Dispatcher.Stop(ctx)
}

// Close waits for running handlers until ctx ends, and stops the background work.
func (e *Core) Close(ctx context.Context) {
	e.Drain(ctx)
	e.shutDown()
}

// Done is closed once the node takes no new work.
func (e *Core) Done() <-chan struct{} { return e.draining.Done() }
