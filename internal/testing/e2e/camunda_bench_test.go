package e2e_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"

	"github.com/mortise-engine/mortise"
	camundagrpc "github.com/mortise-engine/mortise/internal/api/camunda/grpc"
	"github.com/mortise-engine/mortise/internal/api/camunda/grpc/wire"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

const (
	// openInstances have been started and not yet completed, at any time.
	openInstances = 128
	benchPolls    = 4
	jobsPerPoll   = 32
	orderJSON     = `{"orderId":"o-1","total":12.5}`
	receiptJSON   = `{"receipt":7}`
)

// camundaClient is what the benchmark does, over one protocol.
type camundaClient interface {
	start(ctx context.Context) error
	// receive calls work for each job of one poll or stream.
	receive(ctx context.Context, work func(job int64)) error
	complete(ctx context.Context, job int64) error
}

// BenchmarkCamunda runs instances with one job each through the binary, from their start
// to their end. One operation is one instance.
func BenchmarkCamunda(b *testing.B) {
	overGRPC := func(b *testing.B, url string) *grpc.ClientConn { return dialGRPC(b, url, insecure.NewCredentials()) }
	for _, store := range testdb.Stores() {
		b.Run(store+"/REST", func(b *testing.B) {
			runInstances(b, store, benchPolls, func(url string) camundaClient {
				return restClient{&http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * openInstances}}, url}
			})
		})
		b.Run(store+"/gRPC", func(b *testing.B) {
			runInstances(b, store, benchPolls, func(url string) camundaClient { return grpcClient{overGRPC(b, url), false} })
		})
		b.Run(store+"/gRPC-stream", func(b *testing.B) {
			runInstances(b, store, 1, func(url string) camundaClient { return grpcClient{overGRPC(b, url), true} })
		})
	}
}

func runInstances(b *testing.B, store string, receivers int, connect func(url string) camundaClient) {
	s := e2e.Serve(b, testdb.URL(b, store))
	tenant, c := s.Client.Tenant(""), connect(s.URL)
	must(tenant.Deploy(b.Context(), mortise.Document{Name: "order.bpmn", Data: bp.Line("order", bp.Service("work"))}))(b)

	finished := errors.New("all instances have ended")
	ctx, stop := context.WithCancelCause(b.Context())
	defer stop(nil)
	check := func(err error) {
		if err != nil {
			stop(err)
		}
	}
	var running sync.WaitGroup
	var begun, ended atomic.Int64
	startNext := func() {
		if begun.Add(1) <= int64(b.N) {
			check(c.start(ctx))
		}
	}
	work := func(job int64) {
		running.Go(func() {
			check(c.complete(ctx, job))
			if ended.Add(1) == int64(b.N) {
				stop(finished)
			}
			startNext()
		})
	}
	cpuBefore := serverCPU(b, s)
	b.ResetTimer()
	for range receivers {
		running.Go(func() {
			for ctx.Err() == nil {
				check(c.receive(ctx, work))
			}
		})
	}
	for range openInstances {
		running.Go(startNext)
	}
	<-ctx.Done()
	b.StopTimer()
	running.Wait()
	if cause := context.Cause(ctx); !errors.Is(cause, finished) {
		b.Fatal(cause)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "instances/s")
	b.ReportMetric((serverCPU(b, s)-cpuBefore)*1e6/float64(b.N), "server-µs/op")
	enginetest.Equal(b, must(tenant.CountInstances(b.Context(), mortise.InstanceFilter{State: mortise.Completed}))(b), int64(b.N))
}

// serverCPU returns the seconds of processor time that a server has used, or 0 if its system does not say.
func serverCPU(b *testing.B, s *e2e.Server) (seconds float64) {
	answer := must(http.Get(s.URL + "/metrics"))(b) //nolint:bodyclose // the next line closes it
	defer answer.Body.Close()
	_, value, _ := strings.Cut(string(must(io.ReadAll(answer.Body))(b)), "\nprocess_cpu_seconds_total ")
	_, _ = fmt.Sscan(value, &seconds)
	return seconds
}

type restClient struct {
	http *http.Client
	url  string
}

func (c restClient) post(ctx context.Context, path, body string, into any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url+"/v2/"+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	answer, err := c.http.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	data, err := io.ReadAll(answer.Body)
	switch {
	case err != nil || answer.StatusCode == http.StatusNoContent:
		return err
	case answer.StatusCode != http.StatusOK:
		return fmt.Errorf("%s gives %s", path, data)
	}
	return json.Unmarshal(data, into)
}

func (c restClient) start(ctx context.Context) error {
	return c.post(ctx, "process-instances", `{"processDefinitionId":"order","variables":`+orderJSON+`}`, new(struct{}))
}

func (c restClient) receive(ctx context.Context, work func(int64)) error {
	var answer struct {
		Jobs []struct {
			Key int64 `json:"jobKey,string"`
		}
	}
	err := c.post(ctx, "jobs/activation", fmt.Sprintf(`{"type":"work","timeout":60000,"maxJobsToActivate":%d}`, jobsPerPoll), &answer)
	for _, job := range answer.Jobs {
		work(job.Key)
	}
	return err
}

func (c restClient) complete(ctx context.Context, job int64) error {
	return c.post(ctx, fmt.Sprintf("jobs/%d/completion", job), `{"variables":`+receiptJSON+`}`, nil)
}

type grpcClient struct {
	conn      *grpc.ClientConn
	streaming bool
}

func (c grpcClient) start(ctx context.Context) error {
	return c.conn.Invoke(ctx, camundagrpc.Prefix+"CreateProcessInstance", &wire.StartRequest{Process: "order", Variables: orderJSON}, &wire.Started{})
}

func (c grpcClient) receive(ctx context.Context, work func(int64)) error {
	name, request := "ActivateJobs", proto.Message(&wire.ActivateRequest{Type: "work", Lease: 60_000, Max: jobsPerPoll})
	if c.streaming {
		name, request = "StreamActivatedJobs", &wire.StreamRequest{Type: "work", Lease: 60_000}
	}
	stream, err := c.conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, camundagrpc.Prefix+name)
	if err == nil {
		err = stream.SendMsg(request)
	}
	for err == nil {
		var batch wire.Jobs
		if c.streaming {
			batch.Jobs = []*wire.Job{{}}
			err = stream.RecvMsg(batch.Jobs[0])
		} else {
			err = stream.RecvMsg(&batch)
		}
		for i := 0; i < len(batch.Jobs) && err == nil; i++ {
			work(batch.Jobs[i].Key)
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c grpcClient) complete(ctx context.Context, job int64) error {
	return c.conn.Invoke(ctx, camundagrpc.Prefix+"CompleteJob", &wire.CompleteRequest{Key: job, Variables: receiptJSON}, &wire.Empty{})
}
