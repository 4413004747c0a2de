package grpc_test

import (
	"context"
	"errors"
	"net/http"
	"testing"
	"time"

	"golang.org/x/oauth2/clientcredentials"
	"google.golang.org/grpc/codes"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
)

func echoes() *wire.StreamRequest {
	return &wire.StreamRequest{Type: "echo", Worker: "stream", Lease: 3_600_000}
}

func TestAStreamGetsTheBacklogAndThenNewJobs(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		s := newSite(t, n)
		first := n.Begin("echo", `{"n":1,"other":0}`)
		request := echoes()
		request.Fetch = []string{"n"}
		stream := s.stream(request)
		job := next(t, stream)
		Equal(t, []any{job.Instance, job.Worker, job.Variables}, []any{int64(first), "stream", `{"n":1}`})
		second := n.Begin("echo", `{}`)
		Equal(t, next(t, stream).Instance, int64(second))
		s.do("FailJob", &wire.FailRequest{Key: job.Key, Retries: 2})
		Equal(t, next(t, stream).Key, job.Key)

		n.Engine.Drain(t.Context())
		wantStatus(t, stream.RecvMsg(job), codes.Unavailable, "drain")
		s.do("CompleteJob", &wire.CompleteRequest{Key: job.Key})
		n.WantState(first, mortise.Completed)
	})
}

func TestAStreamHoldsABoundedNumberOfJobs(t *testing.T) {
	const window = 256
	cluster := newCluster(t)
	s, other := newSite(t, cluster.Node(engine.Manual)), cluster.Node(engine.Manual)
	starts := make([]func() error, window+5)
	for i := range starts {
		starts[i] = func() error { return Err(s.Start(t.Context(), "echo", nil)) }
	}
	OK(t, errors.Join(Race(starts...)...))
	stream := s.stream(echoes())
	var held []*wire.Job
	for range window {
		held = append(held, next(t, stream))
	}
	Equal(t, len(other.Offered("echo")), 5)

	// Each answer makes room for one more, whichever node takes it.
	for _, answer := range []func(){
		func() { s.do("CompleteJob", &wire.CompleteRequest{Key: held[0].Key}) },
		func() { OK(t, other.CompleteJob(t.Context(), mortise.Key(held[1].Key), nil)) },
		func() { OK(t, other.Cancel(t.Context(), mortise.Key(held[2].Instance))) },
	} {
		older := s.Begin("echo", `{}`)
		cluster.Clock.Set(cluster.Clock.Now().Add(time.Second))
		s.Begin("echo", `{}`)
		answer()
		Equal(t, next(t, stream).Instance, int64(older))
		Equal(t, len(other.Offered("echo")), 1)
	}

	s.Engine.Drain(t.Context())
	wantStatus(t, stream.RecvMsg(&wire.Job{}), codes.Unavailable, "drain")
}

// brokenWriter is a connection that fails once the server has jobs to send.
type brokenWriter struct{ http.ResponseWriter }

func (brokenWriter) Write([]byte) (int, error) { return 0, errors.New("the connection broke") }

func TestJobsThatCannotBeSentAreFreeAtOnce(t *testing.T) {
	s := onSQLite(t)
	s.Begin("echo", `{}`)
	handler := handlerOf(s.Node)
	broken := listen(t, s.Node, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler.ServeHTTP(brokenWriter{w}, r) }))
	wantStatus(t, broken.try("StreamActivatedJobs", echoes()), codes.Canceled, "")
	wantStatus(t, broken.try("ActivateJobs", &wire.ActivateRequest{Type: "echo", Lease: 60_000, Max: 1}), codes.Canceled, "")
	job := s.Job("echo")
	Equal(t, []int{int(job.Activation), job.Retries}, []int{3, 3})
}

func TestAStreamEndsWithItsClient(t *testing.T) {
	s := onSQLite(t)
	handler, returned := handlerOf(s.Node), make(chan struct{})
	worker := listen(t, s.Node, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(returned)
		handler.ServeHTTP(w, r)
	}))
	ctx, leave := context.WithCancel(t.Context())
	worker.ctx = ctx
	worker.stream(echoes())
	leave()
	<-returned
	s.Begin("echo", `{}`)
	Equal(t, s.Job("echo").Activation, 1)
}

func TestAStreamOutlastsItsTokenButNotItsKey(t *testing.T) {
	s := onSQLite(t)
	key, second := s.key(mortise.RoleWorker), s.key(mortise.RoleWorker)
	signIn := func(key *mortise.APIKey) *site {
		config := clientcredentials.Config{ClientID: "any", ClientSecret: key.Secret, TokenURL: s.web.URL + "/oauth/token"}
		return s.with(Must(config.Token(t.Context()))(t).AccessToken)
	}
	worker := signIn(key)
	stream := worker.stream(echoes())
	s.Advance(time.Hour)
	wantStatus(t, worker.try("Topology", &wire.Empty{}), codes.Unauthenticated, "the token has expired")

	// By the time that this later stream has noticed its revocation, the first has been checked too.
	later := signIn(second).stream(&wire.StreamRequest{Type: "none", Lease: 1})
	OK(t, s.Engine.RevokeAPIKey(t.Context(), second.ID))
	wantStatus(t, later.RecvMsg(&wire.Job{}), codes.Unauthenticated, "revoked")
	s.Begin("echo", `{}`)
	next(t, stream)

	OK(t, s.Engine.RevokeAPIKey(t.Context(), key.ID))
	wantStatus(t, stream.RecvMsg(&wire.Job{}), codes.Unauthenticated, "revoked")
}
