package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func jobTypeCommand() *cobra.Command {
	action := func(use, short, done string, do func(*client.Tenant, context.Context, string) error) *cobra.Command {
		return remote(&cobra.Command{Use: use, Short: short}, func(ctx context.Context, c *call) error {
			return c.confirm(do(c.tenant, ctx, c.args[0]), done, c.args[0])
		})
	}
	return group("job-type", "Show the queues of jobs, and limit or pause them",
		jobTypeListCommand(),
		remote(&cobra.Command{Use: "get TYPE", Short: "Show a job type's settings and its queue"}, func(ctx context.Context, c *call) error {
			return c.showJobType(c.tenant.JobType(ctx, c.args[0]))
		}),
		jobTypeSetCommand(),
		action("pause TYPE", "Keep a type's jobs from workers", "paused %s", (*client.Tenant).PauseJobType),
		action("resume TYPE", "End a job type's pause", "resumed %s", (*client.Tenant).ResumeJobType),
		action("reset TYPE", "Remove a job type's settings, declared ones too", "removed the settings of %s", (*client.Tenant).ResetJobType),
	)
}

func jobTypeListCommand() *cobra.Command {
	shown := columns[operations.JobType]{"TYPE READY LEASED DELAYED STOPPED OLDEST WORKERS PAUSED", func(t operations.JobType) []any {
		return []any{t.Type, t.Ready, t.Leased, t.Delayed, t.Stopped, t.Oldest, len(t.Workers), t.Paused}
	}}
	cmd := &cobra.Command{Use: "list", Short: "List the job types that have jobs, settings or workers"}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[operations.JobType], error) {
		return operations.JobTypesOf(c.tenant.JobTypes(ctx, p))
	})
}

func (c *call) showJobType(t *mortise.JobType, err error) error {
	if err != nil {
		return err
	}
	shown := table{{"type", t.Type}, {"ready", t.Ready}, {"leased", t.Leased}, {"delayed", t.Delayed}, {"stopped", t.Stopped}}
	shown.addSet("oldest", t.Oldest)
	for _, w := range t.Workers {
		shown.add("worker", cmp.Or(w.Name, "(no name)"))
	}
	shown.addSet("paused", t.Paused)
	for _, setting := range []struct {
		label string
		set   bool
		value any
	}{
		{"concurrency", t.Concurrency != 0, t.Concurrency},
		{"key", t.Key != "", t.Key},
		{"concurrency per key", t.ConcurrencyPerKey != 0, t.ConcurrencyPerKey},
		{"rate", t.Rate.Count != 0, (*rateValue)(&t.Rate)},
		{"timeout", t.Timeout != 0, t.Timeout},
		{"tries", t.Retry.Tries != 0, t.Retry.Tries},
		{"back-off", t.Retry.Backoff != 0, max(t.Retry.Backoff, 0)},
		{"factor", t.Retry.Factor != 0, t.Retry.Factor},
		{"longest back-off", t.Retry.MaxBackoff != 0, t.Retry.MaxBackoff},
		{"error at the end", t.Retry.Error != "", t.Retry.Error},
	} {
		if setting.set {
			shown.add(setting.label, setting.value)
		}
	}
	return c.show(operations.JobTypeOf(*t), shown)
}

func jobTypeSetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "set TYPE", Short: "Change a job type's limits, time limit or retry policy",
		Long: `Change the settings that the flags name, and keep the others. They go before what a
handler declares. A value of 0, or an empty one, removes a setting.`,
		Example: `  mortise job-type set charge --key-expression =customer --concurrency-per-key 1 --rate 100/1m`,
	}
	var s mortise.JobTypeSettings
	f := cmd.Flags()
	f.IntVar(&s.Concurrency, "concurrency", 0, "how many jobs may run at once")
	f.StringVar(&s.Key, "key-expression", "", "`FEEL` over a job's variables, such as =customer; keys take turns")
	f.IntVar(&s.ConcurrencyPerKey, "concurrency-per-key", 0, "how many jobs of one key may run at once, in order")
	f.Var((*rateValue)(&s.Rate), "rate", "how many tries may begin in a period, such as 100/1m")
	durationFlag(cmd, &s.Timeout, "timeout", 0, "the time limit of each try")
	f.IntVar(&s.Retry.Tries, "tries", 0, "how often a job is tried, unless its model says")
	durationFlag(cmd, &s.Retry.Backoff, "backoff", 0, "the wait before the second try")
	f.Float64Var(&s.Retry.Factor, "factor", 0, "multiplies the wait after each further try")
	durationFlag(cmd, &s.Retry.MaxBackoff, "max-backoff", 0, "the longest wait between tries")
	f.StringVar(&s.Retry.Error, "error", "", "throw the BPMN error with this `CODE` when the tries run out")
	return remote(cmd, func(ctx context.Context, c *call) error {
		stored, err := c.tenant.JobType(ctx, c.args[0])
		if err != nil {
			return err
		}
		set, named := stored.Set, false
		for name, apply := range map[string]func(){
			"concurrency":         func() { set.Concurrency = s.Concurrency },
			"key-expression":      func() { set.Key = s.Key },
			"concurrency-per-key": func() { set.ConcurrencyPerKey = s.ConcurrencyPerKey },
			"rate":                func() { set.Rate = s.Rate },
			"timeout":             func() { set.Timeout = s.Timeout },
			"tries":               func() { set.Retry.Tries = s.Retry.Tries },
			"backoff":             func() { set.Retry.Backoff = s.Retry.Backoff },
			"factor":              func() { set.Retry.Factor = s.Retry.Factor },
			"max-backoff":         func() { set.Retry.MaxBackoff = s.Retry.MaxBackoff },
			"error":               func() { set.Retry.Error = s.Retry.Error },
		} {
			if f.Changed(name) {
				apply()
				named = true
			}
		}
		if !named {
			return usagef("name a setting to change, such as --concurrency 10")
		}
		return c.showJobType(c.tenant.CompareAndSwapJobType(ctx, c.args[0], stored.ETag, set))
	})
}

// rateValue is a flag that takes a count and a period, as in 100/1m.
type rateValue mortise.Rate

func (r *rateValue) Set(text string) error {
	*r = rateValue{}
	if text == "" || text == "0" {
		return nil
	}
	count, per, _ := strings.Cut(text, "/")
	if (*countValue)(&r.Count).Set(count) != nil || (*durationValue)(&r.Per).Set(per) != nil || r.Per < time.Millisecond {
		return errors.New("want a count and a period, such as 100/1m")
	}
	return nil
}

func (r *rateValue) String() string {
	if r.Count == 0 {
		return ""
	}
	return fmt.Sprint(r.Count, "/", r.Per)
}

func (*rateValue) Type() string { return "COUNT/PERIOD" }

func jobHeartbeatCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "heartbeat KEY [PROGRESS]", Short: "Extend a job's lease, and store its progress, which is JSON"}
	var h mortise.JobHeartbeat
	durationFlag(cmd, &h.Lease, "lease", defaultLease, "how long the job stays yours, at least")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		if len(c.args) > 1 {
			if !json.Valid([]byte(c.args[1])) {
				return usagef("the progress %.40q is not JSON", c.args[1])
			}
			h.Progress = json.RawMessage(c.args[1])
		}
		return c.confirm(c.tenant.HeartbeatJob(ctx, key, h), "job %s is still yours", key)
	})
}
