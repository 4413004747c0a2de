package cli

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/cli/program"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/limits"
)

const defaultLease = 30 * time.Second

func workerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "worker TYPE -- COMMAND...",
		Short: "Work jobs with any program",
		Long: `Start a program for each job of a type, with no shell. The worker outlasts a
server that is down. SIGTERM or Ctrl-C lets running jobs finish.

` + programHelp,
		Example: `  mortise worker price -- jq '{gross: (.net * 1.19)}'`,
		Args:    arguments,
	}
	var (
		concurrency                        int
		p                                  program.Program
		lease, timeout, backoff, drainTime time.Duration
	)
	countFlag(cmd, &concurrency, "concurrency", 4, "how many jobs to do at once")
	durationFlag(cmd, &lease, "lease", defaultLease, "how long a job stays with this worker if it dies")
	durationFlag(cmd, &timeout, "timeout", 0, "kill the program and fail its job after this long (default: the job's time limit, or 1h)")
	durationFlag(cmd, &backoff, "backoff", 0, "a fixed time between a failure and the next try (default: as the retry policy says)")
	durationFlag(cmd, &drainTime, "drain-timeout", 30*time.Second, "how long running jobs get after a signal")
	countFlag(cmd, &p.MaxOutput, "max-payload-bytes", limits.Default().PayloadBytes, "limit on the size of a result")
	target, newLogger := connectionFlags(cmd), logFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// A program that cannot start would spend the tries of every job.
		if _, err := exec.LookPath(args[1]); err != nil {
			return fmt.Errorf("cannot run %s: %w", args[1], errors.Unwrap(err))
		}
		logger := newLogger()
		server, err := target.open(client.WithLogger(logger))
		if err != nil {
			return err
		}
		p.Args, p.Stderr, p.Timeout = args[1:], cmd.ErrOrStderr(), timeout
		do := func(ctx context.Context, _ struct{}) (any, error) {
			job := mortise.JobFrom(ctx)
			result, err := p.Do(ctx, job)
			log := logger.With("job", job.Key, "instance", job.Instance, "element", job.Element)
			if _, thrown := errors.AsType[*mortise.BPMNError](err); thrown {
				log.Info("the program threw an error", "error", err)
			} else if err != nil {
				log.Warn("the program failed", "error", err)
				if cmd.Flags().Changed("backoff") {
					err = mortise.RetryAfter(backoff, err)
				}
			} else {
				log.Info("the program succeeded")
			}
			return result, err
		}
		// The program's own timeout comes first, and says more.
		allowTimeout := func(c *worker.Handler[*mortise.Job]) {
			c.DefaultTimeout = max(timeout+time.Second, worker.DefaultTimeout)
		}
		running, err := mortise.Handle(server.Tenant(target.tenant), args[0], do, mortise.WithConcurrency(concurrency), mortise.WithLease(lease), allowTimeout)
		if err != nil {
			return err
		}
		logger.Info("waiting for jobs", "type", args[0])
		<-cmd.Context().Done()
		logger.Info("draining; a second signal stops at once", "timeout", drainTime)
		draining, cancel := context.WithTimeout(context.Background(), drainTime)
		defer cancel()
		running.Stop(draining)
		return nil
	}
	return cmd
}
