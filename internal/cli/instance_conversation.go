package cli

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func instanceConversationCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "conversation KEY", Short: "Show what an instance's agents and their models said, and the tokens used"}
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		all := mortise.Page[mortise.ModelCall]{Items: []mortise.ModelCall{}}
		for first := true; first || all.Next != ""; first = false {
			page, err := c.tenant.ModelCalls(ctx, key, mortise.Paging{Cursor: all.Next})
			if err != nil {
				return err
			}
			all.Items, all.Next = append(all.Items, page.Items...), page.Next
		}
		if c.asJSON {
			return printJSON(c.out, all)
		}
		var input, output int64
		for _, call := range all.Items {
			printModelCall(c.out, call)
			input, output = input+call.InputTokens, output+call.OutputTokens
		}
		fmt.Fprintf(c.out, "model calls: %d, input tokens: %d, output tokens: %d\n", len(all.Items), input, output)
		return nil
	})
}

func printModelCall(w io.Writer, call mortise.ModelCall) {
	// Further lines are indented, so that no text can pass for another speaker's.
	say := func(who, text string) {
		if text != "" {
			fmt.Fprintf(w, "  %s: %s\n", printable(who, ""), strings.ReplaceAll(printable(text, "\n"), "\n", "\n      "))
		}
	}
	fmt.Fprintf(w, "%s, call %d\n", printable(call.Agent, ""), call.Number)
	if call.Sensitive {
		fmt.Fprintln(w, "  (sensitive)")
		return
	}
	say("system", call.System)
	for _, m := range append(call.Sent, *call.Answer) {
		say(m.Role, m.Text)
		for _, file := range m.Files {
			say("file", file.Name)
		}
		for _, result := range m.Results {
			if result.IsError {
				say("error of "+result.Name, result.Content)
			} else {
				say("result of "+result.Name, result.Content)
			}
		}
		for _, tool := range m.Calls {
			say("calls "+tool.Name, string(tool.Arguments))
		}
	}
}
