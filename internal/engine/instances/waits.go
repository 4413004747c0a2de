package instances

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/jobs"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// OpenWaits returns all that an instance needs from outside, oldest first.
func OpenWaits(ctx context.Context, r *step.Runner, tenant string, key int64) ([]interpreter.Wait, error) {
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil || rec.State != step.Active {
		return nil, err
	}
	return step.Inspect(ctx, r, rec, func(in *step.Instance) ([]interpreter.Wait, error) {
		return in.Interpreter.Waits(r.EnvFor(ctx, r.Conn, in, time.Time{}))
	})
}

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

	id, incident interpreter.ID
}

// Waits lists what an instance waits for, oldest first.
func Waits(ctx context.Context, r *step.Runner, tenant string, key int64, p list.Paging) (waits []*Wait, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err != nil {
		return nil, "", err
	}
	after, err := strconv.ParseUint(cmp.Or(p.Cursor, "0"), 10, 63)
	if err != nil {
		return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	rec, err := r.ReadRecord(ctx, tenant, key)
	if err != nil || rec.State != step.Active {
		return nil, "", err
	}
	waits, err = step.Inspect(ctx, r, rec, func(in *step.Instance) ([]*Wait, error) {
		all, err := waitsOf(ctx, r, in)
		if err != nil {
			return nil, err
		}
		all, next = slices.DeleteFunc(all, func(w *Wait) bool { return w.id <= interpreter.ID(after) }), ""
		if len(all) > limit {
			all, next = all[:limit], strconv.FormatInt(int64(all[limit-1].id), 10)
		}
		return all, addRecords(ctx, r, in, all)
	})
	return waits, next, err
}

// waitsOf returns what the interpreter knows of each wait.
func waitsOf(ctx context.Context, r *step.Runner, in *step.Instance) (all []*Wait, err error) {
	env := r.EnvFor(ctx, r.Conn, in, time.Time{})
	open, err := in.Interpreter.Waits(env)
	if err != nil {
		return nil, err
	}
	conditions, err := in.Interpreter.Conditions(env)
	if err != nil {
		return nil, err
	}
	tokens, err := in.Interpreter.Tokens(env)
	if err != nil {
		return nil, err
	}
	for _, t := range tokens {
		if t.Flow != "" {
			if t.ID > in.Interpreter.LastID() {
				return nil, interpreter.ErrStale
			}
			all = append(all, &Wait{id: t.ID, Key: in.KeyOf(t.ID), Token: in.KeyOf(t.ID), Element: t.Element.ID, Kind: "join", Name: t.Flow})
		}
	}
	for _, w := range slices.Concat(open, conditions) {
		if max(w.ID, w.Token, w.Incident) > in.Interpreter.LastID() {
			return nil, interpreter.ErrStale
		}
		if w.Of != 0 {
			continue // it is shown with the wait that it holds up
		}
		wait := &Wait{
			id: w.ID, incident: w.Incident, Key: in.KeyOf(w.ID), Token: in.KeyOf(w.Token), Element: w.Element.ID,
			Kind: "condition", Name: w.Name, CorrelationKey: w.Key,
		}
		if w.Kind != 0 {
			wait.Kind = w.Kind.String()
		}
		switch w.Kind {
		case interpreter.WaitTimer:
			wait.Due = w.Due
		case interpreter.WaitTask:
			wait.Due, wait.Assignee = w.Task.Due, w.Task.Assignee
		case interpreter.WaitIncident:
			wait.incident = w.ID
		}
		if slices.Contains(in.PostponedRetries, wait.incident) {
			wait.Kind, wait.incident = "retry", 0
		}
		all = append(all, wait)
	}
	slices.SortFunc(all, func(a, b *Wait) int { return cmp.Compare(a.id, b.id) })
	return all, nil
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
