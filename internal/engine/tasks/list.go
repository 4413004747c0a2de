package tasks

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/store"
)

// The views of a person's tasks.
const (
	// Mine are those that the person holds, or whose ended task it is.
	Mine = "mine"
	// Offered are those that the person can claim.
	Offered = "offered"
	// Groups are those of the person's groups, whoever holds them.
	Groups = "groups"
)

const maxSearchBytes = 256

// Filter selects user tasks.
type Filter struct {
	list.PlaceFilter
	Assignee, CandidateUser, CandidateGroup string
	Unassigned                              bool
	State, View, BusinessID, Search, Sort   string
}

// List lists the user tasks that the person of ctx may see.
func List(ctx context.Context, r *step.Runner, tenant string, by Filter, p list.Paging) ([]*Task, string, error) {
	person := auth.PersonOf(ctx)
	order, err := by.order()
	if err = cmp.Or(err, person.Check(r.Limits), by.check(r, person)); err != nil {
		return nil, "", err
	}
	f := list.ByPlace(r, tenant, by.PlaceFilter)
	for word := range strings.FieldsSeq(strings.ToLower(by.Search)) {
		f.When(true, store.Contains("search", word))
	}
	if by.hasEnded() {
		f.Text("state", by.State)
		if by.View == Mine || person.IsClerk() {
			f.When(true, store.Eq("person", person.Name), store.Set("person"))
		}
		return list.Page(ctx, by.narrow(f), ended, order, p)
	}
	if some, found := by.inboxes(person); found {
		f.When(by.BusinessID != "", store.Contains("search", strings.ToLower(by.BusinessID)))
		return pageOfInboxes(ctx, f, tenant, some, by.matches, order, p)
	}
	return list.Page(ctx, by.narrow(f), records, order, p)
}

// Get returns an open task that the person of ctx may see.
func Get(ctx context.Context, r *step.Runner, tenant string, key int64) (*Task, error) {
	person := auth.PersonOf(ctx)
	if err := cmp.Or(r.Limits.RunningTenant(tenant), person.Check(r.Limits)); err != nil {
		return nil, err
	}
	task, err := records.Get(ctx, r.Conn, tenant, key)
	if task == nil || !task.isVisibleTo(person) {
		return nil, step.OrNotFound(err, "open task", key)
	}
	return task, nil
}

func (by Filter) hasEnded() bool { return by.State == Completed || by.State == Canceled }

func (by Filter) check(r *step.Runner, person *auth.Person) error {
	switch {
	case !by.hasEnded() && by.State != "" && by.State != Open:
		return fault.New(fault.InvalidRequest, "the state is %.40q, and must be open, completed or canceled", by.State)
	case !slices.Contains([]string{"", Mine, Offered, Groups}, by.View):
		return fault.New(fault.InvalidRequest, "the view is %.40q, and must be mine, offered or groups", by.View)
	case by.View != "" && person == nil:
		return fault.New(fault.InvalidRequest, "the view %s belongs to a person, and this call names none", by.View)
	case by.View != "" && by.View != Mine && by.hasEnded():
		return fault.New(fault.InvalidRequest, "the view %s has only open tasks; ended ones are in the view mine", by.View)
	case len(by.Search) > maxSearchBytes:
		return fault.New(fault.LimitExceeded, "the search has %d bytes, and the limit is %d", len(by.Search), maxSearchBytes)
	}
	return cmp.Or(r.Limits.OptionalIdentifier("assignee", by.Assignee), r.Limits.OptionalIdentifier("business id", by.BusinessID))
}

func (by Filter) order() ([]store.Sort, error) {
	time := "arrival"
	if by.hasEnded() {
		time, by.Sort = "ended", cmp.Or(by.Sort, "newest")
	}
	switch by.Sort {
	case "", "oldest":
		return store.Asc(time, "key"), nil
	case "newest":
		return store.Desc(time, "key"), nil
	case "due":
		return store.Asc("deadline", "arrival", "key"), nil
	case "priority":
		return store.Asc("rank", "arrival", "key"), nil
	}
	return nil, fault.New(fault.InvalidRequest, "the sort is %.40q, and must be oldest, newest, due or priority", by.Sort)
}

// inboxes names those that hold every task which the list may have, if there are such.
func (by Filter) inboxes(person *auth.Person) (some []string, found bool) {
	switch {
	case by.View == Mine:
		return inboxes(assignedTo, person.Name), true
	case by.View == Offered:
		return append(inboxes(offeredToGroup, person.Groups...), offeredToUser+person.Name), true
	case by.View == Groups:
		return append(inboxes(offeredToGroup, person.Groups...), inboxes(heldOfGroup, person.Groups...)...), true
	case person.IsClerk():
		own := []string{assignedTo + person.Name, offeredToUser + person.Name, heldOfUser + person.Name}
		return slices.Concat(own, inboxes(offeredToGroup, person.Groups...), inboxes(heldOfGroup, person.Groups...)), true
	case by.Instance != 0 || by.Key != 0 || by.Assignee != "":
		return nil, false // the tasks' own indexes do better
	case by.CandidateUser != "":
		return []string{offeredToUser + by.CandidateUser, heldOfUser + by.CandidateUser}, true
	case by.CandidateGroup != "":
		return []string{offeredToGroup + by.CandidateGroup, heldOfGroup + by.CandidateGroup}, true
	}
	return nil, false
}

// narrow adds the conditions on the columns that a task has and an entry lacks.
func (by Filter) narrow(f *list.Filter) *list.Filter {
	return f.Text("assignee", by.Assignee).
		When(by.Unassigned, store.Eq("assignee", "")).
		Text("business_id", by.BusinessID).
		When(by.CandidateUser != "", store.Contains("candidate_users", list.Names(by.CandidateUser))).
		When(by.CandidateGroup != "", store.Contains("candidate_groups", list.Names(by.CandidateGroup)))
}

// matches tests the conditions of narrow on a task that was read.
func (by Filter) matches(t *Task) bool {
	return (by.Assignee == "" || t.Assignee == by.Assignee) &&
		(!by.Unassigned || t.Assignee == "") &&
		(by.BusinessID == "" || t.BusinessID == by.BusinessID) &&
		(by.CandidateUser == "" || strings.Contains(t.CandidateUsers, list.Names(by.CandidateUser))) &&
		(by.CandidateGroup == "" || strings.Contains(t.CandidateGroups, list.Names(by.CandidateGroup)))
}
