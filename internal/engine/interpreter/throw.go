package interpreter

import (
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// throw does the work of a throw event, or of a send task, that has no job.
// Links, cancel and terminate act when the token leaves.
func (in *Instance) throw(t *token) error {
	switch t.element.EventType() {
	case bpmn.EventMessage:
		return proceed(t, completing, in.publish(t))
	case bpmn.EventSignal:
		return in.signal(t)
	case bpmn.EventError, bpmn.EventEscalation:
		return in.throwCode(t)
	case bpmn.EventCompensation:
		in.throwCompensation(t)
	default:
		t.phase = completing
	}
	return nil
}

// publish sends a message, whose payload is the thrower's locals.
func (in *Instance) publish(t *token) (err error) {
	s, event := in.visibleFrom(t), t.element.Event
	message := Published{Variables: in.locals(t)}
	if message.Name, message.Key, err = s.address(event); err != nil {
		return err
	}
	if in.env.MayPublish != nil {
		refusal, err := in.env.MayPublish(message.Name)
		in.fail(err)
		if refusal != nil {
			return refusal
		}
	}
	if message.ID, err = s.identifier("message id", event.MessageID); err != nil {
		return err
	}
	ttl, err := s.temporal("time to live", event.TimeToLive, true)
	if err != nil {
		return err
	}
	if ttl != "" {
		if message.TimeToLive, err = schedule.ParseDuration(ttl); err != nil {
			return in.env.unusable("time to live", event.TimeToLive, err)
		}
	}
	if err := in.checkPayloadSize(message.Variables); err != nil {
		return err
	}
	in.emit(message)
	return nil
}

// checkPayloadSize applies the payload limit of the API to a message or signal that an instance
// sends.
func (in *Instance) checkPayloadSize(vars *feel.Context) error {
	if size, limit := len(feel.AppendJSON(nil, vars)), in.env.Limits.OrDefault().PayloadBytes; size > limit {
		return fault.New(fault.LimitExceeded, "its variables have %d bytes, and the limit is %d", size, limit)
	}
	return nil
}

// signal broadcasts the thrower's locals. The instance's own waits get them here,
// because one that is open now may be closed by the time this step commits.
func (in *Instance) signal(t *token) error {
	name, err := in.visibleFrom(t).identifier("signal name", t.element.Event.Name)
	if err != nil {
		return err
	}
	if in.env.MaySignal != nil {
		refusal, err := in.env.MaySignal()
		in.fail(err)
		if refusal != nil {
			return refusal
		}
	}
	vars := in.locals(t)
	if err := in.checkPayloadSize(vars); err != nil {
		return err
	}
	in.emit(Signaled{name, vars})
	t.phase = completing
	for _, w := range in.watchers(nil, &in.root) {
		if w.kind != WaitSignal || w.name != name {
			continue
		}
		// Delivering to an earlier wait may have closed this one.
		if _, _, err := in.answerable(w.id); err == nil {
			in.fire(w, in.copyLocals(t))
		}
	}
	if in.isBeingTerminated(t) {
		in.finish(t)
	}
	return nil
}

func (in *Instance) copyLocals(t *token) []variable {
	locals := in.read(&t.vars)
	copies := make([]variable, len(locals))
	for i := range locals {
		copies[i] = in.copyOf(&locals[i])
	}
	return copies
}

// copyOf returns v without its blob, which can have only one owner.
func (in *Instance) copyOf(v *variable) variable {
	return variable{v.name, value{json: in.json(&v.value), decoded: v.decoded}}
}
