package functions_test

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAFailureUndoesStepsInReverse(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		var mended atomic.Bool
		var keys []string
		defineBare(s, "trip", func(ctx context.Context) error {
			return inTurn(
				func() error { return Err(s.step(ctx, "quote")) },
				func() error { return Err(s.undoable(ctx, "flight")) },
				func() error {
					return Err(mortise.StepWithUndo(ctx, "hotel", func(ctx context.Context) (none, error) {
						keys = append(keys, mortise.StepFrom(ctx).Key)
						return none{}, nil
					}, func(ctx context.Context, _ none) error {
						s.note("undo hotel")
						if mortise.StepFrom(ctx).Attempt == 1 {
							return io.EOF // so the undoing has to outlast a wait
						}
						return nil
					}))
				},
				func() error {
					if mended.Load() {
						return nil
					}
					mended.Store(true) // the failure holds all the same, once the undoing has begun
					return errors.New("no car")
				})
		})
		key := s.start("trip", "")
		s.pass(time.Minute)
		s.wantCalls("quote", "flight", "undo hotel", "undo hotel", "undo flight")
		s.wantSteps(key, "quote completed", "flight undone", "hotel undone", "hotel completed", "flight completed")

		s.resolve(s.wantIncident(key, "function-failed", "no car; the undo steps have run"))
		s.WantState(key, mortise.Completed)
		s.wantCalls("flight")
		Equal(t, len(keys) == 2 && keys[0] != keys[1], true)
	})
}

func TestACancellationUndoesSteps(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		defineBare(s, "trip", func(ctx context.Context) error {
			_, err := s.undoable(ctx, "flight")
			_, _ = mortise.All(ctx, "stays", []string{"a", "b"}, 1, func(ctx context.Context, name string) (string, error) { return s.undoable(ctx, name) })
			_, _ = mortise.Ask[none](ctx, "confirm", mortise.TaskRequest{})
			s.note("ran on")
			return err
		})
		s.Models(bp.Line("caller", bp.Call("call", "trip")))
		for _, process := range []string{"trip", "caller"} {
			for _, cancel := range []func(context.Context, mortise.Key) error{s.Cancel, s.compensateTwice} {
				key := s.start(process, "")
				OK(t, cancel(t.Context(), key))
				s.pass(0)
				s.wantCalls("flight", "a", "b", "undo b", "undo a", "undo flight")
				s.WantState(key, mortise.Canceled)
				s.WantNothingLeft()
			}
		}
	})
}

// compensateTwice shows that only a second plain cancellation cuts the undoing short.
func (s *site) compensateTwice(ctx context.Context, key mortise.Key) error {
	err := s.CancelWith(ctx, key, mortise.Cancellation{Compensate: true})
	if again := s.CancelWith(ctx, key, mortise.Cancellation{Compensate: true}); !errors.Is(again, mortise.ErrNotFound) {
		return errors.Join(err, again)
	}
	return err
}

func TestACancellationWithoutUndoStepsNeedsNoWorker(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		stop := define(s, "f", func(ctx context.Context, in struct{ Undo bool }) (none, error) {
			if in.Undo {
				_, _ = s.undoable(ctx, "book")
			}
			return none{}, mortise.Sleep(ctx, "nap", time.Hour)
		})
		plain, undoable := s.start("f", ""), s.start("f", `{"undo":true}`)
		stop()
		OK(t, errors.Join(s.Cancel(t.Context(), plain), s.Cancel(t.Context(), undoable)))
		s.WantState(plain, mortise.Canceled)
		s.WantState(undoable, mortise.Active)
		OK(t, s.Cancel(t.Context(), undoable)) // which does not wait
		s.WantState(undoable, mortise.Canceled)
		s.WantNothingLeft()
	})
}

func TestACancellationThatRacesWithTheFunctionUndoesAll(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		cancel := func(ctx context.Context) {
			if err := s.Cancel(context.WithoutCancel(ctx), mortise.JobFrom(ctx).Instance); err != nil {
				t.Error(err)
			}
		}
		var once atomic.Bool
		define(s, "f", func(ctx context.Context, in struct{ At string }) (none, error) {
			_, err := mortise.StepWithUndo(ctx, "book", func(ctx context.Context) (string, error) {
				if in.At == "step" {
					cancel(ctx)
				}
				return "room", ctx.Err()
			}, func(_ context.Context, room string) error { s.note("undo %s", room); return nil })
			if in.At != "step" && !once.Swap(true) {
				cancel(ctx)
			}
			if in.At == "continue" {
				return none{}, mortise.Continue(nil)
			}
			return none{}, err
		})
		for _, at := range []string{"step", "return", "continue"} {
			once.Store(false)
			s.WantState(s.start("f", `{"at":"`+at+`"}`), mortise.Canceled)
			s.wantCalls("undo room")
		}
		Equal(t, len(s.All("f")), 3)
	})
}

func TestAnUndoStepThatFailsRaisesAnIncident(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		failure := mortise.Permanent(io.EOF)
		defineBare(s, "f", func(ctx context.Context) error {
			_, _ = s.undoable(ctx, "first")
			_, _ = mortise.StepWithUndo(ctx, "second", func(context.Context) (none, error) { return none{}, nil }, func(context.Context, none) error { return failure })
			return mortise.Sleep(ctx, "nap", time.Hour)
		})
		key := s.start("f", "")
		OK(t, s.Cancel(t.Context(), key))
		s.pass(0)
		s.wantIncident(key, "step-failed", `undoing the step "second" failed: EOF`)
		failure = nil
		OK(t, s.RetryStep(t.Context(), s.steps(key)[3].Key))
		s.pass(0)
		s.WantState(key, mortise.Canceled)
		s.wantCalls("first", "undo first")
	})
}

func TestAStepThatTheCodeNoLongerReachesIsNotLeftInSilence(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		stop := defineBare(s, "f", func(ctx context.Context) error {
			_, _ = s.undoable(ctx, "book")
			return mortise.Sleep(ctx, "nap", time.Hour)
		})
		key := s.start("f", "")
		stop()
		defineBare(s, "f", func(ctx context.Context) error { return mortise.Sleep(ctx, "nap", time.Hour) })
		OK(t, s.Cancel(t.Context(), key))
		s.pass(0)
		s.wantIncident(key, "step-mismatch", `the step "book" must be undone`)
	})
}
