package events

import (
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// The codes of the incidents for an event that cannot be read, and for one on which the engine failed.
const (
	codeDamaged = "event-damaged"
	codeFailed  = "event-failed"
)

// resolvePiece is how many waits get a restored event in one commit.
const resolvePiece = 128

// read returns the variables that e brings, or else why it cannot be read. A message brings none here.
func read(e *eventlog.Event) (*feel.Context, error) {
	if e.Kind == eventlog.KindMessage {
		return nil, messages.CheckHeld(e)
	}
	return payload(e)
}

// reportDamage raises the one incident of an event that cannot be read, which keeps it from retention.
func reportDamage(s *step.Step, e *eventlog.Event, damage error) error {
	known, err := incidents.Records.First(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Set("event"), store.Eq("event", e.Position), store.Eq("code", codeDamaged)},
	})
	if known != nil || err != nil {
		return err
	}
	cause := fmt.Errorf("the data of event %d (%s %q) cannot be read: %w; restore it and resolve this to deliver the event, or just resolve this to drop it",
		e.Position, e.Kind, e.Type, damage)
	return incidents.Raise(s, &incidents.Incident{Event: e.Position, Code: codeDamaged}, cause)
}

// Resolve closes an incident that belongs to no instance, and gives its event to those
// that have missed it. An event that still cannot be read is dropped.
func Resolve(ctx context.Context, r *step.Runner, found *incidents.Incident) error {
	// The waits come first, in as many commits as they need. One that has had the event no longer wants it.
	for from := (eventlog.Cursor{Stage: toWatchesOnItsID}); found.Code == codeDamaged && from.Stage < delivered; {
		var reached eventlog.Cursor
		err := r.Submit(ctx, found.Tenant, deliveryQueue, func(s *step.Step) error {
			if err := s.Admit(); err != nil {
				return err
			}
			reached.Stage = delivered
			return withEvent(s, found.Event, func(d *delivery, e *eventlog.Event, variables *feel.Context) error {
				reached, d.cursor = from, &reached
				return d.goThroughStages(e, variables)
			})
		})
		if err != nil {
			return err
		}
		from = reached
	}
	_, err := step.Request(ctx, r, found.Tenant, deliveryQueue, func(s *step.Step) (none struct{}, err error) {
		if err := s.Admit(); err != nil {
			return none, err
		}
		rec, err := incidents.Records.Get(ctx, s.Batch, s.Tenant, found.Key)
		if rec == nil {
			return none, step.OrNotFound(err, "open incident", found.Key)
		}
		if err := incidents.Close(s, rec); err != nil {
			return none, err
		}
		return none, withEvent(s, rec.Event, func(d *delivery, e *eventlog.Event, variables *feel.Context) error {
			switch {
			case e.Kind == eventlog.KindMessage:
				return d.publish(e)
			case rec.Code == codeDamaged:
				return d.startAll(e, variables)
			}
			return retryStart(s, rec, e, variables)
		})
	})
	return err
}

// withEvent delivers the event at a position out of its turn, unless there is none or it cannot be read.
func withEvent(s *step.Step, position int64, deliver func(*delivery, *eventlog.Event, *feel.Context) error) error {
	events, err := eventlog.After(s.Ctx, s.Batch, s.Tenant, position-1, 1)
	if len(events) == 0 || events[0].Position != position {
		return err
	}
	e := events[0]
	if variables, damage := read(e); damage == nil {
		if variables, err = s.DecryptPayload(variables); err != nil {
			return err
		}
		err = s.RunAsCausedBy(step.Cause{Position: position, Depth: e.Depth}, func() error { return deliver(newDelivery(s, resolvePiece), e, variables) })
	}
	return step.RetryStep(err)
}

// retryStart gives an event to the start event of an incident, in the version
// that is published now, if that still has it.
func retryStart(s *step.Step, rec *incidents.Incident, e *eventlog.Event, variables *feel.Context) error {
	t, err := triggers.Records.Get(s.Ctx, s.Batch, s.Tenant, rec.Process, rec.Element)
	if t == nil || t.Kind != triggers.OnSignal || t.Name != signalName(e) {
		return err
	}
	_, err = startByEvent(s, t, e, variables)
	return err
}
