package cli

import (
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func resourceTypeCommand() *cobra.Command {
	shown := columns[mortise.ResourceType]{"NAME VERSION TENANT SINGLETON ASPECTS", func(t mortise.ResourceType) []any {
		return []any{t.Name, t.Version, t.Tenant, t.Singleton, slices.Sorted(maps.Keys(t.Aspects))}
	}}
	get := &cobra.Command{Use: "get NAME", Short: "Print a type as JSON"}
	version := versionFlag(get, "version", "print this version, and not the latest")
	put := &cobra.Command{
		Use: "put NAME JSON", Short: "Add a version of a type: JSON, @FILE, or @- for standard input",
		Example: `  mortise resource type put product '{"aspects": {"price": {"type": "number"}}}'`,
	}
	return group("type", "Read and define resource types",
		remoteList(&cobra.Command{Use: "list", Short: "List the latest version of each type"}, shown,
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.ResourceType], error) {
				return c.tenant.Resources().Types(ctx, p)
			}),
		remote(get, func(ctx context.Context, c *call) error {
			t, err := c.tenant.Resources().Type(ctx, c.args[0], *version)
			if err != nil {
				return err
			}
			return printJSON(c.out, t)
		}),
		remote(put, func(ctx context.Context, c *call) error {
			spec, err := readVariables(put, "the type", c.args[1])
			if err != nil {
				return err
			}
			// The text goes as it is, so that the server can refuse a misspelt field.
			var t mortise.ResourceType
			if err := c.tenant.Do(ctx, http.MethodPut, "/resource-types/"+url.PathEscape(c.args[0]), spec, &t); err != nil {
				return err
			}
			return c.show(t, shown.table([]mortise.ResourceType{t}))
		}),
	)
}
