package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func remote() storetest.Remote {
	return storetest.Remote{Commit: "COMMIT", Open: func(t *testing.T, url string) *commit.DB { return commit.Unwrap(open(t, url)) }}
}

func TestCutConnections(t *testing.T) { remote().RunCuts(t, testdb.Postgres) }

// The server would lose its last commits in a crash, if the engine let it.
func TestRestarts(t *testing.T) {
	server := testdb.StartPostgres(t, "synchronous_commit=off", "wal_writer_delay=10s")
	for name, fail := range map[string]func(){"crash": server.Kill, "shutdown": server.Stop} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(testdb.Variable(testdb.Postgres), server.URL)
			remote().RunOutage(t, testdb.Fresh(t, testdb.Postgres), fail, func() { must(t, server.Start(t.Context())) })
		})
	}
}

func TestErrorsAreClassified(t *testing.T) {
	answer := func(severity, code string) error { return &pgconn.PgError{SeverityUnlocalized: severity, Code: code} }
	kind := func(err error) error {
		if errors.Is(err, store.ErrBusy) {
			return store.ErrBusy
		}
		return fault.CodeOf(err)
	}
	for name, c := range map[string]struct{ err, before, atCommit error }{
		"lock time-out":          {answer("ERROR", "55P03"), store.ErrBusy, store.ErrBusy},
		"deadlock":               {answer("ERROR", "40P01"), store.ErrBusy, store.ErrBusy},
		"serialization failure":  {answer("ERROR", "40001"), store.ErrBusy, store.ErrBusy},
		"duplicate key":          {answer("ERROR", "23505"), fault.Internal, fault.Internal},
		"full disk":              {answer("ERROR", "53100"), fault.StoreUnavailable, fault.StoreUnavailable},
		"standby":                {answer("ERROR", "25006"), fault.StoreUnavailable, fault.StoreUnavailable},
		"shutdown":               {answer("FATAL", "57P01"), fault.StoreUnavailable, fault.CommitUnknown},
		"a pooler's lost server": {answer("ERROR", "08P01"), fault.StoreUnavailable, fault.CommitUnknown},
		"closed connection":      {io.ErrUnexpectedEOF, fault.StoreUnavailable, fault.CommitUnknown},
		"caller's deadline":      {context.DeadlineExceeded, fault.Internal, fault.CommitUnknown},
	} {
		if before, atCommit := kind(classify(c.err)), kind(classifyCommit(c.err)); !errors.Is(before, c.before) || !errors.Is(atCommit, c.atCommit) {
			t.Errorf("%s: got %v, and %v at a commit; want %v and %v", name, before, atCommit, c.before, c.atCommit)
		}
	}
}

type note struct {
	store.Meta
	ID    string `store:"id,key"`
	Topic string `store:"topic"`
}

var notes = store.Declare[note]("notes", store.On("tenant", "topic"))

func startWithNotes(t *testing.T) (*Store, *commit.DB) {
	t.Helper()
	s := open(t, testdb.Fresh(t, testdb.Postgres))
	must(t, commit.Unwrap(s).Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{notes.Kind}}))
	return s, commit.Unwrap(s)
}

func TestAnUndeclaredColumnIsComparedAndKept(t *testing.T) {
	ctx := t.Context()
	s, db := startWithNotes(t)
	outside := func(sql string) {
		_, err := s.Pool().Exec(ctx, sql)
		must(t, err)
	}
	outside("ALTER TABLE mortise_notes ADD future text; INSERT INTO mortise_notes (tenant, id) VALUES ('acme', 'a')")
	edit := func(meanwhile string) error {
		return db.Edit(ctx, func(b *store.Batch) error {
			n, err := notes.First(ctx, b, store.Query{Where: []store.Cond{store.Tenant("acme")}, Snapshot: true})
			must(t, err)
			outside(meanwhile)
			n.Topic += "edited"
			notes.ReplaceSnapshot(b, n)
			return nil
		})
	}
	if err := edit("UPDATE mortise_notes SET future = ''"); !store.IsConflict(err) {
		t.Errorf("an edit over a change from null to empty: got %v, want a conflict", err)
	}
	outside("UPDATE mortise_notes SET future = ' and kept'")
	must(t, edit("SELECT"))
	var got string
	must(t, s.Pool().QueryRow(ctx, "SELECT topic || future FROM mortise_notes").Scan(&got))
	if got != "edited and kept" {
		t.Errorf("the row holds %q", got)
	}
}

// A plan is cached while its table grows, so it must seek the whole key even if
// it was made when any plan would do.
func TestStatementsSeekByKeyWhateverTheStatisticsSay(t *testing.T) {
	for name, history := range map[string]string{
		"new":     "SELECT",
		"empty":   "VACUUM ANALYZE mortise_notes",
		"small":   "INSERT INTO mortise_notes (tenant, id) VALUES ('acme', 'x')",
		"counted": "INSERT INTO mortise_notes (tenant, id) VALUES ('acme', 'x'); ANALYZE mortise_notes",
	} {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			s, _ := startWithNotes(t)
			_, err := s.driver.pool.Exec(ctx, history)
			must(t, err)
			tx, err := s.driver.pool.Begin(ctx)
			must(t, err)
			defer func() { _ = tx.Rollback(ctx) }()
			on := lentTx{session{s.driver.statements, tx}, tx}
			entriesRead := func() (n int) {
				must(t, tx.QueryRow(ctx, `SELECT pg_stat_get_xact_tuples_returned(indrelid) + sum(pg_stat_get_xact_tuples_returned(indexrelid))::int
					FROM pg_index WHERE indrelid = 'mortise_notes'::regclass GROUP BY indrelid`).Scan(&n))
				return n
			}
			statements := map[string]func(){}
			for _, op := range []store.Op{store.Replace, store.Delete, store.Remove, store.Check, store.Verify} {
				for rows := 1; rows <= 2; rows++ {
					var writes []*store.Write
					for _, id := range []string{"a", "b"}[:rows] {
						writes = append(writes, &store.Write{Op: op, Kind: notes.Kind, Row: store.Row{Values: []any{"acme", id, ""}}})
					}
					statements[fmt.Sprintf("write %d of %d rows", op, rows)] = func() {
						if err := on.Apply(ctx, writes); !store.IsConflict(err) {
							must(t, err)
						}
					}
				}
			}
			for _, column := range []string{"id", "topic"} {
				statements["a list of "+column+"s"] = func() {
					_, err := notes.Find(ctx, on, store.Query{Where: []store.Cond{store.Tenant("acme"), store.In(column, "a", "b")}})
					must(t, err)
				}
			}
			for _, plan := range statements {
				plan()
			}
			_, err = tx.Exec(ctx, "INSERT INTO mortise_notes (tenant, id, topic) SELECT 'acme', n, n FROM generate_series(1, 500) n")
			must(t, err)
			for name, run := range statements {
				before := entriesRead()
				run()
				if entriesRead()-before > 10 {
					t.Errorf("%s read %d entries", name, entriesRead()-before)
				}
			}
		})
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
