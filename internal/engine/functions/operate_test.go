package functions_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestAnOperatorRetriesAStep(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		script := []error{mortise.RetryAfter(time.Hour, io.EOF), mortise.Permanent(io.EOF), nil}
		defineBare(s, "f", func(ctx context.Context) error {
			_, _ = s.step(ctx, "done")
			_, err := mortise.Step(ctx, "flaky", func(context.Context) (_ none, err error) {
				err, script = script[0], script[1:]
				return none{}, err
			})
			return err
		})
		key := s.start("f", "")
		steps := s.steps(key)
		Refused(t, s.RetryStep(t.Context(), steps[0].Key), mortise.ErrConflict)
		Refused(t, s.RetryStep(t.Context(), key), mortise.ErrNotFound)
		OK(t, s.RetryStep(t.Context(), steps[1].Key))
		s.pass(0)
		s.wantIncident(key, "step-failed", "flaky")
		Refused(t, s.RetryStep(t.Context(), steps[0].Key), mortise.ErrConflict)
		OK(t, s.RetryStep(t.Context(), steps[1].Key))
		s.pass(0)
		s.WantState(key, mortise.Completed)
		Refused(t, s.RetryStep(t.Context(), steps[1].Key), mortise.ErrConflict)
		s.wantCalls("done")
		s.WantNothingLeft()
	})
}

func TestAnOperatorStartsACopyFromAStep(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		define(s, "f", func(ctx context.Context, in values) (values, error) {
			_, _ = s.undoable(ctx, "a")
			message, _ := mortise.Receive[numbered](ctx, "m", "k")
			_ = mortise.Progress(ctx, 1)
			_, _ = s.step(ctx, "b")
			_, _ = s.step(ctx, "c")
			return values{"n": message.N, "saw": in["n"], "had": in["saw"]}, mortise.Sleep(ctx, "nap", time.Hour)
		})
		original := Must(s.Start(t.Context(), "f", values{"n": 1}, mortise.WithBusinessID("b1")))(t).Key
		s.Send("m", "k", time.Hour, `{"n":2}`)
		s.pass(0)
		steps := s.steps(original)
		Refused(t, Err(s.StartFromStep(t.Context(), steps[3].Key, "")), mortise.ErrDuplicateBusinessID)
		s.pass(time.Hour)
		s.wantCalls("a", "b", "c")

		copied := Must(s.StartFromStep(t.Context(), steps[3].Key, ""))(t)
		Equal(t, copied.BusinessID+copied.Variables.String(), `b1{"n":1}`)
		s.pass(time.Hour)
		s.wantCalls("c")
		s.WantVariables(copied.Key, `{"had":null,"n":2,"saw":1}`)
		s.wantSteps(copied.Key, "a completed", "m completed", "b completed", "c completed", "nap completed")

		undone := Must(s.StartFromStep(t.Context(), steps[2].Key, "b2"))(t).Key
		s.pass(0)
		OK(t, s.Cancel(t.Context(), undone))
		s.pass(0)
		s.wantCalls("b", "c", "undo a")
		Refused(t, Err(s.StartFromStep(t.Context(), s.steps(undone)[2].Key, "")), mortise.ErrConflict)
		Must(s.StartFromStep(t.Context(), s.steps(undone)[0].Key, ""))(t)
		s.pass(0)
		s.wantCalls("a")
	})
}

func TestASuspensionOrAPauseStopsAFunctionBetweenSteps(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		var stop func(context.Context, mortise.Key) error
		defineBare(s, "f", func(ctx context.Context) error {
			_, err := mortise.Step(ctx, "first", func(ctx context.Context) (none, error) { return none{}, stop(ctx, mortise.JobFrom(ctx).Instance) })
			return errors.Join(err, Err(s.step(ctx, "second")))
		})
		for _, pair := range [][2]func(context.Context, mortise.Key) error{
			{s.Suspend, s.Unsuspend},
			{func(ctx context.Context, _ mortise.Key) error { return s.Pause(ctx, "test", "") }, func(ctx context.Context, _ mortise.Key) error { return s.Resume(ctx) }},
		} {
			stop = pair[0]
			key := s.start("f", "")
			s.pass(time.Hour)
			s.wantSteps(key, "first completed")
			OK(t, pair[1](t.Context(), key))
			s.pass(0)
			s.WantState(key, mortise.Completed)
			s.wantCalls("second")
		}
	})
}

func TestAWaitThatAnOperatorEndsIsOpenedAgain(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		build(s, "nap")
		key := s.start("f", "")
		s.pass(time.Minute)
		OK(t, s.Modify(t.Context(), key, mortise.Modification{End: []mortise.Key{s.steps(key)[0].Key}}))
		s.pass(0)
		Equal(t, s.steps(key)[0].Due, s.Clock.Now().Add(time.Hour))

		s.Models(bp.Line("diagram", bp.Service("function.run")))
		Refused(t, s.Migrate(t.Context(), key, mortise.Migration{Process: "diagram", Version: 1}), mortise.ErrInvalidRequest)
		s.pass(time.Hour)
		s.WantState(key, mortise.Completed)
	})
}

func TestStepsHaveSpansAndAWaitIsNoFailure(t *testing.T) {
	spans := tracetest.NewSpanRecorder()
	provider := sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(spans))
	n := NewCluster(t, testdb.URL(t, "sqlite")).Node(engine.Manual, mortise.WithTracerProvider(provider))
	s := &site{Node: n, host: n.Tenant}
	build(s, "a", "nap", "b")
	ctx, request := provider.Tracer("test").Start(t.Context(), "request")
	Must(s.Start(ctx, "f", nil))(t)
	s.pass(time.Hour)
	for _, span := range spans.Ended() {
		Equal(t, span.SpanContext().TraceID(), request.SpanContext().TraceID())
		s.note("%s %v", span.Name(), span.Status().Code)
	}
	s.wantCalls("a", "b", "step a Unset", "job function:f Unset", "step b Unset", "job function:f Unset")
}

func TestSearchFindsAFunctionByItsStepsAndItsProgress(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		define(s, "f", func(ctx context.Context, in numbered) (none, error) {
			return none{}, errors.Join(Err(s.step(ctx, "a")), mortise.Progress(ctx, in.N), mortise.Sleep(ctx, "nap", time.Hour))
		})
		s.start("f", `{"n":1}`)
		wanted := s.start("f", `{"n":2}`)
		where := mortise.And(mortise.Field("variables.progress").Equals(2), mortise.Field("active").Contains("nap"), mortise.Field("elements").Contains("a"))
		found := Must(s.QueryInstances(t.Context(), mortise.InstanceQuery{Where: where}, mortise.Paging{}))(t).Items
		Equal(t, len(found) == 1 && found[0].Key == wanted, true)
	})
}

func TestErasureTakesTheJournal(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			return Err(mortise.Step(ctx, "large", func(context.Context) (string, error) { return strings.Repeat("secret", 1000), nil }))
		})
		erased, kept := s.start("f", ""), s.start("f", "")
		Equal(t, s.Rows(functions.Kinds(), "journal_pages"), 2)
		OK(t, s.Erase(t.Context(), erased))
		Equal(t, s.Rows(functions.Kinds(), "journal_pages"), 1)
		Refused(t, Err(s.Steps(t.Context(), erased, mortise.Paging{})), mortise.ErrNotFound)
		s.wantSteps(kept, "large completed")
	})
}
