package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func webhookCommand() *cobra.Command {
	shown := columns[mortise.Webhook]{"PATH SIGNATURE SECRET MESSAGE CLOSED", func(w mortise.Webhook) []any {
		return []any{w.Path, w.Signature, w.Secret, w.Message, w.Closed}
	}}
	return group("webhook", "Find the webhooks of published processes",
		remoteList(&cobra.Command{Use: "list", Short: "List webhooks by process"}, shown,
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Webhook], error) {
				return c.tenant.Webhooks(ctx, p)
			}),
	)
}
