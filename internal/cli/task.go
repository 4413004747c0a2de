package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
)

func taskCommand() *cobra.Command {
	cmd := group("task", "List, claim and complete user tasks",
		taskListCommand(),
		remoteKey(&cobra.Command{Use: "get KEY", Short: "Show a task"}, showTask),
		remoteKey(&cobra.Command{Use: "form KEY", Short: "Print a task's form"}, func(ctx context.Context, c *call, key mortise.Key) error {
			form, err := c.tenant.TaskForm(ctx, key)
			if err != nil {
				return err
			}
			return printJSON(c.out, form)
		}),
		remoteKey(&cobra.Command{Use: "variables KEY", Short: "Print the variables that a task sees"}, func(ctx context.Context, c *call, key mortise.Key) error {
			variables, err := c.tenant.TaskVariables(ctx, key)
			if err != nil {
				return err
			}
			return printJSON(c.out, variables)
		}),
		remoteKey(&cobra.Command{Use: "claim KEY [ASSIGNEE]", Short: "Assign a task, by default to yourself, unless somebody else has it"}, func(ctx context.Context, c *call, key mortise.Key) error {
			if len(c.args) == 1 {
				return c.confirm(c.tenant.ClaimTask(ctx, key, ""), "claimed task %s", key)
			}
			return c.confirm(c.tenant.ClaimTask(ctx, key, c.args[1]), "%s has task %s", c.args[1], key)
		}),
		taskReleaseCommand(),
		taskAssignCommand(),
		remoteCompletion("task", (*client.Tenant).CompleteTask),
		taskSubmitCommand(),
		remoteKey(&cobra.Command{Use: "comment KEY TEXT", Short: "Comment on an open task"}, func(ctx context.Context, c *call, key mortise.Key) error {
			comment, err := c.tenant.AddTaskComment(ctx, key, c.args[1])
			if err != nil {
				return err
			}
			return c.show(comment, table{{"commented on task " + key.String()}})
		}),
		taskCommentsCommand(),
	)
	for _, each := range cmd.Commands() {
		personFlags(each)
	}
	return cmd
}

// personFlags lets a command be run for a person.
func personFlags(cmd *cobra.Command) {
	var person mortise.Person
	cmd.Flags().StringVar(&person.Name, "person", "", "act for the person with this `NAME`")
	cmd.Flags().StringArrayVar(&person.Groups, "person-group", nil, "a `GROUP` of that person; may be repeated")
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if person.Name != "" {
			cmd.SetContext(mortise.WithPerson(cmd.Context(), person))
		} else if len(person.Groups) > 0 {
			return usagef("--person-group needs --person")
		}
		return run(cmd, args)
	}
}

func taskPreconditionFlags(cmd *cobra.Command) *mortise.TaskPrecondition {
	var p mortise.TaskPrecondition
	cmd.Flags().StringVar(&p.Assignee, "if-assignee", "", "only if this `USER` has the task")
	cmd.Flags().BoolVar(&p.Unassigned, "if-unassigned", false, "only if nobody has the task")
	return &p
}

func taskReleaseCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "release KEY", Short: "Leave a task without an assignee"}
	seen := taskPreconditionFlags(cmd)
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		return c.confirm(c.tenant.ReleaseTaskIf(ctx, key, *seen), "released task %s", key)
	})
}

func taskAssignCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "assign KEY ASSIGNEE", Short: "Give a task to somebody, whoever has it"}
	seen := taskPreconditionFlags(cmd)
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		return c.confirm(c.tenant.UpdateTaskIf(ctx, key, mortise.TaskChanges{Assignee: &c.args[1]}, *seen), "%s has task %s", c.args[1], key)
	})
}

func taskCommentsCommand() *cobra.Command {
	shown := columns[mortise.TaskComment]{"CREATED AUTHOR TEXT", func(c mortise.TaskComment) []any { return []any{c.Created, c.Author, c.Text} }}
	cmd := &cobra.Command{Use: "comments KEY", Short: "List a task's comments, oldest first"}
	return remoteList(cmd, shown, func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.TaskComment], error) {
		key, err := mortise.ParseKey(c.args[0])
		if err != nil {
			return mortise.Page[mortise.TaskComment]{}, usageError{err}
		}
		return c.tenant.TaskComments(ctx, key, p)
	})
}

func startableCommand() *cobra.Command {
	shown := columns[mortise.StartableProcess]{"ID VERSION NAME", func(p mortise.StartableProcess) []any { return []any{p.ID, p.Version, p.Name} }}
	return remote(&cobra.Command{Use: "startable", Short: "List the processes that you may start by hand"}, func(ctx context.Context, c *call) error {
		all, err := c.tenant.StartableProcesses(ctx)
		if err != nil {
			return err
		}
		return c.show(mortise.Page[mortise.StartableProcess]{Items: all}, shown.table(all))
	})
}

func taskListCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "List user tasks: by default the open ones, oldest first"}
	var f mortise.TaskFilter
	placeFlags(cmd, &f.Instance, &f.Process, &f.Element)
	cmd.Flags().StringVar(&f.Assignee, "assignee", "", "only those that this `USER` has")
	cmd.Flags().StringVar(&f.CandidateUser, "candidate-user", "", "only those offered to this `USER`")
	cmd.Flags().StringVar(&f.CandidateGroup, "candidate-group", "", "only those offered to this `GROUP`")
	cmd.Flags().BoolVar(&f.Unassigned, "unassigned", false, "only those that nobody has")
	choiceFlag(cmd, &f.State, "state", "only those in this state (default open)", mortise.TaskOpen, mortise.TaskCompleted, mortise.TaskCanceled)
	choiceFlag(cmd, &f.View, "view", "only this part of a person's tasks", mortise.MyTasks, mortise.OfferedTasks, mortise.GroupTasks)
	choiceFlag(cmd, &f.Sort, "sort", "what comes first", mortise.OldestFirst, mortise.NewestFirst, mortise.DueFirst, mortise.PriorityFirst)
	cmd.Flags().StringVar(&f.BusinessID, "business-id", "", "only those with this business `ID`")
	cmd.Flags().StringVar(&f.Search, "search", "", "only those with these `WORDS` in their name, process or business id")
	shown := columns[mortise.Task]{"KEY INSTANCE ELEMENT NAME ASSIGNEE DUE BUSINESS-ID COMPLETED-BY", func(t mortise.Task) []any {
		return []any{t.Key, t.Instance, t.Element, t.Name, t.Assignee, t.Due, t.BusinessID, t.CompletedBy}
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
	t.addSet("business id", task.BusinessID)
	t.addSet("assignee", task.Assignee)
	t.addSet("candidate users", task.CandidateUsers)
	t.addSet("candidate groups", task.CandidateGroups)
	t.addSet("due", task.Due)
	t.addSet("form", task.Form)
	t.add("priority", task.Priority)
	return c.show(task, t)
}
