package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func incidentCommand() *cobra.Command {
	list := &cobra.Command{Use: "list", Short: "List open incidents, oldest first"}
	var f mortise.IncidentFilter
	placeFlags(list, &f.Instance, &f.Process, &f.Element)
	list.Flags().StringVar(&f.Code, "code", "", "only those with this `CODE`")
	shown := columns[mortise.Incident]{"KEY INSTANCE PROCESS ELEMENT CODE MESSAGE", func(i mortise.Incident) []any {
		return []any{i.Key, i.Instance, i.Process, i.Element, i.Code, i.Message}
	}}
	return group("incident", "List and resolve incidents",
		remoteList(list, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Incident], error) {
			return c.tenant.Incidents(ctx, f, p)
		}),
		remoteAction("resolve KEY", "Try again what failed", "resolved incident", (*client.Tenant).ResolveIncident),
	)
}
