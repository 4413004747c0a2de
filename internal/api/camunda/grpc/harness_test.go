package grpc_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/server"
)

// site is a node on loopback, as one caller with gRPC's own Go client sees it.
type site struct {
	*Node
	t    *testing.T
	ctx  context.Context
	web  *httptest.Server
	conn *grpc.ClientConn
}

func handlerOf(n *Node, options ...server.Option) http.Handler {
	return server.New(n.Engine.Engine, append(options, server.WithLogger(slog.New(slog.DiscardHandler)))...)
}

func listen(t *testing.T, n *Node, handler http.Handler, options ...grpc.DialOption) *site {
	web := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2(web.Config)
	web.Start()
	t.Cleanup(web.Close)
	options = append(options, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	conn := Must(grpc.NewClient(web.Listener.Addr().String(), options...))(t)
	t.Cleanup(func() { _ = conn.Close() })
	return &site{n, t, t.Context(), web, conn}
}

func newSite(t *testing.T, n *Node, options ...server.Option) *site {
	s := listen(t, n, handlerOf(n, options...))
	s.deploy("", "order.bpmn", "echo.bpmn", "review.form", "price.dmn")
	return s
}

func newCluster(t *testing.T) *Cluster { return NewCluster(t, testdb.URL(t, testdb.SQLite)) }

func onSQLite(t *testing.T, options ...server.Option) *site {
	return newSite(t, newCluster(t).Node(engine.Manual), options...)
}

func (s *site) key(role mortise.Role, tenants ...string) *mortise.APIKey {
	return Must(s.Engine.CreateAPIKey(s.t.Context(), mortise.APIKeyRequest{Name: string(role), Role: role, Tenants: tenants}))(s.t)
}

// with returns the site for the holder of a key or a token.
func (s *site) with(secret string) *site {
	other := *s
	other.ctx = metadata.AppendToOutgoingContext(s.t.Context(), "authorization", "Bearer "+secret)
	return &other
}

func (s *site) try(name string, in proto.Message, options ...grpc.CallOption) error {
	return s.conn.Invoke(s.ctx, camundagrpc.Prefix+name, in, &wire.Empty{}, options...)
}

func (s *site) do(name string, in proto.Message) {
	s.t.Helper()
	OK(s.t, s.try(name, in))
}

func call[Out proto.Message](s *site, name string, in proto.Message, out Out) Out {
	s.t.Helper()
	OK(s.t, s.conn.Invoke(s.ctx, camundagrpc.Prefix+name, in, out))
	return out
}

func wantStatus(t *testing.T, err error, code codes.Code, text string) {
	t.Helper()
	if got := status.Convert(err); got.Code() != code || !strings.Contains(got.Message(), text) {
		t.Errorf("got %v, want %s with %q", err, code, text)
	}
}

func (s *site) open(name string, in proto.Message) grpc.ClientStream {
	s.t.Helper()
	stream := Must(s.conn.NewStream(s.ctx, &grpc.StreamDesc{ServerStreams: true}, camundagrpc.Prefix+name))(s.t)
	OK(s.t, stream.SendMsg(in))
	return stream
}

func (s *site) files(tenant string, names ...string) *wire.DeployRequest {
	req := &wire.DeployRequest{Tenant: tenant}
	for _, name := range names {
		req.Files = append(req.Files, &wire.DeployRequest_File{Name: name, Content: Must(os.ReadFile("../rest/testdata/" + name))(s.t)})
	}
	return req
}

func (s *site) deploy(tenant string, names ...string) *wire.Deployment {
	s.t.Helper()
	return call(s, "DeployResource", s.files(tenant, names...), &wire.Deployment{})
}

func (s *site) start(in *wire.StartRequest) mortise.Key {
	s.t.Helper()
	return mortise.Key(call(s, "CreateProcessInstance", in, &wire.Started{}).Key)
}

// activate returns the jobs of one type that are there, and the number of messages that they came in.
func (s *site) activate(jobType string) (jobs []*wire.Job, messages int) {
	s.t.Helper()
	stream := s.open("ActivateJobs", &wire.ActivateRequest{Type: jobType, Worker: "till", Lease: 60_000, Max: 100, Wait: -1})
	for ; ; messages++ {
		var batch wire.Jobs
		err := stream.RecvMsg(&batch)
		if errors.Is(err, io.EOF) {
			return jobs, messages
		}
		OK(s.t, err)
		jobs = append(jobs, batch.Jobs...)
	}
}

func (s *site) job(jobType string) *wire.Job {
	s.t.Helper()
	jobs, _ := s.activate(jobType)
	if len(jobs) != 1 {
		s.t.Fatalf("the jobs of the type %s are %v, want one", jobType, jobs)
	}
	return jobs[0]
}

// stream returns once the server has accepted it.
func (s *site) stream(in *wire.StreamRequest) grpc.ClientStream {
	s.t.Helper()
	stream := s.open("StreamActivatedJobs", in)
	if headers := Must(stream.Header())(s.t); headers == nil {
		s.t.Fatal(stream.RecvMsg(&wire.Job{}))
	}
	return stream
}

func next(t *testing.T, stream grpc.ClientStream) *wire.Job {
	t.Helper()
	var job wire.Job
	OK(t, stream.RecvMsg(&job))
	return &job
}
