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
	for name, queries := range pages {
		for _, q := range queries {
			if read := Must(s.RowsReadBy(t.Context(), q))(t); read > max(q.Limit, ListCrowd/4) {
				t.Errorf("%s: %s reads %d rows", name, Describe(q), read)
			}
		}
	}
}
