package tasks

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// Filter selects user tasks.
type Filter struct {
	list.PlaceFilter
	Assignee, CandidateUser, CandidateGroup string
	Unassigned                              bool
}

// List lists open user tasks, oldest first.
func List(ctx context.Context, r *step.Runner, tenant string, by Filter, p list.Paging) ([]*Task, string, error) {
	f := list.ByPlace(r, tenant, by.PlaceFilter).
		Text("assignee", by.Assignee).When(by.Assignee != "", store.Set("assignee")).
		When(by.Unassigned, store.Eq("assignee", "")).
		When(by.CandidateUser != "", store.Contains("candidate_users", list.Names(by.CandidateUser))).
		When(by.CandidateGroup != "", store.Contains("candidate_groups", list.Names(by.CandidateGroup)))
	return list.Page(ctx, f, records, store.Asc("arrival", "key"), p)
}
