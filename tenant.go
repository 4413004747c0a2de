package mortise

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

const (
	// DefaultTenant is the tenant of an application that has only one.
	DefaultTenant = "default"
	// SharedTenant holds definitions, resource types and key-value entries that
	// every tenant can read. Nothing runs in it.
	SharedTenant = "*"
)

// Tenant is one tenant's view of an engine. It reads its own records and the
// shared ones, and writes only its own. It is cheap to make, and safe for
// concurrent use unless it comes from [Tenant.In].
type Tenant struct {
	hosting
	journaling
	engine *Engine
	name   string
	conn   store.Conn
	loan   commit.Loan
}

// Tenant returns a tenant, which needs no creating. The empty name means
// [DefaultTenant]. A name that is not allowed fails each call with
// [ErrTenantScopeInvalid].
func (e *Engine) Tenant(name string) *Tenant {
	name = cmp.Or(name, DefaultTenant)
	return &Tenant{hosting: e.hostFor(name), journaling: e.journalsFor(name), engine: e, name: name, conn: e.db}
}

// Tenants lists by name the tenants that have a definition or an instance, without
// the shared one. Its cost grows with their number.
func (e *Engine) Tenants(ctx context.Context) ([]string, error) {
	owners, err := e.definitions.Tenants(ctx)
	if err != nil {
		return nil, err
	}
	running, err := instances.Tenants(ctx, e.core.Runner)
	if err != nil {
		return nil, err
	}
	names := slices.DeleteFunc(append(owners, running...), func(name string) bool { return name == SharedTenant })
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Name returns the tenant's name.
func (t *Tenant) Name() string { return t.name }

// Loan is a transaction of your own, lent to the engine by the Transact or Lend
// method of the engine's store. Give it to [Tenant.In]. It has one method:
//
//	// Wake tells the engine that the transaction has committed, so that it takes
//	// up the new work at once, not at its next poll. Transact calls it for you.
//	func (Loan) Wake()
type Loan = commit.Loan

// In returns the tenant, reading and writing in a transaction of your own. What it
// writes commits or rolls back together with your rows, and has no effect before
// the commit. The engine never ends the transaction, and runs no handler in it.
func (t *Tenant) In(loan Loan) *Tenant {
	return &Tenant{hosting: t.hosting, journaling: t.journaling, engine: t.engine, name: t.name, conn: t.engine.db.Borrow(loan), loan: loan}
}

func (t *Tenant) runner() *step.Runner {
	if !t.conn.Lent() {
		return t.engine.core.Runner
	}
	return t.engine.core.On(t.conn)
}

func (t *Tenant) definitions() *definition.Service { return t.engine.definitions.On(t.conn) }

func (t *Tenant) kv() *kv.Service { return t.engine.kv.On(t.conn) }

// WithIdempotencyKey returns a context for one writing call, which takes effect
// once however often it is made with that key in the next 24 hours. A repeat
// gets the first call's result. Use it to retry after [ErrCommitUnknown]. Another
// method, another target or other values give [ErrInvalidRequest].
func WithIdempotencyKey(ctx context.Context, key string) context.Context {
	return idempotency.With(ctx, idempotency.Claim{Key: key})
}

// Repeated reports whether the call that was just made with ctx, which comes from
// [WithIdempotencyKey], changed nothing because an earlier one had that key. In a
// transaction of your own, skip your own writes too.
func Repeated(ctx context.Context) bool { return idempotency.Repeated(ctx) }
