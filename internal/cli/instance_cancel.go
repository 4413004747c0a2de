package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func instanceCancelCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "cancel KEY", Short: "Cancel an instance and those that it has called"}
	var how mortise.Cancellation
	cmd.Flags().BoolVar(&how.Compensate, "compensate", false, "first run the compensation handlers of what has completed")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		err := c.tenant.CancelWith(ctx, key, how)
		if how.Compensate {
			return c.confirm(err, "instance %s ends as canceled once its compensation has run", key)
		}
		return c.confirm(err, "canceled instance %s", key)
	})
}
