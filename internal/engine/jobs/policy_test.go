package jobs_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func headers(pairs ...any) bp.Part {
	return bp.XML("<zeebe:taskHeaders>"+strings.Repeat(`<zeebe:header key="%s" value="%s"/>`, len(pairs)/2)+"</zeebe:taskHeaders>", pairs...)
}

func TestTheModelGoesBeforeTheTypeAndThatBeforeTheHandler(t *testing.T) {
	const m = time.Minute
	declared := mortise.RetryPolicy{Tries: 4, Backoff: m, Factor: 3}
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	for name, c := range map[string]struct {
		task  bp.Part
		set   mortise.RetryPolicy
		waits []time.Duration
	}{
		"handler": {bp.Service("a"), mortise.RetryPolicy{}, []time.Duration{m, 3 * m, 9 * m}},
		"type":    {bp.Service("a"), mortise.RetryPolicy{Tries: 5, MaxBackoff: 20 * m}, []time.Duration{m, 3 * m, 9 * m, 20 * m}},
		"no wait": {bp.Service("a"), mortise.RetryPolicy{Backoff: mortise.NoBackoff}, []time.Duration{0, 0, 0}},
		"tries":   {withTries(3, ""), mortise.RetryPolicy{Tries: 5}, []time.Duration{m, 3 * m}},
		"headers": {bp.Service("a", headers("retryBackoff", "PT2M", "retryFactor", "5", "retryMaxBackoff", "PT30M")), mortise.RetryPolicy{Factor: 1}, []time.Duration{2 * m, 10 * m, 30 * m}},
	} {
		n := n.As(name)
		n.Models(bp.Line("p", c.task))
		Must(n.PutJobType(t.Context(), "a", mortise.JobTypeSettings{Retry: c.set}))(t)
		var tries []time.Time
		Must(mortise.Handle(n.Tenant, "a", func(ctx context.Context, _ struct{}) (any, error) {
			job := mortise.JobFrom(ctx)
			if want := fmt.Sprint("down ", len(tries)); job.Attempt != len(tries)+1 || job.Retries != len(c.waits)+1-len(tries) || len(tries) > 0 && job.Failure != want {
				t.Errorf("%s: after %d tries the job is %+v", name, len(tries), job)
			}
			tries = append(tries, n.Clock.Now())
			return nil, fmt.Errorf("down %d", job.Attempt)
		}, mortise.WithRetry(declared)))(t)
		key := n.Begin("p", "")
		n.Advance(2 * time.Hour)
		n.WantIncident(key, "job-failed")
		Equal(t, len(tries), len(c.waits)+1)
		for i, least := range c.waits {
			if waited := tries[i+1].Sub(tries[i]); waited < least || waited > least+least/4+time.Millisecond {
				t.Errorf("%s: try %d came after %v, want %v and up to a quarter more", name, i+2, waited, least)
			}
		}
	}
}

func TestThePolicyHoldsForAWorkerThatNamesNoBackoff(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q := newQueue(n, mortise.JobTypeSettings{})
		q.add("a1")
		q.set(mortise.JobTypeSettings{Retry: mortise.RetryPolicy{Tries: 6, Backoff: time.Minute, MaxBackoff: time.Minute}})
		q.want("a1")
		Equal(t, q.leases["a1"].Retries, 6)
		q.fail("a1", mortise.JobFailure{Retries: new(5)}) // as Camunda's clients do
		n.Advance(time.Minute - time.Millisecond)
		q.want("")
		n.Advance(time.Millisecond)
		q.want("a1")
		q.fail("a1", mortise.JobFailure{Backoff: mortise.NoBackoff})
		q.want("a1")
		Equal(t, q.leases["a1"].Attempt, 3)

		OK(t, n.ReleaseJob(t.Context(), q.leases["a1"].Key, 0, 0))
		q.want("a1")
		Equal(t, q.leases["a1"].Attempt, 3)
		n.Advance(time.Minute)
		q.want("a1")
		Equal(t, fmt.Sprint(q.leases["a1"].Attempt, q.leases["a1"].Retries), "4 4")
	})
}

func TestTheLastTryThrowsTheErrorOfThePolicy(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		saga := func(id string, content ...bp.Part) []byte {
			return bp.Process(id, bp.Start("start"), bp.Service("a", content...), bp.Boundary("caught", "a", true, bp.Error("gave-up")),
				bp.User("refund"), bp.Flow("start", "a"), bp.Flow("caught", "refund"))
		}
		n.Models(saga("by-type"), saga("by-model", headers("retryError", "other")))
		tries := 0
		Must(mortise.Handle(n.Engine, "a", func(context.Context, struct{}) (any, error) {
			tries++
			return nil, errors.New("down")
		}, mortise.WithJobType(mortise.JobTypeSettings{Key: "=1", ConcurrencyPerKey: 1, Retry: mortise.RetryPolicy{Tries: 2, Error: "gave-up"}})))(t)
		caught, uncaught := n.Begin("by-type", ""), n.Begin("by-model", "")
		n.Advance(time.Minute)
		Equal(t, tries, 4)
		n.WantActive(caught, "refund")
		Equal(t, len(n.Get(caught).Incidents), 0)
		if incidents := n.Get(uncaught).Incidents; len(incidents) != 1 || !strings.Contains(incidents[0].Message, "other") {
			t.Errorf("an error that nothing catches left the incidents %+v", incidents)
		}
	})
}

func TestATryEndsAtItsTimeLimit(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		q, ctx := newQueue(n, mortise.JobTypeSettings{Concurrency: 1, Timeout: 45 * time.Second, Retry: mortise.RetryPolicy{Backoff: mortise.NoBackoff}}), t.Context()
		q.add("a1")
		q.want("a1")

		t.Log("a worker that dies before the limit spends no try")
		n.Advance(time.Hour)
		q.want("a1")
		job := q.leases["a1"]
		Equal(t, fmt.Sprint(job.Retries, job.Expires.Sub(job.Started)), "3 45s")

		t.Log("no heartbeat carries a try past the limit, and the next try reads the last")
		OK(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Activation: job.Activation, Lease: time.Hour, Progress: map[string]int{"row": 7}}))
		OK(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Lease: time.Second}))
		n.Advance(45*time.Second - time.Millisecond)
		q.want("")
		n.Advance(time.Millisecond)
		Refused(t, q.renew("a1"), mortise.ErrConflict)
		q.want("a1")
		job = q.leases["a1"]
		Equal(t, fmt.Sprintf("%d %s %s", job.Retries, job.Progress, job.Failure), `2 {"row":7} the try reached its time limit of 45s`)

		t.Log("a renewal that comes too late fails the try")
		n.Clock.Set(n.Clock.Now().Add(time.Minute))
		Refused(t, q.renew("a1"), mortise.ErrConflict)
		q.want("a1")
		OK(t, q.renew("a1"))
		n.Advance(time.Minute)
		n.WantIncident(q.instances["a1"], "job-failed")

		for _, bad := range []json.RawMessage{[]byte("{"), []byte("\"\xff\"")} {
			Refused(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Progress: bad}), mortise.ErrInvalidRequest)
		}
		Refused(t, n.HeartbeatJob(ctx, job.Key, mortise.JobHeartbeat{Progress: strings.Repeat("x", 17<<10)}), mortise.ErrLimitExceeded)
	})
}

func TestAHungHandlerLosesItsJobAndItsSlot(t *testing.T) {
	for name, c := range map[string]struct {
		limit   string
		ignores bool
	}{"in real time": {"PT0.05S", false}, "if it ignores its context": {"PT0.05S", true}, "on the virtual clock": {"PT10M", true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
			n.Models(bp.Line("p", bp.Service("a", headers("jobTimeout", c.limit))))
			never, ended := make(chan struct{}), make(chan error, 1)
			defer close(never)
			Must(mortise.Handle(n.Engine, "a", func(ctx context.Context, _ struct{}) (any, error) {
				if job := mortise.JobFrom(ctx); job.Attempt > 1 {
					return map[string]any{"progress": job.Progress, "failed": strings.Contains(job.Failure, "time limit")}, nil
				}
				ended <- mortise.Heartbeat(context.WithoutCancel(ctx), 7)
				<-ctx.Done()
				if c.ignores {
					<-never
				}
				return nil, mortise.Snooze(0)
			}, mortise.WithConcurrency(1)))(t)
			key := n.Begin("p", "")
			// On a slow machine the short limit can come before the heartbeat, and even before the handler.
			failed := func() bool {
				return slices.ContainsFunc(n.Log(key), func(e mortise.HistoryEntry) bool { return strings.Contains(e.Detail, "time limit") })
			}
			for len(ended) == 0 && !failed() {
				runtime.Gosched()
			}
			beat := len(ended) == 1 && <-ended == nil
			n.Advance(11 * time.Minute)
			if beat {
				n.WantVariables(key, `{"failed":true,"progress":7}`)
			}
			n.WantState(key, mortise.Completed)
		})
	}
}
