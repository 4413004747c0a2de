package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func stepCommand() *cobra.Command {
	return group("step", "List the steps of a workflow function, and have them done again",
		stepListCommand(),
		remoteAction("retry KEY", "Have a step that waits for a try, or has led to an incident, done again now", "retried step", (*client.Tenant).RetryStep),
		stepCopyCommand(),
	)
}

func stepListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list INSTANCE", Short: "List an instance's steps, oldest first"}
	shown := columns[mortise.StepRun]{"KEY KIND NAME BRANCH STATE TRIES STARTED OUTCOME", func(s mortise.StepRun) []any {
		return []any{s.Key, s.Kind, s.Name, s.Branch, s.State, len(s.Tries), s.Started, cmp.Or(s.Error, fmt.Sprintf("%.60s", s.Result))}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (page mortise.Page[mortise.StepRun], _ error) {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return page, usageError{err}
		}
		return c.tenant.Steps(ctx, key, p)
	})
}

func stepCopyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "copy KEY", Short: "Start a copy of an instance that does this step and the later ones anew"}
	businessID := cmd.Flags().String("business-id", "", "give the copy this `ID` in place of the original's")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		started, err := c.tenant.StartFromStep(ctx, key, *businessID)
		switch {
		case err != nil:
			return err
		case c.asJSON:
			return printJSON(c.out, started)
		}
		return c.confirm(nil, "started instance %s", started.Key)
	})
}
