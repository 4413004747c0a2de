package client_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

// outcome is what a handler's tries left behind.
type outcome struct {
	Retries   []int
	Active    []string
	Incident  string
	Variables string
}

func TestAHandlerSteersItsJobAsWhenEmbedded(t *testing.T) {
	failure := errors.New("no bank")
	paid := func() (any, error) { return Receipt{Paid: 1}, nil }
	fail := func(err error) func() (any, error) { return func() (any, error) { return nil, err } }
	for name, c := range map[string]struct {
		tries []func() (any, error)
		want  outcome
	}{
		"result":     {[]func() (any, error){paid}, outcome{[]int{2}, []string{}, "", `{"paid":1}`}},
		"job result": {[]func() (any, error){func() (any, error) { return &mortise.JobResult{Variables: Receipt{2}}, nil }}, outcome{[]int{2}, []string{}, "", `{"paid":2}`}},
		"failures":   {[]func() (any, error){fail(mortise.RetryAfter(time.Millisecond, failure)), fail(failure)}, outcome{[]int{2, 1}, []string{"charge"}, "no bank", "{}"}},
		"snooze":     {[]func() (any, error){fail(mortise.Snooze(time.Millisecond)), paid}, outcome{[]int{2, 2}, []string{}, "", `{"paid":1}`}},
		"permanent":  {[]func() (any, error){fail(mortise.Permanent(failure))}, outcome{[]int{2}, []string{"charge"}, "no bank", "{}"}},
		"throw":      {[]func() (any, error){fail(mortise.Throw("declined", ""))}, outcome{[]int{2}, []string{"call"}, "", "{}"}},
		"panic":      {[]func() (any, error){func() (any, error) { panic("oops") }, paid}, outcome{[]int{2, 1}, []string{}, "", `{"paid":1}`}},
		"no object":  {[]func() (any, error){func() (any, error) { return 7, nil }}, outcome{[]int{2}, []string{"charge"}, "what the handler returned cannot be stored: the variables must be a JSON object, not a number", "{}"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, remote, local := connect(t)
			for _, host := range []mortise.Host{local, remote} {
				var got outcome
				var tries atomic.Int32
				retries := make(chan int, len(c.tries))
				w := must(mortise.Handle(host, "charge", func(ctx context.Context, _ Order) (any, error) {
					retries <- mortise.JobFrom(ctx).Retries
					return c.tries[tries.Add(1)-1]()
				}))
				key := must(remote.Start(t.Context(), "order", nil)).Key
				for range c.tries {
					got.Retries = append(got.Retries, <-retries)
				}
				w.Stop(t.Context())
				i := must(remote.Instance(t.Context(), key))
				got.Active, got.Variables = i.Active, i.Variables.String()
				for _, incident := range i.Incidents {
					got.Incident += incident.Message
				}
				same(t, got, c.want)
			}
		})
	}
}

// intercept passes the requests whose path has that suffix to fn.
func intercept(suffix string, fn func(w http.ResponseWriter, r *http.Request, next http.Handler)) middleware {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, suffix) {
				fn(w, r, next)
			} else {
				next.ServeHTTP(w, r)
			}
		})
	}
}

func TestAWorkerRenewsItsLeaseAndLearnsOfACancellation(t *testing.T) {
	renewed := make(chan struct{})
	tell := sync.OnceFunc(func() { close(renewed) })
	_, remote, _ := connect(t, intercept("/renew", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(w, r)
		tell()
	}))
	jobs, withdrawn := make(chan *mortise.Job, 1), make(chan struct{})
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, _ Order) (any, error) {
		jobs <- mortise.JobFrom(ctx)
		<-ctx.Done()
		close(withdrawn)
		return nil, ctx.Err()
	}, mortise.WithLease(1500*time.Millisecond), mortise.WithConcurrency(1)))
	defer w.Stop(t.Context())
	must(remote.Start(t.Context(), "order", nil))
	job := <-jobs
	<-renewed
	if now := must(remote.Jobs(t.Context(), mortise.JobFilter{}, mortise.Paging{})).Items[0]; !now.Deadline.After(job.Deadline) {
		t.Errorf("the lease ends at %v, and before its renewal at %v", now.Deadline, job.Deadline)
	}
	wantError(t, remote.Cancel(t.Context(), job.Instance), nil)
	<-withdrawn
}

func TestAStoppedWorkerFreesItsLeases(t *testing.T) {
	_, remote, _ := connect(t)
	running := make(chan struct{})
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, _ Order) (any, error) {
		close(running)
		<-ctx.Done()
		return nil, ctx.Err()
	}, mortise.WithLease(time.Hour), mortise.WithConcurrency(1)))
	must(remote.Start(t.Context(), "order", nil))
	<-running
	now, cancel := context.WithCancel(t.Context())
	cancel()
	w.Stop(now)
	jobs := must(remote.ActivateJobs(t.Context(), mortise.JobRequest{Type: "charge"}))
	if len(jobs) != 1 || jobs[0].Retries != 2 {
		t.Errorf("after the stop, the jobs to be had are %+v", jobs)
	}
}

func TestAWorkerOutlastsBrokenConnections(t *testing.T) {
	var polls, completions, runs atomic.Int32
	// The first completion, which is in a batch, is lost on its way there, and the second on its way back.
	lose := func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		switch completions.Add(1) {
		case 1:
		case 2:
			next.ServeHTTP(httptest.NewRecorder(), r)
		default:
			next.ServeHTTP(w, r)
			return
		}
		panic(http.ErrAbortHandler)
	}
	_, remote, _ := connect(t, intercept("/report", lose), intercept("/complete", lose),
		intercept("/activate", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if polls.Add(1) == 1 {
				panic(http.ErrAbortHandler)
			}
			next.ServeHTTP(w, r)
		}))
	w := must(mortise.Handle(remote, "charge", func(context.Context, Order) (Receipt, error) { return Receipt{int(runs.Add(1))}, nil }))
	same(t, must(remote.Run(t.Context(), "order", nil)).Variables.String(), `{"paid":1}`)
	w.Stop(t.Context())
	same(t, []int32{completions.Load(), runs.Load()}, []int32{3, 1})
}

func TestAHandlerThatCannotWorkIsRefused(t *testing.T) {
	c, remote, _ := connect(t)
	wantError(t, errorOf(mortise.Handle(remote, " charge", charge)), mortise.ErrIdentifierWhitespace)
	wantError(t, errorOf(mortise.Handle(remote, "charge", charge, mortise.WithConcurrency(0))), mortise.ErrInvalidRequest)
	wantError(t, errorOf(mortise.Handle(c.Tenant("*"), "charge", charge)), mortise.ErrTenantScopeInvalid)
}

// BenchmarkRemoteWorker times the activation and completion of jobs that wait already.
func BenchmarkRemoteWorker(b *testing.B) {
	_, remote, local := connect(b)
	var starting, working sync.WaitGroup
	left := int64(b.N)
	for range 64 {
		starting.Go(func() {
			for atomic.AddInt64(&left, -1) >= 0 {
				must(local.Start(b.Context(), "order", Order{Total: 1}))
			}
		})
	}
	starting.Wait()
	working.Add(b.N)
	b.ReportAllocs()
	b.ResetTimer()
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, o Order) (Receipt, error) {
		working.Done()
		return charge(ctx, o)
	}))
	working.Wait()
	b.StopTimer() // before the last few results are stored, since a stop also waits for the last poll
	w.Stop(b.Context())
	if done := must(local.CountInstances(b.Context(), mortise.InstanceFilter{State: mortise.Completed})); done != int64(b.N) {
		b.Fatalf("%d of %d instances are completed", done, b.N)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "jobs/s")
}
