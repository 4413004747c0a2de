package cli

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/sleep"
)

func operationCommand() *cobra.Command {
	shown := columns[mortise.Operation]{"KEY ACTION STATE TOTAL DONE FAILED CREATED", func(op mortise.Operation) []any {
		return []any{op.Key, op.Action, op.State, op.Total, op.Done, op.Failed, op.Created}
	}}
	return group("operation", "Cancel, retry, migrate, modify or erase many instances",
		operationStartCommand(),
		remoteList(&cobra.Command{Use: "list", Short: "List operations, newest first"}, shown,
			func(ctx context.Context, c *call, p mortise.Paging) (mortise.Page[mortise.Operation], error) {
				return c.tenant.Operations(ctx, p)
			}),
		operationGetCommand(),
		remoteAction("suspend KEY", "Hold an operation where it is", "suspended operation", (*client.Tenant).SuspendOperation),
		remoteAction("resume KEY", "Let a suspended operation go on", "resumed operation", (*client.Tenant).ResumeOperation),
		remoteAction("stop KEY", "End an operation where it is", "stopped operation", (*client.Tenant).StopOperation),
	)
}

func operationStartCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "start ACTION [TERM...]", Short: "Start an operation, and follow its progress",
		Long: `Start an operation, and follow its progress. ACTION is cancel, retry, migrate or modify
for active instances, or erase for ended ones. The terms are those of "instance query".
It runs on the server, and goes on if you leave. The exit status is 1 if it was
stopped or suspended, or if an instance failed.`,
		Example: `  mortise operation start retry --process order --element charge
  mortise operation start migrate --process order --version 1 --map review=approve
  mortise operation start modify --process order --move charge=review
  mortise operation start erase .customer=ada`,
	}
	var req mortise.OperationRequest
	cmd.Flags().StringVar(&req.Filter.Process, "process", "", "only instances of the process with this `ID`")
	countFlag(cmd, &req.Filter.Version, "version", 0, "only those on this version")
	businessID := cmd.Flags().String("business-id", "", "only those with this business `ID`")
	choiceFlag(cmd, &req.Filter.State, "state", "only those in this state", mortise.Active, mortise.Completed, mortise.Canceled)
	cmd.Flags().StringVar(&req.Filter.Element, "element", "", "only those that wait at the element with this `ID`")
	cmd.Flags().BoolVar(&req.Filter.WithIncidents, "with-incidents", false, "only those that have an incident")
	cmd.Flags().Var((*keysValue)(&req.Instances), "instance", "only this instance; may be repeated")
	cmd.Flags().BoolVar(&req.Compensate, "compensate", false, "have cancel run each instance's compensation first")
	moves := cmd.Flags().StringArray("move", nil, "have modify move the tokens at one element to another, as `FROM=TO`; may be repeated")
	cmd.Flags().BoolVar(&req.All, "all", false, "every instance that the action fits, if there is no filter")
	detach := cmd.Flags().Bool("detach", false, "print the operation, and do not follow it")
	migration, once, terms := migrationFlags(cmd), idempotencyFlag(cmd), whereFlag(cmd)
	return remote(cmd, func(ctx context.Context, c *call) error {
		if err := (choiceValue[mortise.OperationAction]{&req.Action, []mortise.OperationAction{mortise.ActionCancel, mortise.ActionRetry, mortise.ActionMigrate, mortise.ActionModify, mortise.ActionErase}}).Set(c.args[0]); err != nil {
			return usagef("the action is %q; %w", c.args[0], err)
		}
		// An unset shell variable must not widen the choice.
		for _, name := range []string{"process", "business-id", "element"} {
			if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
				return usagef("--%s is empty; give it a value, or leave it out", name)
			}
		}
		if *businessID != "" {
			req.BusinessID = businessID
		}
		where, err := terms(c.args[1:])
		switch {
		case err != nil:
			return err
		case where != nil:
			req.Where = *where
		case req.Filter == (mortise.InstanceFilter{}) && req.BusinessID == nil && req.Instances == nil && !req.All:
			return usagef("choose the instances with a flag such as --process, with a term such as .customer=ada, or give --all")
		}
		for _, move := range *moves {
			from, to, ok := strings.Cut(move, "=")
			if !ok {
				return usagef("--move is %q; write it as FROM=TO", move)
			}
			req.Moves = append(req.Moves, mortise.TokenMove{From: from, To: to})
		}
		req.Migration = *migration
		op, err := c.tenant.StartOperation(once(ctx), req)
		if err != nil {
			return err
		}
		return c.showOperation(ctx, op, !*detach)
	})
}

func operationGetCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "get KEY", Short: "Show an operation's progress and failures"}
	follow := cmd.Flags().Bool("follow", false, "follow it to its end, as start does")
	return remoteKey(cmd, func(ctx context.Context, c *call, key mortise.Key) error {
		op, err := c.tenant.Operation(ctx, key)
		if err != nil {
			return err
		}
		return c.showOperation(ctx, op, *follow)
	})
}

func (c *call) showOperation(ctx context.Context, op *mortise.Operation, follow bool) (err error) {
	if follow {
		if op, err = c.followOperation(ctx, op); err != nil {
			return err
		}
	}
	t := table{{"key", op.Key}, {"action", op.Action}, {"state", op.State}, {"progress", progressOf(op)}}
	for _, f := range op.Failures {
		t.add("failure", fmt.Sprintf("%s: %s [%s]", f.Instance, f.Message, f.Code))
	}
	for _, f := range op.Skips {
		t.add("skipped", fmt.Sprintf("%s: %s", f.Instance, f.Message))
	}
	err = c.show(op, t)
	switch {
	case err != nil || !follow:
		return err
	case op.State == mortise.OperationSuspended:
		return fmt.Errorf(`operation %s is suspended; "mortise operation resume %[1]s" lets it go on`, op.Key)
	case op.State != mortise.OperationCompleted:
		return fmt.Errorf("operation %s was stopped", op.Key)
	case op.Failed > 0:
		return fmt.Errorf("operation %s failed for %d of %d instances, which are unchanged", op.Key, op.Failed, op.Total)
	}
	return nil
}

func progressOf(op *mortise.Operation) string {
	progress := fmt.Sprintf("%d of %d done, %d failed", op.Done, op.Total, op.Failed)
	if op.Skipped > 0 {
		progress += fmt.Sprintf(", %d skipped", op.Skipped)
	}
	return progress
}

// followOperation reports each change of progress until the operation has ended.
func (c *call) followOperation(ctx context.Context, op *mortise.Operation) (_ *mortise.Operation, err error) {
	key, shown := op.Key, ""
	for pause := 50 * time.Millisecond; op.State == mortise.OperationRunning; pause = min(2*pause, time.Second) {
		if progress := progressOf(op); progress != shown {
			shown = progress
			fmt.Fprintf(c.cmd.ErrOrStderr(), "operation %s: %s\n", key, progress)
		}
		_ = sleep.For(ctx, pause) // the next call reports an ended context
		if op, err = c.tenant.Operation(ctx, key); err != nil {
			return nil, fmt.Errorf("operation %s goes on, but is no longer followed: %w", key, err)
		}
	}
	return op, nil
}
