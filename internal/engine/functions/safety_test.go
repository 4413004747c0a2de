package functions_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

// build defines the function "f" as steps and sleeps by name. Its output is what the steps returned.
func build(s *site, names ...string) (stop func()) {
	return define(s, "f", func(ctx context.Context, _ none) (values, error) {
		out := values{}
		for _, name := range names {
			var err error
			if strings.HasPrefix(name, "nap") {
				err = mortise.Sleep(ctx, name, time.Hour)
			} else {
				out[name], err = s.step(ctx, name)
			}
			if err != nil {
				return nil, err
			}
		}
		return out, nil
	})
}

func TestANewBuildMayAddRemoveAndReorderSteps(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		stop := build(s, "a", "b", "c", "nap", "d")
		key := s.start("f", "")
		s.wantCalls("a", "b", "c")
		stop()
		build(s, "c", "new", "a", "nap", "d")
		s.pass(time.Hour)
		s.wantCalls("new", "d")
		s.WantVariables(key, `{"a":"a","c":"c","d":"d","new":"new"}`)
	})
}

func TestAResultThatNoLongerFitsRaisesAnIncident(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		type old struct {
			ID   int
			Note string
		}
		stop := defineReading(s, old{1, "n"})
		key := s.start("f", "")
		stop()
		stop = defineReading(s, struct{ ID string }{"two"})
		s.pass(time.Hour)
		incident := s.wantIncident(key, "step-mismatch", `the stored result of the step "load" does not fit`)
		s.wantSteps(key, "load mismatch", "nap completed")
		stop()
		stop = defineReading(s, struct{ Number, Note string }{})
		s.resolve(incident)
		s.wantIncident(key, "step-mismatch", `no place for its member "ID"`)
		s.wantCalls("load")
		stop()

		defineReading(s, struct{ ID string }{"two"})
		OK(t, s.RetryStep(t.Context(), s.steps(key)[0].Key))
		s.pass(0)
		s.wantCalls("load")
		s.WantVariables(key, `{"got":{"ID":"two"}}`)
	})
}

func defineReading[T any](s *site, fresh T) (stop func()) {
	return define(s, "f", func(ctx context.Context, _ none) (values, error) {
		got, _ := mortise.Step(ctx, "load", func(context.Context) (T, error) { s.note("load"); return fresh, nil })
		return values{"got": got}, mortise.Sleep(ctx, "nap", time.Hour)
	})
}

func TestAResultsTypeMayGainOrLoseMembers(t *testing.T) {
	stored := []byte(`{"a":1,"list":[{"b":2,"c":3}]}`)
	for i, c := range []struct {
		into any
		fits bool
	}{
		{new(struct{ A int }), true},
		{new(struct {
			A, More int
			List    []struct{ B, C, D int }
		}), true},
		{new(struct {
			A    int `json:"a"`
			List []struct {
				B int `json:"b"`
			} `json:"list"`
		}), true},
		{new(struct {
			A    int
			List []struct{ B, Renamed int }
		}), false},
		{new(struct{}), false},
		{new([]int), false},
	} {
		if err := replay.DecodeResult(stored, c.into); (err == nil) != c.fits {
			t.Errorf("case %d, a %T: %v", i, c.into, err)
		}
	}
}

func TestCodeBranchesOnTheVersionThatAnInstanceBeganWith(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		version := func(n int) func() {
			return define(s, "f", func(ctx context.Context, _ none) (values, error) {
				return values{"began": mortise.CodeVersion(ctx), "ended": n}, mortise.Sleep(ctx, "nap", time.Hour)
			}, mortise.WithCodeVersion(n))
		}
		stop := version(1)
		old := s.start("f", "")
		stop()
		stop = version(2)
		s.pass(time.Minute)
		newer := s.start("f", "")
		s.pass(59 * time.Minute)
		s.WantVariables(old, `{"began":1,"ended":2}`)
		stop()

		stop = version(1)
		s.pass(time.Minute + 5*time.Second)
		s.WantActive(newer, "function.run")
		stop()
		version(3)
		s.pass(time.Minute)
		s.WantVariables(newer, `{"began":2,"ended":3}`)
	})
}

func TestCodeCannotRunOnPastAWait(t *testing.T) {
	everywhere(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			func() {
				defer func() {
					_ = recover()
					_, _ = s.step(ctx, "deferred")
				}()
				if err := mortise.Sleep(ctx, "nap", time.Hour); err != nil {
					s.note("swallowed %v", err)
				}
			}()
			s.note("after the first")
			var own sync.WaitGroup // a goroutine of the function's own ends, and the function must not complete for it
			own.Go(func() { _ = mortise.Sleep(ctx, "second", time.Hour) })
			own.Wait()
			return Err(s.step(ctx, "last"))
		})
		key := s.start("f", "")
		s.wantCalls()
		s.pass(time.Hour)
		s.wantCalls("deferred", "after the first")
		s.WantActive(key, "function.run", "second")
		s.pass(time.Hour)
		s.wantCalls("after the first", "last")
		s.WantState(key, mortise.Completed)
	})
}

func TestAWorkerThatHasLostItsLeaseCannotWrite(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		stalled, proceed := make(chan none), make(chan none)
		code := func(worker string) func(context.Context, none) (values, error) {
			return func(ctx context.Context, _ none) (values, error) {
				by, err := mortise.Step(ctx, "work", func(context.Context) (string, error) {
					stalled <- none{}
					<-proceed
					return worker, nil
				})
				s.note("%s went on", worker)
				return values{"by": by}, err
			}
		}
		stop := define(s, "f", code("old"))
		key := s.Begin("f", "")
		<-stalled
		other := s.Node.Node(engine.Manual)
		s.Clock.Set(s.Clock.Now().Add(time.Minute))
		other.Advance(0)
		taken := other.Job("function:f")
		close(proceed)
		stop()
		s.wantSteps(key)
		s.wantCalls()

		OK(t, other.ReleaseJob(t.Context(), taken.Key, taken.Activation, 0))
		stalled = make(chan none, 1)
		define(s, "f", code("new"))
		s.pass(0)
		s.WantVariables(key, `{"by":"new"}`)
	})
}

func completion(name string) []*functions.Entry {
	return []*functions.Entry{{ID: functions.StepID("", functions.KindStep, name, 1), Event: functions.Completed, Value: []byte("1")}}
}

// The lease is lost after the write has read it, and before it commits.
func TestALeaseIsVerifiedByTheCommit(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		build(s)()
		key := s.Begin("f", "")
		job, other := s.Job("function:f"), s.Node.Node(engine.Manual)
		finish := s.Stall("jobs", func() error {
			return Err(replay.BackendOf(s.Tenant).Write(t.Context(), job.Tenant, int64(job.Key), &functions.Write{Activation: job.Activation, Entries: completion("late")}))
		})
		s.Clock.Set(s.Clock.Now().Add(time.Minute))
		other.Job("function:f")
		Refused(t, finish(), mortise.ErrConflict)
		s.wantSteps(key)
	})
}

func TestAWriteWhoseAnswerIsLostCountsOnce(t *testing.T) {
	var writes atomic.Int64
	s := remoteSite(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, "/journal") && writes.Add(1)%2 == 1 {
				next.ServeHTTP(httptest.NewRecorder(), r)
				panic(http.ErrAbortHandler)
			}
			next.ServeHTTP(w, r)
		})
	})
	defineBare(s, "f", func(ctx context.Context) error {
		return errors.Join(Err(s.step(ctx, "a")), Err(mortise.Ask[none](ctx, "ask", mortise.TaskRequest{})), Err(s.step(ctx, "b")))
	})
	key := s.start("f", "")
	s.FinishTask()
	s.pass(0)
	s.WantState(key, mortise.Completed)
	s.wantCalls("a", "b")
	Equal(t, fmt.Sprint(len(s.steps(key)[0].Tries), s.Completions(key, "a"), s.Completions(key, "b")), "1 1 1")
}

func TestAFullJournalRaisesAnIncidentBeforeAStepRuns(t *testing.T) {
	s := remoteSite(t, func(h http.Handler) http.Handler { return h })
	s.host, s.remote = s.Tenant, false
	loop := func(rounds int) func() {
		return define(s, "f", func(ctx context.Context, in numbered) (none, error) {
			for i := 0; i < rounds && in.N == 0; i++ {
				_, _ = mortise.Step(ctx, "large", func(context.Context) (string, error) { s.note("ran"); return strings.Repeat("x", 3<<20), nil })
			}
			if in.N == 0 {
				return none{}, mortise.Continue(numbered{1})
			}
			return none{}, nil
		})
	}
	stop := loop(100)
	key := s.start("f", "")
	incident := s.wantIncident(key, "journal-full", "50000 entries or 16 MiB")
	Equal(t, len(s.takeCalls()), 6)
	stop()
	loop(0)
	s.resolve(incident)
	Equal(t, s.All("f")[1].State, mortise.Completed)
}

func TestALostPageRunsNoStepAgain(t *testing.T) {
	embedded(t, func(t *testing.T, s *site) {
		defineBare(s, "f", func(ctx context.Context) error {
			for range 30 {
				_, _ = s.step(ctx, "step")
			}
			return mortise.Sleep(ctx, "nap", time.Hour)
		})
		key := s.start("f", "")
		s.takeCalls()
		restore := s.Damage("journal_pages", "", store.Eq("instance", int64(key)))
		s.pass(time.Hour)
		incident := s.wantIncident(key, "step-invalid", "of its journal is missing")
		restore()
		s.resolve(incident)
		s.WantState(key, mortise.Completed)
		s.wantCalls()
	})
}
