package events

import (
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
		if d.Replaying { // the event may have been damaged after it had started this
			var started *Effect
			started, err = effects.First(d.Ctx, d.Batch, store.Query{
				Where: []store.Cond{store.Tenant(d.Tenant), store.Eq("position", e.Position), store.Eq("process", t.Process), store.Eq("started", true)},
			})
			if started != nil || err != nil {
				continue
			}
		}
		start := task{e.Position, t.Process}
		if cause := d.failed[start]; cause != nil {
			served, err = t.Process, failStart(d.Step, t, 0, e, codeFailed, cause)
			continue
		}
		before := d.doing
		d.doing = start
		var taken bool
		taken, err = startByEvent(d.Step, t, e, variables)
		if taken && err == nil {
			d.spend(e)
			served, err = t.Process, d.RunUntilIdle()
		} else if err == nil {
			d.doing = before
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
	if errors.Is(err, fault.ModelInvalid) || errors.Is(err, fault.NotFound) { // by damage, this node's limits or this release's rules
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
	place := step.Place{Process: t.Process, Version: version, Definition: t.Definition, Element: t.Element}
	return incidents.Raise(s, &incidents.Incident{Place: place, Event: e.Position, Code: code}, cause)
}
