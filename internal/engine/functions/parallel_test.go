package functions_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func count(n int) (items []int) {
	for i := range n {
		items = append(items, i)
	}
	return items
}

func TestAllRunsStepsAtOnceUpToItsLimit(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		var running, most atomic.Int64
		var met sync.WaitGroup
		met.Add(3)
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			squares, err := mortise.All(ctx, "squares", count(12), 3, func(ctx context.Context, i int) (int, error) {
				return mortise.Step(ctx, "square", func(context.Context) (int, error) {
					s.note("ran")
					defer running.Add(-1)
					if n := running.Add(1); n > most.Load() {
						most.Store(n)
					}
					if i < 3 { // these three can end only together
						met.Done()
						met.Wait()
					}
					return i * i, nil
				})
			})
			return values{"squares": squares}, errors.Join(err, mortise.Sleep(ctx, "replay", 0))
		})
		key := s.start("f", "")
		s.WantVariables(key, `{"squares":[0,1,4,9,16,25,36,49,64,81,100,121]}`)
		Equal(t, fmt.Sprint(len(s.takeCalls()), most.Load()), "12 3")
		Equal(t, slices.ContainsFunc(s.steps(key), func(r mortise.StepRun) bool { return r.Branch == "squares[11]" && string(r.Result) == "121" }), true)
	})
}

func TestBranchesThatWaitCountTowardsTheLimit(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		var mended atomic.Bool
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			got, err := mortise.All(ctx, "parts", count(4), 2, func(ctx context.Context, i int) (int, error) {
				message, _ := mortise.Receive[numbered](ctx, "part", fmt.Sprint(i))
				return mortise.Step(ctx, "check", func(context.Context) (int, error) {
					if i%2 == 1 && !mended.Load() {
						return 0, mortise.Permanent(io.EOF)
					}
					s.note("%d", i)
					return message.N, nil
				})
			})
			return values{"got": got}, err
		})
		key := s.start("f", "")
		Equal(t, len(s.Send("part", "2", 0, "").Instances), 0)
		for _, i := range []int{1, 2, 3, 0} {
			Equal(t, len(s.Send("part", fmt.Sprint(i), 0, fmt.Sprintf(`{"n":%d}`, 10+i)).Instances), 1)
			s.pass(0)
		}
		s.wantCalls("2", "0")
		mended.Store(true)
		s.resolve(s.wantIncident(key, "step-failed", "EOF")) // which gives both failed steps new tries
		s.WantVariables(key, `{"got":[10,11,12,13]}`)
		Equal(t, len(s.takeCalls()), 2)
	})
}

func messageOf(name string) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) { return name, Err(mortise.Receive[none](ctx, name, "k")) }
}

func TestFirstTakesWhatCameFirstAndWithdrawsTheRest(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		race := func(ctx context.Context, _ none) (values, error) {
			winner, err := mortise.First(ctx, "race", messageOf("a"), messageOf("b"), messageOf("c"))
			return values{"winner": winner}, errors.Join(err, mortise.Sleep(ctx, "replay", time.Hour))
		}
		stop := define(s, "f", race)
		key := s.start("f", "")
		stop()
		s.Send("b", "k", 0, "") // both come before the function runs again
		s.Send("a", "k", 0, "")
		define(s, "f", race)
		s.pass(0)
		Equal(t, len(s.Send("c", "k", 0, "").Instances), 0)
		s.pass(time.Hour)
		s.WantVariables(key, `{"winner":"b"}`)
	})
}

func TestAWaitCanWinAgainstAStepThatIsRunning(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			winner, err := mortise.First(ctx, "race", messageOf("stop"), func(ctx context.Context) (string, error) {
				return mortise.Step(ctx, "endless", func(ctx context.Context) (string, error) {
					s.note("began")
					if _, err := s.PublishMessage(ctx, mortise.Message{Name: "stop", Key: "k", TTL: time.Hour}); err != nil && ctx.Err() == nil {
						t.Error(err)
					}
					<-ctx.Done()
					return "", ctx.Err()
				})
			})
			return values{"winner": winner}, errors.Join(err, mortise.Sleep(ctx, "replay", 0))
		})
		s.WantVariables(s.start("f", ""), `{"winner":"stop"}`)
		s.wantCalls("began")
	})
}

func TestAPanicInABranchIsTheFunctions(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			return Err(mortise.All(ctx, "all", count(2), 2, func(ctx context.Context, i int) (none, error) {
				if i == 1 {
					panic("a bug")
				}
				return none{}, mortise.Sleep(ctx, "nap", time.Hour)
			}))
		})
		key := s.start("f", "")
		s.pass(time.Minute)
		s.wantIncident(key, "job-failed", "the handler panicked: a bug")
	})
}
