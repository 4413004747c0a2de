package enginetest

import (
	"context"
	"database/sql"
	"errors"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"go.mongodb.org/mongo-driver/v2/bson"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store/commit"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
	"github.com/mortise-engine/mortise/store/mongodb"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// application has a table of its own beside the engine's.
type application struct {
	*Node
	// transact inserts a row and runs fn in one transaction.
	transact func(fn func(*mortise.Tenant) error) error
	ownRows  func() int64
}

func newApplication(t *testing.T, url string, options ...mortise.Option) *application {
	ctx, c := t.Context(), NewCluster(t, url)
	s := Must(teststore.OpenStore(ctx, url))(t)
	t.Cleanup(func() { OK(t, s.Close()) })
	engine := Must(NewVirtualEngine(ctx, s, c.Clock, append(options, engine.Manual)...))(t)
	t.Cleanup(func() { OK(t, engine.Close()) })
	a := &application{Node: &Node{Tenant: engine.Tenant(""), Cluster: c, Engine: engine, DB: commit.Unwrap(s)}}
	const create, insert, count = "CREATE TABLE IF NOT EXISTS own (n int)", "INSERT INTO own VALUES (1)", "SELECT count(*) FROM own"
	switch s := s.(type) {
	case *sqlite.Store:
		Must(s.DB().ExecContext(ctx, create))(t)
		a.ownRows = func() (n int64) { OK(t, s.DB().QueryRowContext(ctx, count).Scan(&n)); return n }
		a.transact = func(fn func(*mortise.Tenant) error) error {
			return s.Transact(ctx, func(tx *sql.Tx, loan mortise.Loan) error {
				return errors.Join(Err(tx.ExecContext(ctx, insert)), fn(a.In(loan)))
			})
		}
	case *postgres.Store:
		Must(s.Pool().Exec(ctx, create))(t)
		a.ownRows = func() (n int64) { OK(t, s.Pool().QueryRow(ctx, count).Scan(&n)); return n }
		a.transact = func(fn func(*mortise.Tenant) error) error {
			return s.Transact(ctx, func(tx pgx.Tx, loan mortise.Loan) error {
				return errors.Join(Err(tx.Exec(ctx, insert)), fn(a.In(loan)))
			})
		}
	case *mongodb.Store:
		own := s.Database().Collection("own")
		a.ownRows = func() int64 { return Must(own.CountDocuments(ctx, bson.D{}))(t) }
		a.transact = func(fn func(*mortise.Tenant) error) error {
			return s.Transact(ctx, func(ctx context.Context, loan mortise.Loan) error {
				return errors.Join(Err(own.InsertOne(ctx, bson.D{})), fn(a.In(loan)))
			})
		}
	}
	return a
}

func TestOwnRowsAndTheEnginesCommitOrRollBackTogether(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		a, ctx, undo := newApplication(t, url), t.Context(), errors.New("undo")
		a.Models(bp.Line("p", bp.Catch("message", bp.Message("m", `"k"`)), bp.Service("a"), bp.Service("b")))
		b := Block(a.Node, "b")
		close(b.Proceed)
		var job mortise.Job
		where := func() (all []string) {
			for _, in := range a.All("p") {
				all = append(all, in.Active...)
			}
			return all
		}
		for i, step := range []struct {
			call func(*mortise.Tenant) error
			then string
		}{
			{func(tx *mortise.Tenant) error { return Err(tx.Start(ctx, "p", nil, mortise.WithBusinessID("one"))) }, "message"},
			{func(tx *mortise.Tenant) error {
				return Err(tx.PublishMessage(ctx, mortise.Message{Name: "m", Key: "k", TTL: time.Hour}))
			}, "a"},
			{func(tx *mortise.Tenant) error { return tx.CompleteJob(ctx, job.Key, nil) }, "b"},
		} {
			before := where()
			if err := a.transact(func(tx *mortise.Tenant) error { OK(t, step.call(tx)); return undo }); !errors.Is(err, undo) {
				t.Fatalf("the transaction ended with %v", err)
			}
			Equal(t, where(), before)
			Equal(t, a.ownRows(), int64(i))

			OK(t, a.transact(step.call))
			Equal(t, where(), []string{step.then})
			Equal(t, a.ownRows(), int64(i+1))
			if step.then == "a" {
				job = a.Job("a")
			}
		}
		// No handler was called from inside a transaction, which might have rolled back.
		Equal(t, len(b.Called), 0)
		a.Advance(0)
		Equal(t, len(b.Called), 1)
	})
}

func TestADataKeyThatWasRolledBackEncryptsNothingMore(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		secretKey, ctx, undo := mortise.WithSecretKeys(make([]byte, 32)), t.Context(), errors.New("undo")
		a := newApplication(t, url, secretKey)
		a.Models(bp.Line("p", bp.Service("a", bp.Properties("sensitiveVariables", "card"))))
		start := func(tx *mortise.Tenant) error { return Err(tx.Start(ctx, "p", mortise.Variables(`{"card":"1234"}`))) }
		Equal(t, errors.Is(a.transact(func(tx *mortise.Tenant) error { OK(t, start(tx)); return undo }), undo), true)
		OK(t, a.transact(start))
		Equal(t, string(a.Cluster.Node(engine.Manual, secretKey).All("p")[0].Variables), `{"card":"1234"}`)
	})
}

func TestLentTransactionSeesItsOwnWritesAndSurvivesARefusal(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		a, ctx := newApplication(t, url), t.Context()
		a.Models(bp.Line("p", bp.Catch("message", bp.Message("m", `"k"`))))
		OK(t, a.transact(func(tx *mortise.Tenant) error {
			key := Must(tx.Start(ctx, "p", nil, mortise.WithBusinessID("one")))(t).Key
			Refused(t, Err(tx.Start(ctx, "p", nil, mortise.WithBusinessID("one"))), mortise.ErrDuplicateBusinessID)
			Refused(t, Err(a.Instance(ctx, key)), mortise.ErrNotFound)
			return Err(tx.PublishMessage(ctx, mortise.Message{Name: "m", Key: "k"}))
		}))
		Equal(t, a.All("p")[0].State, mortise.Completed)

		Refused(t, Err(a.In(mortise.Loan{}).Start(ctx, "p", nil)), mortise.ErrInvalidRequest)
		OK(t, a.Engine.Pause(ctx, "", ""))
		Refused(t, a.transact(func(tx *mortise.Tenant) error { return Err(tx.Start(ctx, "p", nil)) }), mortise.ErrPaused)
	})
}
