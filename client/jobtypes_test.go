package client_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestJobTypeSettingsSurviveTheWire(t *testing.T) {
	_, remote, local := connect(t)
	ctx, jobType := t.Context(), "io.example/charge:1"
	want := mortise.JobTypeSettings{
		Concurrency: 3, Key: "=customer", ConcurrencyPerKey: 2, Rate: mortise.Rate{Count: 5, Per: 1500 * time.Millisecond}, Timeout: time.Minute,
		Retry: mortise.RetryPolicy{Tries: 4, Backoff: mortise.NoBackoff, Factor: 1.5, MaxBackoff: time.Hour, Error: "gave-up"},
	}
	put := must(remote.PutJobType(ctx, jobType, want))
	if stored := must(local.JobType(ctx, jobType)); stored.Set != want || !reflect.DeepEqual(put, stored) {
		t.Fatalf("the answer is %+v, and %+v is stored", put, stored)
	}
	for _, step := range []struct {
		change func(context.Context, string) error
		paused bool
	}{{remote.PauseJobType, true}, {remote.ResumeJobType, false}} {
		want.Paused = step.paused
		if err := step.change(ctx, jobType); err != nil || must(remote.JobTypes(ctx, mortise.Paging{})).Items[0].JobTypeSettings != want {
			t.Fatalf("the type is not %+v: %v", want, err)
		}
	}
	if err := remote.ResetJobType(ctx, jobType); err != nil || must(remote.JobType(ctx, jobType)).JobTypeSettings != (mortise.JobTypeSettings{}) {
		t.Fatalf("the type still has settings: %v", err)
	}
	_, err := remote.CompareAndSwapJobType(ctx, jobType, put.ETag, want)
	wantError(t, err, mortise.ErrPreconditionFailed)
	must(remote.CompareAndSwapJobType(ctx, jobType, must(local.JobType(ctx, jobType)).ETag, want))
	wantError(t, remote.CompareAndResetJobType(ctx, jobType, `"stale"`), mortise.ErrPreconditionFailed)
	_, err = remote.PutJobType(ctx, jobType, mortise.JobTypeSettings{Key: "customer"})
	wantError(t, err, mortise.ErrInvalidRequest)
}

func TestARemoteHandlerDeclaresAndResumesFromItsHeartbeat(t *testing.T) {
	_, remote, local := connect(t)
	ctx := t.Context()
	key := must(local.Start(ctx, "order", nil)).Key
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, _ Order) (any, error) {
		if job := mortise.JobFrom(ctx); job.Attempt > 1 {
			return map[string]any{"progress": job.Progress, "timedOut": strings.Contains(job.Failure, "time limit of 2s")}, nil
		}
		err := mortise.Heartbeat(ctx, []int{1, 2})
		<-ctx.Done()
		return nil, errors.Join(err, ctx.Err())
	}, mortise.WithTimeout(2*time.Second), mortise.WithRetry(mortise.RetryPolicy{Backoff: mortise.NoBackoff})))
	defer w.Stop(ctx)
	if got := must(local.Wait(ctx, key)).Variables.String(); got != `{"progress":[1,2],"timedOut":true}` {
		t.Errorf("the second try saw %s", got)
	}
	if got := must(local.JobType(ctx, "charge")); got.Declared.Timeout != 2*time.Second || len(got.Workers) != 1 {
		t.Errorf("the type is %+v", got)
	}
}
