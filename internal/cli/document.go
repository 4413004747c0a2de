package cli

import (
	"cmp"
	"context"
	"io"
	"mime"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func documentCommand() *cobra.Command {
	return group("document", "Upload, download and delete the files that variables refer to",
		documentUploadCommand(),
		remote(&cobra.Command{Use: "download ID", Short: "Write a document's content to standard output"}, func(ctx context.Context, c *call) error {
			content, err := c.tenant.OpenDocument(ctx, c.args[0])
			if err != nil {
				return err
			}
			defer content.Close()
			_, err = io.Copy(c.out, content)
			return err
		}),
		remote(&cobra.Command{Use: "delete ID", Short: "Delete a document"}, func(ctx context.Context, c *call) error {
			return c.confirm(c.tenant.DeleteDocument(ctx, c.args[0]), "deleted document %s", c.args[0])
		}),
	)
}

func documentUploadCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "upload FILE", Short: "Store a file, and print the reference for a variable to hold"}
	var u mortise.DocumentUpload
	cmd.Flags().StringVar(&u.ContentType, "content-type", "", "the media `TYPE`, if the file's extension does not tell it")
	cmd.Flags().Var((*keyValue)(&u.Instance), "instance", "delete it with the active instance that has this `KEY`")
	durationFlag(cmd, &u.TTL, "ttl", 0, "delete it after this long")
	return remote(cmd, func(ctx context.Context, c *call) error {
		file, err := os.Open(c.args[0])
		if err != nil {
			return err
		}
		content := io.ReadCloser(file)
		defer content.Close()
		u.Name, u.ContentType = filepath.Base(file.Name()), cmp.Or(u.ContentType, mime.TypeByExtension(filepath.Ext(file.Name())))
		reference, err := c.tenant.UploadDocument(ctx, u, content)
		if err != nil {
			return err
		}
		return printJSON(c.out, reference)
	})
}
