package cli

import (
	"cmp"
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func jobCommand() *cobra.Command {
	return group("job", "List jobs, and do them by hand",
		jobListCommand(),
		jobActivateCommand(),
		remoteCompletion("job", (*client.Tenant).CompleteJob),
		jobFailCommand(),
		jobErrorCommand(),
		jobHeartbeatCommand(),
		remoteAction("skip-backoff KEY", "Have a job that waits for its next try done now", "ended the back-off of job", (*client.Tenant).SkipJobBackoff),
		remoteKey(&cobra.Command{Use: "retries KEY N", Short: "Set how many tries a job has left"}, func(ctx context.Context, c *call, key mortise.Key) error {
			n, err := strconv.Atoi(c.args[1])
			if err != nil {
				return usagef("%q is not a number of tries", c.args[1])
			}
			return c.confirm(c.tenant.SetJobRetries(ctx, key, n), "job %s has %d tries left", key, n)
		}),
	)
}

func jobListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List jobs: by default the open ones, oldest first"}
	var f mortise.JobFilter
	placeFlags(cmd, &f.Instance, &f.Process, &f.Element)
	cmd.Flags().StringVar(&f.Type, "type", "", "only those of this `TYPE`")
	choiceFlag(cmd, &f.State, "state", "only those in this state (default open)", mortise.JobOpen, mortise.JobCompleted, mortise.JobCanceled)
	paging := pagingFlags(cmd, 50)
	return remote(cmd, func(ctx context.Context, c *call) error {
		shown := columns[mortise.Job]{"KEY TYPE INSTANCE ELEMENT RETRIES WORKER FAILURE", func(j mortise.Job) []any {
			return []any{j.Key, j.Type, j.Instance, j.Element, j.Retries, j.Worker, j.Failure}
		}}
		if f.State != "" && f.State != mortise.JobOpen {
			shown = columns[mortise.Job]{"KEY TYPE INSTANCE ELEMENT ENDED WORKER TRIES", func(j mortise.Job) []any {
				return []any{j.Key, j.Type, j.Instance, j.Element, j.Ended, j.Worker, describeTries(j.Tries)}
			}}
		}
		return showList(ctx, c, paging(), shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Job], error) {
			return c.tenant.Jobs(ctx, f, p)
		})
	})
}

func describeTries(tries []mortise.JobTry) (texts []string) {
	for _, try := range tries {
		text := try.Outcome
		if why := cmp.Or(try.Code, try.Message); why != "" {
			text += " (" + why + ")"
		}
		texts = append(texts, text)
	}
	return texts
}

func jobActivateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "activate TYPE", Short: "Lease the next jobs of a type"}
	var req mortise.JobRequest
	countFlag(cmd, &req.Max, "max", 1, "lease at most this many")
	durationFlag(cmd, &req.Lease, "lease", defaultLease, "how long the jobs are yours")
	durationFlag(cmd, &req.Wait, "wait", 0, "wait this long if there is no job")
	shown := columns[mortise.Job]{"KEY INSTANCE ELEMENT RETRIES VARIABLES", func(j mortise.Job) []any {
		return []any{j.Key, j.Instance, j.Element, j.Retries, j.Variables}
	}}
	return remote(cmd, func(ctx context.Context, c *call) error {
		req.Type = c.args[0]
		jobs, err := c.tenant.ActivateJobs(ctx, req)
		if err != nil {
			return err
		}
		return c.show(mortise.Page[mortise.Job]{Items: jobs}, shown.table(jobs))
	})
}

func jobFailCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "fail KEY", Short: "Spend one try of a job; the last raises an incident"}
	var f mortise.JobFailure
	cmd.Flags().StringVar(&f.Message, "message", "", "`TEXT` that says why")
	durationFlag(cmd, &f.Backoff, "backoff", 0, "keep the job from workers for this long (default: as the retry policy says)")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		if cmd.Flags().Changed("backoff") {
			f.Backoff = cmp.Or(f.Backoff, mortise.NoBackoff)
		}
		return c.confirm(c.tenant.FailJob(ctx, key, f), "failed job %s", key)
	})
}

func jobErrorCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "error KEY CODE", Short: "End a job with a BPMN error"}
	message, variables := cmd.Flags().String("message", "", "`TEXT` that says why"), variablesFlag(cmd)
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		data, err := variables()
		if err != nil {
			return err
		}
		thrown := &mortise.BPMNError{Code: c.args[1], Message: *message, Variables: data}
		return c.confirm(c.tenant.ThrowError(ctx, key, thrown), "threw %s from job %s", thrown.Code, key)
	})
}
