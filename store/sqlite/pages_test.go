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

// SQLite does not count the rows that it looks at, so this goes by the plan. A search reads
// no more than its page if an index gives the order, and is bounded by each value that is asked for.
// Only rows with the same arrival may be sorted.
func TestNoFirstPageScans(t *testing.T) {
	url := testdb.Fresh(t, testdb.SQLite)
	pages := PageQueries(t, url)
	s := Must(sqlite.Open(t.Context(), strings.TrimPrefix(url, "sqlite:")))(t)
	defer func() { OK(t, s.Close()) }()
	for name, queries := range pages {
		for _, q := range queries {
			plan := strings.Join(Must(s.PlanOf(t.Context(), q))(t), "; ")
			unbounded := func(c store.Cond) bool {
				ownKeys := c.Column == "instance" && strings.Contains(plan, "key>? AND key<?")
				return c.Op == store.OpEq && c.Column != "" && !ownKeys && !strings.Contains(plan, c.Column+"=?")
			}
			// For a list of values, SQLite sorts no more than a page from the search for each.
			sorts := strings.Contains(plan, "B-TREE FOR ORDER BY") && !slices.ContainsFunc(q.Where, func(c store.Cond) bool { return c.Op == store.OpIn })
			if strings.Contains(plan, "SCAN ") || sorts || slices.ContainsFunc(q.Where, unbounded) {
				t.Errorf("%s: %s has the plan %s", name, Describe(q), plan)
			}
		}
	}
}
