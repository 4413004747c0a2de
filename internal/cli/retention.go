package cli

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func retentionCommand() *cobra.Command {
	return group("retention", "Say how long a tenant and its processes keep what has ended",
		remote(&cobra.Command{Use: "get", Short: "Show the periods of the server, the tenant and its processes"}, showRetention),
		retentionSetCommand(),
	)
}

func showRetention(ctx context.Context, c *call) error {
	all, err := c.tenant.Retention(ctx)
	if err != nil {
		return err
	}
	t := table{{"FOR", "INSTANCES", "HISTORY", "EVENTS"}}
	add := func(name string, p mortise.RetentionPolicy) {
		t.add(name, periodValue{&p.Instances}.String(), periodValue{&p.History}.String(), periodValue{&p.Events}.String())
	}
	add("server", all.Default)
	add("tenant", all.Tenant)
	for _, id := range slices.Sorted(maps.Keys(all.Processes)) {
		add("process "+id, all.Processes[id])
	}
	return c.show(operations.RetentionOf(all), t)
}

func retentionSetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "set [PROCESS]", Short: "Change the periods of the tenant, or of one process",
		Long: `Change the periods of the tenant, or of one process. A period is a duration such as
P30D, "forever", or "default" for that of the tenant or the server. One that you
leave out stays as it is. What is older is deleted within seconds.`,
		Example: `  mortise retention set invoice --instances forever
  mortise retention set --instances P30D`,
	}
	var given mortise.RetentionPolicy
	cmd.Flags().Var(periodValue{&given.Instances}, "instances", "delete an instance this long after its end")
	cmd.Flags().Var(periodValue{&given.History}, "history", "delete history that is this old, also of active instances")
	cmd.Flags().Var(periodValue{&given.Events}, "events", "delete the tenant's delivered events that are this old")
	return remote(cmd, func(ctx context.Context, c *call) error {
		if !slices.ContainsFunc([]string{"instances", "history", "events"}, cmd.Flags().Changed) {
			return usagef("give --instances, --history or --events")
		}
		all, err := c.tenant.Retention(ctx)
		if err != nil {
			return err
		}
		process, p := "", all.Tenant
		if len(c.args) > 0 {
			process, p = c.args[0], all.Processes[c.args[0]]
			if process == "" {
				return usagef("the process's id is empty; leave it out to change the whole tenant")
			}
		}
		etag := p.ETag()
		for flag, change := range map[string][2]*time.Duration{"instances": {&p.Instances, &given.Instances}, "history": {&p.History, &given.History}, "events": {&p.Events, &given.Events}} {
			if cmd.Flags().Changed(flag) {
				*change[0] = *change[1]
			}
		}
		if err := c.tenant.CompareAndSwapRetention(ctx, process, etag, p); err != nil {
			return err
		}
		return showRetention(ctx, c)
	})
}

// periodValue is a flag that takes a period of retention.
type periodValue struct{ period *time.Duration }

func (v periodValue) Set(text string) error {
	switch text {
	case "default":
		*v.period = 0
	case "forever":
		*v.period = mortise.KeepForever
	default:
		if (*durationValue)(v.period).Set(text) != nil || *v.period == 0 {
			return errors.New("want a duration such as 12h or P30D, forever or default")
		}
	}
	return nil
}

func (v periodValue) String() string {
	if *v.period == 0 {
		return ""
	}
	text, _ := operations.Period(*v.period).MarshalText() // it never fails
	return string(text)
}

func (periodValue) Type() string { return "PERIOD" }
