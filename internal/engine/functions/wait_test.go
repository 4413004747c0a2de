package functions_test

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

type numbered struct{ N int }

func TestEachKindOfWait(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		Must(s.Deploy(t.Context(), Discount(7, "v1")))(t)
		s.Models(bp.Line("diagram", bp.Script("double", "n", "n * 2")))
		define(s, "child", func(ctx context.Context, in numbered) (values, error) {
			return values{"N": in.N + 1}, mortise.Sleep(ctx, "nap", time.Minute)
		})
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			early, err1 := mortise.Receive[numbered](ctx, "paid", "o1")
			late, err2 := mortise.Receive[numbered](ctx, "paid", "o1")
			signal, err3 := mortise.ReceiveSignal[numbered](ctx, "go")
			event, err4 := mortise.ReceiveEvent(ctx, "change", mortise.EventMatch{Kind: "resource.saved", Type: "item", ID: "wanted"})
			answer, err5 := mortise.Ask[numbered](ctx, "approve", mortise.TaskRequest{Title: "Approve it", Assignee: "ann", Variables: values{"total": 9}})
			child, err6 := mortise.Call[numbered](ctx, "child", numbered{5})
			diagram, err7 := mortise.Call[numbered](ctx, "diagram", values{"n": 4})
			discount, err8 := mortise.Decide[int](ctx, "discount", values{"total": 200})
			got := fmt.Sprint(early.N, late.N, signal.N, " "+event.Kind+" "+event.ID+" ", answer.N, child.N, diagram.N, discount)
			return values{"got": got}, errors.Join(err1, err2, err3, err4, err5, err6, err7, err8)
		})
		s.Send("paid", "o1", time.Hour, `{"n":1}`)
		key := s.start("f", "")
		s.wantSteps(key, "paid completed", "paid waiting")
		Equal(t, s.Send("paid", "o1", 0, `{"n":2}`).Instances, []mortise.Key{key})
		s.pass(0)
		s.Signal("go", `{"n":3}`)
		s.pass(0)
		s.SaveResource("other")
		s.pass(0)
		s.WantActive(key, "function.run", "change")
		s.SaveResource("wanted")
		s.pass(0)
		task := Must(s.Tasks(t.Context(), mortise.TaskFilter{Assignee: "ann"}, mortise.Paging{}))(t).Items[0]
		Equal(t, fmt.Sprint(task.Name, "|", task.Element, "|", task.Priority), "Approve it|approve|50")
		Equal(t, Must(s.TaskVariables(t.Context(), task.Key))(t).String(), `{"total":9}`)
		OK(t, s.CompleteTask(t.Context(), task.Key, values{"n": 4}))
		s.pass(time.Minute)
		s.WantVariables(key, `{"got":"1 2 3 resource.saved wanted 4 6 8 7"}`) // no answer has become a variable
		Equal(t, s.All("child")[0].Parent, key)
		Equal(t, string(s.steps(key)[7].Result), "7")
		s.pass(time.Hour) // the first message's time to live
		s.WantNothingLeft()
	})
}

func TestATaskIsSubmittedThroughItsForm(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		form := `{"id":"review","type":"default","components":[{"type":"number","key":"n","validate":{"max":9}}]}`
		Must(s.Deploy(t.Context(), mortise.Document{Name: "review.form", Data: []byte(form)}))(t)
		define(s, "f", func(ctx context.Context, _ none) (numbered, error) {
			return mortise.Ask[numbered](ctx, "check", mortise.TaskRequest{Form: "review", Variables: values{"n": 1}})
		})
		key := s.start("f", "")
		task := Must(s.Tasks(t.Context(), mortise.TaskFilter{}, mortise.Paging{}))(t).Items[0].Key
		submit := func(n int) error {
			return Err(s.SubmitTask(t.Context(), task, []mortise.Change{{Path: []string{"n"}, From: 1, To: n}}))
		}
		Refused(t, submit(10), mortise.ErrFormInvalid)
		OK(t, submit(5))
		s.pass(0)
		s.WantVariables(key, `{"N":5}`)
	})
}

func TestAWaitingFunctionIsNotKeptInMemory(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error { return Err(mortise.Receive[none](ctx, "m", "k")) })
		s.start("f", "")
		var reads atomic.Int64
		defer s.AfterEachRead("instances", func() { reads.Add(1) })()
		s.Send("m", "k", 0, "")
		Equal(t, reads.Load() > 0, true)
	})
}

func TestATimeLimitWithdrawsWhatIsAwaited(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		defineBare(s, "child", func(ctx context.Context) error { return mortise.Sleep(ctx, "long", 100*time.Hour) })
		defineBare(s, "f", func(ctx context.Context) error {
			limit := mortise.Within(time.Hour)
			for _, err := range []error{
				Err(mortise.Receive[none](ctx, "paid", "k", limit)),
				Err(mortise.ReceiveSignal[none](ctx, "go", limit)),
				Err(mortise.ReceiveEvent(ctx, "change", mortise.EventMatch{Kind: "resource.saved"}, limit)),
				Err(mortise.Ask[none](ctx, "approve", mortise.TaskRequest{}, limit)),
				Err(mortise.Call[none](ctx, "child", nil, limit)),
			} {
				if !errors.Is(err, mortise.ErrTimeout) {
					return mortise.Permanent(fmt.Errorf("no time-out, but %w", err))
				}
			}
			return Err(mortise.Receive[none](ctx, "last", "k", limit))
		})
		key := s.start("f", "")
		s.pass(6 * time.Hour)
		s.wantSteps(key, "paid timed-out", "go timed-out", "change timed-out", "approve timed-out", "child timed-out", "last timed-out")
		Equal(t, s.All("child")[0].State, mortise.Canceled)
		s.resolve(s.wantIncident(key, "step-failed", `the message "last": the time limit has passed`))
		s.Send("last", "k", 0, "")
		s.pass(0)
		s.WantState(key, mortise.Completed)
		s.WantNothingLeft()
	})
}

func TestErrorsPassBetweenFunctionsAndDiagrams(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		define(s, "inner", func(ctx context.Context, in struct{ Fail bool }) (values, error) {
			if _, err := s.undoable(ctx, "book"); err != nil || !in.Fail {
				return values{"booked": true}, err
			}
			return nil, &mortise.BPMNError{Code: "full", Message: "no room", Variables: values{"rooms": 0}}
		})
		s.Models(
			bp.Process("outer", bp.Start("start"), bp.Call("call", "inner"), bp.Boundary("full", "call", true, bp.Error("full")), bp.End("end"), bp.Flow("start", "call"), bp.Flow("full", "end")),
			bp.Process("thrower", bp.Start("start"), bp.End("end", bp.Error("broken")), bp.Flow("start", "end")))
		define(s, "f", func(ctx context.Context, _ none) (values, error) {
			first, _ := errors.AsType[*mortise.BPMNError](Err(mortise.Call[none](ctx, "inner", values{"fail": true})))
			second, _ := errors.AsType[*mortise.BPMNError](Err(mortise.Call[none](ctx, "thrower", nil)))
			return values{"got": fmt.Sprint(first, first.Variables, second)}, Err(mortise.Call[none](ctx, "later", nil))
		})
		s.WantVariables(s.start("outer", ""), `{"booked":true}`)
		s.WantVariables(s.start("outer", `{"fail":true}`), `{"fail":true,"rooms":0}`)
		s.wantCalls("book", "book", "undo book")

		key := s.start("f", "")
		s.wantIncident(key, "call-failed", "later")
		s.Models(bp.Line("later"))
		OK(t, s.RetryStep(t.Context(), s.steps(key)[2].Key))
		s.pass(0)
		s.WantVariables(key, `{"got":"BPMN error full: no room {\"rooms\":0} BPMN error broken"}`)
		s.WantNothingLeft()
	})
}

func TestAScheduleStartsAFunction(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		began := s.Clock.Now()
		report := func(ctx context.Context, in struct{ ScheduledAt time.Time }) (none, error) {
			return none{}, Err(s.step(ctx, in.ScheduledAt.Sub(began).String()))
		}
		define(s, "report", report)()
		stop := define(s, "report", report, mortise.WithSchedule("R/PT1H"))
		s.pass(2 * time.Hour)
		s.wantCalls("1h0m0s", "2h0m0s")
		stop()
		define(s, "report", report) // its bytes are those of an earlier version
		s.pass(2 * time.Hour)
		s.wantCalls()
	})
}

func TestNowAndProgressSurviveAReplay(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		inStep, proceed := make(chan none), make(chan none)
		define(s, "f", func(ctx context.Context, in struct{ Progress string }) (values, error) {
			began, err := mortise.Now(ctx, "began")
			return values{"began": began, "input": in.Progress}, errors.Join(err,
				mortise.Progress(ctx, "first"),
				mortise.SleepUntil(ctx, "a", began.Add(time.Hour)),
				Err(mortise.Step(ctx, "long", func(ctx context.Context) (none, error) {
					err := mortise.Progress(ctx, values{"done": 5})
					close(inStep)
					<-proceed
					return none{}, err
				})),
				mortise.Sleep(ctx, "b", time.Hour))
		})
		began := s.Clock.Now().Format(time.RFC3339)
		key := s.start("f", `{"progress":"mine"}`)
		s.WantVariables(key, `{"progress":"first"}`)
		seen := make(chan string, 1)
		go func() {
			defer close(proceed)
			<-inStep
			in, _ := s.Instance(t.Context(), key)
			seen <- in.Variables.String()
		}()
		s.pass(2 * time.Hour)
		Equal(t, <-seen, `{"progress":{"done":5}}`)
		s.WantVariables(key, `{"began":"`+began+`","input":"mine","progress":{"done":5}}`)
	})
}

func TestContinueKeepsTheBusinessIDAndTheCaller(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		define(s, "loop", func(ctx context.Context, in numbered) (values, error) {
			if err := errors.Join(Err(s.step(ctx, "round")), mortise.Sleep(ctx, "pause", time.Hour)); err != nil || in.N == 2 {
				return values{"rounds": in.N + 1}, err
			}
			return nil, mortise.Continue(numbered{in.N + 1})
		})
		first := Must(s.Start(t.Context(), "loop", nil, mortise.WithBusinessID("b")))(t).Key
		s.pass(time.Hour)
		second := Must(s.InstanceByBusinessID(t.Context(), "loop", "b"))(t)
		s.WantState(first, mortise.Completed)
		s.WantVariables(first, fmt.Sprintf(`{"continuedAs":"%d"}`, second.Key))
		s.wantSteps(second.Key, "round completed", "pause waiting")
		Refused(t, Err(s.Start(t.Context(), "loop", nil, mortise.WithBusinessID("b"))), mortise.ErrDuplicateBusinessID)
		s.pass(2 * time.Hour)

		s.Models(bp.Line("caller", bp.Call("call", "loop")))
		caller, canceled := s.start("caller", ""), s.start("caller", "")
		s.pass(2 * time.Hour)
		s.WantActive(caller, "call")
		OK(t, s.Cancel(t.Context(), canceled))
		s.pass(time.Hour)
		s.WantVariables(caller, `{"N":2,"rounds":3}`)
		Equal(t, Must(s.CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Active}))(t), 0)
		s.WantNothingLeft()
	})
}
