package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func scheduleCommand() *cobra.Command {
	return group("schedule", "List, pause and backfill timer start events",
		scheduleListCommand(),
		remoteSchedule(&cobra.Command{Use: "get", Short: "Show a schedule"}, showSchedule),
		scheduleAction("pause", "Keep a schedule's timer from starting instances", "paused", (*client.Tenant).PauseSchedule),
		scheduleAction("resume", "Let a schedule go on with its next occurrence", "resumed", (*client.Tenant).ResumeSchedule),
		scheduleTriggerCommand(),
		scheduleBackfillCommand(),
		scheduleAction("clear", "Drop the runs that wait, which stops a backfill", "cleared", (*client.Tenant).ClearSchedule),
		scheduleSetCommand(),
	)
}

// remoteSchedule is remote for a command on one schedule, whose element may be left out if
// its process has no other.
func remoteSchedule(cmd *cobra.Command, run func(ctx context.Context, c *call, process, element string) error) *cobra.Command {
	cmd.Use += " PROCESS [ELEMENT]"
	return remote(cmd, func(ctx context.Context, c *call) error {
		process := c.args[0]
		switch {
		case process == "" || len(c.args) > 1 && c.args[1] == "":
			return usagef("an argument is empty; name a process, and its timer start event if it has several")
		case len(c.args) > 1:
			return run(ctx, c, process, c.args[1])
		}
		found, err := c.tenant.Schedules(ctx, mortise.ScheduleFilter{Process: process}, mortise.Paging{Limit: 2})
		switch {
		case err != nil:
			return err
		case len(found.Items) == 0:
			return fmt.Errorf("no published process %q has a timer start event", process)
		case len(found.Items) > 1:
			return usagef("process %q has several schedules; name the ELEMENT, such as %s or %s", process, found.Items[0].Element, found.Items[1].Element)
		}
		return run(ctx, c, process, found.Items[0].Element)
	})
}

func scheduleAction(use, short, done string, do func(t *client.Tenant, ctx context.Context, process, element string) error) *cobra.Command {
	return remoteSchedule(&cobra.Command{Use: use, Short: short}, func(ctx context.Context, c *call, process, element string) error {
		return c.confirm(do(c.tenant, ctx, process, element), "%s schedule %s of %s", done, element, process)
	})
}

func scheduleListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List schedules, with their last and next runs"}
	var f mortise.ScheduleFilter
	cmd.Flags().StringVar(&f.Process, "process", "", "only those of the process with this `ID`")
	shown := columns[mortise.Schedule]{"PROCESS ELEMENT CYCLE LAST NEXT WAITING PAUSED", func(s mortise.Schedule) []any {
		return []any{s.Process, s.Element, s.Cycle, s.Last, s.Next, s.Waiting, s.Paused}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Schedule], error) {
		return c.tenant.Schedules(ctx, f, p)
	})
}

func showSchedule(ctx context.Context, c *call, process, element string) error {
	s, err := c.tenant.Schedule(ctx, process, element)
	if err != nil {
		return err
	}
	t := table{{"process", s.Process}, {"element", s.Element}}
	t.addSet("damage", s.Damage)
	t.addSet("cycle", s.Cycle)
	t.addSet("paused", s.Paused)
	t.addSet("next", s.Next)
	if !s.Last.IsZero() {
		t.add("last", fmt.Sprintf("%s, instance %s, scheduled at %s", cell(s.Last), s.LastRun.Instance, cell(s.LastRun.ScheduledAt)))
	}
	return c.show(s, append(t, table{{"waiting", s.Waiting}, {"missed", s.Missed}, {"overlap", s.Overlap}}...))
}

func scheduleTriggerCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "trigger", Short: "Start an extra run now"}
	once := idempotencyFlag(cmd)
	return remoteSchedule(cmd, func(ctx context.Context, c *call, process, element string) error {
		run, err := c.tenant.TriggerSchedule(once(ctx), process, element)
		switch {
		case err != nil:
			return err
		case run.Instance == 0:
			return c.show(run, table{{"queued a run, which starts when those before it have ended"}})
		}
		return c.show(run, table{{fmt.Sprintf("started instance %s", run.Instance)}})
	})
}

func scheduleBackfillCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "backfill", Short: "Run the occurrences in a range that have not run",
		Example: `  mortise schedule backfill billing --from 2026-01-01 --to 2026-03-01 --dry-run`,
	}
	var b mortise.Backfill
	cmd.Flags().Var((*momentValue)(&b.From), "from", "the range's first moment: RFC 3339, a date for its midnight in UTC, or how long ago, such as 7d")
	cmd.Flags().Var((*momentValue)(&b.To), "to", "its last moment (default now)")
	cmd.Flags().BoolVar(&b.DryRun, "dry-run", false, "only count the runs")
	return remoteSchedule(cmd, func(ctx context.Context, c *call, process, element string) error {
		if b.From.IsZero() {
			return usagef("give the start of the range with --from")
		}
		if b.To.IsZero() {
			b.To = time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC) // the server's clock says what now is
		}
		runs, err := c.tenant.BackfillSchedule(ctx, process, element, b)
		if err != nil {
			return err
		}
		label := "runs added"
		if b.DryRun {
			label = "runs to add"
		}
		return c.show(map[string]int{"runs": runs}, table{{label, runs}})
	})
}

func scheduleSetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "set", Short: "Set a schedule's policies in place of the model's",
		Long:    "Set a schedule's policies in place of the model's. One that you leave out stays as it is, and the value model has it follow the model again.",
		Example: `  mortise schedule set billing --missed each --overlap queue`,
	}
	var p mortise.SchedulePolicy
	choiceFlag(cmd, &p.Missed, "missed", "which occurrences run after downtime", mortise.MissedOnce, mortise.MissedEach, mortise.MissedNone, followModel)
	choiceFlag(cmd, &p.Overlap, "overlap", "what happens while the previous run is active", mortise.OverlapAllow, mortise.OverlapSkip, mortise.OverlapQueue, followModel)
	return remoteSchedule(cmd, func(ctx context.Context, c *call, process, element string) error {
		if p == (mortise.SchedulePolicy{}) {
			return usagef("give --missed, --overlap or both")
		}
		s, err := c.tenant.Schedule(ctx, process, element)
		if err != nil {
			return err
		}
		policy := mortise.SchedulePolicy{Missed: overridden(s.Override.Missed, p.Missed), Overlap: overridden(s.Override.Overlap, p.Overlap)}
		if err := c.tenant.CompareAndSwapSchedulePolicy(ctx, process, element, s.ETag, policy); err != nil {
			return err
		}
		return showSchedule(ctx, c, process, element)
	})
}

// followModel is the value of a flag that ends an override.
const followModel = "model"

// overridden returns a policy's override after a flag, which is empty if it was left out.
func overridden[T ~string](before, flag T) T {
	if flag == followModel {
		return ""
	}
	return cmp.Or(flag, before)
}
