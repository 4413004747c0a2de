package postgres_test

import (
	"slices"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/postgres"
)

func TestNoHotQueryScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.Postgres)
	queries := HotQueries(t, url)
	s := Must(postgres.Open(t.Context(), url))(t)
	defer func() { OK(t, s.Close()) }()
	for _, q := range queries {
		if read := Must(s.RowsReadBy(t.Context(), q))(t); read > Crowd/2 {
			t.Errorf("%s reads %d rows", Describe(q), read)
		}
	}
	unindexed := queries[slices.IndexFunc(queries, func(q store.Query) bool { return q.Kind.Name == "mortise_jobs" })]
	unindexed.Where = []store.Cond{store.Tenant("default"), store.Eq("worker", "w")}
	Equal(t, Must(s.RowsReadBy(t.Context(), unindexed))(t) >= Crowd, true)
}
