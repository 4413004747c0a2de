package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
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
	isNew := put.Flags().Bool("new", false, "refuse if a type has that name")
	base := versionFlag(put, "base-version", "refuse unless this is the latest version")
	put.MarkFlagsMutuallyExclusive("new", "base-version")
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
			spec, err := readSpec(put, c.args[1])
			if err != nil {
				return err
			}
			var t *mortise.ResourceType
			switch resources := c.tenant.Resources(); {
			case *isNew:
				t, err = resources.CreateType(ctx, c.args[0], spec)
			case *base != 0:
				t, err = resources.UpdateType(ctx, c.args[0], *base, spec)
			default:
				t, err = resources.PutType(ctx, c.args[0], spec)
			}
			if err != nil {
				return err
			}
			return c.show(t, shown.table([]mortise.ResourceType{*t}))
		}),
	)
}

// readSpec refuses a misspelt field, which would otherwise be dropped on the way.
func readSpec(cmd *cobra.Command, argument string) (spec mortise.ResourceSpec, err error) {
	text, err := readVariables(cmd, "the type", argument)
	if err != nil {
		return spec, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&spec); err != nil {
		return spec, fmt.Errorf("the type cannot be read: %w", err)
	}
	return spec, nil
}
