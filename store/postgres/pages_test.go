package postgres_test

import (
	"testing"

	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/postgres"
)

func TestNoFirstPageScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.Postgres)
	pages := PageQueries(t, url)
	s := Must(postgres.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for _, history := range []string{"SELECT", "ANALYZE mortise_jobs, mortise_tasks, mortise_incidents"} {
		Must(s.Pool().Exec(t.Context(), history))(t)
		for name, queries := range pages {
			for _, q := range queries {
				if read := Must(s.RowsReadBy(t.Context(), q))(t); read > max(q.Limit, ListCrowd/4) {
					t.Errorf("after %s, %s: %s reads %d rows", history, name, Describe(q), read)
				}
			}
		}
	}
}
