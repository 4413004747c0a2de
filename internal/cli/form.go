package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/api/operations"
)

func taskSubmitCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "submit KEY", Short: "Complete a task with changes, which are merged and checked against its form",
		Example: `  mortise task submit 42 --changes '[{"path": ["order", "total"], "from": 40, "to": 45}]'`,
	}
	text := cmd.Flags().String("changes", "[]", "a `JSON` list of objects with path, from and to, @FILE, or @- for standard input")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		data, _, err := readJSON(cmd, "--changes", *text)
		if err != nil {
			return err
		}
		var body operations.Submit
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&body.Changes); err != nil {
			return fmt.Errorf("--changes must be a list of objects with path, from and to: %w", err)
		}
		answer, err := c.tenant.SubmitTask(ctx, key, body.Decoded())
		if err != nil {
			return err
		}
		if answer.Pending {
			return c.show(answer, table{{fmt.Sprintf("task %s waits for its listeners", key)}})
		}
		return c.show(answer, table{{fmt.Sprintf("completed task %s", key)}})
	})
}

func startFormCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "start-form PROCESS", Short: "Print the start form of a published process"}
	return remote(cmd, func(ctx context.Context, c *call) error {
		form, err := c.tenant.StartForm(ctx, c.args[0])
		if err != nil {
			return err
		}
		if form == nil {
			return fmt.Errorf("process %q has no start form", c.args[0])
		}
		return printJSON(c.out, form)
	})
}
