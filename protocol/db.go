package protocol

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/protocol/entity"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// DB is where one tenant's entities are kept: a database, or a caller's
// transaction in one. It is a small value, and safe to copy. It starts in the
// tenant "default".
type DB entity.Binding

func (db DB) backend() entity.Backend { return entity.Binding(db).Backend() }

func (db DB) tenant() string { return entity.Binding(db).Tenant() }

// Tenant returns db for another tenant. The empty name means "default".
func (db DB) Tenant(name string) DB { return DB(entity.Binding(db).For(name)) }

// ready reports what would keep any call from working.
func (l *layout) ready(db DB) error {
	if db.backend() == nil {
		return fault.New(fault.Internal, "the protocol.DB is a zero value, or of another database than its transaction; make one with onsqlite, onpostgres or onmongodb")
	}
	return l.err
}

func (l *layout) key(db DB, id string) (entity.Key, error) {
	key := entity.Key{Tenant: cmp.Or(db.tenant(), limits.DefaultTenant), ID: id}
	bounds := limits.Default()
	return key, cmp.Or(l.ready(db), bounds.RunningTenant(key.Tenant), bounds.Identifier(l.spec.Type+" id", id))
}

// patience bounds the wait for another transaction, where the database itself
// does not wait.
const patience = 30 * time.Second

// persist runs attempt until no other transaction is in its way. That is safe
// because a busy attempt wrote nothing and ran none of the user's code. A
// caller's transaction gets one attempt, since its snapshot cannot catch up.
func (db DB) persist(ctx context.Context, attempt func() error) error {
	start := time.Now()
	for tries := 0; ; tries++ {
		err := attempt()
		if !errors.Is(err, entity.ErrBusy) || db.backend().Lent(ctx) {
			return err
		}
		if time.Since(start) > patience {
			return fault.New(fault.StoreUnavailable, "gave up after %s: %v", patience, err)
		}
		if err := sleep.For(ctx, rand.N(time.Millisecond<<min(tries, 6))); err != nil {
			return err
		}
	}
}

// Install creates the table and its log if they are missing, and replaces the
// guards. Rows that are older than the log are adopted as they stand.
func (p Protocol[T]) Install(ctx context.Context, db DB) error {
	if err := p.ready(db); err != nil {
		return err
	}
	return db.persist(ctx, func() error { return db.backend().Install(ctx, &p.table) })
}

// Schema returns the tables and guards as SQL, or MongoDB's validator as JSON.
func (p Protocol[T]) Schema(db DB) (string, error) {
	if err := p.ready(db); err != nil {
		return "", err
	}
	return db.backend().Schema(&p.table)
}
