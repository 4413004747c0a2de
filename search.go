package mortise

import (
	"context"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
)

// Filter is a condition on an instance or a resource. Build one from [Field], [And], [Or]
// and [Not], or read one from JSON. The zero Filter holds for all.
type Filter = ResourceFilter

// InstanceQuery selects instances. Its zero value selects all, newest first.
//
// The fields are key, process, version, definition, state, suspended, businessId, started,
// ended, endEvent, compensated (a time), incidents (the number of open ones), parent and
// root; the lists tags, active, elements (all that it has reached) and incidents.code; and
// paths such as variables.customer.id. No field needs an index to be declared.
type InstanceQuery struct {
	Where Filter `json:"where,omitzero"`
	// Sort holds fields that are no lists, each with "-" before it to descend.
	Sort []string `json:"sort,omitempty"`
	// Count asks for the Total.
	Count         bool `json:"count,omitempty"`
	OmitVariables bool `json:"omitVariables,omitempty"`
}

// InstancePage is one page of the answer to an [InstanceQuery].
type InstancePage struct {
	Items []Instance `json:"items"`
	// Next is the cursor of the following page, and empty on the last.
	Next string `json:"next,omitempty"`
	// Total counts the instances on all pages, if the query asked for that.
	Total *int64 `json:"total,omitempty"`
}

// search runs read once the rows of search reflect every write that has returned.
func (t *Tenant) search(ctx context.Context, read func(context.Context, *search.Index) error) error {
	if t.conn.Lent() {
		return errSearchInTransaction()
	}
	return t.engine.core.Search.Search(ctx, t.name, func(ctx context.Context) error { return read(ctx, t.engine.core.Search) })
}

func errSearchInTransaction() error {
	return fault.New(fault.InvalidRequest, "a search sees only what has been committed, and cannot be part of your transaction")
}

// QueryInstances returns one page of the instances that q selects. It sees every write that
// returned before the call, on any node. A search that takes over 30 seconds gets [ErrLimitExceeded].
func (t *Tenant) QueryInstances(ctx context.Context, q InstanceQuery, p Paging) (page InstancePage, err error) {
	selection := search.Selection{Limit: p.Limit, Cursor: p.Cursor}
	where, err := encode(q.Where.node)
	if err == nil {
		selection.Filter, err = search.ParseFilter(where, t.engine.settings.Limits)
	}
	if err == nil {
		selection.Order, err = search.ParseOrder(q.Sort)
	}
	if err != nil {
		return page, err
	}
	err = t.search(ctx, func(ctx context.Context, x *search.Index) error {
		found, err := x.FindPage(ctx, t.name, selection)
		if err != nil {
			return err
		}
		views, used, err := instances.Views(ctx, t.runner(), t.name, found.Keys(), !q.OmitVariables)
		page.Items, page.Next = mapped(views, instanceOf), found.Next(used)
		if err == nil && q.Count {
			page.Total = new(int64(used))
			if p.Cursor != "" || page.Next != "" {
				*page.Total, err = x.Count(ctx, t.name, selection.Filter, 0)
			}
		}
		return err
	})
	if err != nil {
		return InstancePage{}, err
	}
	return page, nil
}

// InstanceMatch is an instance that [Tenant.FindInstances] has found. It has no variables.
type InstanceMatch struct {
	Instance Instance `json:"instance"`
	// By is key, businessId, tag or variable. Field is as in a query, such as variables.customer.id.
	By    string `json:"by"`
	Field string `json:"field"`
	// InList says that the value is an item of a variable's list. A query finds it with Contains, and not with Equals.
	InList bool `json:"inList,omitempty"`
}

// FindInstances serves a search box. It returns up to limit instances, or 50 for 0, that have a
// text as their key or that of one of their tokens, jobs, tasks or incidents; as their business
// id; as a tag; as a whole value in a variable; or as part of their business id, in that order.
func (t *Tenant) FindInstances(ctx context.Context, text string, limit int) (matches []InstanceMatch, err error) {
	err = t.search(ctx, func(ctx context.Context, x *search.Index) error {
		found, err := x.Lookup(ctx, t.name, text, limit)
		if err != nil {
			return err
		}
		views, _, err := instances.Views(ctx, t.runner(), t.name, mapped(found, func(m search.Match) int64 { return m.Key }), false)
		matches = mapped(views, func(view *instances.Snapshot) InstanceMatch {
			for found[0].Key != view.Key {
				found = found[1:]
			}
			return InstanceMatch{Instance: instanceOf(view), By: found[0].By, Field: found[0].Field, InList: found[0].InList}
		})
		return err
	})
	return matches, err
}

// SearchRebuild is the progress of [Tenant.RebuildSearch].
type SearchRebuild struct {
	// Instances counts those that this call has rebuilt.
	Instances int `json:"instances"`
	// Next is the cursor for the next call, and empty after the last.
	Next string `json:"next,omitempty"`
}

// RebuildSearch makes what searches read anew from the instances' states and histories, a few
// hundred at a time. Pass an empty cursor first, and then each Next. Searches go on meanwhile,
// and statistics stay as they are. You need it only if somebody has changed those tables by hand.
func (t *Tenant) RebuildSearch(ctx context.Context, cursor string) (progress SearchRebuild, err error) {
	if t.conn.Lent() {
		return progress, errSearchInTransaction()
	}
	progress.Instances, progress.Next, err = t.engine.core.Search.Rebuild(ctx, t.name, cursor)
	return progress, err
}
