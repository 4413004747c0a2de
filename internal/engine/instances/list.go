package instances

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// Tenants returns the tenants that have instances or incidents, with repeats.
func Tenants(ctx context.Context, r *step.Runner) ([]string, error) {
	names, err := step.Records.Tenants(ctx, r.Conn)
	if err != nil {
		return nil, err
	}
	withIncidents, err := incidents.Records.Tenants(ctx, r.Conn)
	return append(names, withIncidents...), err
}

// Filter selects instances. An operation stores one.
type Filter struct {
	Process    string `json:"process,omitempty"`
	State      string `json:"state,omitempty"`
	BusinessID string `json:"businessId,omitempty"`
	Version    int    `json:"version,omitempty"`
	Parent     int64  `json:"parent,omitempty"`
	// Definition tells a tenant's own version from a shared one with the same id and number.
	Definition int64 `json:"definition,omitempty"`
	// Roots leaves out instances that others have called.
	Roots         bool `json:"roots,omitempty"`
	WithIncidents bool `json:"withIncidents,omitempty"`
	Suspended     bool `json:"suspended,omitempty"`
	// Element selects instances that wait there.
	Element       string    `json:"element,omitempty"`
	StartedAfter  time.Time `json:"startedAfter,omitzero"`
	StartedBefore time.Time `json:"startedBefore,omitzero"`
}

// Select returns the conditions for the instances that a filter asks for.
func Select(r *step.Runner, tenant string, by Filter) *list.Filter {
	element, _ := json.Marshal(by.Element) // a string always encodes
	f := list.InTenant(r, tenant).Text("process", by.Process).Text("state", by.State).Number("version", int64(by.Version)).
		Text("business_id", by.BusinessID).When(by.BusinessID != "", store.Set("business_id")).
		Number("definition", by.Definition).Number("parent", by.Parent).When(by.Parent != 0, store.Set("parent")).
		When(by.Roots, store.Eq("parent", int64(0))).
		When(by.WithIncidents, store.Set("incidents")).
		// Only an active instance is suspended, and the state has an index.
		When(by.Suspended, store.Set("suspended")).When(by.Suspended && by.State == "", store.Eq("state", step.Active)).
		When(by.Element != "", store.Contains("waiting", string(element)+":")).
		When(!by.StartedAfter.IsZero(), store.Ge("started", step.Millis(by.StartedAfter))).
		When(!by.StartedBefore.IsZero(), store.Lt("started", step.Millis(by.StartedBefore)))
	if !slices.Contains([]string{"", step.Active, step.Completed, step.Canceled}, by.State) && f.Err == nil {
		f.Err = fault.New(fault.InvalidRequest, "the state %q is unknown; it is active, completed or canceled", by.State)
	}
	return f
}

// List lists instances, newest first. Without variables, it leaves those out.
func List(ctx context.Context, r *step.Runner, tenant string, by Filter, p list.Paging, variables bool) ([]*Snapshot, string, error) {
	records, next, err := list.Page(ctx, Select(r, tenant, by), step.Records, store.Desc("arrival", "key"), p)
	views := make([]*Snapshot, len(records))
	bytes := 0
	for i, rec := range records {
		if views[i], err = viewOf(ctx, r, rec, variables); err != nil {
			return nil, "", err
		}
		// Large variables make a page short, and not the answer huge.
		bytes += len(views[i].Variables)
		if bytes > jobs.MaxActivatedBytes && i+1 < len(records) {
			return views[:i+1], step.Records.Cursor(store.Desc("arrival", "key"), rec), nil
		}
	}
	return views, next, err
}

// Count counts the instances that a filter selects.
func Count(ctx context.Context, r *step.Runner, tenant string, by Filter) (int64, error) {
	f := Select(r, tenant, by)
	if f.Err != nil {
		return 0, f.Err
	}
	return step.Records.Count(ctx, r.Conn, store.Query{Where: f.Where})
}

// ElementCounts returns, for each element of a process, how many instances wait
// there and how many incidents it has. Version 0 means all.
func ElementCounts(ctx context.Context, r *step.Runner, tenant, process string, version int) (waiting, withIncidents map[string]int64, err error) {
	f := list.InTenant(r, tenant).Text("process", process).Number("version", int64(version))
	if f.Err != nil {
		return nil, nil, f.Err
	}
	byElement, err := incidents.Records.CountBy(ctx, r.Conn, store.Query{Where: f.Where}, "element")
	if err != nil {
		return nil, nil, err
	}
	groups, err := step.Records.CountBy(ctx, r.Conn, store.Query{Where: f.Text("state", step.Active).Where}, "waiting")
	waiting, withIncidents = map[string]int64{}, map[string]int64{}
	for element, n := range byElement {
		withIncidents[element.(string)] = n
	}
	for group, n := range groups {
		var elements map[string]int
		if json.Unmarshal([]byte(group.(string)), &elements) == nil {
			for element := range elements {
				waiting[element] += n
			}
		}
	}
	return waiting, withIncidents, err
}
