package postgres

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/storetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// ask runs statements on a connection of its own, and returns the last value.
func ask(t *testing.T, url, sql string) (value string) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer func() { must(t, conn.Close(t.Context())) }()
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	must(t, err)
	for _, row := range results[len(results)-1].Rows {
		value = string(row[0])
	}
	return value
}

func TestFailover(t *testing.T) {
	primary := testdb.StartPostgres(t)
	standby := testdb.StartStandby(t, primary)
	both := func() string {
		return fmt.Sprintf("postgres://postgres@%s,%s/postgres?sslmode=disable", standby.Address, primary.Address)
	}

	t.Run("the primary is found behind a standby", func(t *testing.T) {
		var standsBy bool
		s := open(t, both())
		must(t, s.Transact(t.Context(), func(tx pgx.Tx, _ Loan) error {
			return tx.QueryRow(t.Context(), "SELECT pg_is_in_recovery()").Scan(&standsBy)
		}))
		if standsBy {
			t.Error("a lent transaction is on the standby")
		}
	})
	t.Run("a standby alone is refused, unless the URL asks for it", func(t *testing.T) {
		if s, err := Open(t.Context(), standby.URL); err == nil {
			t.Error("it was opened", s.Close())
		} else if !strings.Contains(err.Error(), "read only") {
			t.Errorf("the error does not name the cause: %v", err)
		}
		must(t, commit.Unwrap(open(t, standby.URL+"&target_session_attrs=any")).Ping(t.Context()))
	})
	lag := func() {
		ask(t, standby.URL, fmt.Sprintf(`DO $$ BEGIN WHILE pg_last_wal_replay_lsn() < '%s' LOOP PERFORM pg_sleep(0.01); END LOOP; END $$`,
			ask(t, primary.URL, "SELECT pg_current_wal_flush_lsn()")))
		standby.Stop()
	}
	lose := func() {
		primary.Kill()
		must(t, standby.Start(t.Context()))
	}
	remote().RunFailover(t, both(), lag, lose, func() { ask(t, standby.URL, "SELECT pg_promote()") })
}

func TestANodeThatCannotWriteIsNotReady(t *testing.T) {
	t.Run("read-only", func(t *testing.T) {
		server := testdb.StartPostgres(t)
		set := func(value string) func() {
			return func() {
				ask(t, server.URL, "ALTER SYSTEM SET default_transaction_read_only = "+value)
				server.Stop() // a reload would reach each session in its own time
				must(t, server.Start(t.Context()))
			}
		}
		storetest.RunReadiness(t, commit.Unwrap(open(t, server.URL)), 1, set("on"), set("off"))
	})
	// As on a full disk, a row that fits into its page can still be written.
	t.Run("full", func(t *testing.T) {
		url := testdb.Fresh(t, testdb.Postgres)
		ask(t, url, `CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$
			BEGIN IF length(NEW::text) > 2000 THEN RAISE disk_full; END IF; RETURN NEW; END $$`)
		onEachTable := func(statement string) func() {
			return func() {
				ask(t, url, ask(t, url, "SELECT string_agg(format('"+statement+"', tablename), ';') FROM pg_tables WHERE schemaname = current_schema()"))
			}
		}
		storetest.RunReadiness(t, commit.Unwrap(open(t, url)), 10_000,
			onEachTable("CREATE TRIGGER no_room BEFORE INSERT OR UPDATE ON %I FOR EACH ROW EXECUTE FUNCTION no_room()"),
			onEachTable("DROP TRIGGER no_room ON %I"))
	})
}
