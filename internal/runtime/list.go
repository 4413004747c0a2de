package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Paging selects one page of a list.
type Paging struct {
	Limit  int
	Cursor string
}

// filter gathers the conditions of a list. Zero values select everything.
type filter struct {
	*Runtime
	where []store.Cond
	err   error
}

func (r *Runtime) filter(tenant string) *filter {
	return &filter{Runtime: r, where: []store.Cond{store.Tenant(tenant)}, err: r.Limits.RunningTenant(tenant)}
}

func (f *filter) text(column, value string) *filter {
	f.err = cmp.Or(f.err, f.Limits.OptionalIdentifier(column, value))
	return f.when(value != "", store.Eq(column, value))
}

func (f *filter) number(column string, value int64) *filter {
	return f.when(value != 0, store.Eq(column, value))
}

func (f *filter) when(wanted bool, conds ...store.Cond) *filter {
	if wanted {
		f.where = append(f.where, conds...)
	}
	return f
}

func page[T any](ctx context.Context, f *filter, table *store.Table[T], order []store.Sort, p Paging) ([]*T, string, error) {
	if f.err != nil {
		return nil, "", f.err
	}
	return table.Page(ctx, f.conn, store.Query{Where: f.where, Order: order}, p.Limit, p.Cursor)
}

// InstanceFilter selects instances. An operation stores one.
type InstanceFilter struct {
	Process    string `json:"process,omitempty"`
	State      string `json:"state,omitempty"`
	BusinessID string `json:"businessId,omitempty"`
	Version    int    `json:"version,omitempty"`
	Parent     int64  `json:"parent,omitempty"`
	// Roots leaves out instances that others have called.
	Roots         bool `json:"roots,omitempty"`
	WithIncidents bool `json:"withIncidents,omitempty"`
	Suspended     bool `json:"suspended,omitempty"`
	// Element selects instances that wait there.
	Element       string    `json:"element,omitempty"`
	StartedAfter  time.Time `json:"startedAfter,omitzero"`
	StartedBefore time.Time `json:"startedBefore,omitzero"`
}

func (r *Runtime) instanceFilter(tenant string, by InstanceFilter) *filter {
	element, _ := json.Marshal(by.Element) // a string always encodes
	f := r.filter(tenant).text("process", by.Process).text("state", by.State).number("version", int64(by.Version)).
		text("business_id", by.BusinessID).when(by.BusinessID != "", store.Set("business_id")).
		number("parent", by.Parent).when(by.Parent != 0, store.Set("parent")).
		when(by.Roots, store.Eq("parent", int64(0))).
		when(by.WithIncidents, store.Set("incidents")).
		// Only an active instance is suspended, and the state has an index.
		when(by.Suspended, store.Set("suspended")).when(by.Suspended && by.State == "", store.Eq("state", Active)).
		when(by.Element != "", store.Contains("waiting", string(element)+":")).
		when(!by.StartedAfter.IsZero(), store.Ge("started", millis(by.StartedAfter))).
		when(!by.StartedBefore.IsZero(), store.Lt("started", millis(by.StartedBefore)))
	if !slices.Contains([]string{"", Active, Completed, Canceled}, by.State) && f.err == nil {
		f.err = fault.New(fault.InvalidRequest, "the state %q is unknown; it is active, completed or canceled", by.State)
	}
	return f
}

// Instances lists instances, newest first. Without variables, it leaves those out.
func (r *Runtime) Instances(ctx context.Context, tenant string, by InstanceFilter, p Paging, variables bool) ([]*Snapshot, string, error) {
	records, next, err := page(ctx, r.instanceFilter(tenant, by), instances, store.Desc("arrival", "key"), p)
	views := make([]*Snapshot, len(records))
	bytes := 0
	for i, rec := range records {
		if views[i], err = r.view(ctx, rec, variables); err != nil {
			return nil, "", err
		}
		// Large variables make a page short, and not the answer huge.
		if bytes += len(views[i].Variables); bytes > maxActivatedBytes && i+1 < len(records) {
			return views[:i+1], instances.Cursor(store.Desc("arrival", "key"), rec), nil
		}
	}
	return views, next, err
}

// CountInstances counts the instances that a filter selects.
func (r *Runtime) CountInstances(ctx context.Context, tenant string, by InstanceFilter) (int64, error) {
	f := r.instanceFilter(tenant, by)
	if f.err != nil {
		return 0, f.err
	}
	return instances.Count(ctx, r.conn, store.Query{Where: f.where})
}

// ElementCounts returns, for each element of a process, how many instances wait
// there and how many incidents it has. Version 0 means all.
func (r *Runtime) ElementCounts(ctx context.Context, tenant, process string, version int) (waiting, troubled map[string]int64, err error) {
	f := r.filter(tenant).text("process", process).number("version", int64(version))
	if f.err != nil {
		return nil, nil, f.err
	}
	byElement, err := incidents.CountBy(ctx, r.conn, store.Query{Where: f.where}, "element")
	if err != nil {
		return nil, nil, err
	}
	groups, err := instances.CountBy(ctx, r.conn, store.Query{Where: f.text("state", Active).where}, "waiting")
	waiting, troubled = map[string]int64{}, map[string]int64{}
	for element, n := range byElement {
		troubled[element.(string)] = n
	}
	for group, n := range groups {
		var elements map[string]int
		if json.Unmarshal([]byte(group.(string)), &elements) == nil {
			for element := range elements {
				waiting[element] += n
			}
		}
	}
	return waiting, troubled, err
}

// PlaceFilter selects jobs, tasks or incidents by where they arose.
type PlaceFilter struct {
	Key, Instance    int64
	Process, Element string
}

func (r *Runtime) placeFilter(tenant string, by PlaceFilter) *filter {
	return r.filter(tenant).number("key", by.Key).number("instance", by.Instance).text("process", by.Process).text("element", by.Element)
}

// Incidents lists open incidents, oldest first.
func (r *Runtime) Incidents(ctx context.Context, tenant string, by PlaceFilter, code string, p Paging) ([]*Incident, string, error) {
	return page(ctx, r.placeFilter(tenant, by).text("code", code), incidents, store.Asc("arrival", "key"), p)
}

// TaskFilter selects user tasks.
type TaskFilter struct {
	PlaceFilter
	Assignee, CandidateUser, CandidateGroup string
	Unassigned                              bool
}

// Tasks lists open user tasks, oldest first.
func (r *Runtime) Tasks(ctx context.Context, tenant string, by TaskFilter, p Paging) ([]*Task, string, error) {
	f := r.placeFilter(tenant, by.PlaceFilter).
		text("assignee", by.Assignee).when(by.Assignee != "", store.Set("assignee")).
		when(by.Unassigned, store.Eq("assignee", "")).
		when(by.CandidateUser != "", store.Contains("candidate_users", Names(by.CandidateUser))).
		when(by.CandidateGroup != "", store.Contains("candidate_groups", Names(by.CandidateGroup)))
	return page(ctx, f, tasks, store.Asc("arrival", "key"), p)
}

// Jobs lists open jobs, oldest first. A held job has no record to find, and is
// listed only on the first page of its own instance's jobs.
func (r *Runtime) Jobs(ctx context.Context, tenant string, by PlaceFilter, jobType string, p Paging) ([]*Job, string, error) {
	f := r.placeFilter(tenant, by).text("type", jobType)
	if by.Instance == 0 || f.err != nil {
		return page(ctx, f, jobs, store.Asc("arrival", "key"), p)
	}
	rec, err := instances.Get(ctx, r.conn, tenant, by.Instance)
	if rec == nil || rec.State != Active {
		return nil, "", err
	}
	held, err := inspect(ctx, r, rec, func(in *live) (held []*Job, err error) {
		// The instance's keys lie in a few ranges, which saves an index on jobs.
		spans := []store.Cond{store.And(store.Ge("key", in.Key), store.Lt("key", in.Key+firstRange))}
		for i, first := range in.Ranges {
			spans = append(spans, store.And(store.Ge("key", first), store.Lt("key", first+firstRange<<i)))
		}
		if len(spans) == 1 {
			f.when(true, spans[0].Conds...)
		} else {
			f.when(true, store.Ge("key", min(in.Key, slices.Min(in.Ranges))), store.Or(spans...))
		}
		if p.Cursor != "" {
			return nil, nil
		}
		return r.heldJobs(ctx, in)
	})
	if err != nil {
		return nil, "", err
	}
	stored, next, err := page(ctx, f, jobs, store.Asc("arrival", "key"), p)
	held = slices.DeleteFunc(held, func(j *Job) bool {
		return cmp.Or(by.Key, j.Key) != j.Key || cmp.Or(by.Process, j.Process) != j.Process ||
			cmp.Or(by.Element, j.Element) != j.Element || cmp.Or(jobType, j.Type) != j.Type ||
			slices.ContainsFunc(stored, func(other *Job) bool { return other.Key == j.Key })
	})
	return append(stored, held...), next, err
}

func (r *Runtime) heldJobs(ctx context.Context, in *live) (held []*Job, err error) {
	now := r.Now()
	for _, h := range in.Held {
		w, open, err := in.state.Wait(h.ID, r.env(ctx, r.conn, in, now))
		if err != nil || !open {
			return nil, cmp.Or(err, exec.ErrStale)
		}
		held = append(held, h.lease(newJob(r, in, w, now)))
	}
	return held, nil
}
