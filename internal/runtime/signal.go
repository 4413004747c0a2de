package runtime

import (
	"cmp"
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// Signal appends a signal to a tenant's log, and returns its position. A receipt is
// written before its event has a position, so a repeat under an idempotency key
// returns the log's head, which is no earlier.
func (r *Runtime) Signal(ctx context.Context, tenant, name string, data []byte) (int64, error) {
	if err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("signal name", name)); err != nil {
		return 0, err
	}
	if strings.HasPrefix(name, logSignal) {
		return 0, fault.New(fault.InvalidRequest, "signal names that start with %q stand for the engine's own events, and cannot be sent", logSignal)
	}
	variables, err := r.parseVariables(data)
	if err != nil {
		return 0, err
	}
	var event *eventlog.Event
	_, err = call(ctx, r, tenant, 0, func(s *step) (struct{}, error) {
		err := eventlog.Origin{}.Admit(ctx, s.b, tenant, r.Limits.Backlog)
		if err == nil {
			event = s.appendSignal(eventlog.Origin{}, name, variables)
		}
		return struct{}{}, err
	})
	if err != nil {
		return 0, err
	}
	if event == nil {
		return store.Head(ctx, r.conn, tenant)
	}
	return event.Position, nil
}

func (s *step) appendSignal(origin eventlog.Origin, name string, variables *feel.Context) *eventlog.Event {
	var data []byte
	if variables.Len() > 0 {
		data = feel.AppendJSON(nil, variables)
	}
	return s.appendEvent(origin, eventlog.KindSignal, name, data)
}

func (s *step) appendEvent(origin eventlog.Origin, kind, name string, data []byte) *eventlog.Event {
	e := &eventlog.Event{Meta: s.meta(), Kind: kind, Time: s.now.UnixMilli(), Type: name, Instance: origin.Instance, Depth: origin.Depth, Data: data}
	eventlog.Append(s.b, e)
	return e
}

// signalFrom appends a signal that an instance throws.
func signalFrom(s *step, in *live, e exec.Signaled) {
	s.appendSignal(s.origin(in), e.Name, e.Variables)
}
