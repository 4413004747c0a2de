package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func searchCommand() *cobra.Command {
	rebuild := &cobra.Command{
		Use: "rebuild", Short: "Make what searches read anew, from the tenant's instances and their history",
		Long: `Make what searches read anew, from the tenant's instances and their history.
You need this only if somebody has changed the tables of search by hand.
Searches go on meanwhile, and it is safe to interrupt and to run again.`,
	}
	return group("search", "Look after the tables that searches read", remote(rebuild, func(ctx context.Context, c *call) error {
		var all mortise.SearchRebuild
		for {
			some, err := c.tenant.RebuildSearch(ctx, all.Next)
			if err != nil {
				return err
			}
			all.Instances, all.Next = all.Instances+some.Instances, some.Next
			if all.Next == "" {
				return c.show(all, table{{"instances", all.Instances}})
			}
		}
	}))
}
