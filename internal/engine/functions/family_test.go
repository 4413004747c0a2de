package functions_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestRunAndWaitFollowContinue(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		define(s, "loop", func(ctx context.Context, in numbered) (values, error) {
			if in.N < 3 {
				return nil, mortise.Continue(numbered{in.N + 1})
			}
			return values{"rounds": in.N}, mortise.Sleep(ctx, "nap", time.Hour)
		})
		run, wait := s.Run, s.Wait
		if remote, ok := s.host.(*client.Tenant); ok {
			run, wait = remote.Run, remote.Wait
		}
		first := s.start("loop", "")
		if remote, ok := s.host.(*client.Tenant); ok { // a wait that runs out must not look like the end
			var latest mortise.Instance
			OK(t, remote.Do(t.Context(), "GET", "/instances/"+first.String()+"?wait=PT0.001S", nil, &latest))
			Equal(t, latest.Variables.String()+string(latest.State), `{"N":3}active`)
		}
		s.pass(time.Hour)
		const want = `{"N":3,"rounds":3}`
		Equal(t, Must(wait(t.Context(), first))(t).Variables.String(), want)

		done := make(chan string, 1)
		go func() {
			if ended, err := run(t.Context(), "loop", nil); err != nil {
				done <- err.Error()
			} else {
				done <- ended.Variables.String()
			}
		}()
		for len(done) == 0 {
			s.pass(time.Hour)
		}
		Equal(t, <-done, want)
	})
}

func TestACompensatingCancellationHasCalledDiagramsCompensateFirst(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		s.Models(bp.Process("hotel", bp.Start("start"), bp.Script("book", "room", "1"), bp.User("stay"), bp.Flow("start", "book", "stay"),
			bp.Boundary("undone", "book", true, bp.XML(`<compensateEventDefinition/>`)),
			bp.Element("userTask", "free", `isForCompensation="true"`), bp.XML(`<association id="link" sourceRef="undone" targetRef="free"/>`)))
		define(s, "trip", func(ctx context.Context, in struct{ Busy bool }) (none, error) {
			_, _ = s.undoable(ctx, "flight")
			_, err := mortise.All(ctx, "both", count(2), 2, func(ctx context.Context, i int) (none, error) {
				if i == 0 {
					return mortise.Call[none](ctx, "hotel", nil, mortise.Within(time.Hour))
				}
				if err := mortise.Sleep(ctx, "nap", time.Minute); err != nil || !in.Busy {
					return none{}, err
				}
				return mortise.Step(ctx, "cancel", func(ctx context.Context) (none, error) {
					return none{}, s.compensateTwice(context.WithoutCancel(ctx), mortise.JobFrom(ctx).Instance)
				})
			})
			return none{}, err
		})
		for _, how := range []string{"waiting", "running", "given up"} {
			input := `{}`
			if how == "running" {
				input = `{"busy":true}`
			}
			key := s.start("trip", input)
			s.pass(time.Minute)
			if how != "running" {
				OK(t, s.compensateTwice(t.Context(), key))
			}
			s.pass(2 * time.Hour)
			hotel := Must(s.Instances(t.Context(), mortise.InstanceFilter{Parent: key}, mortise.Paging{}))(t).Items[0].Key
			s.WantActive(hotel, "free")
			s.WantState(key, mortise.Active)
			s.wantCalls("flight")
			if how == "given up" {
				OK(t, s.Cancel(t.Context(), key))
				s.pass(0)
			} else {
				s.FinishTask()
				s.pass(0)
				s.wantCalls("undo flight")
			}
			s.WantState(hotel, mortise.Canceled)
			s.WantState(key, mortise.Canceled)
			s.WantNothingLeft()
		}
	})
}

func TestUndoStepsCountAsCompensation(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			return errors.Join(Err(s.undoable(ctx, "a")), Err(s.undoable(ctx, "b")), mortise.Sleep(ctx, "nap", time.Hour))
		})
		undone, _ := s.start("f", ""), s.start("f", "")
		OK(t, s.Cancel(t.Context(), undone))
		s.pass(time.Hour)
		Equal(t, Must(s.Statistics(t.Context(), "f", mortise.StatisticsFilter{}))(t).InstanceCounts, mortise.InstanceCounts{Started: 2, Completed: 1, Canceled: 1, Compensated: 1})
		found := Must(s.QueryInstances(t.Context(), mortise.InstanceQuery{Where: mortise.Field("compensated").Exists()}, mortise.Paging{}))(t).Items
		Equal(t, len(found) == 1 && found[0].Key == undone, true)
	})
}
