package postgres

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

type taggedNote struct {
	store.Meta
	ID  string `store:"id,key"`
	Tag string `store:"tag"`
}

// holdNotes opens a transaction that has written to the notes. The result ends it.
func holdNotes(t *testing.T, url string) (end func()) {
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	end = func() { must(t, conn.Close(context.Background())) }
	t.Cleanup(end)
	_, err = conn.Exec(t.Context(), "BEGIN; INSERT INTO mortise_notes (tenant, id) VALUES ('held', 'held')")
	must(t, err)
	return end
}

// prepare runs the first stage of an upgrade to a kind in the background.
func prepare(ctx context.Context, s *Store, kind *store.Kind, report func(upgrade.Step)) <-chan error {
	done := make(chan error, 1)
	go func() {
		done <- upgrade.Schema{Version: 2, Kinds: []*store.Kind{kind}}.Prepare(ctx, commit.Unwrap(s), report)
	}()
	return done
}

func TestAColumnWaitsForAnOpenTransactionAndWritersDoNot(t *testing.T) {
	url := testdb.Fresh(t, testdb.Postgres)
	older := commit.Unwrap(install(t, url))
	end := holdNotes(t, url)
	waiting := make(chan struct{}, 100)
	done := prepare(t.Context(), open(t, url), store.Declare[taggedNote]("notes").Kind, func(step upgrade.Step) {
		if step.Waiting {
			waiting <- struct{}{}
		}
	})
	select {
	case <-waiting:
	case err := <-done:
		t.Fatal("the upgrade did not wait: ", err)
	}
	must(t, addNote(t, older, "meanwhile"))
	end()
	must(t, <-done)
	if got := ask(t, url, "SELECT id || ':' || tag FROM mortise_notes"); got != "meanwhile:" {
		t.Errorf("the notes are %q", got)
	}
}

func TestAnIndexIsBuiltBesideWritersAndMendedAfterAnInterruption(t *testing.T) {
	url := testdb.Fresh(t, testdb.Postgres)
	older, indexed := commit.Unwrap(install(t, url)), store.Declare[note]("notes", store.On("id")).Kind
	ask(t, url, "CREATE INDEX mortise_notes_by_a_user ON mortise_notes (revision)")
	const indexes = `SELECT string_agg(indexrelid::regclass || ' ' || indisvalid, ', ' ORDER BY indexrelid) FROM pg_index WHERE indrelid = 'mortise_notes'::regclass AND NOT indisprimary`
	end := holdNotes(t, url)
	done := prepare(t.Context(), open(t, url), indexed, func(upgrade.Step) {})
	for !strings.Contains(ask(t, url, indexes), "mortise_notes_by_id false") {
		select {
		case err := <-done:
			t.Fatal("the build did not wait: ", err)
		case <-time.After(10 * time.Millisecond):
		}
	}
	must(t, addNote(t, older, "meanwhile"))
	ask(t, url, "SELECT pg_terminate_backend(pid) FROM pg_stat_progress_create_index WHERE relid = 'mortise_notes'::regclass")
	if err := <-done; err == nil {
		t.Fatal("the build outlived its session")
	}
	end()

	must(t, upgrade.Schema{Version: 2, Kinds: []*store.Kind{indexed}}.Run(t.Context(), commit.Unwrap(open(t, url)), func(upgrade.Step) {}))
	if got, want := ask(t, url, indexes), "mortise_notes_by_a_user true, mortise_notes_by_id true"; got != want {
		t.Errorf("the indexes are %q, want %q", got, want)
	}
}
