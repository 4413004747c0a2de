package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

// etagFlag adds --if-match, and returns what reads it. A shell strips the quotes
// of a pasted ETag, so they are put back.
func etagFlag(cmd *cobra.Command) func() string {
	etag := cmd.Flags().String("if-match", "", "fail unless it still has this `ETAG`")
	return func() string {
		if *etag == "" || strings.Contains(*etag, `"`) {
			return *etag
		}
		return `"` + *etag + `"`
	}
}

// edit changes a definition. It gets the latest version, whose ETag it writes with.
type edit func(ctx context.Context, c *call, latest *mortise.Definition) (*mortise.Definition, error)

// remoteEdit is a command that edits the definition that its first argument names.
func remoteEdit(cmd *cobra.Command, do edit) *cobra.Command {
	kind, etag := kindFlag(cmd), etagFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		latest, err := c.tenant.Definition(ctx, c.args[0], mortise.OfKind(*kind))
		if err != nil {
			return err
		}
		if etag() != "" {
			latest.ETag = etag()
		}
		return c.showDefinition(do(ctx, c, latest))
	})
}

func definitionPutCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "put ID FILE", Short: "Save a document as a draft",
		Long: `Save a document as the draft of a definition. If the definition exists, give the
ETag that "definition get" showed with the document that you edited. The save
then fails if anybody has changed the definition since.`,
	}
	kind, etag := kindFlag(cmd), etagFlag(cmd)
	keep := cmd.Flags().Bool("keep", false, "add a version, and keep the draft before it")
	return remote(cmd, func(ctx context.Context, c *call) error {
		id := c.args[0]
		document, err := readInput(cmd, c.args[1])
		if err != nil {
			return err
		}
		if etag() != "" && *keep {
			return c.showDefinition(c.tenant.AddDraft(ctx, id, etag(), document, mortise.OfKind(*kind)))
		}
		if etag() != "" {
			return c.showDefinition(c.tenant.SaveDraft(ctx, id, etag(), document, mortise.OfKind(*kind)))
		}
		created, err := c.tenant.CreateDraft(ctx, id, document)
		if errors.Is(err, mortise.ErrPreconditionFailed) {
			return errors.New(id + ` exists; give --if-match the ETag from "definition get", so that nobody's edit is lost`)
		}
		return c.showDefinition(created, err)
	})
}

func definitionEditCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "edit ID", Short: "Change a definition's name, description or labels"}
	name, description := cmd.Flags().String("name", "", "the new `NAME`"), cmd.Flags().String("description", "", "the new `TEXT`")
	set := labelFlag(cmd, "set this label")
	remove := cmd.Flags().StringArray("remove-label", nil, "remove the label with this `NAME`; may be repeated")
	cmd.MarkFlagsOneRequired("name", "description", "label", "remove-label")
	return remoteEdit(cmd, func(ctx context.Context, c *call, d *mortise.Definition) (*mortise.Definition, error) {
		m := mortise.DefinitionMetadata{Labels: map[string]string{}}
		maps.Copy(m.Labels, d.Labels)
		maps.Copy(m.Labels, set)
		for _, label := range *remove {
			delete(m.Labels, label)
		}
		if cmd.Flags().Changed("name") {
			m.Name = name
		}
		if cmd.Flags().Changed("description") {
			m.Description = description
		}
		return c.tenant.SetDefinitionMetadata(ctx, d.ID, d.ETag, m, mortise.OfKind(d.Kind))
	})
}

func labelFlag(cmd *cobra.Command, usage string) map[string]string {
	labels := map[string]string{}
	cmd.Flags().Func("label", "`NAME=VALUE`: "+usage+"; may be repeated", func(text string) error {
		name, value, found := strings.Cut(text, "=")
		if !found {
			return errors.New("want NAME=VALUE")
		}
		labels[name] = value
		return nil
	})
	return labels
}

func definitionPublishCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "publish ID", Short: "Have new instances start on the latest version"}
	return remoteEdit(cmd, func(ctx context.Context, c *call, d *mortise.Definition) (*mortise.Definition, error) {
		return c.tenant.PublishDefinition(ctx, d.ID, d.ETag, mortise.OfKind(d.Kind))
	})
}

func definitionRetractCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "retract ID", Short: "Leave a definition without a published version"}
	return remoteEdit(cmd, func(ctx context.Context, c *call, d *mortise.Definition) (*mortise.Definition, error) {
		return c.tenant.RetractDefinition(ctx, d.ID, d.ETag, mortise.OfKind(d.Kind))
	})
}

func definitionRevertCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "revert ID VERSION", Short: "Save an earlier version's document as the draft"}
	return remoteEdit(cmd, func(ctx context.Context, c *call, d *mortise.Definition) (*mortise.Definition, error) {
		version, err := parseVersion(c.args[1])
		if err != nil {
			return nil, err
		}
		return c.tenant.RevertDefinition(ctx, d.ID, d.ETag, version, mortise.OfKind(d.Kind))
	})
}

func definitionDeleteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "delete ID VERSION", Short: "Delete a version on which no instance runs"}
	kind := kindFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		version, err := parseVersion(c.args[1])
		if err != nil {
			return err
		}
		return c.confirm(c.tenant.DeleteDefinitionVersion(ctx, c.args[0], version, mortise.OfKind(*kind)), "deleted version %d of %s", version, c.args[0])
	})
}

func definitionDeleteAllCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "delete-all ID", Short: "Delete all versions of a definition on which no instance runs"}
	kind, etag := kindFlag(cmd), etagFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		latest, err := c.tenant.Definition(ctx, c.args[0], mortise.OfKind(*kind))
		if err != nil {
			return err
		}
		err = c.tenant.DeleteDefinition(ctx, latest.ID, cmp.Or(etag(), latest.ETag), mortise.OfKind(latest.Kind))
		return c.confirm(err, "deleted %s %s", latest.Kind, latest.ID)
	})
}

func parseVersion(text string) (int, error) {
	version, err := strconv.Atoi(text)
	if err != nil || version < 1 {
		return 0, usagef("%q is not a version, which counts from 1", text)
	}
	return version, nil
}
