package client_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
)

func TestARepeatIsToldSo(t *testing.T) {
	_, remote, _ := connect(t)
	for _, want := range []bool{false, true} {
		ctx := mortise.WithIdempotencyKey(t.Context(), "order-1")
		must(remote.Start(ctx, "order", nil))
		if mortise.Repeated(ctx) != want {
			t.Errorf("Repeated is %v, want %v", !want, want)
		}
	}
}

func TestAMessageIsKeptUnlessTheCallerSaysOtherwise(t *testing.T) {
	_, remote, _ := connect(t)
	kept := must(remote.PublishMessage(t.Context(), mortise.Message{Name: "m"}))
	if left := time.Until(kept.KeptUntil); left < 50*time.Minute || left > 61*time.Minute || kept.Dropped {
		t.Errorf("the answer is %+v, want the message kept for an hour", kept)
	}
	if dropped := must(remote.PublishMessage(t.Context(), mortise.Message{Name: "m", DropUnmatched: true})); !dropped.Dropped || !dropped.KeptUntil.IsZero() {
		t.Errorf("the answer is %+v, want the message dropped", dropped)
	}
	wantError(t, errorOf(remote.PublishMessage(t.Context(), mortise.Message{Name: "m", TTL: time.Hour, DropUnmatched: true})), mortise.ErrInvalidRequest)
}

func TestAResultOutlastsAConflictWhileTheLeaseHolds(t *testing.T) {
	var refused atomic.Bool
	_, remote, _ := connect(t, func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, "/report") || refused.Swap(true) {
				next.ServeHTTP(w, r)
				return
			}
			w.Header().Set("Content-Type", "application/problem+json")
			w.WriteHeader(http.StatusConflict)
			_, _ = io.WriteString(w, `{"status": 409, "code": "concurrency-conflict", "detail": "try again"}`)
		})
	})
	w := must(mortise.Handle(remote, "charge", func(context.Context, Order) (Receipt, error) { return Receipt{Paid: 1}, nil }, mortise.WithLease(time.Hour)))
	defer w.Stop(t.Context())
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	if _, err := remote.Run(ctx, "order", nil); err != nil {
		t.Fatalf("the result was dropped: %v", err)
	}
}

func TestARemoteHandlerBacksOff(t *testing.T) {
	_, remote, _ := connect(t)
	tries := make(chan time.Time, 2)
	w := must(mortise.Handle(remote, "charge", func(context.Context, Order) (any, error) {
		tries <- time.Now()
		return nil, errors.New("down")
	}))
	defer w.Stop(t.Context())
	must(remote.Start(t.Context(), "order", nil))
	first, second := <-tries, <-tries
	if waited := second.Sub(first); waited < time.Second {
		t.Errorf("the second try came after %v", waited)
	}
}

func TestAnOperatorSkipsABackoff(t *testing.T) {
	_, remote, _ := connect(t)
	ctx := t.Context()
	offered := func() []mortise.Job { return must(remote.ActivateJobs(ctx, mortise.JobRequest{Type: "charge"})) }
	must(remote.Start(ctx, "order", nil))
	job := offered()[0].Key
	wantError(t, remote.SkipJobBackoff(ctx, job), nil)
	same(t, len(offered()), 0) // it is still leased

	wantError(t, remote.FailJob(ctx, job, mortise.JobFailure{Backoff: time.Hour}), nil)
	same(t, len(offered()), 0)
	wantError(t, remote.SkipJobBackoff(ctx, job), nil)
	same(t, len(offered()), 1)

	wantError(t, remote.FailJob(ctx, job, mortise.JobFailure{}), nil)
	wantError(t, remote.SkipJobBackoff(ctx, job), mortise.ErrConflict)
}
