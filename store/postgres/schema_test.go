package postgres

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// install starts a node. With more kinds, it is of a later release.
func install(t *testing.T, url string, more ...*store.Kind) *Store {
	t.Helper()
	s := open(t, url)
	must(t, commit.Unwrap(s).Start(t.Context(), upgrade.Schema{Version: 1 + len(more), Kinds: append(more, notes.Kind)}))
	return s
}

func addNote(t *testing.T, c store.Conn, id string) error {
	return store.Update(t.Context(), c, func(b *store.Batch) error {
		notes.Insert(b, &note{Meta: store.Meta{Tenant: "acme"}, ID: id})
		return nil
	})
}

var laterNotes = store.Declare[note]("later_notes")

func TestTheSchemaIsChosenOnce(t *testing.T) {
	server := testdb.StartPostgres(t, "fsync=off")
	ask(t, server.URL, "CREATE ROLE app LOGIN; CREATE ROLE other LOGIN")
	for name, c := range map[string]struct {
		// The schema installed has app's tables, and then the statement runs.
		installed, statement string
		user, path           string
		want, refusal        string
	}{
		"a new schema with the user's name":   {installed: "public", statement: "CREATE SCHEMA app AUTHORIZATION app", want: "public"},
		"a schema named alone":                {installed: "public", path: "staging", want: "staging"},
		"a quoted name":                       {installed: "public", statement: `CREATE SCHEMA "A, ""b" AUTHORIZATION app`, path: `"A, ""b"`, want: `A, "b`},
		"tables in the first schema":          {installed: "staging", path: "Staging, public", want: "staging"},
		"tables in a later schema":            {installed: "public", path: "staging,public", refusal: "search_path=staging"},
		"a path that the role was given":      {installed: "public", statement: "ALTER ROLE app IN DATABASE %s SET search_path = staging, public", refusal: "search_path=public"},
		"a misspelt first schema":             {installed: "public", path: "stagign,public", refusal: `"stagign"`},
		"another user with a schema":          {installed: "public", statement: "CREATE SCHEMA other AUTHORIZATION other", user: "other", refusal: "search_path=other"},
		"tables in the schema of a past user": {installed: "staging", statement: "ALTER SCHEMA staging RENAME TO other", refusal: "search_path=other"},
	} {
		t.Run(name, func(t *testing.T) {
			database := strings.NewReplacer(" ", "_", "'", "").Replace(name)
			ask(t, server.URL, "CREATE DATABASE "+database)
			as := func(user, path string) string {
				address := fmt.Sprintf("postgres://%s@%s/%s?sslmode=disable", user, server.Address, database)
				if path != "" {
					address += "&search_path=" + url.PathEscape(path)
				}
				return address
			}
			admin := as("postgres", "")
			ask(t, admin, "GRANT ALL ON SCHEMA public TO app, other; CREATE SCHEMA staging AUTHORIZATION app")
			must(t, addNote(t, commit.Unwrap(install(t, as("app", c.installed))), "old"))
			ask(t, admin, strings.ReplaceAll(c.statement, "%s", database)+";SELECT 1")
			if c.user == "" {
				c.user = "app"
			}
			if c.refusal != "" {
				if s, err := Open(t.Context(), as(c.user, c.path)); err == nil {
					t.Error("the database was opened", s.Close())
				} else if !errors.Is(err, fault.InvalidRequest) || !strings.Contains(err.Error(), c.refusal) {
					t.Errorf("got %v, want a refusal with %s", err, c.refusal)
				}
				return
			}
			must(t, addNote(t, commit.Unwrap(install(t, as(c.user, c.path), laterNotes.Kind)), "new"))
			want := "new"
			if c.want == c.installed {
				want = "new,old"
			}
			if got := ask(t, admin, "SELECT string_agg(id, ',' ORDER BY id) FROM "+quote(c.want)+".mortise_notes"); got != want {
				t.Errorf("%s has the notes %q, want %q", c.want, got, want)
			}
		})
	}
}

func TestALentTransactionsPathDoesNotMoveTheEngine(t *testing.T) {
	ours, theirs := testdb.Fresh(t, testdb.Postgres), testdb.Fresh(t, testdb.Postgres)
	s := install(t, ours)
	must(t, addNote(t, commit.Unwrap(install(t, theirs)), "theirs"))
	must(t, s.Transact(t.Context(), func(tx pgx.Tx, loan Loan) error {
		_, err := tx.Exec(t.Context(), "SET LOCAL search_path = "+ask(t, theirs, "SELECT current_schema()"))
		must(t, err)
		lent := commit.UnwrapLoan(loan)
		if found, err := notes.Find(t.Context(), lent, store.Query{AllTenants: true}); len(found) > 0 || err != nil {
			t.Errorf("the engine reads %v: %v", found, err)
		}
		return addNote(t, lent, "ours")
	}))
	for url, want := range map[string]string{ours: "ours", theirs: "theirs"} {
		if got := ask(t, url, "SELECT string_agg(id, ',') FROM mortise_notes"); got != want {
			t.Errorf("the notes are %q, want %q", got, want)
		}
	}
}
