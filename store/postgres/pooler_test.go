package postgres

import (
	"context"
	"testing"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestSuiteBehindPgBouncer(t *testing.T) {
	runSuite(t, func(t *testing.T) string { return testdb.StartBouncer(t, testdb.Fresh(t, testdb.Postgres)) })
}

// With two server connections, the nodes that wait to migrate must leave one free.
func TestNothingIsLeftOnAPoolersConnections(t *testing.T) {
	url := testdb.StartBouncer(t, testdb.Fresh(t, testdb.Postgres), "default_pool_size=2", "query_wait_timeout=20")
	const state = `SELECT format('%s locks, %s channels, %s statements, settings: %s',
		(SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()),
		(SELECT count(*) FROM pg_listening_channels()), (SELECT count(*) FROM pg_prepared_statements),
		(SELECT string_agg(name, ' ') FROM pg_settings WHERE source = 'session' AND name NOT IN ('search_path', 'application_name')))`
	var starts errgroup.Group
	var nodes []*Store
	for range 3 {
		nodes = append(nodes, open(t, url))
	}
	for _, s := range nodes {
		starts.Go(func() error {
			return commit.Unwrap(s).Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{notes.Kind}})
		})
	}
	must(t, starts.Wait())
	must(t, addNote(t, commit.Unwrap(nodes[0]), "a"))
	must(t, nodes[1].Transact(t.Context(), func(_ pgx.Tx, loan Loan) error { return addNote(t, commit.UnwrapLoan(loan), "b") }))
	for _, s := range nodes {
		must(t, s.Close())
	}
	for range 2 {
		if got, want := ask(t, url, state), "0 locks, 0 channels, 0 statements, settings: "; got != want {
			t.Errorf("a server connection has %s", got)
		}
	}
}

func TestACommitBehindAPoolerIsDurableAndReadCommitted(t *testing.T) {
	server := testdb.StartPostgres(t, "synchronous_commit=off", "default_transaction_isolation=serializable")
	d := install(t, testdb.StartBouncer(t, server.URL)).driver
	begun, err := d.Begin(t.Context(), store.Flush)
	must(t, err)
	defer func() { must(t, begun.Rollback(context.Background())) }()
	must(t, begun.Apply(t.Context(), nil))
	var got string
	must(t, begun.(*tx).conn.QueryRow(t.Context(), `SELECT concat_ws(', ', current_setting('synchronous_commit'), current_setting('transaction_isolation'),
		current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout'))`).Scan(&got))
	if want := "on, read committed, 100ms, 15s"; got != want {
		t.Errorf("a flush has the settings %q, want %q", got, want)
	}
}

// PgBouncer refuses a search_path, or drops it if it is told to.
func TestTheURLChoosesTheSchemaBehindAPooler(t *testing.T) {
	for _, setting := range []string{"ignore_startup_parameters=", "ignore_startup_parameters=search_path"} {
		usual, chosen := testdb.Fresh(t, testdb.Postgres), testdb.Fresh(t, testdb.Postgres)
		url := testdb.StartBouncer(t, usual, setting) + "?search_path=" + ask(t, chosen, "SELECT current_schema()")
		must(t, addNote(t, commit.Unwrap(install(t, url)), "a"))
		if got := ask(t, chosen, "SELECT id FROM mortise_notes"); got != "a" {
			t.Errorf("with %s, the chosen schema has %q", setting, got)
		}
	}
}
