package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func resourceCommand() *cobra.Command {
	return group("resource", "Read and change versioned resources",
		resourceTypeCommand(),
		resourceListCommand(),
		resourceGetCommand(),
		remoteList(&cobra.Command{Use: "versions ID", Short: "List a resource's versions, newest first"}, resourceColumns(),
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Resource], error) {
				return c.tenant.Resources().Versions(ctx, c.args[0], p)
			}),
		resourceCreateCommand(),
		resourceUpdateCommand(),
		resourceUpgradeCommand(),
		channelCommand("activate ID CHANNEL", "Make a version active in a channel", "the latest", (*client.Resources).Activate),
		channelCommand("deactivate ID CHANNEL", "Take a version out of a channel", "all", (*client.Resources).Deactivate),
		resourcePromoteCommand(),
		stateCommand("archive ID", "Make a resource read-only", (*client.Resources).Archive),
		stateCommand("delete ID", "Hide a resource until it is restored", (*client.Resources).Delete),
		stateCommand("restore ID", "Bring back an archived or deleted resource", (*client.Resources).Restore),
		remote(&cobra.Command{Use: "erase ID", Short: "Erase every version of a deleted resource"}, func(ctx context.Context, c *call) error {
			return c.confirm(c.tenant.Resources().Erase(ctx, c.args[0]), "erased %s", c.args[0])
		}),
		remote(&cobra.Command{Use: "export [TYPE]", Short: "Print types and resources with their history, as JSON Lines"}, func(ctx context.Context, c *call) error {
			_, err := c.tenant.Resources().Export(ctx, c.out, append(c.args, "")[0])
			return err
		}),
		remote(&cobra.Command{Use: "import FILE", Short: "Store an export, without events; it can be run again"}, importResources),
	)
}

func importResources(ctx context.Context, c *call) error {
	lines, err := openInput(c.cmd, c.args[0])
	if err != nil {
		return err
	}
	defer lines.Close()
	count, err := c.tenant.Resources().Import(ctx, lines)
	if err != nil {
		return fmt.Errorf("%s: %w", c.args[0], err)
	}
	return c.show(count, table{{"types", count.Types}, {"resources", count.Resources}, {"unchanged", count.Unchanged}})
}

func channelsOf(r mortise.Resource) (channels []string) {
	for _, channel := range slices.Sorted(maps.Keys(r.Channels)) {
		channels = append(channels, channel+"="+strings.Trim(fmt.Sprint(r.Channels[channel]), "[]"))
	}
	return channels
}

func resourceColumns() columns[mortise.Resource] {
	return columns[mortise.Resource]{"ID TYPE VERSION CHANNELS ARCHIVED UPDATED", func(r mortise.Resource) []any {
		return []any{r.ID, r.Type, r.Version, channelsOf(r), r.Archived, r.Updated}
	}}
}

func (c *call) showResource(r *mortise.Resource, err error) error {
	if err != nil {
		return err
	}
	t := table{{"id", r.ID}, {"type", fmt.Sprintf("%s, version %d", r.Type, r.TypeVersion)}, {"version", r.Version}}
	t.addSet("channels", channelsOf(*r))
	t.addSet("archived", r.Archived)
	t.addSet("deleted", r.Deleted)
	t.add("aspects", r.Aspects)
	if r.Position != 0 {
		t.add("position", r.Position)
	}
	return c.show(r, t)
}

func versionFlag(cmd *cobra.Command, name, usage string) *int {
	version := new(int)
	countFlag(cmd, version, name, 0, usage)
	return version
}

func resourceGetCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "get ID", Short: "Show a resource"}
	version := versionFlag(cmd, "version", "show this version, and not the latest")
	channel := cmd.Flags().String("channel", "", "show the version that is active in the channel with this `NAME`")
	cmd.MarkFlagsMutuallyExclusive("version", "channel")
	return remote(cmd, func(ctx context.Context, c *call) error {
		if *channel != "" {
			return c.showResource(c.tenant.Resources().Active(ctx, c.args[0], *channel))
		}
		return c.showResource(c.tenant.Resources().Version(ctx, c.args[0], *version))
	})
}

func resourceListCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "list [TYPE]", Short: "List resources, or find them by a filter",
		Example: `  mortise resource list product --where '{"field": "aspects.price.amount", "range": {"lt": 10}}'`,
	}
	var q mortise.ResourceQuery
	choiceFlag(cmd, &q.Versions, "versions", "which versions of each (default latest)", mortise.LatestVersions, mortise.AllVersions, mortise.ActiveVersions, mortise.DraftVersions)
	choiceFlag(cmd, &q.State, "state", "which resources (default current)", mortise.CurrentResources, mortise.ArchivedResources, mortise.DeletedResources, mortise.AnyResources)
	cmd.Flags().StringVar(&q.Channel, "channel", "", "only the versions that are active in the channel with this `NAME`")
	cmd.Flags().StringArrayVar(&q.Sort, "sort", nil, "sort by this `FIELD`, descending after a -")
	where := cmd.Flags().String("where", "", "a filter: `JSON`, @FILE, or @- for standard input")
	return remoteList(cmd, resourceColumns(), func(ctx context.Context, c *call, p mortise.Paging) (none mortise.Page[mortise.Resource], err error) {
		if *where != "" {
			filter, err := readVariables(cmd, "--where", *where)
			if err == nil {
				err = filter.Decode(&q.Where)
			}
			*where = ""
			if err != nil { // standard input can be read for the first page only
				return none, err
			}
		}
		q.Type = append(c.args, "")[0]
		return c.tenant.Resources().Query(ctx, q, p)
	})
}

// remoteWrite is remote for a command that changes a resource, and then shows it.
func remoteWrite(cmd *cobra.Command, write func(context.Context, *client.Resources, []string) (*mortise.Resource, error)) *cobra.Command {
	wait := cmd.Flags().Bool("wait", false, "wait until its events have started and resumed their instances")
	return remote(cmd, func(ctx context.Context, c *call) error {
		r, err := write(ctx, c.tenant.Resources(), c.args)
		if err := c.showResource(r, err); err != nil || !*wait {
			return err
		}
		return c.tenant.WaitDelivered(ctx, r.Position)
	})
}

// remoteSave is remoteWrite for a command that takes aspects.
func remoteSave(cmd *cobra.Command, save func(context.Context, *client.Resources, []string, mortise.Variables) (*mortise.Resource, error)) *cobra.Command {
	text := cmd.Flags().String("aspects", "", "the aspects: a `JSON` object, @FILE, or @- for standard input")
	return remoteWrite(cmd, func(ctx context.Context, resources *client.Resources, args []string) (*mortise.Resource, error) {
		aspects, err := readVariables(cmd, "--aspects", *text)
		if err != nil {
			return nil, err
		}
		return save(ctx, resources, args, aspects)
	})
}

func resourceCreateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "create TYPE [ID]", Short: "Create a resource"}
	once := idempotencyFlag(cmd)
	return remoteSave(cmd, func(ctx context.Context, resources *client.Resources, args []string, aspects mortise.Variables) (*mortise.Resource, error) {
		if len(args) == 2 && args[1] == "" {
			return nil, usagef("the ID is empty; leave it out to have one made up")
		}
		return resources.Create(once(ctx), args[0], append(args, "")[1], aspects)
	})
}

func baseFlag(cmd *cobra.Command) *int {
	base := versionFlag(cmd, "base-version", "the version that the change was made from (required)")
	_ = cmd.MarkFlagRequired("base-version") // it exists
	return base
}

func resourceUpdateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "update ID", Short: "Add a version, in which the given aspects are replaced"}
	base := baseFlag(cmd)
	return remoteSave(cmd, func(ctx context.Context, resources *client.Resources, args []string, aspects mortise.Variables) (*mortise.Resource, error) {
		return resources.Update(ctx, args[0], *base, aspects)
	})
}

func resourceUpgradeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "upgrade ID", Short: "Add a version on a later version of the type"}
	base, target := baseFlag(cmd), versionFlag(cmd, "type-version", "the version of the type, if not the latest")
	return remoteSave(cmd, func(ctx context.Context, resources *client.Resources, args []string, aspects mortise.Variables) (*mortise.Resource, error) {
		return resources.Upgrade(ctx, args[0], *base, *target, aspects)
	})
}

func channelCommand(use, short, byDefault string, change func(*client.Resources, context.Context, string, string, int) (*mortise.Resource, error)) *cobra.Command {
	cmd := &cobra.Command{Use: use, Short: short}
	version := versionFlag(cmd, "version", "this version, and not "+byDefault)
	return remoteWrite(cmd, func(ctx context.Context, resources *client.Resources, args []string) (*mortise.Resource, error) {
		return change(resources, ctx, args[0], args[1], *version)
	})
}

func resourcePromoteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "promote ID FROM TO", Short: "Move a version from one channel to another"}
	version := versionFlag(cmd, "version", "fail unless the first channel holds this version")
	return remoteWrite(cmd, func(ctx context.Context, resources *client.Resources, args []string) (*mortise.Resource, error) {
		return resources.Promote(ctx, args[0], args[1], args[2], *version)
	})
}

func stateCommand(use, short string, change func(*client.Resources, context.Context, string) (*mortise.Resource, error)) *cobra.Command {
	return remoteWrite(&cobra.Command{Use: use, Short: short}, func(ctx context.Context, resources *client.Resources, args []string) (*mortise.Resource, error) {
		return change(resources, ctx, args[0])
	})
}
