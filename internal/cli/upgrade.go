package cli

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
)

func upgradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "upgrade", Short: "Bring a database to the schema of this release",
		Long: `Bring a database to the schema of this release. A server does that by itself as it
starts; this command shows the plan and its progress, and waits for the end.

Servers of an older release go on until the stage "switch", and then stop writing.
If the command is interrupted, run it again: it goes on where it was.`,
		Example: `  mortise upgrade --db postgres://mortise@db/mortise --dry-run
  mortise upgrade --db postgres://mortise@db/mortise`,
		Args: arguments,
	}
	url := databaseFlag(cmd, defaultDatabase)
	dryRun := cmd.Flags().Bool("dry-run", false, "show what is left to do, and change nothing")
	script := cmd.Flags().Bool("script", false, "print the changes to tables for an administrator, and change nothing")
	prepare := cmd.Flags().Bool("prepare", false, "stop before the switch, so that older servers go on")
	cmd.MarkFlagsMutuallyExclusive("dry-run", "script", "prepare")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := requireDatabase(*url); err != nil {
			return err
		}
		ctx, out := cmd.Context(), cmd.OutOrStdout()
		db, err := openStore(ctx, *url, quietLogger(cmd))
		if err != nil {
			return err
		}
		defer db.Close()
		plan, err := mortise.PlanUpgrade(ctx, db)
		switch {
		case err != nil:
			return err
		case *script && plan.Script == "":
			_, err = fmt.Fprintln(cmd.ErrOrStderr(), "no table needs a change")
			return err
		case *script:
			_, err = io.WriteString(out, plan.Script)
			return err
		case *dryRun:
			return printPlan(out, plan)
		}
		if len(plan.Steps) > 0 {
			if err := printPlan(cmd.ErrOrStderr(), plan); err != nil {
				return err
			}
		}
		run, outcome := mortise.Upgrade, upToDate(plan)
		if *prepare {
			run = mortise.PrepareUpgrade
		}
		if *prepare && len(plan.Steps) > 0 {
			outcome = "the database is prepared; for the rest, start a server of this release, or run the command without --prepare"
		}
		err = run(ctx, db, printSteps(cmd.ErrOrStderr()))
		if errors.Is(err, mortise.ErrNeedsAdministrator) {
			if left, failed := mortise.PlanUpgrade(ctx, db); failed == nil {
				fmt.Fprint(out, left.Script)
			}
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(out, outcome)
		return err
	}
	return cmd
}

func upToDate(plan *mortise.UpgradePlan) string {
	return fmt.Sprintf("the database is up to date, at schema version %d", plan.To)
}

func printPlan(w io.Writer, plan *mortise.UpgradePlan) error {
	switch {
	case len(plan.Steps) == 0:
		return table{{upToDate(plan)}}.print(w)
	case plan.From == 0:
		fmt.Fprintf(w, "the database is new, and gets schema version %d:\n", plan.To)
	case plan.From == plan.To:
		fmt.Fprintf(w, "the database has schema version %d, and this is left to do:\n", plan.To)
	default:
		fmt.Fprintf(w, "the database has schema version %d; this is left to do for version %d:\n", plan.From, plan.To)
	}
	var steps table
	for _, step := range plan.Steps {
		steps = append(steps, []any{"  " + step.Stage, describeStep(step)})
	}
	return steps.print(w)
}

func describeStep(step mortise.UpgradeStep) string {
	switch {
	case step.Waiting:
		return step.Description + " (waiting for another transaction to end)"
	case step.Total > 0:
		return fmt.Sprintf("%s (%d of %d records)", step.Description, step.Done, step.Total)
	case step.Done > 0:
		return fmt.Sprintf("%s (%d records)", step.Description, step.Done)
	}
	return step.Description
}

// printSteps prints each step as it begins, and its progress every two seconds and at its end.
func printSteps(w io.Writer) func(mortise.UpgradeStep) {
	var (
		last  mortise.UpgradeStep
		shown time.Time
	)
	return func(step mortise.UpgradeStep) {
		moved := step.Done != last.Done && (step.Done == step.Total || time.Since(shown) >= 2*time.Second)
		if moved || step.Description != last.Description || step.Waiting != last.Waiting {
			last, shown = step, time.Now()
			fmt.Fprintf(w, "%s: %s\n", step.Stage, describeStep(step))
		}
	}
}
