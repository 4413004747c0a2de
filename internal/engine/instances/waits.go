package instances

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// maxSearched bounds how many called instances of one depth are searched for an incident.
const maxSearched = 500

// Wait is one reason why a token does not go on.
type Wait struct {
	Key, Token           int64
	Element, Kind        string
	Name, CorrelationKey string
	Due                  time.Time
	Assignee             string
	Job                  *jobs.Job
	Child                int64
	// Incident is the wait's own, or else one in the instances that it has called.
	Incident *incidents.Incident
	// Reason is what the interpreter knows of it.
	Reason interpreter.Reason

	incident interpreter.ID
}

// Waits lists what an instance waits for, oldest first.
func Waits(ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging) ([]*Wait, string, error) {
	return pageOf(ctx, r, tenant, key, p, func(in *step.Instance, after interpreter.ID, limit int) ([]*Wait, interpreter.ID, error) {
		reasons, err := in.Interpreter.Reasons(after, limit+1, r.EnvFor(ctx, r.Conn, in, time.Time{}))
		if err != nil {
			return nil, 0, err
		}
		var next interpreter.ID
		if len(reasons) > limit {
			reasons, next = reasons[:limit], reasons[limit-1].ID
		}
		waits := make([]*Wait, len(reasons))
		for i, reason := range reasons {
			waits[i] = waitOf(in, reason)
		}
		return waits, next, addRecords(ctx, r, in, waits)
	})
}

func waitOf(in *step.Instance, w interpreter.Reason) *Wait {
	wait := &Wait{
		Reason: w, incident: w.Incident, Key: in.KeyOf(w.ID), Token: in.KeyOf(w.Token), Element: w.Element.ID,
		Kind: w.Kind.String(), Name: w.Name, CorrelationKey: w.Key,
	}
	switch {
	case w.Join:
		wait.Kind = "join"
	case w.Kind == 0:
		wait.Kind = "condition"
	case w.Kind == interpreter.WaitTimer:
		wait.Due = w.Due
	case w.Kind == interpreter.WaitTask:
		wait.Due, wait.Assignee = w.Task.Due, w.Task.Assignee
	case w.Kind == interpreter.WaitIncident:
		wait.incident = w.ID
	}
	if slices.Contains(in.PostponedRetries, wait.incident) {
		wait.Kind, wait.incident = "retry", 0
	}
	return wait
}

// addRecords gives the waits their jobs, incidents and called instances. One whose
// record has gone since the instance was read stays without it.
func addRecords(ctx context.Context, r *step.Runner, in *step.Instance, waits []*Wait) error {
	byJob, byIncident, byCall := map[int64]*Wait{}, map[int64]*Wait{}, map[int64]*Wait{}
	for _, w := range waits {
		switch w.Kind {
		case interpreter.WaitJob.String():
			byJob[w.Key] = w
		case interpreter.WaitCall.String():
			byCall[w.Key] = w
		}
		if w.incident != 0 {
			byIncident[in.KeyOf(w.incident)] = w
		}
	}
	inline, err := jobs.Inline(ctx, r, in)
	if err != nil {
		return err
	}
	stored, err := findAmong(ctx, r, jobs.Records, in.Tenant, "key", byJob, store.Query{})
	if err != nil {
		return err
	}
	for _, job := range slices.Concat(inline, stored) {
		if w := byJob[job.Key]; w != nil {
			w.Job = job
		}
	}
	open, err := findAmong(ctx, r, incidents.Records, in.Tenant, "key", byIncident, store.Query{})
	if err != nil {
		return err
	}
	for _, incident := range open {
		byIncident[incident.Key].Incident = incident
	}
	return addChildren(ctx, r, in, byCall)
}

// addChildren goes down the calls depth by depth, until each has an incident or no
// instance is left.
func addChildren(ctx context.Context, r *step.Runner, in *step.Instance, byCall map[int64]*Wait) error {
	called := func(conds ...store.Cond) store.Query {
		return store.Query{Where: append(conds, store.Set("parent"), store.Eq("state", step.Active)), Omit: step.LargeColumns()}
	}
	level, err := findAmong(ctx, r, step.Records, in.Tenant, "call", byCall, called(store.Eq("parent", in.Key)))
	above := map[int64]*Wait{}
	for len(level) > 0 && err == nil {
		searching := map[int64]*Wait{}
		for _, rec := range level {
			w := cmp.Or(above[rec.Parent], byCall[rec.Call])
			if rec.Parent == in.Key {
				w.Child = rec.Key
			}
			if w.Incident == nil && rec.Incidents > 0 {
				w.Incident, err = incidents.Records.First(ctx, r.Conn, store.Query{
					Where: []store.Cond{store.Tenant(in.Tenant), store.Eq("instance", rec.Key)}, Order: store.Asc("arrival"),
				})
			}
			if err != nil {
				return err
			}
			if w.Incident == nil {
				searching[rec.Key] = w
			}
		}
		above = searching
		level, err = findAmong(ctx, r, step.Records, in.Tenant, "parent", searching, called())
	}
	return err
}

// findAmong finds the records that have one of the map's keys in a column.
func findAmong[T any](ctx context.Context, r *step.Runner, table *store.Table[T], tenant, column string, among map[int64]*Wait, q store.Query) ([]*T, error) {
	if len(among) == 0 {
		return nil, nil
	}
	q.Where = append(q.Where, store.Tenant(tenant), store.In(column, slices.Sorted(maps.Keys(among))...))
	q.Limit = maxSearched
	return table.Find(ctx, r.Conn, q)
}
