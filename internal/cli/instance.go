package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func startCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "start PROCESS", Short: "Start an instance",
		Example: `  mortise start order --vars '{"total": 40}' --business-id order-17 --wait 10s`,
	}
	var (
		version int
		wait    time.Duration
	)
	variables, once := variablesFlag(cmd), idempotencyFlag(cmd)
	businessID := cmd.Flags().String("business-id", "", "an `ID` of your own, unique among the process's active instances")
	unique := cmd.Flags().Bool("unique", false, "also refuse the business id if an instance that has ended had it")
	tags := cmd.Flags().StringArray("tag", nil, "a `LABEL` by which a query finds the instance; may be repeated")
	form := cmd.Flags().Bool("form", false, "check the variables against the start form, and add its defaults")
	countFlag(cmd, &version, "version", 0, "start this version in place of the published one")
	durationFlag(cmd, &wait, "wait", 0, "wait this long for the instance to end")
	return remote(cmd, func(ctx context.Context, c *call) error {
		data, err := variables()
		if err != nil {
			return err
		}
		options := []mortise.StartOption{mortise.WithBusinessID(*businessID), mortise.WithTags(*tags...), mortise.WithVersion(version), mortise.WithWait(wait)}
		if *unique {
			options = append(options, mortise.WithUniqueBusinessID(*businessID))
		}
		if *form {
			options = append(options, mortise.WithForm())
		}
		return c.showInstance(c.tenant.Start(once(ctx), c.args[0], data, options...))
	})
}

func instanceCommand() *cobra.Command {
	return group("instance", "List, inspect and steer instances",
		instanceListCommand(),
		instanceQueryCommand(),
		instanceFindCommand(),
		remoteKey(&cobra.Command{Use: "get KEY", Short: "Show an instance"}, func(ctx context.Context, c *call, key mortise.Key) error {
			return c.showInstance(c.tenant.Instance(ctx, key))
		}),
		instanceHistoryCommand(),
		instanceChangesCommand(),
		instanceConversationCommand(),
		instanceSetCommand(),
		instanceTokensCommand(),
		instanceMigrateCommand(),
		instanceMoveCommand(),
		instanceCancelCommand(),
		remoteAction("suspend KEY", "Pause one instance", "suspended instance", (*client.Tenant).Suspend),
		remoteAction("resume KEY", "Resume a suspended instance", "resumed instance", (*client.Tenant).Unsuspend),
		remoteAction("erase KEY", "Erase an ended instance and those that it has called", "erased instance", (*client.Tenant).Erase),
	)
}

func (c *call) showInstance(in *mortise.Instance, err error) error {
	if err != nil {
		return err
	}
	t := table{{"key", in.Key}, {"process", fmt.Sprintf("%s, version %d", in.Process, in.Version)}, {"state", stateOf(*in)}}
	t.addSet("damage", in.Damage)
	t.addSet("business id", in.BusinessID)
	t.addSet("parent", in.Parent)
	t.addSet("started", in.Started)
	t.addSet("ended", in.Ended)
	t.addSet("active", activeOf(*in))
	for _, i := range in.Incidents {
		t.add("incident", fmt.Sprintf("%s at %s: %s [%s]", i.Key, i.Element, i.Message, i.Code))
	}
	if in.IncidentsCut {
		t.add("incident", "there are more; use `mortise incident list`")
	}
	t.add("variables", in.Variables)
	return c.show(in, t)
}

// activeOf lists the elements that wait, or counts them if the list is cut.
func activeOf(in mortise.Instance) (elements []string) {
	if !in.ActiveCut {
		return in.Active
	}
	for _, id := range slices.Sorted(maps.Keys(in.ActiveCounts)) {
		elements = append(elements, fmt.Sprintf("%s (%d)", id, in.ActiveCounts[id]))
	}
	return elements
}

func stateOf(in mortise.Instance) string {
	state := string(in.State)
	if in.Suspended {
		state += ", suspended"
	}
	if in.Compensating {
		state += ", compensating"
	}
	if in.Damage != "" {
		state += ", damaged"
	}
	if len(in.Incidents) > 0 {
		state += ", incident"
	}
	return state
}

func instanceListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List instances, newest first"}
	var f mortise.InstanceFilter
	cmd.Flags().StringVar(&f.Process, "process", "", "only those of the process with this `ID`")
	choiceFlag(cmd, &f.State, "state", "only those in this state", mortise.Active, mortise.Completed, mortise.Canceled)
	cmd.Flags().StringVar(&f.BusinessID, "business-id", "", "only those with this business `ID`")
	cmd.Flags().StringVar(&f.Element, "element", "", "only those that wait at the element with this `ID`")
	cmd.Flags().BoolVar(&f.WithIncidents, "with-incidents", false, "only those that have an incident")
	cmd.Flags().BoolVar(&f.Suspended, "suspended", false, "only those that are suspended")
	cmd.Flags().Var((*keyValue)(&f.Parent), "parent", "only those that this instance called")
	shown := columns[mortise.Instance]{"KEY PROCESS VERSION STATE BUSINESS-ID STARTED ACTIVE", func(in mortise.Instance) []any {
		return []any{in.Key, in.Process, in.Version, stateOf(in), in.BusinessID, in.Started, activeOf(in)}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Instance], error) {
		f.OmitVariables = !c.asJSON
		return c.tenant.Instances(ctx, f, p)
	})
}

func instanceSetCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "set KEY", Short: "Set variables of an active instance", Example: `  mortise instance set 4097 --vars '{"total": 50}'`}
	variables := variablesFlag(cmd)
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		data, err := variables()
		if err != nil {
			return err
		}
		if data == nil {
			return usagef("give the variables with --vars")
		}
		return c.confirm(c.tenant.SetVariables(ctx, key, data), "set the variables of instance %s", key)
	})
}
