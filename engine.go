package mortise

import (
	"cmp"
	"context"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/connect/webhook"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/limits/container"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/document"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/service/resource"
	"github.com/mortise-engine/mortise/internal/service/secret"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// Store is a database, as opened by package sqlite, postgres or mongodb. No other
// type can implement it.
type Store interface {
	// Close finishes the commits under way, and releases the database. Close the
	// engine first.
	Close() error

	holder
}

type (
	holder = commit.Holder
	// authHandle lets the servers keep sessions, and adds no method that users could call.
	authHandle = auth.Handle
	// browseHandle does the same for the rows of search.
	browseHandle = browse.Handle
)

// Engine is one node of a cluster, which may be the only one. It is safe for
// concurrent use.
type Engine struct {
	authHandle
	browseHandle
	hosting
	journaling
	connecting
	settings    engine.Settings
	store       Store
	db          *commit.DB
	definitions *definition.Service
	auth        *auth.Service
	kv          *kv.Service
	resources   *resource.Service
	core        *engine.Engine
	secrets     *secret.Service
	inbound     atomic.Pointer[webhook.InboundPolicy]
}

// schema lists every kind of record. A change to one needs a new version.
func schema() upgrade.Schema {
	return upgrade.Schema{Version: 2, Kinds: slices.Concat(
		audit.Kinds(),
		auth.Kinds(),
		definition.Kinds(),
		document.Kinds(),
		eventlog.Kinds(),
		kv.Kinds(),
		idempotency.Kinds(),
		resource.Kinds(),
		engine.Kinds(),
		secret.Kinds(),
	), Views: search.Views(), Steps: map[int]func(context.Context, store.Conn) error{2: search.Upgrade}, Backfills: []store.Backfill{tasks.Upgrade(), jobs.Upgrade(), triggers.Upgrade()}}
}

// New starts an engine, after it has created or migrated its tables. The context
// bounds only that. Close the engine before the store.
func New(ctx context.Context, s Store, options ...Option) (*Engine, error) {
	set := engine.Settings{Now: time.Now, Rand: rand.Uint64}
	for _, option := range options {
		option(&set)
	}
	set.Limits, set.Logger = set.Limits.OrDefault(), cmp.Or(set.Logger, slog.Default())
	if set.Limits.MemoryBytes <= 0 {
		set.Limits.MemoryBytes = container.Memory()
	}

	e := &Engine{settings: set, store: s, db: commit.Unwrap(s)}
	e.db.LogTo(set.Logger)
	e.hosting, e.journaling, e.connecting = e.hostFor(""), e.journalsFor(""), e.startConnector
	var err error
	if e.secrets, err = secret.New(secret.Config{DB: e.db, Limits: set.Limits, Now: set.Now, Keys: set.SecretKeys}); err != nil {
		return nil, err
	}
	e.db.UseSigner(e.secrets.Sign)
	if err := e.db.Start(ctx, schema()); err != nil {
		return nil, err
	}
	e.definitions = definition.New(definition.Config{DB: e.db, Limits: set.Limits, Now: set.Now, ParsedBy: set.ParsedBy})
	e.auth = auth.New(auth.Config{DB: e.db, NodeID: e.db.NodeID, Limits: set.Limits, Now: set.Now})
	e.authHandle = auth.Wrap(e.auth)
	e.kv = kv.New(kv.Config{DB: e.db, Limits: set.Limits, Now: set.Now})
	e.resources = resource.New(resource.Config{DB: e.db, Limits: set.Limits, Now: set.Now})
	e.core, err = engine.New(ctx, set, engine.Services{
		DB: e.db, Definitions: e.definitions, KV: e.kv, Cipher: e.secrets.Cipher(), Resources: e.resources, EmptyLog: e.emptyLog, Builtins: e.resources.Tasks(),
		Sweepers: []retention.Sweeper{
			e.kv.Sweep,
			retention.OnOneNode(e.auth.Sweep),
			retention.OnOneNode(func(ctx context.Context) (bool, error) { return audit.Sweep(ctx, e.db, set.Now(), set.KeepAudit) }),
			retention.OnOneNode(func(ctx context.Context) (bool, error) { return document.Sweep(ctx, e.db, set.Now()) }),
			func(ctx context.Context, share store.Share) (bool, error) {
				return idempotency.Sweep(ctx, e.db, share, set.Now())
			},
		},
	})
	if err != nil {
		return nil, err
	}
	e.browseHandle = browse.Wrap(e.core.Search)
	return e, nil
}

// Close stops the engine at once. It cancels running handlers and frees their
// leases, so that their jobs are done again without spending a try.
func (e *Engine) Close() error {
	now, cancel := context.WithCancel(context.Background())
	cancel()
	e.core.Close(now)
	return nil
}

// Ping reports whether the store takes writes. It tries one, at most once a second
// while all is well.
func (e *Engine) Ping(ctx context.Context) error { return e.db.Ping(ctx) }

// Settle does all that is due now, and returns once this engine's handlers have
// finished and nothing is left. Tests use it in place of a sleep.
func (e *Engine) Settle(ctx context.Context) error { return e.core.Settle(ctx) }

// Limits returns the limits in force.
func (e *Engine) Limits() Limits { return Limits(e.settings.Limits) }

// Option configures an engine. See [New].
type Option func(*engineConfig)

type engineConfig = engine.Settings

// WithLogger sets where the engine and its store report trouble that no caller
// sees. The default is slog.Default().
func WithLogger(logger *slog.Logger) Option {
	return func(s *engineConfig) { s.Logger = logger }
}

// WithLimits replaces the default of each limit that is not zero in l.
func WithLimits(l Limits) Option {
	return func(s *engineConfig) { s.Limits = limits.Limits(l) }
}

// Limits bounds what an engine accepts. Input past a limit is refused with
// [ErrLimitExceeded] before any work is done. It is a struct of these int fields:
//
//   - ModelBytes bounds one deployed file. The default is 4 MiB.
//   - PayloadBytes bounds the JSON of one call. The default is 4 MiB.
//   - IdentifierBytes bounds a name or an id. The default is 256.
//   - Nesting bounds the depth of XML, JSON and FEEL. The default is 128.
//   - FilterDepth bounds the depth of a resource query. The default is 32.
//   - CallDepth bounds how deep call activities nest. The default is 100.
//   - FamilySize bounds the called instances that are active under one root, at any
//     depth. A further call gets an incident. The default is 250,000.
//   - ExpressionSteps bounds one FEEL evaluation, one decision, or the mappings of
//     one element. The default is 10 million.
//   - ExpressionBytes bounds the values that these build. The default is 256 MiB.
//   - LoopElements is how many elements an instance may activate without waiting,
//     before it gets the incident loop-limit. 10,000 expression steps count as one
//     element. The default is 100,000.
//   - Backlog is how many undelivered events a tenant may have, before its writes
//     get [ErrBacklogFull]. The default is 1,000,000.
//   - MemoryBytes is the memory that the engine plans with: large work waits for its
//     share of that. The default is the least of the container's limit, the machine's
//     memory and GOMEMLIMIT. The engine does not change the garbage collector's settings.
type Limits limits.Limits
