package cli

import (
	"context"
	"fmt"
	"maps"
	"os/user"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func runtimeCommand() *cobra.Command {
	return group("runtime", "Pause, resume and drain",
		remote(&cobra.Command{Use: "status", Short: "Show what is paused, and what runs on the node"}, func(ctx context.Context, c *call) error {
			return c.showStatus(ctx, nil)
		}),
		remoteCluster(&cobra.Command{Use: "ready", Short: "Fail unless the node takes work, as /readyz does; needs no key"}, func(ctx context.Context, c *call) error {
			return c.confirm(c.server.Ping(ctx), "ready")
		}),
		runtimePauseCommand(),
		remote(&cobra.Command{Use: "resume", Short: "Resume the cluster, or with --tenant one tenant"}, func(ctx context.Context, c *call) error {
			if c.cmd.Flags().Changed("tenant") {
				return c.confirm(c.tenant.Resume(ctx), "resumed tenant %s", c.tenant.Name())
			}
			return c.showStatus(ctx, c.server.Resume(ctx))
		}),
		remoteCluster(&cobra.Command{Use: "drain", Short: "Have the node take no new work until it is restarted"}, func(ctx context.Context, c *call) error {
			return c.showStatus(ctx, c.server.Drain(ctx))
		}),
		remoteCluster(&cobra.Command{Use: "nodes", Short: "List the cluster's nodes"}, func(ctx context.Context, c *call) error {
			nodes, err := c.server.Nodes(ctx)
			if err != nil {
				return err
			}
			shown := columns[mortise.Node]{"ID HOST STARTED SEEN", func(n mortise.Node) []any { return []any{n.ID, n.Host, n.Started, n.Seen} }}
			return c.show(mortise.Page[mortise.Node]{Items: nodes}, shown.table(nodes))
		}),
	)
}

func runtimePauseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "pause", Short: "Pause the cluster, or with --tenant one tenant"}
	reason := cmd.Flags().String("reason", "", "`TEXT` that says why")
	return remote(cmd, func(ctx context.Context, c *call) error {
		by := ""
		if me, err := user.Current(); err == nil {
			by = me.Username
		}
		if cmd.Flags().Changed("tenant") {
			return c.confirm(c.tenant.Pause(ctx, *reason, by), "paused tenant %s", c.tenant.Name())
		}
		return c.showStatus(ctx, c.server.Pause(ctx, *reason, by))
	})
}

// showStatus prints the status, unless the change before it failed.
func (c *call) showStatus(ctx context.Context, failure error) error {
	if failure != nil {
		return failure
	}
	s, err := c.server.Status(ctx)
	if err != nil {
		return err
	}
	cluster, node := "running", "ready"
	if s.Paused && s.Since != nil {
		cluster = describePause(mortise.Pause{Reason: s.Reason, By: s.By, Since: *s.Since})
	}
	if s.Draining {
		node = "draining"
	}
	t := table{{"cluster", cluster}}
	for _, tenant := range slices.Sorted(maps.Keys(s.PausedTenants)) {
		t.add("tenant "+tenant, describePause(s.PausedTenants[tenant]))
	}
	t.add("node "+s.Node.String(), node)
	for _, job := range s.Running {
		t.add("job "+job.Key.String(), fmt.Sprintf("%s is running for instance %s of tenant %s", job.Type, job.Instance, job.Tenant))
	}
	return c.show(s, t)
}

func describePause(p mortise.Pause) string {
	text := "paused since " + cell(p.Since)
	if p.By != "" {
		text += " by " + p.By
	}
	if p.Reason != "" {
		text += ": " + p.Reason
	}
	return text
}
