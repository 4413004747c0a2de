package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func incidentCommand() *cobra.Command {
	return group("incident", "List and resolve incidents",
		incidentListCommand(),
		remoteAction("resolve KEY", "Try again what failed", "resolved incident", (*client.Tenant).ResolveIncident),
	)
}

func incidentListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List incidents: by default the open ones, oldest first"}
	var f mortise.IncidentFilter
	placeFlags(cmd, &f.Instance, &f.Process, &f.Element)
	cmd.Flags().StringVar(&f.Code, "code", "", "only those with this `CODE`")
	choiceFlag(cmd, &f.State, "state", "only those in this state (default open)", mortise.IncidentOpen, mortise.IncidentResolved, mortise.IncidentCanceled)
	rangeFlags(cmd, &f.Since, &f.Until)
	paging := pagingFlags(cmd, 50)
	return remote(cmd, func(ctx context.Context, c *call) error {
		shown := columns[mortise.Incident]{"KEY INSTANCE PROCESS ELEMENT CODE MESSAGE", func(i mortise.Incident) []any {
			return []any{i.Key, i.Instance, i.Process, i.Element, i.Code, i.Message}
		}}
		if f.State != "" && f.State != mortise.IncidentOpen {
			shown = columns[mortise.Incident]{"KEY INSTANCE PROCESS ELEMENT CODE RAISED ENDED BY MESSAGE", func(i mortise.Incident) []any {
				return []any{i.Key, i.Instance, i.Process, i.Element, i.Code, i.Created, i.Resolved, i.ResolvedBy, i.Message}
			}}
		}
		return showList(ctx, c, paging(), shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Incident], error) {
			return c.tenant.Incidents(ctx, f, p)
		})
	})
}
