package statistics

import (
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// Count is the [search.Hook] that keeps the statistics.
func Count(ctx context.Context, b *store.Batch, partition int64, changes []search.Change) error {
	var t tally
	for _, c := range changes {
		if c.Standalone != nil {
			continue
		}
		t.countInstance(c)
		for _, e := range c.Entries {
			if e.Token != c.After.Key || e.Kind != step.EntryActivated && e.Kind != step.EntryCompleted && e.Kind != step.EntryTerminated {
				t.countEntry(sourceOf(c, e), e)
			}
		}
	}
	return t.write(ctx, b, partition)
}

func sourceOf(c search.Change, e search.Entry) Source {
	return Source{c.After.Tenant, e.Version.ID, e.Version.Version}
}

// countInstance goes by the rows where it can, because retention or damage may have taken the entries.
func (t *tally) countInstance(c search.Change) {
	before, after := c.Before, c.After
	now := Source{after.Tenant, after.Process, after.Version}
	if before == nil {
		before = &search.Instance{}
		if len(c.Entries) > 0 { // it may have been migrated since
			t.instanceStarted(sourceOf(c, c.Entries[0]), after.Started)
		} else {
			t.instanceStarted(now, after.Started)
		}
	}
	if before.Compensated == 0 && after.Compensated != 0 {
		// A rebuild sets the time again, but brings no entry.
		isFirst := func(e search.Entry) bool { return (e.BeginsUndo || startsHandler(e)) && e.Time == after.Compensated }
		if i := slices.IndexFunc(c.Entries, isFirst); i >= 0 {
			t.instanceCompensated(sourceOf(c, c.Entries[i]), after.Compensated)
		}
	}
	switch {
	case before.Ended != 0 || after.Ended == 0:
	case after.State == step.Completed:
		t.instanceCompleted(now, after.EndEvent, after.Started, after.Ended)
	default:
		t.instanceCanceled(now, after.Ended)
	}
}

func (t *tally) countEntry(of Source, e search.Entry) {
	if startsHandler(e) {
		if undone := undoneBy(e.Node); undone != nil {
			t.count(of, undone.ID, Compensated, e.Time)
		}
	}
	switch {
	case e.Kind == step.EntryFlow:
		t.count(of, e.Element, Taken, e.Time)
	case e.Node == nil && e.Element != "" && e.Element != of.Process:
		t.countUnnamed(of, e)
	case e.Kind == step.EntryFailed, e.Kind == step.EntryTimedOut:
		t.count(of, e.Element, Failed, e.Time)
	case e.Kind == step.EntryIncident:
		t.count(of, e.Element, Incident, e.Time)
	case e.Body: // its iterations are the runs
	case e.Kind == step.EntryActivated:
		t.count(of, e.Element, Activated, e.Time)
	case e.Kind == step.EntryTerminated:
		t.count(of, e.Element, Terminated, e.Time)
	case e.Kind == step.EntryCompleted:
		t.count(of, e.Element, Completed, e.Time)
		if e.Activated != 0 {
			t.ran(of, e.Element, e.Activated, e.Time)
		}
	}
}

// countUnnamed adds only to the totals, for an element that the model does not have. That is mostly
// a step, whose name may hold a value, and these rows outlast erasure.
func (t *tally) countUnnamed(of Source, e search.Entry) {
	switch e.Kind {
	case step.EntryFailed, step.EntryTimedOut:
		t.at(of, e.Time).Failures++
	case step.EntryIncident:
		t.at(of, e.Time).Incidents++
	}
}

// startsHandler holds for the activation of a compensation handler as a whole, and not for its iterations.
func startsHandler(e search.Entry) bool {
	n := e.Node
	if e.Kind != step.EntryActivated || n == nil || !e.Body && (n.MultiInstance != nil || n.Loop != nil) {
		return false
	}
	return n.ForCompensation || n.TriggeredByEvent && len(n.Starts) > 0 && n.Starts[0].EventType() == bpmn.EventCompensation
}

// undoneBy returns the activity that a handler undoes. It is nil if several share the
// handler, since history does not say for which of them it ran.
func undoneBy(handler *bpmn.Element) (activity *bpmn.Element) {
	if handler.TriggeredByEvent {
		if handler.Parent.Parent == nil {
			return nil
		}
		return handler.Parent
	}
	for _, e := range handler.Parent.Children {
		if e.Compensation == handler && activity != nil {
			return nil
		} else if e.Compensation == handler {
			activity = e
		}
	}
	return activity
}
