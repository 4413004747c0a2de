package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "audit", Short: "List who changed what, newest first"}
	var (
		f    mortise.AuditFilter
		last time.Duration
	)
	cmd.Flags().StringVar(&f.Actor, "actor", "", "only the changes by this `NAME`")
	cmd.Flags().StringVar(&f.Action, "action", "", "only the calls of the operation with this `ID`")
	cmd.Flags().StringVar(&f.Target, "target", "", "only the calls whose path starts with this `TEXT`")
	durationFlag(cmd, &last, "last", 0, "only the changes of this long a time")
	cluster := cmd.Flags().Bool("cluster", false, "list the changes to the cluster and to every tenant")
	shown := columns[mortise.AuditEntry]{"TIME TENANT ACTOR ACTION TARGET RESULT DETAIL", func(e mortise.AuditEntry) []any {
		return []any{e.Time, e.Tenant, e.Actor, e.Action, e.Target, e.Result, e.Detail}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.AuditEntry], error) {
		if last > 0 && f.Since.IsZero() {
			f.Since = time.Now().Add(-last)
		}
		if *cluster {
			return c.server.Audit(ctx, f, p)
		}
		return c.tenant.Audit(ctx, f, p)
	})
}

func whoamiCommand() *cobra.Command {
	return remoteCluster(&cobra.Command{Use: "whoami", Short: "Show whom the server takes you for"}, func(ctx context.Context, c *call) error {
		caller, err := c.server.Caller(ctx)
		if err != nil {
			return err
		}
		t := table{{"name", caller.Name}, {"roles", grantNames(caller.Grants)}}
		t.addSet("credential", caller.Credential)
		return c.show(caller, t)
	})
}
