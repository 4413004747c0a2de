package rest_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
	"github.com/mortise-engine/mortise/internal/api/rest"
)

func TestPauseAndResume(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.deployOrder()
		refused := step{do: "POST T/instances", body: startOrder, code: mortise.ErrPaused, gets: headers{"Retry-After": "1"}}
		s.run(
			step{do: "GET /api/v1/runtime", want: `{"paused": false, "reason": "", "since": null, "draining": false, "node": ">node"}`},
			step{do: "GET /api/v1/runtime/nodes", want: `{"items": [{"id": "$node"}]}`},
			step{do: "POST /api/v1/runtime/pause", body: `{"reason": "upgrade"}`, want: `{"paused": true, "reason": "upgrade", "since": ">since"}`},
			step{do: "POST /api/v1/runtime/pause", want: `{"paused": true, "reason": "upgrade", "since": "$since"}`},
			refused,
			step{do: "POST T/messages", body: `{"name": "shipped", "key": "o-1", "ttl": "PT1H"}`, status: 202},
			step{do: "GET T/runtime", want: `{"paused": true, "cluster": true, "reason": "upgrade"}`},
			step{do: "GET /readyz"},
			step{do: "POST /api/v1/runtime/resume", want: `{"paused": false}`},

			step{do: "POST T/runtime/pause", body: `{"reason": "audit", "by": "ann"}`, want: `{"paused": true, "cluster": false, "reason": "audit", "by": "ann"}`},
			refused,
			step{do: "GET /api/v1/tenants/other/runtime", want: `{"paused": false, "reason": ""}`},
			step{do: "POST T/runtime/resume", want: `{"paused": false}`},
			step{do: "POST T/instances", body: startOrder, status: 201},
		)
	})
}

// watching returns a middleware that tells when one operation begins and ends.
func watching(id string) (config rest.Config, began, ended chan struct{}) {
	began, ended = make(chan struct{}, 8), make(chan struct{}, 8)
	config.Middleware = []rest.Middleware{func(op *operations.Operation, next http.Handler) http.Handler {
		if op.ID != id {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			began <- struct{}{}
			next.ServeHTTP(w, r)
			ended <- struct{}{}
		})
	}}
	return config, began, ended
}

// begin sends a request, and returns a function that checks its answer.
func (s *site) begin(st step) (finish func()) {
	var got response
	failed := make(chan error, 1)
	go func() {
		var err error
		got, err = s.send(s.Context(), st)
		failed <- err
	}()
	return func() {
		s.Helper()
		err := <-failed
		if err == nil {
			err = s.check(st, got)
		}
		if err != nil {
			s.Fatalf("%s: %v\n%d %s", st.do, err, got.status, got.body)
		}
	}
}

func TestALongPollEndsWithAJobOrItsClient(t *testing.T) {
	config, began, ended := watching("activateJobs")
	s := onSQLite(t, config)
	s.deployOrder()
	poll := step{do: activateJobs, body: `{"type": "charge", "wait": "PT1H"}`, want: `{"items": [{"activation": 1}]}`}

	ctx, leave := context.WithCancel(t.Context())
	go func() {
		<-began
		leave()
	}()
	if _, err := s.send(ctx, poll); err == nil {
		t.Fatal("the poll was answered without a job")
	}
	<-ended

	finish := s.begin(poll)
	<-began
	s.run(step{do: "POST T/instances", body: startOrder, status: 201})
	finish()
}

func TestADrainAnswersAtOnceAndEndsWaits(t *testing.T) {
	config, began, _ := watching("getInstance")
	s := onSQLite(t, config)
	s.deployOrder()
	running, release := make(chan mortise.Key), make(chan struct{})
	_, err := mortise.Handle(s.engine, "charge", func(ctx context.Context, _ struct{}) (any, error) {
		running <- mortise.JobFrom(ctx).Instance
		<-release
		return nil, ctx.Err()
	})
	if err != nil {
		t.Fatal(err)
	}
	finishStart := s.begin(step{do: "POST T/instances", body: `{"process": "order", "wait": "PT1H"}`, status: 201, want: `{"state": "active", "active": ["charge"]}`})
	finishGet := s.begin(step{do: "GET T/instances/" + (<-running).String() + "?wait=PT1H", want: `{"active": ["charge"]}`})
	<-began

	s.run(step{do: "POST /api/v1/runtime/drain", want: `{"draining": true, "running": [{"element": "charge"}]}`})
	finishStart()
	finishGet()
	s.run(
		step{do: "GET /readyz", status: 503, code: mortise.ErrDraining},
		step{do: "GET /healthz"},
		step{do: "POST T/instances", body: startOrder, code: mortise.ErrDraining},
		step{do: activateJobs, body: `{"type": "charge", "wait": "PT1H"}`, code: mortise.ErrDraining},
		step{do: "POST /api/v1/runtime/drain", want: `{"draining": true}`},
	)
	close(release)
	s.engine.Drain(t.Context())
	s.run(step{do: "GET T/instances", want: `{"items": [{"active": ["pack"]}]}`})
}

func TestAClosedStoreIsUnavailable(t *testing.T) {
	onEachStore(t, func(s *site) {
		s.run(step{do: "GET /readyz", want: `{"status": "ok"}`})
		if err := s.store.Close(); err != nil {
			s.Fatal(err)
		}
		s.run(
			step{do: "GET /readyz", code: mortise.ErrStoreUnavailable},
			step{do: "PUT T/kv/a", body: "1", code: mortise.ErrStoreUnavailable, gets: headers{"Retry-After": "1"}},
			step{do: "GET T/instances", code: mortise.ErrStoreUnavailable},
			step{do: "GET /healthz"},
		)
	})
}
