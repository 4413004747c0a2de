package functions_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestStepsAreStoredAcrossASleep(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		type account struct{ ID string }
		define(s, "signup", func(ctx context.Context, in struct{ Email string }) (values, error) {
			created, err := mortise.Step(ctx, "create", func(context.Context) (account, error) {
				s.note("create %s", in.Email)
				return account{"a1"}, nil
			})
			if err != nil {
				return nil, err
			}
			if err := mortise.Sleep(ctx, "trial", 90*24*time.Hour); err != nil {
				return nil, err
			}
			return values{"account": created.ID}, Err(s.step(ctx, "charge"))
		})
		key := s.start("signup", `{"email":"a@example.com"}`)
		s.WantActive(key, "function.run", "trial")
		s.wantSteps(key, "create completed", "trial waiting")
		Equal(t, len(Must(s.Jobs(t.Context(), mortise.JobFilter{Instance: key}, mortise.Paging{}))(t).Items), 0)
		Equal(t, s.steps(key)[1].Due, s.Clock.Now().Add(90*24*time.Hour))
		s.pass(90*24*time.Hour - time.Second)
		s.wantCalls("create a@example.com")

		s.pass(time.Second)
		s.WantState(key, mortise.Completed)
		s.WantVariables(key, `{"account":"a1","email":"a@example.com"}`)
		s.wantCalls("charge")
		s.wantSteps(key, "create completed", "trial completed", "charge completed")
		Equal(t, string(s.steps(key)[0].Result), `{"ID":"a1"}`)
		for _, element := range []string{"create", "trial", "charge"} {
			Equal(t, s.Completions(key, element), 1)
		}
		s.WantNothingLeft()
	})
}

func TestANameInALoopAndALongJournal(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		const rounds = 70 // more than fit in the instance's record, and in its first range of keys
		define(s, "sum", func(ctx context.Context, _ none) (values, error) {
			sum := 0
			for i := range rounds {
				n, err := mortise.Step(ctx, "a/#%2F", func(context.Context) (int, error) { s.note("ran"); return i, nil })
				if err == nil && i%30 == 29 {
					err = mortise.Sleep(ctx, "a/#%2F", time.Minute)
				}
				if err != nil {
					return nil, err
				}
				sum += n * i
			}
			return values{"sum": sum}, nil
		})
		key := s.start("sum", "")
		s.pass(time.Hour)
		s.WantVariables(key, `{"sum":111895}`)
		Equal(t, len(s.takeCalls()), rounds)
		first := Must(s.Steps(t.Context(), key, mortise.Paging{Limit: rounds + 1}))(t)
		last := Must(s.Steps(t.Context(), key, mortise.Paging{Cursor: first.Next}))(t)
		Equal(t, fmt.Sprint(len(first.Items), len(last.Items), last.Items[0].Name, last.Items[0].Occurrence), "71 1a/#%2F70")
		Equal(t, Must(s.InstanceOf(t.Context(), last.Items[0].Key))(t), key)
	})
}

func TestLateStepsCostNoMoreThanEarlyOnes(t *testing.T) {
	s := remoteSite(t, func(h http.Handler) http.Handler { return h })
	s.host, s.remote = s.Tenant, false
	var traffic [4]Traffic
	defineBare(s, "f", func(ctx context.Context) error {
		for i := range traffic {
			traffic[i] = s.Measure(func() {
				for range 100 {
					_, _ = s.step(ctx, "step")
				}
			})
		}
		return nil
	}, mortise.WithLease(time.Hour))
	key := s.Begin("f", "")
	Must(s.Wait(t.Context(), key))(t)
	early, late := traffic[1], traffic[3]
	if early.BytesWritten == 0 || late.BytesWritten > early.BytesWritten*5/4 || late.BytesRead > early.BytesRead*5/4+2000 {
		t.Errorf("the second hundred steps took %+v, and the fourth %+v", early, late)
	}
}

func TestAStepIsRetriedAndThenRaisesAnIncident(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		var mended atomic.Bool
		keys := map[string]bool{}
		defineBare(s, "pay", func(ctx context.Context) error {
			if _, err := s.step(ctx, "reserve"); err != nil {
				return err
			}
			_, err := mortise.Step(ctx, "charge", func(ctx context.Context) (none, error) {
				try := mortise.StepFrom(ctx)
				keys[try.Key] = true
				s.note("charge %d", try.Attempt)
				switch {
				case mended.Load():
					return none{}, nil
				case try.Attempt == 2:
					panic("no card")
				}
				return none{}, fmt.Errorf("the bank: %w", io.ErrUnexpectedEOF)
			})
			if err != nil && (!errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)) {
				t.Errorf("errors.Is does not find just the cause in %v", err)
			}
			return err
		})
		key := s.start("pay", "")
		s.wantCalls("reserve", "charge 1")
		s.wantSteps(key, "reserve completed", "charge retrying")
		s.pass(time.Second - time.Millisecond)
		s.wantCalls()
		s.pass(time.Minute)
		s.wantCalls("charge 2", "charge 3")
		incident := s.wantIncident(key, "step-failed", `step "charge" failed: the bank: unexpected EOF`)
		s.wantSteps(key, "reserve completed", "charge failed")

		mended.Store(true)
		s.resolve(incident)
		s.WantState(key, mortise.Completed)
		s.wantCalls("charge 1")
		tries := s.steps(key)[1].Tries
		Equal(t, fmt.Sprintf("%d|%s|%s", len(tries), tries[1].Error, tries[3].Error), "4|the step panicked: no card|")
		Equal(t, len(keys), 1)
	})
}

func TestAStepSteersItsTriesByItsError(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		script := []error{mortise.Snooze(time.Hour), mortise.Snooze(0), mortise.RetryAfter(2*time.Hour, io.EOF), mortise.Permanent(io.EOF)}
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			_, err := mortise.Step(ctx, "steered", func(ctx context.Context) (_ none, err error) {
				s.note("%d at %s", mortise.StepFrom(ctx).Attempt, s.Clock.Now().Format("15:04"))
				err, script = script[0], script[1:]
				return none{}, err
			})
			failed, _ := errors.AsType[*mortise.StepError](err)
			_, err = mortise.Step(ctx, "thrower", func(context.Context) (none, error) {
				s.note("thrower")
				return none{}, &mortise.BPMNError{Code: "declined", Variables: values{"n": 1}}
			})
			thrown, _ := errors.AsType[*mortise.BPMNError](err)
			return values{"tries": failed.Tries, "code": thrown.Code, "with": thrown.Variables}, mortise.Sleep(ctx, "replay", 0)
		})
		s.Clock.Set(s.Clock.Now().Truncate(24 * time.Hour).Add(24 * time.Hour))
		key := s.start("f", "")
		s.pass(4 * time.Hour)
		s.wantCalls("1 at 00:00", "1 at 01:00", "1 at 01:00", "2 at 03:00", "thrower")
		s.WantVariables(key, `{"code":"declined","tries":2,"with":{"n":1}}`)
	})
}

func TestAStepFollowsItsPolicy(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		began := s.Clock.Now()
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			_, err := mortise.Step(ctx, "flaky", func(context.Context) (none, error) {
				s.note("%v", s.Clock.Now().Sub(began))
				return none{}, io.EOF
			}, mortise.RetryPolicy{Tries: 4, Backoff: time.Hour, MaxBackoff: time.Hour, Error: "gave-up"})
			thrown, _ := errors.AsType[*mortise.BPMNError](err)
			return values{"code": thrown.Code}, nil
		})
		key := s.start("f", "")
		s.pass(10 * time.Hour)
		s.wantCalls("0s", "1h0m0s", "2h0m0s", "3h0m0s")
		s.WantVariables(key, `{"code":"gave-up"}`)
	})
}

func TestAFunctionOutlastsTheTimeLimitOfATry(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			for range 6 {
				_, _ = mortise.Step(ctx, "slow", func(ctx context.Context) (none, error) {
					s.Clock.Set(s.Clock.Now().Add(4 * time.Minute))
					job := mortise.JobFrom(ctx)
					s.note("%d %v", job.Attempt, job.Expires.After(s.Clock.Now()))
					return none{}, nil
				})
			}
			return nil
		}, mortise.WithTimeout(10*time.Minute), mortise.WithLease(time.Hour))
		s.WantState(s.start("f", ""), mortise.Completed)
		s.wantCalls(slices.Repeat([]string{"1 true"}, 6)...)
	})
}

func TestWithinEndsATry(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			return Err(mortise.Step(ctx, "slow", func(ctx context.Context) (none, error) {
				<-ctx.Done()
				return none{}, ctx.Err()
			}, mortise.Within(time.Millisecond)))
		})
		key := s.start("f", "")
		s.pass(time.Minute)
		s.wantIncident(key, "step-failed", "deadline exceeded")
	})
}

func TestAFunctionsOwnErrorOrPanicSpendsATry(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		runs := 0
		defineBare(s, "f", func(ctx context.Context) error {
			_, err := s.step(ctx, "once")
			runs++
			switch runs {
			case 1:
				return io.EOF
			case 2:
				panic("a bug")
			case 3:
				return mortise.Permanent(errors.New("out of stock"))
			}
			return err
		})
		key := s.start("f", "")
		s.pass(time.Minute)
		s.resolve(s.wantIncident(key, "function-failed", "out of stock"))
		s.WantState(key, mortise.Completed)
		s.wantCalls("once")
	})
}

func TestStepIsACheckpointInATasksHandler(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		listener := bp.XML(`<extensionElements><zeebe:taskDefinition type="work"/><zeebe:executionListeners><zeebe:executionListener eventType="start" type="work"/></zeebe:executionListeners></extensionElements>`)
		s.Models(bp.Line("p", bp.Element("serviceTask", "work", "", listener, bp.ForEach("[1,2]"))))
		failed := map[mortise.Key]bool{}
		w := Must(mortise.Handle(s.host, "work", func(ctx context.Context, _ none) (none, error) {
			if _, err := s.step(ctx, "first"); err != nil {
				return none{}, err
			}
			job := mortise.JobFrom(ctx).Key
			return mortise.Step(ctx, "second", func(context.Context) (none, error) {
				if !failed[job] {
					failed[job] = true
					return none{}, io.EOF
				}
				return none{}, nil
			})
		}, mortise.WithConcurrency(1)))(t)
		defer w.Stop(t.Context())
		key := s.start("p", "")
		s.pass(time.Minute)
		s.WantState(key, mortise.Completed)
		s.wantCalls("first", "first", "first", "first") // a listener and a job in each of two iterations
		steps := s.steps(key)
		Equal(t, len(steps), 8)
		Equal(t, fmt.Sprint(steps[7].Name, len(steps[7].Tries), steps[7].Tries[0].Error), "second2EOF")
	})
}

func TestATasksPermanentErrorStillFailsItsJob(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		s.Models(bp.Line("p", bp.Service("work")))
		w := Must(mortise.Handle(s.host, "work", func(ctx context.Context, _ none) (none, error) {
			return none{}, errors.Join(Err(s.step(ctx, "a")), mortise.Permanent(io.EOF))
		}))(t)
		defer w.Stop(t.Context())
		s.wantIncident(s.start("p", ""), "job-failed", "EOF")
	})
}

func TestATasksHandlerCanWaitUntilABoundaryEventEndsIt(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		s.Models(bp.Process("p", bp.Start("start"), bp.Service("work"), bp.Boundary("late", "work", true, bp.After("PT3H")), bp.End("end"), bp.Flow("start", "work"), bp.Flow("late", "end")))
		w := Must(mortise.Handle(s.host, "work", func(ctx context.Context, in struct{ Hours time.Duration }) (values, error) {
			return values{"done": true}, inTurn(
				func() error { return Err(s.step(ctx, "before")) },
				func() error { return mortise.Sleep(ctx, "nap", in.Hours*time.Hour) })
		}))(t)
		defer w.Stop(t.Context())
		quick, slow := s.start("p", `{"hours":2}`), s.start("p", `{"hours":4}`)
		s.pass(5 * time.Hour)
		s.WantVariables(quick, `{"done":true,"hours":2}`)
		s.WantVariables(slow, `{"hours":4}`)
		s.wantSteps(slow, "before completed", "nap canceled")
		s.wantCalls("before", "before")
		s.WantNothingLeft()
	})
}

func TestMisuseRaisesAnIncidentThatNamesTheStep(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		result := func(name string, value any) func(context.Context) error {
			return func(ctx context.Context) error {
				return Err(mortise.Step(ctx, name, func(context.Context) (any, error) { return value, nil }))
			}
		}
		var deep any
		for range 200 {
			deep = []any{deep}
		}
		for i, c := range []struct {
			says string
			code func(context.Context) error
		}{
			{`the result of the step "channel" cannot be stored`, result("channel", make(chan int))},
			{`the step "huge" cannot be stored`, result("huge", strings.Repeat("x", 4<<20))},
			{`the step "deep" cannot be stored`, result("deep", deep)},
			{`the step "" cannot be stored`, result("", 1)},
			{`the step "outer" uses "inner" within its own code`, func(ctx context.Context) error {
				return Err(mortise.Step(ctx, "outer", func(ctx context.Context) (string, error) { return s.step(ctx, "inner") }))
			}},
			{`two steps named "twin" run at once`, func(ctx context.Context) error {
				began, done := make(chan none), make(chan none)
				go func() {
					defer close(done)
					_, _ = mortise.Step(ctx, "twin", func(ctx context.Context) (none, error) {
						close(began)
						<-ctx.Done()
						return none{}, nil
					}, mortise.Within(200*time.Millisecond))
				}()
				<-began
				return Err(s.step(ctx, "twin"))
			}},
			{`the context of the sleep "nap" has a deadline`, func(ctx context.Context) error {
				ctx, cancel := context.WithTimeout(ctx, time.Minute)
				defer cancel()
				return mortise.Sleep(ctx, "nap", time.Hour)
			}},
			{`the retry policy of the step "odd": factor is 0.5`, func(ctx context.Context) error {
				return Err(s.step(ctx, "odd", mortise.RetryPolicy{Factor: 0.5}))
			}},
			{`the step "long" may take 2h0m0s, and a run of its function only 1h0m0s`, func(ctx context.Context) error {
				return Err(s.step(ctx, "long", mortise.Within(2*time.Hour)))
			}},
			{`there is no kind of event "saved"`, func(ctx context.Context) error {
				return Err(mortise.ReceiveEvent(ctx, "change", mortise.EventMatch{Kind: "saved"}))
			}},
			{`the call "child" cannot be stored: the variables must be a JSON object`, func(ctx context.Context) error {
				return Err(mortise.Call[none](ctx, "child", 3))
			}},
			{`the parallel work "many" has the limit 0`, func(ctx context.Context) error {
				return Err(mortise.All(ctx, "many", []string{"a"}, 0, func(ctx context.Context, name string) (string, error) { return s.step(ctx, name) }))
			}},
		} {
			name := fmt.Sprint("f", i)
			stop := defineBare(s, name, c.code)
			s.wantIncident(s.start(name, ""), "step-invalid", c.says)
			stop()
		}
		s.wantCalls()
		Refused(t, Err(s.step(t.Context(), "outside")), mortise.ErrInvalidRequest)
	})
}

func TestWorkflowRefusesWhatCannotWork(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		empty := func(context.Context, none) (none, error) { return none{}, nil }
		s.Models(bp.Line("diagram", bp.User("u")))
		Refused(t, Err(mortise.Workflow(s.host, "diagram", empty)), mortise.ErrConflict)
		Refused(t, Err(mortise.Workflow(s.host, "f", empty, mortise.WithCodeVersion(0))), mortise.ErrInvalidRequest)
		Refused(t, Err(mortise.Workflow(s.host, "f", empty, mortise.WithSchedule("often"))), mortise.ErrModelInvalid)
		Refused(t, Err(mortise.Workflow(s.host, "f", empty, mortise.WithSchedulePolicy("each", ""))), mortise.ErrInvalidRequest)
		Refused(t, Err(mortise.Workflow(s.Engine.Engine, "f", empty, mortise.WithSchedule("R/PT1H"))), mortise.ErrInvalidRequest)
		Refused(t, Err(mortise.Workflow(s.host, "f", func(context.Context, none) (string, error) { return "", nil })), mortise.ErrInvalidRequest)
		Refused(t, Err(s.Start(t.Context(), "f", nil)), mortise.ErrNotFound)

		const odd = `a"<b>&/ü`
		define(s, odd, empty)
		s.WantState(s.start(odd, ""), mortise.Completed)
	})
}

func TestAFunctionOfTheEngineServesEveryTenant(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		s.host = s.Engine.Engine
		defineBare(s, "f", func(ctx context.Context) error { return Err(s.step(ctx, mortise.JobFrom(ctx).Tenant)) })
		other := s.As("other")
		own, theirs := s.start("f", ""), other.Begin("f", "")
		s.pass(0)
		s.wantCalls("default", "other")
		other.WantState(theirs, mortise.Completed)
		step := s.steps(own)[0].Key
		Refused(t, Err(other.Steps(t.Context(), own, mortise.Paging{})), mortise.ErrNotFound)
		Refused(t, other.RetryStep(t.Context(), step), mortise.ErrNotFound)
		Refused(t, Err(other.StartFromStep(t.Context(), step, "")), mortise.ErrNotFound)
	})
}
