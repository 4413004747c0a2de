package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
)

func kvCommand() *cobra.Command {
	return group("kv", "Read and write the key-value store",
		kvListCommand(),
		remote(&cobra.Command{Use: "get KEY", Short: "Print a value; with --json, its whole entry"}, func(ctx context.Context, c *call) error {
			entry, err := c.tenant.KV().Get(ctx, c.args[0])
			if err != nil {
				return err
			}
			if c.asJSON {
				return printJSON(c.out, entry)
			}
			return printJSON(c.out, entry.Value)
		}),
		kvPutCommand(),
		remote(&cobra.Command{Use: "move FROM TO", Short: "Give an entry a key that is not taken"}, func(ctx context.Context, c *call) error {
			return c.showWritten(c.tenant.KV().Move(ctx, c.args[0], c.args[1]))
		}),
		kvDeleteCommand(),
		kvImportCommand(),
		kvExportCommand(),
	)
}

func kvListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list [PREFIX]", Short: "List entries by key"}
	shown := columns[mortise.KVEntry]{"KEY TENANT EXPIRES VALUE", func(e mortise.KVEntry) []any { return []any{e.Key, e.Tenant, e.Expires, e.Value} }}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.KVEntry], error) {
		return c.tenant.KV().List(ctx, append(c.args, "")[0], p)
	})
}

func kvPutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "put KEY JSON", Short: "Store a value: JSON, @FILE, or @- for standard input",
		Example:     `  mortise kv put leader '"node-1"' --if-absent --ttl 30s`,
		Annotations: map[string]string{signedArguments: "true"},
	}
	var ttl time.Duration
	durationFlag(cmd, &ttl, "ttl", 0, "let the entry expire after this long")
	etag, ifAbsent := etagFlag(cmd), cmd.Flags().Bool("if-absent", false, "fail if the key is taken")
	cmd.MarkFlagsMutuallyExclusive("if-match", "if-absent")
	return remote(cmd, func(ctx context.Context, c *call) error {
		data, _, err := readJSON(cmd, "the value", c.args[1])
		kv, key, value := c.tenant.KV(), c.args[0], json.RawMessage(data)
		switch {
		case err != nil:
			return err
		case *ifAbsent:
			return c.showWritten(kv.Insert(ctx, key, value, ttl))
		case etag() != "":
			return c.showWritten(kv.CompareAndSwap(ctx, key, etag(), value, ttl))
		default:
			return c.showWritten(kv.Put(ctx, key, value, ttl))
		}
	})
}

func (c *call) showWritten(entry *mortise.KVEntry, err error) error {
	if err != nil {
		return err
	}
	return c.show(entry, table{{"key", entry.Key}, {"etag", entry.ETag}})
}

func kvDeleteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "delete KEY", Short: "Delete an entry; of several callers, only the one that removed it succeeds"}
	etag := etagFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		key := c.args[0]
		if etag() != "" {
			return c.confirm(c.tenant.KV().CompareAndDelete(ctx, key, etag()), "deleted %s", key)
		}
		deleted, err := c.tenant.KV().TryDelete(ctx, key)
		if err == nil && !deleted {
			err = fmt.Errorf("tenant %s has no entry %q", c.tenant.Name(), key)
		}
		return c.confirm(err, "deleted %s", key)
	})
}

func kvImportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "import FILE", Short: "Store JSON Lines of {key, value, tenant} in a database, all or none", Args: arguments,
		Long: `Store JSON Lines of {key, value, tenant} in a database, with no server. A null,
missing or empty tenant means "default". If any line is bad, nothing is stored.`,
	}
	url, bounds, asJSON := databaseFlag(cmd, defaultDatabase), limitFlags(cmd, "max-payload-bytes", "max-identifier-bytes", "max-nesting"), jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		lines, err := openInput(cmd, args[0])
		if err != nil {
			return err
		}
		defer lines.Close()
		return withEngine(cmd.Context(), openCurrent, *url, quietLogger(cmd), func(engine *mortise.Engine) error {
			n, err := engine.ImportKV(cmd.Context(), lines)
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if *asJSON {
				return printJSON(cmd.OutOrStdout(), map[string]int{"imported": n})
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), n, "imported")
			return err
		}, engine.Manual, mortise.WithLimits(*bounds))
	}
	return cmd
}

func kvExportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export", Short: "Print every tenant's entries in a database, as JSON Lines", Args: arguments}
	url := databaseFlag(cmd, defaultDatabase)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := requireDatabase(*url); err != nil {
			return err
		}
		return withEngine(cmd.Context(), openCurrent, *url, quietLogger(cmd), func(engine *mortise.Engine) error {
			_, err := engine.ExportKV(cmd.Context(), cmd.OutOrStdout())
			return err
		}, engine.Manual)
	}
	return cmd
}
