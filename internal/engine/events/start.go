package events

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// startAll starts each process that listens for e, once.
func (d *delivery) startAll(e *eventlog.Event, variables *feel.Context) (err error) {
	name := signalName(e)
	starts, known := d.starts[name]
	if !known {
		starts, err = triggers.Records.Find(d.Ctx, d.Batch, store.Query{
			Where: []store.Cond{store.Tenant(d.Tenant), store.Eq("kind", triggers.OnSignal), store.Eq("name", name)},
			Order: store.Asc("process", "element"),
		})
		d.starts[name] = starts
	}
	served := ""
	for _, t := range starts {
		if err != nil || t.Process == served || e.Position <= t.Position {
			continue
		}
		var taken bool
		taken, err = startByEvent(d.Step, t, e, variables)
		if taken && err == nil {
			d.spend(e)
			served, err = t.Process, d.RunUntilIdle()
		}
	}
	return err
}

// startByEvent starts an instance at a trigger if e passes its filter. If that
// cannot be done, it leaves an incident which remembers the event.
func startByEvent(s *step.Step, t *triggers.Trigger, e *eventlog.Event, variables *feel.Context) (taken bool, err error) {
	if !fits(e, t.ID, "", "") {
		return false, nil
	}
	model, err := triggers.ModelOf(s, t)
	if errors.Is(err, fault.ModelInvalid) { // under this node's limits, or this release's rules
		return true, failStart(s, t, 0, e, string(fault.ModelInvalid), err)
	} else if err != nil {
		return false, err
	}
	start := model.Process.Element(t.Element)
	if filter := start.Event.Filter; filter != nil {
		if !fits(e, "", filter.Type, filter.Channel) {
			return false, nil
		}
		if filter.Condition != nil {
			taken, err = evaluateCondition(s, filter.Condition, variables, e.Position)
			if !taken && err == nil {
				return false, nil
			}
		}
	}
	if err == nil {
		var in *step.Instance
		in, err = s.Create(model, start, variables, nil)
		if err == nil {
			recordEffect(s, in, e, t.Element, 0, true)
			return true, nil
		}
	}
	if !step.IsRefusal(err) {
		return false, err
	}
	code := interpreter.CodeExpression
	if errors.Is(err, fault.LimitExceeded) {
		code = string(fault.LimitExceeded)
	}
	return true, failStart(s, t, model.Version, e, code, err)
}

func failStart(s *step.Step, t *triggers.Trigger, version int, e *eventlog.Event, code string, cause error) error {
	key, err := s.Conn.Keys(s.Ctx, 1)
	rec := &incidents.Incident{
		Meta: s.Meta(), Key: key, Event: e.Position, Code: code, Message: step.Storable(cause.Error()),
		Place: step.Place{Process: t.Process, Version: version, Definition: t.Definition, Element: t.Element, Created: s.Now.UnixMilli(), Arrival: s.Arrival(s.Now)},
	}
	incidents.Records.InsertFresh(s.Batch, rec)
	incidents.Report(s, rec)
	return err
}

// RetryStart resolves the incident of a start event, by giving the event to that
// start event of the version that is published now, if it still has one.
func RetryStart(ctx context.Context, r *step.Runner, found *incidents.Incident) error {
	_, err := step.Request(ctx, r, found.Tenant, deliveryQueue, func(s *step.Step) (none struct{}, err error) {
		if err := s.Admit(); err != nil {
			return none, err
		}
		rec, err := incidents.Records.Get(ctx, s.Batch, s.Tenant, found.Key)
		if rec == nil {
			return none, step.OrNotFound(err, "open incident", found.Key)
		}
		incidents.Records.Delete(s.Batch, rec)
		t, err := triggers.Records.Get(ctx, s.Batch, s.Tenant, rec.Process, rec.Element)
		if t == nil {
			return none, err
		}
		events, err := eventlog.After(ctx, s.Batch, s.Tenant, rec.Event-1, 1)
		if len(events) == 0 || events[0].Position != rec.Event || t.Kind != triggers.OnSignal || t.Name != signalName(events[0]) {
			return none, err
		}
		variables, err := payload(events[0])
		if err != nil {
			return none, err
		}
		return none, step.RetryStep(s.RunAsCausedBy(step.Cause{Position: rec.Event, Depth: events[0].Depth}, func() error {
			_, err := startByEvent(s, t, events[0], variables)
			return err
		}))
	})
	return err
}
