package cli

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func secretCommand() *cobra.Command {
	shown := columns[mortise.Secret]{"NAME UPDATED ENCRYPTED", func(s mortise.Secret) []any { return []any{s.Name, s.Updated, s.Encrypted} }}
	return group("secret", "Store the secrets of HTTP tasks and webhooks",
		remoteList(&cobra.Command{Use: "list", Short: "List the names of secrets; no command prints a value"}, shown,
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Secret], error) {
				return c.tenant.Secrets(ctx, p)
			}),
		secretPutCommand(),
		remote(&cobra.Command{Use: "delete NAME", Short: "Delete a secret"}, func(ctx context.Context, c *call) error {
			return c.confirm(c.tenant.DeleteSecret(ctx, c.args[0]), "deleted %s", c.args[0])
		}),
		remoteCluster(&cobra.Command{Use: "reencrypt", Short: "Encrypt every tenant's secrets with the server's first key"}, func(ctx context.Context, c *call) error {
			n, err := c.server.ReencryptSecrets(ctx)
			if err != nil {
				return err
			}
			return c.show(map[string]int{"secrets": n}, table{{n, "encrypted"}})
		}),
	)
}

func secretPutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "put NAME [FILE]", Short: "Store a secret from a file, or from standard input",
		Long: `Store a secret from a file, or from standard input, without its last line end.
The value is never an argument, which the shell's history would keep.`,
		Example: `  printenv SHOP_TOKEN | mortise secret put SHOP_TOKEN`,
	}
	return remote(cmd, func(ctx context.Context, c *call) error {
		data, err := readText(cmd, append(c.args, "-")[1])
		if err != nil {
			return err
		}
		if !utf8.Valid(data) {
			return fmt.Errorf("the value of secret %s is not UTF-8 text; encode it in Base64", c.args[0])
		}
		value := strings.TrimSuffix(strings.TrimSuffix(string(data), "\n"), "\r")
		return c.confirm(c.tenant.PutSecret(ctx, c.args[0], value), "stored %s", c.args[0])
	})
}
