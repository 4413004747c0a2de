package cli

import (
	"context"
	"fmt"
	"os"
	"os/user"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/scenario"
	"github.com/mortise-engine/mortise/internal/service/auth"
)

// keyring is an engine, or a client of one.
type keyring interface {
	CreateAPIKey(context.Context, mortise.APIKeyRequest) (*mortise.APIKey, error)
	APIKeys(context.Context, mortise.Paging) (mortise.Page[mortise.APIKey], error)
	RevokeAPIKey(context.Context, string) error
}

func keyCommand() *cobra.Command {
	return group("key", "Create, list and revoke API keys", keyCreateCommand(), keyListCommand(), keyRevokeCommand())
}

// onKeyring makes cmd work on a database, or through a server if one is named.
// Action is its name in the audit trail.
func onKeyring(cmd *cobra.Command, action string, run func(context.Context, *call, keyring) error) *cobra.Command {
	url, asJSON := databaseFlag(cmd, defaultDatabase), jsonFlag(cmd)
	var target connection
	cmd.Flags().StringVar(&target.server, "server", "", "go through the server at this `URL`, in place of --db")
	cmd.Flags().StringVar(&target.key, "key", "", "an administrator's `KEY`, for --server; prefer MORTISE_KEY")
	cmd.Args = arguments
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c := &call{cmd: cmd, args: args, out: cmd.OutOrStdout(), asJSON: *asJSON}
		// A server on the command line beats a database in the environment.
		if target.server != "" && (!cmd.Flags().Changed("db") || *url == os.Getenv("MORTISE_DB") && target.server != os.Getenv("MORTISE_SERVER")) {
			server, err := target.open()
			if err != nil {
				return err
			}
			return target.explain(run(cmd.Context(), c, server))
		}
		if err := requireDatabase(*url); err != nil {
			if cmd.Name() != "create" {
				return err
			}
			// Whoever has a key has a database elsewhere, whose servers would refuse a key from a new one.
			if target.key != "" && !cmd.Flags().Changed("db") {
				return usagef("there is no %s in this folder; name the server that your key is for with --server, or a database with --db",
					strings.TrimPrefix(*url, "sqlite:"))
			}
		}
		return withEngine(cmd.Context(), openCurrent, *url, quietLogger(cmd), func(engine *mortise.Engine) error {
			act := mortise.AuditInfo{Actor: "unknown", Credential: "database", Action: action}
			if account, err := user.Current(); err == nil {
				act.Actor = account.Username
			}
			return run(mortise.WithAudit(cmd.Context(), act), c, engine)
		}, engine.Manual)
	}
	return cmd
}

func keyCreateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "create",
		Short: "Create an API key, and print it",
		Long: `Create an API key, and print it. It is shown only now, since only its hash is stored.
From the first key on, every server on the database asks for credentials.`,
		Example: `  export MORTISE_KEY=$(mortise key create --role admin)
  mortise key create --role worker --tenant acme --name billing --expires P90D
  mortise key create --role clerk --name ann --group sales --group support`,
	}
	var (
		req      mortise.APIKeyRequest
		lifetime time.Duration
	)
	choiceFlag(cmd, &req.Role, "role", "what the key may do",
		mortise.RoleClerk, mortise.RoleViewer, mortise.RoleWorker, mortise.RoleEditor, mortise.RoleOperator, mortise.RoleMonitor, mortise.RoleAdmin)
	cmd.Flags().StringArrayVar(&req.Tenants, "tenant", nil, "the `NAME` of a tenant in which the role holds; may be repeated (default \"default\")")
	cmd.Flags().StringVar(&req.Name, "name", "", "the `NAME` that the audit trail shows, and that a clerk's tasks are assigned to")
	cmd.Flags().StringArrayVar(&req.Groups, "group", nil, "a `GROUP` of the person, to which tasks are offered; may be repeated")
	cmd.Flags().StringArrayVar(&req.Secrets, "secret", nil, "the `NAME` of a secret that a worker with the key gets in its jobs' inputs; may be repeated")
	durationFlag(cmd, &lifetime, "expires", 0, "how long the key lasts; until it is revoked if left out")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if req.Role == "" {
			return usagef("--role is missing")
		}
		if req.Role == mortise.RoleClerk && req.Name == "" {
			return usagef("--name is missing, which a clerk needs")
		}
		for _, tenant := range req.Tenants {
			if _, err := auth.NewGrant(limits.Default(), auth.Role(req.Role), tenant); err != nil {
				return usagef("--tenant: %w", err)
			}
		}
		return nil
	}
	return onKeyring(cmd, "createKey", func(ctx context.Context, c *call, keys keyring) error {
		if lifetime > 0 {
			req.Expires = time.Now().Add(lifetime)
		}
		key, err := keys.CreateAPIKey(ctx, req)
		if err != nil {
			return err
		}
		return c.show(key, table{{key.Secret}})
	})
}

func keyListCommand() *cobra.Command {
	shown := columns[mortise.APIKey]{"ID NAME ROLES CREATED EXPIRES REVOKED GROUPS SECRETS", func(k mortise.APIKey) []any {
		return []any{k.ID, k.Name, grantNames(k.Grants), k.Created, k.Expires, k.Revoked, k.Groups, k.Secrets}
	}}
	cmd := &cobra.Command{Use: "list", Short: "List all API keys, oldest first"}
	return onKeyring(cmd, "", func(ctx context.Context, c *call, keys keyring) error {
		page, err := scenario.JoinPages(ctx, func(ctx context.Context, keys keyring, p mortise.Paging) (mortise.Page[mortise.APIKey], error) {
			return keys.APIKeys(ctx, p)
		}, keys, mortise.Paging{})
		if err != nil {
			return err
		}
		return c.show(page, shown.table(page.Items))
	})
}

func keyRevokeCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "revoke ID", Short: "Revoke an API key on every server"}
	return onKeyring(cmd, "revokeKey", func(ctx context.Context, c *call, keys keyring) error {
		// Whoever finds a leaked key has the key itself, which holds its id.
		id, _, _ := strings.Cut(strings.TrimPrefix(c.args[0], auth.KeyPrefix), "_")
		return c.confirm(keys.RevokeAPIKey(ctx, id), "revoked key %s", id)
	})
}

func grantNames(grants []mortise.Grant) []string {
	names := make([]string, len(grants))
	for i, g := range grants {
		names[i] = string(g.Role)
		if g.Tenant != "" {
			names[i] = fmt.Sprintf("%s:%s", g.Role, g.Tenant)
		}
	}
	return names
}
