package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/sleep"
)

// exportEvery is how often a follower asks for more.
const exportEvery = time.Second

func exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export", Short: "Print the history of all instances, as JSON Lines",
		Long: `Print the history of all instances as JSON Lines, each entry once. Every line has a
cursor from which an export goes on. With --output, the command appends to a file
and goes on from its last line, also after it was killed.`,
		Example: `  mortise export --follow --output history.jsonl`,
	}
	var req mortise.ExportRequest
	cmd.Flags().StringVar(&req.Cursor, "cursor", "", "go on after the line with this `CURSOR`")
	cmd.Flags().BoolVar(&req.SkipDeleted, "skip-deleted", false, "pass over what retention has deleted so far")
	follow := cmd.Flags().Bool("follow", false, "wait for more, and outlast a server that restarts")
	output := cmd.Flags().String("output", "", "append to this `FILE`, and go on from its last line")
	return remote(cmd, func(ctx context.Context, c *call) error {
		if *output == "" {
			return c.export(ctx, req, *follow, c.out)
		}
		file, last, err := openExport(*output)
		if err != nil {
			return err
		}
		if last != "" && req.Cursor != "" {
			return errors.Join(usagef("%s says where to go on; leave out --cursor, or name a new file", *output), file.Close())
		}
		req.Cursor = cmp.Or(last, req.Cursor)
		return errors.Join(c.export(ctx, req, *follow, file), file.Sync(), file.Close())
	})
}

func (c *call) export(ctx context.Context, req mortise.ExportRequest, follow bool, w io.Writer) error {
	buffered := bufio.NewWriter(w)
	out := json.NewEncoder(buffered)
	out.SetEscapeHTML(false)
	for reached, failing := false, false; ; {
		var failure error
		for entry, err := range c.tenant.ExportHistory(ctx, req) {
			failure = err
			if err != nil {
				break
			}
			if err := out.Encode(entry); err != nil {
				return err
			}
			req, reached = mortise.ExportRequest{Cursor: entry.Cursor}, true
		}
		switch err := buffered.Flush(); {
		case err != nil:
			return err
		case errors.Is(failure, mortise.ErrCursorExpired):
			return fmt.Errorf("%w (--skip-deleted)", failure)
		case follow && ctx.Err() != nil: // the user has seen enough
			return nil
		case !follow || failure != nil && (!reached || !isPassing(failure)):
			return failure
		case failure != nil && !failing:
			fmt.Fprintf(c.cmd.ErrOrStderr(), "the export waits, and will go on: %v\n", failure)
		}
		reached, failing = true, failure != nil
		_ = sleep.For(ctx, exportEvery) // the next round notices an ended context
	}
}

// isPassing reports whether a server that restarts or is overloaded explains an error.
func isPassing(err error) bool {
	switch mortise.CodeOf(err) {
	case mortise.ErrInternal, mortise.ErrStoreUnavailable, mortise.ErrDraining, mortise.ErrBacklogFull:
		return true
	}
	return false
}
