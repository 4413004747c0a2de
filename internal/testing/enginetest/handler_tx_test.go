package enginetest

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store/commit"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// ledger is an application whose handlers each insert a row in their job's transaction.
type ledger struct {
	*Node
	rows func() int64
	// handle registers a handler that inserts a row and then calls fn.
	handle func(jobType string, fn func(context.Context) (any, error))
	// complete inserts a row with CompleteTx.
	complete func(context.Context) (any, error)
}

func eachLedger(t *testing.T, fn func(t *testing.T, l *ledger)) {
	testdb.Each(t, func(t *testing.T, url string) {
		ctx, c := t.Context(), NewCluster(t, url)
		s := Must(teststore.OpenStore(ctx, url))(t)
		t.Cleanup(func() { OK(t, s.Close()) })
		e := Must(NewVirtualEngine(ctx, s, c.Clock, engine.Manual))(t)
		t.Cleanup(func() { OK(t, e.Close()) })
		l := &ledger{Node: &Node{Tenant: e.Tenant(""), Cluster: c, Engine: e, DB: commit.Unwrap(s)}}
		const create, insert, count = "DROP TABLE IF EXISTS ledger; CREATE TABLE ledger (n int)", "INSERT INTO ledger VALUES (1)", "SELECT count(*) FROM ledger"
		switch s := s.(type) {
		case *sqlite.Store:
			Must(s.DB().ExecContext(ctx, create))(t)
			l.rows = func() (n int64) { OK(t, s.DB().QueryRowContext(ctx, count).Scan(&n)); return n }
			bindLedger(l, s, func(ctx context.Context, tx *sql.Tx) error { return Err(tx.ExecContext(ctx, insert)) })
		case *postgres.Store:
			Must(s.Pool().Exec(ctx, create))(t)
			l.rows = func() (n int64) { OK(t, s.Pool().QueryRow(ctx, count).Scan(&n)); return n }
			bindLedger(l, s, func(ctx context.Context, tx pgx.Tx) error { return Err(tx.Exec(ctx, insert)) })
		case *mongodb.Store:
			OK(t, s.Database().Collection("ledger").Drop(ctx))
			OK(t, s.Database().CreateCollection(ctx, "ledger"))
			own := s.Database().Collection("ledger")
			l.rows = func() int64 { return Must(own.CountDocuments(ctx, bson.D{}))(t) }
			// This uses the handler's context, which must be in the transaction too.
			bindLedger(l, s, func(ctx, _ context.Context) error { return Err(own.InsertOne(ctx, bson.D{})) })
		}
		fn(t, l)
	})
}

func bindLedger[Tx any](l *ledger, s mortise.TxStore[Tx], insert func(context.Context, Tx) error) {
	l.handle = func(jobType string, fn func(context.Context) (any, error)) {
		Must(mortise.HandleTx(l.Engine, s, jobType, func(ctx context.Context, tx Tx, _ struct{}) (any, error) {
			if err := insert(ctx, tx); err != nil {
				return nil, err
			}
			return fn(ctx)
		}))(l.T)
	}
	l.complete = func(ctx context.Context) (any, error) {
		return mortise.CompleteTx(ctx, s, func(ctx context.Context, tx Tx) (any, error) { return nil, insert(ctx, tx) })
	}
}

func TestAHandlersRowsCommitOnlyWithItsResult(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger) {
		l.Models(bp.Line("p", bp.Service("book")), bp.Line("receipt", bp.User("send")))
		var outcome func() (any, error)
		l.handle("book", func(ctx context.Context) (any, error) {
			if _, err := mortise.TenantFrom(ctx).Start(ctx, "receipt", nil); err != nil {
				return nil, err
			}
			return outcome()
		})
		for _, c := range []struct {
			outcome  func() (any, error)
			incident string
		}{
			{func() (any, error) { return nil, errors.New("no") }, "job-failed"},
			{func() (any, error) { panic("no") }, "job-failed"},
			{func() (any, error) { return nil, mortise.Throw("declined", "") }, "unhandled-error"},
			{func() (any, error) { return 7, nil }, "job-failed"},
		} {
			outcome = c.outcome
			key := l.Begin("p", "{}")
			l.Advance(time.Minute)
			l.WantIncident(key, c.incident)
			Equal(t, l.rows(), 0)
			Equal(t, len(l.All("receipt")), 0)
		}
		outcome = func() (any, error) { return map[string]int{"entry": 1}, nil }
		key := l.Begin("p", "{}")
		l.Advance(time.Minute)
		l.WantState(key, mortise.Completed)
		l.WantVariables(key, `{"entry":1}`)
		Equal(t, l.rows(), 1)
		Equal(t, len(l.All("receipt")), 1)
	})
}

func TestAHandlerThatLostItsJobStoresNoRows(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger) {
		l.Models(bp.Line("p", bp.Service("book")))
		other := l.Cluster.Node(engine.Manual)
		entered, proceed, refusal := make(chan struct{}), make(chan struct{}), make(chan error)
		Must(mortise.Handle(l.Engine, "book", func(ctx context.Context, _ struct{}) (any, error) {
			entered <- struct{}{}
			<-proceed
			result, err := l.complete(ctx)
			refusal <- err
			return result, err
		}))(t)

		key := l.Begin("p", "{}")
		<-entered
		other.Advance(time.Minute)
		taken := other.Job("book")
		proceed <- struct{}{}
		Refused(t, <-refusal, mortise.ErrConflict)
		l.Advance(0)
		Equal(t, l.rows(), 0)
		l.WantActive(key, "book")
		OK(t, other.CompleteJob(t.Context(), taken.Key, nil))

		key = l.Begin("p", "{}")
		<-entered
		OK(t, other.Cancel(t.Context(), key))
		proceed <- struct{}{}
		Refused(t, <-refusal, mortise.ErrNotFound)
		l.Advance(0)
		Equal(t, l.rows(), 0)
	})
}

// On MongoDB these transactions would abort each other, since all write one instance.
func TestParallelTransactionsSpendNoTries(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger) {
		l.Models(bp.Line("p", bp.Service("book", bp.ForEach("for i in 1..40 return i"))))
		var retried atomic.Bool
		var calls atomic.Int64
		l.handle("book", func(ctx context.Context) (any, error) {
			calls.Add(1)
			retried.CompareAndSwap(false, mortise.JobFrom(ctx).Failure != "")
			return nil, nil
		})
		key := l.Begin("p", "{}")
		l.Advance(time.Minute)
		l.WantState(key, mortise.Completed)
		Equal(t, l.rows(), 40)
		Equal(t, retried.Load(), false)
		// On a slow machine, the renewal of a lease aborts a few.
		if calls.Load() > 2*40 {
			t.Errorf("40 jobs took %d transactions", calls.Load())
		}
		l.WantNothingLeft()
	})
}

func TestATransactionNeedsTheEnginesOwnStore(t *testing.T) {
	eachLedger(t, func(t *testing.T, l *ledger) {
		foreign := Must(sqlite.Open(t.Context(), ":memory:"))(t)
		defer foreign.Close()
		nothing := func(context.Context, *sql.Tx, struct{}) (any, error) { return nil, nil }
		Refused(t, Err(mortise.HandleTx(l.Engine, foreign, "book", nothing)), mortise.ErrInvalidRequest)
		Refused(t, Err(mortise.HandleTx(new(client.Tenant), foreign, "book", nothing)), mortise.ErrInvalidRequest)
		Refused(t, Err(l.complete(t.Context())), mortise.ErrInvalidRequest)

		l.Models(bp.Line("p", bp.Service("nested")))
		l.handle("nested", l.complete)
		key := l.Begin("p", "{}")
		l.Advance(0)
		l.WantIncident(key, "job-failed")
		Equal(t, l.rows(), 0)
	})
}
