package protocol_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgxpool"
	"go.mongodb.org/mongo-driver/v2/mongo"
	"go.mongodb.org/mongo-driver/v2/mongo/options"
	_ "modernc.org/sqlite"

	"github.com/mortise-engine/mortise/examples/orders"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/protocol"
	"github.com/mortise-engine/mortise/protocol/onmongodb"
	"github.com/mortise-engine/mortise/protocol/onpostgres"
	"github.com/mortise-engine/mortise/protocol/onsqlite"
)

// database is a store with no engine, as the protocol and an outsider reach it.
type database struct {
	protocol.DB
	name string
	// begin starts a transaction on a connection of its own.
	begin func() (tx protocol.DB, end func(commit bool) error)
	// exec is nil on MongoDB, and mongo on the others.
	exec  func(statements string) error
	mongo *mongo.Database
}

func each(t *testing.T, test func(t *testing.T, db *database)) {
	testdb.EachFresh(t, func(t *testing.T, address string) { test(t, connect(t, address)) })
}

// eachWithOrders is each, after the example's protocol has been installed.
func eachWithOrders(t *testing.T, test func(t *testing.T, db *database)) {
	each(t, func(t *testing.T, db *database) {
		check(t, orders.Install(t.Context(), db.DB))
		test(t, db)
	})
}

func connect(t testing.TB, address string) *database {
	ctx := context.Background()
	ending := func(commit, rollback func() error) func(bool) error {
		t.Cleanup(func() { _ = rollback() })
		return func(keep bool) error {
			if keep {
				return commit()
			}
			return rollback()
		}
	}
	if path, ok := strings.CutPrefix(address, "sqlite:"); ok {
		db := must(sql.Open("sqlite", path+"?_pragma=journal_mode(WAL)"))(t)
		t.Cleanup(func() { check(t, db.Close()) })
		return &database{
			DB: onsqlite.New(db), name: testdb.SQLite,
			begin: func() (protocol.DB, func(bool) error) {
				tx := must(db.Begin())(t)
				return onsqlite.In(tx), ending(tx.Commit, tx.Rollback)
			},
			exec: func(statements string) error { _, err := db.Exec(statements); return err },
		}
	}
	if strings.HasPrefix(address, "postgres") {
		pool := must(pgxpool.New(ctx, address))(t)
		t.Cleanup(pool.Close)
		return &database{
			DB: onpostgres.New(pool), name: testdb.Postgres,
			begin: func() (protocol.DB, func(bool) error) {
				tx := must(pool.Begin(ctx))(t)
				return onpostgres.In(tx), ending(func() error { return tx.Commit(ctx) }, func() error { return tx.Rollback(ctx) })
			},
			exec: func(statements string) error { _, err := pool.Exec(ctx, statements); return err },
		}
	}
	client := must(mongo.Connect(options.Client().ApplyURI(address)))(t)
	t.Cleanup(func() { check(t, client.Disconnect(ctx)) })
	db := client.Database(must(url.Parse(address))(t).Path[1:])
	return &database{
		DB: onmongodb.New(db), name: testdb.MongoDB, mongo: db,
		begin: func() (protocol.DB, func(bool) error) {
			session := must(client.StartSession())(t)
			t.Cleanup(func() { session.EndSession(ctx) })
			check(t, session.StartTransaction())
			return onmongodb.In(db, session), ending(func() error { return session.CommitTransaction(ctx) }, func() error { return session.AbortTransaction(ctx) })
		},
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[V any](v V, err error) func(testing.TB) V {
	return func(t testing.TB) V {
		t.Helper()
		check(t, err)
		return v
	}
}

func second[V any](_ V, err error) error { return err }

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got the error %v, want %v", got, want)
	}
}

func newDraft(t testing.TB, db protocol.DB, id string) orders.Draft {
	t.Helper()
	return must(orders.New().Customer("Ada").Total(1).ID(id).Create(t.Context(), db))(t)
}

// wantOrder compares an order's state, revision and log with a text such as "Submitted 2: Create Submit".
func wantOrder(t testing.TB, db protocol.DB, id, want string) {
	t.Helper()
	order := must(orders.Load(t.Context(), db, id))(t)
	got := fmt.Sprintf("%s %d:", order.State(), order.Revision())
	for _, entry := range must(orders.History(t.Context(), db, id))(t) {
		got += " " + entry.Transition
	}
	if got != want {
		t.Errorf("order %s is %q, want %q", id, got, want)
	}
}

func wantFindings(t testing.TB, db protocol.DB, want ...protocol.FindingKind) {
	t.Helper()
	findings := must(orders.Audit(t.Context(), db))(t)
	var got []protocol.FindingKind
	for _, f := range findings {
		got = append(got, f.Kind)
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the audit found %v, want %v", findings, want)
	}
}
