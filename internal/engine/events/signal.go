package events

import (
	"cmp"
	"context"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Signal appends a signal to a tenant's log, and returns its position. A call's result is
// written before its event has a position, so a repeat under an idempotency key
// returns the log's head, which is no earlier.
func Signal(ctx context.Context, r *step.Runner, tenant, name string, data []byte) (int64, error) {
	if err := cmp.Or(r.Limits.RunningTenant(tenant), r.Limits.Identifier("signal name", name)); err != nil {
		return 0, err
	}
	if strings.HasPrefix(name, logSignal) {
		return 0, fault.New(fault.InvalidRequest, "signal names that start with %q stand for the engine's own events, and cannot be sent", logSignal)
	}
	variables, held, err := r.ReadPayload(ctx, tenant, data)
	if err != nil {
		return 0, err
	}
	defer held.Close()
	var event *eventlog.Event
	_, err = step.Request(ctx, r, tenant, 0, func(s *step.Step) (struct{}, error) {
		err := eventlog.Origin{}.Admit(ctx, s.Batch, tenant, r.Limits.Backlog)
		if err == nil {
			event, err = appendSignal(s, eventlog.Origin{}, name, variables)
		}
		return struct{}{}, err
	})
	if err != nil {
		return 0, err
	}
	if event == nil {
		return store.Head(ctx, r.Conn, tenant)
	}
	return event.Position, nil
}

func appendSignal(s *step.Step, origin eventlog.Origin, name string, variables *feel.Context) (*eventlog.Event, error) {
	data, err := s.EncodePayload(variables)
	if err != nil {
		return nil, err
	}
	return s.AppendEvent(origin, eventlog.KindSignal, name, data), nil
}

// SignalFrom appends a signal that an instance throws.
func SignalFrom(s *step.Step, in *step.Instance, e interpreter.Signaled) error {
	_, err := appendSignal(s, s.Origin(in), e.Name, e.Variables)
	return err
}
