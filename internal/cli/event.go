package cli

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func eventCommand() *cobra.Command {
	effects := columns[mortise.EventEffect]{"INSTANCE PROCESS ELEMENT STARTED", func(e mortise.EventEffect) []any {
		return []any{e.Instance, e.Process, e.Element, e.Started}
	}}
	return group("event", "Read the event log",
		eventListCommand(),
		eventFollowCommand(),
		remoteList(&cobra.Command{Use: "instances POSITION", Short: "List the instances that an event started or resumed"}, effects,
			func(ctx context.Context, c *call, p mortise.Paging) (none mortise.Page[mortise.EventEffect], err error) {
				position, err := parsePosition(c.args[0])
				if err != nil {
					return none, err
				}
				return c.tenant.EventEffects(ctx, position, p)
			}),
		remote(&cobra.Command{Use: "wait POSITION", Short: "Wait until the log is delivered up to a position"}, func(ctx context.Context, c *call) error {
			position, err := parsePosition(c.args[0])
			if err != nil {
				return err
			}
			return c.confirm(c.tenant.WaitDelivered(ctx, position), "delivered %d", position)
		}),
		backlogCommand(),
	)
}

func parsePosition(text string) (int64, error) {
	position, err := strconv.ParseInt(text, 10, 64)
	if err != nil || position < 0 {
		return 0, usagef("%q is not a position, which is a whole number", text)
	}
	return position, nil
}

func eventFlags(cmd *cobra.Command) *mortise.EventFilter {
	f := &mortise.EventFilter{}
	cmd.Flags().Int64Var(&f.After, "after", 0, "only those after this `POSITION`")
	cmd.Flags().StringVar(&f.Kind, "kind", "", "only those of this `KIND`, such as resource.saved or resource")
	cmd.Flags().StringVar(&f.Type, "type", "", "only those of the type with this `NAME`")
	cmd.Flags().StringVar(&f.ID, "id", "", "only those of the resource or entity with this `ID`")
	return f
}

func eventRow(e mortise.Event) []any {
	version := ""
	if e.Version != 0 {
		version = strconv.FormatInt(e.Version, 10)
	}
	return []any{e.Position, e.Time, e.Kind, e.Type, e.ID, version, e.Channel}
}

func eventListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List events in order"}
	filter := eventFlags(cmd)
	cmd.Flags().BoolVar(&filter.NewestFirst, "newest-first", false, "list them from the end")
	return remoteList(cmd, columns[mortise.Event]{"POSITION TIME KIND TYPE ID VERSION CHANNEL", eventRow},
		func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Event], error) {
			return c.tenant.Events(ctx, *filter, p)
		})
}

func eventFollowCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "follow", Short: "Print events as they are written; with --json, one object a line"}
	filter := eventFlags(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		for event, err := range c.tenant.FollowEvents(ctx, *filter) {
			switch {
			case ctx.Err() != nil: // the user has seen enough
				return nil
			case err != nil:
			case c.asJSON:
				err = json.NewEncoder(c.out).Encode(event)
			default:
				err = table{eventRow(event)}.print(c.out)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func backlogCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "backlog", Short: "Show how far delivery lags"}
	everywhere := cmd.Flags().Bool("all-tenants", false, "show every tenant's, as an administrator")
	shown := columns[operations.Backlog]{"TENANT HEAD DELIVERED DEPTH AGE", func(b operations.Backlog) []any {
		return []any{b.Tenant, b.Head, b.Delivered, b.Depth, time.Duration(b.Age)}
	}}
	return remote(cmd, func(ctx context.Context, c *call) error {
		if !*everywhere {
			b, err := c.tenant.Backlog(ctx)
			if err != nil {
				return err
			}
			return c.show(operations.BacklogOf(b), shown.table([]operations.Backlog{operations.BacklogOf(b)}))
		}
		backlogs, err := c.server.Backlogs(ctx)
		if err != nil {
			return err
		}
		all := operations.BacklogsOf(backlogs)
		return c.show(all, shown.table(all.Items))
	})
}
