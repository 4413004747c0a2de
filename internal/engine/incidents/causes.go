package incidents

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
)

// Cause is the open incidents that agree in their process, element and code.
type Cause struct {
	Count  int64
	Newest *Incident
}

// group is the incidents that have the given values in the first of the grouping columns.
type group struct {
	values []string
	count  int64
}

// Causes counts a tenant's open incidents, or those of one process, and returns the most
// frequent causes. The database does the counting, and only of groups that can be among them.
func Causes(ctx context.Context, r store.Reader, tenant, process string, most int) (open int64, causes []Cause, err error) {
	columns := []string{"process", "element", "code"}
	groups := []group{{}}
	if process != "" {
		groups[0].values = []string{process}
	}
	for first := true; len(groups) > 0 && len(causes) < most; first = false {
		g, where := groups[0], []store.Cond{store.Tenant(tenant)}
		groups = groups[1:]
		for i, value := range g.values {
			where = append(where, store.Eq(columns[i], value))
		}
		if len(g.values) == len(columns) {
			newest, err := Records.First(ctx, r, store.Query{Where: where, Order: store.Desc("arrival")})
			if err != nil {
				return 0, nil, err
			} else if newest != nil { // else they were resolved meanwhile
				causes = append(causes, Cause{g.count, newest})
			}
			continue
		}
		counts, err := Records.CountBy(ctx, r, store.Query{Where: where}, columns[len(g.values)])
		if err != nil {
			return 0, nil, err
		}
		for value, n := range counts {
			groups = append(groups, group{append(slices.Clip(g.values), value.(string)), n})
			if first {
				open += n
			}
		}
		// No part of a group is larger than it, so a whole cause at the front is the largest that is left.
		slices.SortFunc(groups, func(a, b group) int {
			return cmp.Or(cmp.Compare(b.count, a.count), len(b.values)-len(a.values), slices.Compare(a.values, b.values))
		})
	}
	return open, causes, nil
}
