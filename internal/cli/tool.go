package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func toolCommand() *cobra.Command {
	shown := columns[mortise.ProcessTool]{"PROCESS DESCRIPTION", func(t mortise.ProcessTool) []any { return []any{t.Process, t.Description} }}
	return group("tool", "Find the processes that assistants may start at /mcp",
		remoteList(&cobra.Command{Use: "list", Short: "List the processes that are tools"}, shown,
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.ProcessTool], error) {
				return c.tenant.ProcessTools(ctx, p)
			}),
	)
}
