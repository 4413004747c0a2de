package cli

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func deployCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "deploy FILE...", Short: "Publish BPMN, DMN and form files",
		Long: "Publish BPMN, DMN and form files: all of them, or none. The same bytes again add no version.\nThe bytes of a replaced or retracted version are published again.",
	}
	shown := columns[mortise.Definition]{"ID KIND VERSION", func(d mortise.Definition) []any { return []any{d.ID, d.Kind, d.Version} }}
	return remote(cmd, func(ctx context.Context, c *call) error {
		documents, err := readDocuments(cmd, c.args)
		if err != nil {
			return err
		}
		for i := range documents {
			documents[i].Name = filepath.Base(documents[i].Name)
		}
		deployment, err := c.tenant.Deploy(mortise.WithRollback(ctx), documents...)
		if err != nil {
			return err
		}
		printWarnings(cmd.ErrOrStderr(), deployment.Warnings, "")
		return c.show(deployment, shown.table(deployment.Definitions))
	})
}

func definitionCommand() *cobra.Command {
	return group("definition", "List, edit and publish definitions",
		definitionListCommand(),
		startableCommand(),
		startFormCommand(),
		definitionVersionsCommand(),
		definitionGetCommand(),
		definitionPutCommand(),
		definitionEditCommand(),
		definitionPublishCommand(),
		definitionRetractCommand(),
		definitionRevertCommand(),
		definitionDeleteCommand(),
		definitionDeleteAllCommand(),
		definitionExportCommand(),
		definitionImportCommand(),
	)
}

func kindFlag(cmd *cobra.Command) *mortise.DefinitionKind {
	kind := new(mortise.DefinitionKind)
	choiceFlag(cmd, kind, "kind", "only a definition of this kind", mortise.KindProcess, mortise.KindDecision, mortise.KindForm)
	return kind
}

func definitionListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List the latest version of each definition"}
	kind := kindFlag(cmd)
	search := cmd.Flags().String("search", "", "only those whose id or name contains this `TEXT`")
	labels := labelFlag(cmd, "only those with this label")
	shown := columns[mortise.Definition]{"ID KIND LATEST PUBLISHED TENANT NAME", func(d mortise.Definition) []any {
		return []any{d.ID, d.Kind, d.Version, publishedVersion(d), d.Tenant, d.Name}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
		return c.tenant.Definitions(ctx, mortise.DefinitionFilter{Kind: *kind, Search: *search, Labels: labels}, p)
	})
}

func publishedVersion(d mortise.Definition) any {
	if d.PublishedVersion == 0 {
		return "none"
	}
	return d.PublishedVersion
}

func definitionVersionsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "versions ID", Short: "List a definition's versions, newest first"}
	kind := kindFlag(cmd)
	shown := columns[mortise.Definition]{"VERSION PUBLISHED DRAFT CREATED TAG NAME", func(d mortise.Definition) []any {
		return []any{d.Version, d.Published, d.Draft, d.Created, d.VersionTag, d.Name}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Definition], error) {
		return c.tenant.DefinitionVersions(ctx, c.args[0], p, mortise.OfKind(*kind))
	})
}

func definitionGetCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "get ID", Short: "Show a definition with its ETag, and save its document"}
	var version int
	kind := kindFlag(cmd)
	countFlag(cmd, &version, "version", 0, "show this version in place of the latest")
	output := cmd.Flags().StringP("output", "o", "", "write the document to this `FILE`; - prints it, and nothing else")
	return remote(cmd, func(ctx context.Context, c *call) error {
		d, err := c.tenant.DefinitionVersion(ctx, c.args[0], version, mortise.OfKind(*kind))
		switch {
		case err != nil:
		case *output == "-":
			_, err = c.out.Write(d.Document)
			return err
		case *output != "":
			err = os.WriteFile(*output, d.Document, 0o666)
		}
		return c.showDefinition(d, err)
	})
}

func (c *call) showDefinition(d *mortise.Definition, err error) error {
	if err != nil {
		return err
	}
	t := table{{"id", d.ID}, {"kind", d.Kind}, {"tenant", d.Tenant}, {"version", d.Version}}
	t.addSet("draft", d.Draft)
	t.add("published", publishedVersion(*d))
	t.addSet("name", d.Name)
	t.addSet("description", d.Description)
	for _, name := range slices.Sorted(maps.Keys(d.Labels)) {
		t.add("label", name+"="+d.Labels[name])
	}
	t.addSet("etag", d.ETag)
	return c.show(d, t)
}

func definitionExportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "export ID", Short: "Print a definition with all its versions, as JSON"}
	kind := kindFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		archive, err := c.tenant.ExportDefinition(ctx, c.args[0], mortise.OfKind(*kind))
		if err == nil {
			_, err = c.out.Write(archive)
		}
		return err
	})
}

func definitionImportCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "import FILE", Short: "Add the versions of an export, and overwrite nothing"}
	return remote(cmd, func(ctx context.Context, c *call) error {
		archive, err := readInput(cmd, c.args[0])
		if err != nil {
			return err
		}
		return c.showDefinition(c.tenant.ImportDefinition(ctx, archive))
	})
}
