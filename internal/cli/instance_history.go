package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func instanceHistoryCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "history KEY", Short: "List what happened to an instance, oldest first"}
	shown := columns[mortise.HistoryEntry]{"NUMBER TIME TYPE ELEMENT ACTOR DETAIL", func(e mortise.HistoryEntry) []any {
		actor := e.Actor
		if e.Operation != 0 {
			actor = strings.TrimSpace(fmt.Sprintf("%s (operation %s)", actor, e.Operation))
		}
		return []any{e.Number, e.Time, e.Type, e.Element, actor, detailOf(e)}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (page mortise.Page[mortise.HistoryEntry], _ error) {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return page, usageError{err}
		}
		return c.tenant.History(ctx, key, p)
	})
}

// detailOf adds to an entry's detail what it leaves to other fields.
func detailOf(e mortise.HistoryEntry) string {
	var parts []string
	for _, v := range e.Variables {
		parts = append(parts, fmt.Sprintf("%s = %.60s", v.Name, valueOf(v.Value, v.Absent)))
	}
	if len(parts) == 0 && e.Detail != "" {
		parts = append(parts, e.Detail)
	}
	if e.Attempt > 0 {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("attempt %d by %s", e.Attempt, e.Worker), " by "))
	}
	if e.Assignee != "" && e.Assignee != e.Detail {
		parts = append(parts, "assigned to "+e.Assignee)
	}
	return strings.Join(parts, ", ")
}

func valueOf(value []byte, absent mortise.Absence) string {
	if absent != "" {
		return "(" + strings.ReplaceAll(string(absent), "-", " ") + ")"
	}
	return string(value)
}

func instanceChangesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "changes KEY VARIABLE", Short: "List the values that a variable was given, oldest first",
		Example: "  mortise instance changes 4096 total",
	}
	shown := columns[mortise.VariableVersion]{"TIME ELEMENT ACTOR VALUE", func(v mortise.VariableVersion) []any {
		return []any{v.Time, v.Element, v.Actor, valueOf(v.Value, v.Absent)}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (page mortise.Page[mortise.VariableVersion], _ error) {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return page, usageError{err}
		}
		return c.tenant.VariableHistory(ctx, key, c.args[1], p)
	})
}
