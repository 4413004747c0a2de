// Package engine puts one node together: it wires each kind of wait to the step core,
// and runs the background work. The packages below it do the work itself.
package engine

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/calls"
	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/decisions"
	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/erase"
	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/export"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/engine/timers"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/statistics"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/service/resource"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
)

// Settings is what the options of a public engine set. The project's own tools set
// more of it than users can.
type Settings struct {
	Limits    limits.Limits
	Logger    *slog.Logger
	Now       func() time.Time
	Rand      func() uint64
	Retention retention.Periods
	// Tracer is nil if handlers get no spans.
	Tracer trace.Tracer
	// KeepAudit is the retention of the audit trail.
	KeepAudit time.Duration
	// SecretKeys encrypt secrets.
	SecretKeys [][]byte
	// ForTests lets models with sensitive variables run without SecretKeys.
	ForTests bool
	// Manual starts no background work, so that a run can be repeated exactly.
	Manual bool
	// OnlyTenant, if set, is the only tenant whose timers and events the engine handles.
	OnlyTenant string
	// ParsedBy, if set, spares a tool that starts many engines the parsing of the same models in each.
	ParsedBy *definition.Service
	// Inspect, if set, is handed the engine before its background work starts.
	Inspect func(*Engine)
}

// Services is what an engine works with.
type Services struct {
	Cipher      *secret.Cipher
	DB          store.DB
	Definitions *definition.Service
	KV          *kv.Service
	Resources   *resource.Service
	// EmptyLog removes the earlier states of erased records from the database's log.
	EmptyLog func(context.Context)
	// Builtins does the jobs that run inside a step's own commit, by type.
	Builtins map[string]step.Builtin
	// Sweepers delete the services' own expired records.
	Sweepers []retention.Sweeper
}

// Engine is one node: the step core, and the state that the kinds of waits keep on it.
type Engine struct {
	*step.Runner
	Dispatcher *jobs.Dispatcher
	Search     *search.Index

	KV        *kv.Service
	resources *resource.Service
	emptyLog  func(context.Context)
	scheduler *due.Scheduler
	deliverer *events.Deliverer
	sweepers  []retention.Sweeper
}

// New starts a node, which begins paused if the key-value store has a pause key that
// was imported from the workflow engine Elsa.
func New(ctx context.Context, set Settings, services Services) (*Engine, error) {
	e := &Engine{Dispatcher: new(jobs.Dispatcher), KV: services.KV, resources: services.Resources, emptyLog: services.EmptyLog}
	if set.ForTests && !services.Cipher.HasKey() {
		services.Cipher = secret.CipherForTests()
	}
	r := step.NewRunner(step.Config{
		Cipher: services.Cipher,
		DB:     services.DB, Definitions: services.Definitions, Builtins: services.Builtins, Wiring: wiring(e.Dispatcher),
		Limits: set.Limits, Clock: set.Now, Rand: set.Rand, Logger: set.Logger, Manual: set.Manual, OnlyTenant: set.OnlyTenant,
	})
	e.Runner, e.deliverer = r, events.NewDeliverer(r)
	e.Search = search.New(r, statistics.Count, export.Hook(r.Clock))
	e.scheduler = due.NewScheduler(r, control.Due(), timers.Due(), jobs.Due(), triggers.Due(), messages.Due(), messages.Backlogs())
	r.Wiring.Cleanups, r.Wiring.Erased, r.Wiring.HistoryRead = e.cleanups(), e.Erased, e.Search.CaughtUp
	e.sweepers = slices.Concat(retention.Sweepers(r, set.Retention), e.erasureSweepers(), services.Sweepers)
	e.sweepers = append(e.sweepers, retention.OnOneNode(func(ctx context.Context) (bool, error) { return jobs.SweepSightings(ctx, r) }))
	triggers.FollowDefinitions(r)
	r.Definitions.OnPublish(r.AdmitSensitive)
	e.KV.OnPauseKey(func(ctx context.Context, b *store.Batch, key *kv.Entry) error {
		return control.AdoptWrittenKey(ctx, r, b, key)
	})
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
func wiring(d *jobs.Dispatcher) step.Wiring {
	return step.Wiring{
		Waits: map[interpreter.WaitKind]step.WaitHandler{
			interpreter.WaitJob:      d.Handler(),
			interpreter.WaitTask:     tasks.Handler(),
			interpreter.WaitTimer:    timers.Handler(),
			interpreter.WaitMessage:  messages.Handler(),
			interpreter.WaitSignal:   events.Handler(),
			interpreter.WaitCall:     calls.Handler(),
			interpreter.WaitDecision: decisions.Handler(),
			interpreter.WaitIncident: incidents.Handler(),
		},
		StartsProcess: messages.StartsProcess,
		Published:     messages.PublishFrom,
		Signaled:      events.SignalFrom,
		Raised:        calls.Raised,
		CallerCatches: calls.CallerCatches,
		Ended:         []func(*step.Step, *step.Instance){messages.EndStartKey, control.EndSuspension, messages.TakeDeferredLater, triggers.RunEnded, calls.Ended},
		Discard:       []func(*step.Step, *step.Instance) (bool, error){messages.Discard, timers.Discard, jobs.Discard, tasks.Discard, events.Discard, incidents.Discard},
		Journaled:     functions.Journaled,
		Protect:       []step.Protector{functions.Protect, tasks.ProtectEnded},
		Report:        calls.ReportAgain,
		Saving:        events.MarkIfBehind,
	}
}

// Kinds lists the records of every package of the engine.
func Kinds() []*store.Kind {
	return slices.Concat(step.Kinds(), instances.Kinds(), jobs.Kinds(), tasks.Kinds(), incidents.Kinds(), timers.Kinds(),
		triggers.Kinds(), messages.Kinds(), events.Kinds(), functions.Kinds(), bulk.Kinds(), erase.Kinds(), export.Kinds(), retention.Kinds(), search.Kinds(), statistics.Kinds())
}

// AdoptElsaPauses turns the pause keys of Elsa's that are stored into the cluster's pause.
func (e *Engine) AdoptElsaPauses(ctx context.Context) error {
	return control.AdoptElsaPauses(ctx, e.Runner, e.KV)
}

// Drain makes this node take no new work, for good, and waits for the running
// handlers. When ctx ends it cancels them and frees their leases. The node still
// stores results, messages and signals, and answers reads.
func (e *Engine) Drain(ctx context.Context) {
	e.BeginDrain()
	e.Dispatcher.Stop(ctx)
}

// Close waits for running handlers until ctx ends, and stops the background work.
func (e *Engine) Close(ctx context.Context) {
	e.Drain(ctx)
	e.ShutDown()
}

// Done is closed once the node takes no new work.
func (e *Engine) Done() <-chan struct{} { return e.Draining.Done() }
