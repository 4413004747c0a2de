package functions_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

func TestMain(m *testing.M) { Main(m) }

type (
	none   = struct{}
	values = map[string]any
)

// site is a node, and the host on which its functions run.
type site struct {
	*Node
	host   mortise.Host
	remote bool
	// polls counts the requests for jobs that the server is answering.
	workers, polls atomic.Int64

	mu    sync.Mutex
	calls []string
}

// embedded runs a test on each store, with the functions in the engine's program.
func embedded(t *testing.T, test func(*testing.T, *site)) {
	t.Parallel()
	Each(t, func(t *testing.T, n *Node) { test(t, &site{Node: n, host: n.Tenant}) })
}

// everywhere also runs it with a remote worker.
func everywhere(t *testing.T, test func(*testing.T, *site)) {
	embedded(t, test)
	t.Run("remote", func(t *testing.T) { test(t, remoteSite(t, func(h http.Handler) http.Handler { return h })) })
}

func remoteSite(t *testing.T, wrap func(http.Handler) http.Handler) *site {
	n := NewCluster(t, testdb.URL(t, "sqlite")).Node(engine.Manual)
	s, handler := &site{Node: n, remote: true}, wrap(server.New(n.Engine.Engine))
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/activate") {
			s.polls.Add(1)
			defer s.polls.Add(-1)
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(api.Close)
	s.host = Must(client.New(api.URL))(t).Tenant("")
	return s
}

// define starts a function's worker, and returns what stops it.
func define[In, Out any](s *site, name string, fn func(context.Context, In) (Out, error), options ...mortise.WorkflowOption) (stop func()) {
	s.T.Helper()
	w := Must(mortise.Workflow(s.host, name, fn, options...))(s.T)
	s.workers.Add(1)
	stop = sync.OnceFunc(func() {
		w.Stop(context.Background())
		// A job that went to its last request would wait for a lease that never ends on this clock.
		for left := s.workers.Add(-1); s.polls.Load() > left; {
			runtime.Gosched()
		}
	})
	s.T.Cleanup(stop)
	return stop
}

// defineBare is define for a function without input and output.
func defineBare(s *site, name string, fn func(context.Context) error, options ...mortise.WorkflowOption) (stop func()) {
	s.T.Helper()
	return define(s, name, func(ctx context.Context, _ none) (none, error) { return none{}, fn(ctx) }, options...)
}

// pass moves the clock through all that is due, and waits for the functions.
func (s *site) pass(d time.Duration) {
	s.T.Helper()
	if !s.remote {
		s.Advance(d)
		return
	}
	for end := s.Clock.Now().Add(d); ; {
		s.awaitRemote()
		if !s.Clock.Now().Before(end) {
			return
		}
		next, found, err := s.Engine.Core.NextDue(s.T.Context())
		OK(s.T, err)
		if !found || next.After(end) {
			next = end
		}
		s.Clock.Set(next)
	}
}

// awaitRemote returns when every job that is left has an incident.
func (s *site) awaitRemote() {
	look := time.NewTicker(5 * time.Millisecond)
	defer look.Stop()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); <-look.C {
		before := s.Engine.Core.Changes.Load()
		s.Advance(0)
		open := Must(s.Jobs(s.T.Context(), mortise.JobFilter{}, mortise.Paging{}))(s.T).Items
		if !slices.ContainsFunc(open, func(j mortise.Job) bool { return j.Incident == 0 }) && before == s.Engine.Core.Changes.Load() {
			return
		}
	}
	s.T.Fatal("the remote worker has not come to rest")
}

// start starts an instance, and waits until it rests.
func (s *site) start(process, variables string) mortise.Key {
	s.T.Helper()
	key := s.Begin(process, variables)
	s.pass(0)
	return key
}

func (s *site) note(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, fmt.Sprintf(format, args...))
}

// wantCalls checks what was noted since the last check.
func (s *site) wantCalls(want ...string) {
	s.T.Helper()
	Equal(s.T, strings.Join(s.takeCalls(), ", "), strings.Join(want, ", "))
}

func (s *site) takeCalls() (calls []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	calls, s.calls = s.calls, nil
	return calls
}

// step runs a step that notes its call, and returns its name.
func (s *site) step(ctx context.Context, name string, options ...mortise.StepOption) (string, error) {
	return mortise.Step(ctx, name, func(context.Context) (string, error) { s.note("%s", name); return name, nil }, options...)
}

// undoable is step for one that can be undone.
func (s *site) undoable(ctx context.Context, name string) (string, error) {
	return mortise.StepWithUndo(ctx, name,
		func(context.Context) (string, error) { s.note("%s", name); return name, nil },
		func(_ context.Context, result string) error { s.note("undo %s", result); return nil })
}

func (s *site) steps(key mortise.Key) (all []mortise.StepRun) {
	s.T.Helper()
	for paging := (mortise.Paging{Limit: 500}); ; {
		page := Must(s.Steps(s.T.Context(), key, paging))(s.T)
		all, paging.Cursor = append(all, page.Items...), page.Next
		if page.Next == "" {
			return all
		}
	}
}

// wantSteps checks each step's name and state.
func (s *site) wantSteps(key mortise.Key, want ...string) {
	s.T.Helper()
	var got []string
	for _, step := range s.steps(key) {
		got = append(got, step.Name+" "+step.State)
	}
	Equal(s.T, strings.Join(got, ", "), strings.Join(want, ", "))
}

// wantIncident checks the code of an instance's one incident, and a part of its message.
func (s *site) wantIncident(key mortise.Key, code, part string) mortise.Incident {
	s.T.Helper()
	incident := s.WantIncident(key, code)
	if !strings.Contains(incident.Message, part) {
		s.T.Fatalf("the incident says %q, and not %q", incident.Message, part)
	}
	return incident
}

func (s *site) resolve(incident mortise.Incident) {
	s.T.Helper()
	OK(s.T, s.ResolveIncident(s.T.Context(), incident.Key))
	s.pass(0)
}

// inTurn makes calls until one fails.
func inTurn(calls ...func() error) error {
	for _, call := range calls {
		if err := call(); err != nil {
			return err
		}
	}
	return nil
}
