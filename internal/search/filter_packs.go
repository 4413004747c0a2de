package search

import "github.com/mortise-engine/mortise/internal/store"

// Mentioning returns f for the instances in which a run or a try may have one of some texts as a
// field, other than its first. The column is "runs" or "tries". It uses no index.
func (f Filter) Mentioning(column string, texts ...string) Filter {
	some := []store.Cond{store.Eq("paged", true)}
	for _, text := range texts {
		some = append(some, store.Contains(column, fieldMark+clean(text)+fieldMark))
	}
	return f.And(store.Or(some...))
}

// WithOutcomes returns f for the instances in which a try has had one of some outcomes.
func (f Filter) WithOutcomes(outcomes ...string) Filter {
	var some []store.Cond
	for _, outcome := range outcomes {
		some = append(some, store.Contains("job_outcomes", listed(outcome)))
	}
	return f.with(onTraits(store.Or(some...)))
}
