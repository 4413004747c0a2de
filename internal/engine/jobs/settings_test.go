package jobs_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func idle(context.Context, struct{}) (any, error) { return nil, nil }

func TestARestartUndoesNothingThatAnOperatorHasSet(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		start := func(options ...mortise.HandleOption) mortise.JobTypeSettings {
			Must(mortise.Handle(n.Node(engine.Manual).Engine, "a", idle, options...))(t)
			return Must(n.JobType(ctx, "a"))(t).JobTypeSettings
		}
		want := mortise.JobTypeSettings{Concurrency: 5, Key: "=customer", Timeout: time.Minute, Retry: mortise.RetryPolicy{Tries: 4, Error: "e"}}
		Equal(t, start(mortise.WithTimeout(time.Minute), mortise.WithJobType(mortise.JobTypeSettings{Concurrency: 5, Key: "=customer"}), mortise.WithRetry(want.Retry)), want)

		set := mortise.JobTypeSettings{Concurrency: 2, ConcurrencyPerKey: 1, Retry: mortise.RetryPolicy{Tries: 9}}
		Must(n.PutJobType(ctx, "a", set))(t)
		OK(t, n.PauseJobType(ctx, "a"))
		want.Concurrency, want.ConcurrencyPerKey, want.Retry.Tries, want.Paused = 2, 1, 9, true
		Equal(t, start(), want)

		want.Key, want.Timeout, want.Retry.Error = "=account", 0, ""
		Equal(t, start(mortise.WithJobType(mortise.JobTypeSettings{Concurrency: 7, Key: "=account"})), want)

		declared := mortise.JobTypeSettings{Concurrency: 7, Key: "=account"}
		Equal(t, Must(n.As("other").JobType(ctx, "a"))(t).JobTypeSettings, declared)
		OK(t, n.ResetJobType(ctx, "a"))
		Equal(t, Must(n.JobType(ctx, "a"))(t).JobTypeSettings, declared)
	})
}

func TestBadSettingsAreRefused(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	for cause, s := range map[string]mortise.JobTypeSettings{
		"concurrency is -1":       {Concurrency: -1},
		"concurrencyPerKey is -1": {Key: "=a", ConcurrencyPerKey: -1},
		"a Key":                   {ConcurrencyPerKey: 1},
		"start it with =":         {Key: "customer"},
		"not valid FEEL":          {Key: "=a +"},
		"the rate is 1 per 0s":    {Rate: mortise.Rate{Count: 1}},
		"the rate is 0 per 1s":    {Rate: mortise.Rate{Per: time.Second}},
		"timeout is negative":     {Timeout: -time.Second},
		"tries is -1":             {Retry: mortise.RetryPolicy{Tries: -1}},
		"back-off is negative":    {Retry: mortise.RetryPolicy{Backoff: -time.Second}},
		"factor is 0.5":           {Retry: mortise.RetryPolicy{Factor: 0.5}},
		"factor is NaN":           {Retry: mortise.RetryPolicy{Factor: math.NaN()}},
		"maxBackoff is 1s":        {Retry: mortise.RetryPolicy{Backoff: time.Minute, MaxBackoff: time.Second}},
	} {
		for _, err := range []error{Err(n.PutJobType(t.Context(), "a", s)), Err(mortise.Handle(n.Tenant, "a", idle, mortise.WithJobType(s)))} {
			Refused(t, err, mortise.ErrInvalidRequest)
			if !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(cause)) {
				t.Errorf("%q does not say %q", err, cause)
			}
		}
	}
	Refused(t, n.DeclareJobType(t.Context(), "a", mortise.JobTypeSettings{Paused: true}), mortise.ErrInvalidRequest)
	Equal(t, len(Must(n.JobTypes(t.Context(), mortise.Paging{}))(t).Items), 0)
}

func TestAQueueShowsItsJobsAndWorkers(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx, q := t.Context(), newQueue(n, perKey(1))
		n.Models(bp.Line("inline", bp.Service("b")), bp.Line("unserved", bp.Service("c")))
		q.add("x1 y1 z1")
		oldest := n.Clock.Now()
		q.add("x2 x3")
		q.want("x1 y1 z1")
		q.fail("y1", mortise.JobFailure{Backoff: time.Hour})
		q.fail("z1", mortise.JobFailure{Retries: new(0)})
		n.Begin("unserved", "")
		newQueue(n.As("other"), mortise.JobTypeSettings{}).add("o1")

		other := n.Node(engine.Manual)
		b := Block(other, "b")
		other.Begin("inline", "")
		<-b.Called
		Must(other.ActivateJobs(ctx, mortise.JobRequest{Type: "a", Worker: "far"}))(t)
		OK(t, other.Engine.Core.Dispatcher.StoreSightings(ctx, other.Engine.Core.Runner))

		describe := func() (lines []string) {
			for p := (mortise.Paging{Limit: 2}); ; {
				page := Must(n.JobTypes(ctx, p))(t)
				for _, j := range page.Items {
					lines = append(lines, fmt.Sprintf("%s %d %d %d %d, %d workers", j.Type, j.Ready, j.Leased, j.Delayed, j.Stopped, len(j.Workers)))
				}
				p.Cursor = page.Next
				if p.Cursor == "" {
					return lines
				}
			}
		}
		Equal(t, describe(), []string{"a 2 1 1 1, 2 workers", "b 0 1 0 0, 1 workers", "c 1 0 0 0, 0 workers"})
		a := Must(n.JobType(ctx, "a"))(t)
		Equal(t, a.Oldest, oldest)
		Equal(t, a.Workers[1], mortise.JobWorker{Name: "far", Seen: n.Clock.Now()})

		n.Clock.Set(oldest.Add(3 * time.Minute))
		Equal(t, describe()[0], "a 3 0 1 1, 0 workers")
		gauges := map[string]float64{}
		for _, m := range Must(n.Engine.Metrics(ctx))(t) {
			gauges[fmt.Sprint(m.Name, " ", m.Labels["tenant"], " ", m.Labels["type"])] = m.Value
		}
		for series, want := range map[string]float64{
			"jobs_ready default a": 3, "jobs_ready other a": 1, "jobs_leased default b": 1, "jobs_delayed default a": 1, "jobs_oldest_age_seconds default a": 180.003,
		} {
			Equal(t, gauges["mortise_"+series], want)
		}
	})
}
