package sqlite_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// Each query of a search must seek by all its plain conditions, and get its order from the index.
// Then it reads no more than its limit, or than the keys that it names.
func TestNoSearchScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.SQLite)
	searches := SearchQueries(t, url)
	s := Must(sqlite.Open(t.Context(), strings.TrimPrefix(url, "sqlite:")))(t)
	defer func() { OK(t, s.Close()) }()
	for name, queries := range searches {
		for _, q := range queries {
			if q.Kind.Name == store.Prefix+"search_shapes" { // there are four
				continue
			}
			plan := strings.Join(Must(s.PlanOf(t.Context(), q))(t), "; ")
			unsought := func(c store.Cond) bool {
				// A range of values leads the index of terms, so their field is tested on each.
				return c.Column != "" && c.Op != store.OpSet && !strings.Contains(plan, c.Column) && (c.Column != "field" || !strings.Contains(plan, "value>"))
			}
			if strings.Contains(plan, "SCAN mortise") || strings.Contains(plan, "B-TREE FOR ORDER BY") || slices.ContainsFunc(q.Where, unsought) {
				t.Errorf("%s: %.300s has the plan %s", name, Describe(q), plan)
			}
		}
	}
}
