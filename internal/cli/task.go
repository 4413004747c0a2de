package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func taskCommand() *cobra.Command {
	return group("task", "List, claim and complete user tasks",
		taskListCommand(),
		remoteKey(&cobra.Command{Use: "get KEY", Short: "Show a task"}, showTask),
		remoteKey(&cobra.Command{Use: "form KEY", Short: "Print a task's form"}, func(ctx context.Context, c *call, key mortise.Key) error {
			form, err := c.tenant.TaskForm(ctx, key)
			if err != nil {
				return err
			}
			return printJSON(c.out, form)
		}),
		remoteKey(&cobra.Command{Use: "claim KEY ASSIGNEE", Short: "Assign a task, unless somebody else has it"}, func(ctx context.Context, c *call, key mortise.Key) error {
			return c.confirm(c.tenant.ClaimTask(ctx, key, c.args[1]), "%s has task %s", c.args[1], key)
		}),
		remoteAction("release KEY", "Leave a task without an assignee", "released task", (*client.Tenant).ReleaseTask),
		remoteCompletion("task", (*client.Tenant).CompleteTask),
	)
}

func taskListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List open user tasks, oldest first"}
	var f mortise.TaskFilter
	placeFlags(cmd, &f.Instance, &f.Process, &f.Element)
	cmd.Flags().StringVar(&f.Assignee, "assignee", "", "only those that this `USER` has")
	cmd.Flags().StringVar(&f.CandidateUser, "candidate-user", "", "only those offered to this `USER`")
	cmd.Flags().StringVar(&f.CandidateGroup, "candidate-group", "", "only those offered to this `GROUP`")
	cmd.Flags().BoolVar(&f.Unassigned, "unassigned", false, "only those that nobody has")
	shown := columns[mortise.Task]{"KEY INSTANCE ELEMENT NAME ASSIGNEE DUE", func(t mortise.Task) []any {
		return []any{t.Key, t.Instance, t.Element, t.Name, t.Assignee, t.Due}
	}}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Task], error) {
		return c.tenant.Tasks(ctx, f, p)
	})
}

func showTask(ctx context.Context, c *call, key mortise.Key) error {
	task, err := c.tenant.Task(ctx, key)
	if err != nil {
		return err
	}
	t := table{{"key", task.Key}, {"instance", task.Instance}, {"element", task.Element}}
	t.addSet("name", task.Name)
	t.addSet("assignee", task.Assignee)
	t.addSet("candidate users", task.CandidateUsers)
	t.addSet("candidate groups", task.CandidateGroups)
	t.addSet("due", task.Due)
	t.addSet("form", task.Form)
	t.add("priority", task.Priority)
	return c.show(task, t)
}
