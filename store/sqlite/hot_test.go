package sqlite_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// SQLite does not count the rows that it looks at, so this goes by the plan: on a table
// that the crowd has filled, a search must be bounded by more than the tenant.
func TestNoHotQueryScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.SQLite)
	queries := HotQueries(t, url)
	s := Must(sqlite.Open(t.Context(), strings.TrimPrefix(url, "sqlite:")))(t)
	defer func() { OK(t, s.Close()) }()
	scans := regexp.MustCompile(`^SCAN mortise_|\(tenant=\?\)$`)
	for _, q := range queries {
		var rows int
		OK(t, s.DB().QueryRowContext(t.Context(), "SELECT count(*) FROM "+q.Kind.Name).Scan(&rows))
		if plan := Must(s.PlanOf(t.Context(), q))(t); rows >= Crowd && slices.ContainsFunc(plan, scans.MatchString) {
			t.Errorf("%s scans: %q", Describe(q), plan)
		}
	}
	unindexed := queries[slices.IndexFunc(queries, func(q store.Query) bool { return q.Kind.Name == "mortise_jobs" })]
	unindexed.Where, unindexed.Order = []store.Cond{store.Tenant("default"), store.Eq("worker", "w")}, nil
	Equal(t, slices.ContainsFunc(Must(s.PlanOf(t.Context(), unindexed))(t), scans.MatchString), true)
}
