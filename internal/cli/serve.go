package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"go.opentelemetry.io/otel/trace"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/cli/demo"
	"github.com/mortise-engine/mortise/server"
	"github.com/mortise-engine/mortise/server/mcp"
	"github.com/mortise-engine/mortise/store/sqlite"
	"github.com/mortise-engine/mortise/studio"
)

// serving is one run of the command serve.
type serving struct {
	cmd         *cobra.Command
	logger      *slog.Logger
	address     string
	grpcAddress string
	demo        bool
	testMode    bool
	drainTime   time.Duration
	drainDelay  time.Duration
	load        *load
	access      *access
	calls       *calls
	traces      trace.TracerProvider // nil without tracing
}

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the engine, its HTTP API and Studio",
		Long: `Run the engine, its HTTP API and Studio. Any number of servers may share one database.
Once it is ready, it prints the address that it listens on.

Until there is an API key or an OpenID Connect provider, it asks for no
credentials, and so listens on loopback only.

SIGTERM or Ctrl-C drains it: /readyz fails, it takes no new work, and running
handlers and requests get time to finish. A second signal stops it at once.`,
		Example: `  mortise serve --demo
  mortise serve --db postgres://mortise@db/mortise --listen :8080 --log-format json`,
		Args: arguments,
	}
	s := &serving{cmd: cmd}
	url := databaseFlag(cmd, defaultDatabase)
	cmd.Flags().StringVar(&s.address, "listen", "127.0.0.1:8080", "the `ADDRESS` to listen on; port 0 picks a free one")
	cmd.Flags().StringVar(&s.grpcAddress, "grpc-listen", "", "a further `ADDRESS` for Camunda's gRPC clients, such as 127.0.0.1:26500; --listen serves them too")
	cmd.Flags().BoolVar(&s.testMode, "test-mode", false, "keep all data in memory, and let Camunda Process Test move the clock and purge; never for production")
	cmd.Flags().BoolVar(&s.demo, "demo", false, "deploy the examples, add sample data, and work their jobs")
	durationFlag(cmd, &s.drainTime, "drain-timeout", 30*time.Second, "how long running handlers and requests get after a signal")
	durationFlag(cmd, &s.drainDelay, "drain-delay", 0, "how long to keep answering after a signal, for a load balancer to see /readyz fail")
	s.load = loadFlags(cmd)
	s.access, s.calls = accessFlags(cmd), callFlags(cmd)
	retention, otlp := retentionFlags(cmd), traceFlag(cmd)
	logger, bounds := logFlags(cmd), limitFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx := cmd.Context()
		s.logger = logger()
		if s.testMode {
			if cmd.Flags().Changed("db") && *url != inMemory {
				return usagef("--test-mode lets callers delete everything, and so runs only in memory; leave out --db and MORTISE_DB")
			}
			*url = inMemory
		}
		if err := s.load.prepare(bounds); err != nil {
			return err
		}
		if err := s.calls.prepare(cmd); err != nil {
			return err
		}
		if err := s.access.prepare(s.logger); err != nil {
			return err
		}
		traces, stopTracing, err := startTracing(ctx, *otlp, s.logger)
		if err != nil {
			return err
		}
		defer stopTracing()
		s.traces = traces
		// The ports come first, so that a server which cannot have them leaves no database behind.
		listeners, err := s.listen(ctx, *url)
		defer listeners.close()
		if err != nil {
			return err
		}
		options := []mortise.Option{mortise.WithLimits(*bounds), mortise.WithSecretKeys(s.calls.keys...), mortise.WithRetention(*retention), mortise.WithTracerProvider(traces)}
		if s.testMode {
			return s.serveSandbox(ctx, listeners, options)
		}
		return withEngine(ctx, openStore, *url, s.logger, func(engine *mortise.Engine) error {
			handler, err := s.start(ctx, engine)
			if err != nil {
				return err
			}
			return s.serve(ctx, listeners, handler, engine.Drain)
		}, options...)
	}
	return cmd
}

// handler returns all that is served.
func (s *serving) handler(engine *mortise.Engine) http.Handler {
	trialStore := func(ctx context.Context) (mortise.Store, error) { return sqlite.Open(ctx, ":memory:") }
	assistants := mcp.Handler(engine, s.logger)
	return server.New(engine, append(slices.Concat(s.access.options, s.load.options()), server.WithLogger(s.logger), server.WithTracerProvider(s.traces), server.WithTrialStore(trialStore),
		server.WithHandler(mcp.Pattern, assistants), server.WithHandler(mcp.TenantPattern, assistants), server.WithHandler("/", studio.Handler()))...)
}

// start starts what runs on an engine, and returns its handler.
func (s *serving) start(ctx context.Context, engine *mortise.Engine) (http.Handler, error) {
	if err := s.calls.start(engine); err != nil {
		return nil, err
	}
	if s.demo {
		if err := demo.Start(ctx, engine, s.logger); err != nil {
			return nil, fmt.Errorf("cannot start the demo: %w", err)
		}
	}
	s.logger.Info("the node will stay within its memory", "bytes", engine.Limits().MemoryBytes)
	return s.handler(engine), nil
}

func (s *serving) serve(ctx context.Context, on listeners, handler http.Handler, drainEngine func(context.Context)) error {
	var servers []*http.Server
	failed := make(chan error, 2)
	run := func(listener net.Listener, handler http.Handler) {
		web := &http.Server{Handler: handler, ErrorLog: slog.NewLogLogger(s.logger.Handler(), slog.LevelWarn)}
		server.LimitConnections(web, s.load.idle)
		server.EnableHTTP2(web)
		servers = append(servers, web)
		go func() { failed <- s.access.serve(web, listener) }()
	}
	run(on.all, handler)
	fmt.Fprintf(s.cmd.OutOrStdout(), "listening on %s://%s\n", s.access.scheme(), on.all.Addr())
	if on.grpc != nil {
		run(on.grpc, onlyGRPC(handler))
		fmt.Fprintf(s.cmd.OutOrStdout(), "gRPC also on %s\n", on.grpc.Addr())
	}

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		s.drain(drainEngine, servers)
		return nil
	}
}

// drain lets what is running finish. The engine goes first, while the server still
// answers: /readyz can say why, results are still stored, and long polls end.
func (s *serving) drain(drainEngine func(context.Context), servers []*http.Server) {
	s.logger.Info("draining; a second signal stops at once", "timeout", s.drainTime)
	noticed := time.After(s.drainDelay)
	ctx, cancel := context.WithTimeout(context.Background(), s.drainDelay+s.drainTime)
	defer cancel()
	drainEngine(ctx)
	<-noticed
	var stopping sync.WaitGroup
	for _, web := range servers {
		stopping.Go(func() {
			if err := web.Shutdown(ctx); err != nil {
				s.logger.Warn("cut off the requests that were still running")
				_ = web.Close() // Shutdown has closed the listener
			}
		})
	}
	stopping.Wait()
	s.logger.Info("stopped")
}
