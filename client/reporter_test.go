package client_test

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/api/operations"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// watchReports shows fn each answer to a batch. If it returns false, the answer is lost.
func watchReports(fn func(operations.ReportedJobs) bool) middleware {
	return intercept("/report", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		var reported operations.ReportedJobs
		if json.Unmarshal(answer.Body.Bytes(), &reported) == nil && !fn(reported) {
			panic(http.ErrAbortHandler)
		}
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = io.Copy(w, answer.Body)
	})
}

func startOrders(t *testing.T, local *mortise.Tenant, count int) (keys []mortise.Key) {
	for i := range count {
		keys = append(keys, must(local.Start(t.Context(), "order", Order{Total: i})).Key)
	}
	return keys
}

func wantCompleted(t *testing.T, local *mortise.Tenant, keys ...mortise.Key) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, key := range keys {
		same(t, must(local.Wait(ctx, key)).State, mortise.Completed)
	}
}

// together has a handler return only once it has so many jobs.
func together(t *testing.T, remote *client.Tenant, count int, result func(Order) any) *mortise.Worker {
	var running sync.WaitGroup
	running.Add(count)
	return must(mortise.Handle(remote, "charge", func(_ context.Context, o Order) (any, error) {
		running.Done()
		running.Wait()
		return result(o), nil
	}, mortise.WithConcurrency(2*count)))
}

func TestResultsThatComeTogetherShareRequests(t *testing.T) {
	const count = 150
	var requests, reports atomic.Int32
	_, remote, local := connect(t, watchReports(func(r operations.ReportedJobs) bool {
		requests.Add(1)
		reports.Add(int32(len(r.Outcomes)))
		return true
	}))
	keys := startOrders(t, local, count)
	w := together(t, remote, count, func(o Order) any { return map[string]any{"paid": o.Total} })
	wantCompleted(t, local, keys...)
	w.Stop(t.Context())
	if reports.Load() != count || requests.Load() > count/3 {
		t.Errorf("%d requests had %d reports, want %d in far fewer", requests.Load(), reports.Load(), count)
	}
	same(t, must(local.Instance(t.Context(), keys[42])).Variables.String(), `{"paid":42,"total":42}`)
}

func TestOneBadOrLargeResultSpoilsNoOther(t *testing.T) {
	_, remote, local := connect(t)
	results := []any{
		7, // which the engine refuses
		json.RawMessage(strings.Repeat(`{"a":`, 2000) + "1" + strings.Repeat("}", 2000)), // for which the server refuses a whole body
		make(chan int), // which cannot be sent
		map[string]string{"text": strings.Repeat("x", 1<<20)},
		nil, nil, nil, nil,
	}
	keys := startOrders(t, local, len(results))
	w := together(t, remote, len(results), func(o Order) any { return results[o.Total] })
	wantCompleted(t, local, keys[3:]...)
	w.Stop(t.Context())
	for _, key := range keys[:3] {
		if got := must(local.Instance(t.Context(), key)).Incidents; len(got) != 1 || !strings.Contains(got[0].Message, "cannot be stored") {
			t.Errorf("instance %s has the incidents %+v", key, got)
		}
	}
}

func TestASlowReportHoldsUpNoOther(t *testing.T) {
	var stalled atomic.Bool
	reached, goOn := make(chan struct{}), make(chan struct{})
	_, remote, local := connect(t, intercept("/report", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if !stalled.Swap(true) {
			close(reached)
			<-goOn
		}
		next.ServeHTTP(w, r)
	}))
	// Its one slot may have gone with the report.
	w := must(mortise.Handle(remote, "charge", charge, mortise.WithConcurrency(1)))
	defer w.Stop(t.Context())
	defer close(goOn)
	first := startOrders(t, local, 1)[0]
	<-reached
	ctx, cancel := context.WithTimeout(t.Context(), 12*time.Second) // before the client gives up on the first
	defer cancel()
	same(t, must(local.Run(ctx, "order", Order{Total: 1})).State, mortise.Completed)
	same(t, must(local.Instance(t.Context(), first)).State, mortise.Active)
}

func TestABusyWorkerGetsItsJobsInTheAnswers(t *testing.T) {
	var carried sync.Map
	_, remote, local := connect(t, watchReports(func(r operations.ReportedJobs) bool {
		for _, job := range r.Next {
			carried.Store(job.Type, true)
		}
		return true
	}))
	// A backlog, for a handler without a free slot.
	keys := startOrders(t, local, 30)
	var running atomic.Int32
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, _ Order) (any, error) {
		defer running.Add(-1)
		if running.Add(1) > 1 {
			t.Error("the handler has two jobs at once")
		}
		return nil, mortise.Heartbeat(ctx, nil)
	}, mortise.WithConcurrency(1)))
	defer w.Stop(t.Context())
	wantCompleted(t, local, keys...)

	// A job that another type's result creates.
	must(local.Deploy(t.Context(), mortise.Document{Name: "p.bpmn", Data: bp.Line("p", bp.Service("a"), bp.Service("b"))}))
	for _, jobType := range []string{"a", "b"} {
		w := must(mortise.Handle(remote, jobType, func(context.Context, struct{}) (any, error) { return nil, nil }))
		defer w.Stop(t.Context())
	}
	for range 30 {
		same(t, must(local.Run(t.Context(), "p", nil)).State, mortise.Completed)
	}
	for _, jobType := range []string{"charge", "b"} {
		if _, ok := carried.Load(jobType); !ok {
			t.Errorf("no answer had a job of the type %s", jobType)
		}
	}
}

func TestALostAnswerLosesNoJobAndDoublesNone(t *testing.T) {
	var lost atomic.Bool
	_, remote, local := connect(t, watchReports(func(r operations.ReportedJobs) bool { return len(r.Next) == 0 || lost.Swap(true) }))
	keys := startOrders(t, local, 20)
	w := must(mortise.Handle(remote, "charge", func(ctx context.Context, _ Order) (any, error) {
		return nil, mortise.Heartbeat(ctx, nil)
	}, mortise.WithConcurrency(1), mortise.WithLease(time.Second)))
	defer w.Stop(t.Context())
	wantCompleted(t, local, keys...)
	same(t, lost.Load(), true)
	completed := must(local.Jobs(t.Context(), mortise.JobFilter{State: mortise.JobCompleted}, mortise.Paging{})).Items
	same(t, len(completed), len(keys))
}

func TestAWorkerDoesWithoutTheRouteForBatches(t *testing.T) {
	_, remote, local := connect(t, intercept("/report", func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.URL.Path, r.URL.RawPath = "/api/v1/unknown", ""
		next.ServeHTTP(w, r)
	}))
	w := must(mortise.Handle(remote, "charge", charge, mortise.WithLease(time.Hour)))
	defer w.Stop(t.Context())
	wantCompleted(t, local, startOrders(t, local, 3)...)
}

func TestReportJobs(t *testing.T) {
	_, remote, local := connect(t)
	keys := startOrders(t, local, 4)
	jobs := must(remote.ActivateJobs(t.Context(), mortise.JobRequest{Type: "charge", Max: 3}))
	got := must(remote.ReportJobs(t.Context(), []mortise.JobReport{
		{Job: jobs[0].Key, Result: Receipt{Paid: 1}}, {Job: jobs[1].Key, Error: &mortise.BPMNError{Code: "declined"}},
		{Job: jobs[2].Key, Failure: &mortise.JobFailure{Message: "no bank", Backoff: time.Hour}}, {Job: 1},
	}, mortise.NextJobs{Type: "charge", Max: 5, Worker: "w", Variables: []string{"none"}}))
	same(t, got.Errors[:3], []error{nil, nil, nil})
	wantError(t, got.Errors[3], mortise.ErrNotFound)
	same(t, []any{len(got.Next), got.Next[0].Instance, got.Next[0].Worker, got.Next[0].Variables.String()}, []any{1, keys[3], "w", "{}"})
	same(t, must(local.Instance(t.Context(), keys[0])).Variables.String(), `{"paid":1,"total":0}`)
	same(t, must(local.Instance(t.Context(), keys[1])).Active, []string{"call"})
	same(t, must(local.Jobs(t.Context(), mortise.JobFilter{Instance: keys[2]}, mortise.Paging{})).Items[0].Failure, "no bank")
	wantError(t, errorOf(remote.ReportJobs(t.Context(), make([]mortise.JobReport, 101))), mortise.ErrLimitExceeded)
}
