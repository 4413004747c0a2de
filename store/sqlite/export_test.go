package sqlite

import (
	"context"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// PlanOf returns the lines of SQLite's plan for a query.
func (s *Store) PlanOf(ctx context.Context, q store.Query) (lines []string, err error) {
	b := selectRows(q)
	res, err := commit.Unwrap(s).Driver().(*file).x.query(ctx, "EXPLAIN QUERY PLAN "+b.String(), b.args...)
	for _, row := range res.rows {
		lines = append(lines, row[3].(string))
	}
	return lines, err
}
