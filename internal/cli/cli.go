// Package cli is the mortise command. It parses arguments, calls the engine or a
// server, and prints the answer. It has no rules of its own.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mortise-engine/mortise"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// usageError says that a command was called in the wrong way.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// reported is the failure of a command whose output has said all about it.
type reported struct{}

func (reported) Error() string { return "failed" }

// Main runs the command that the process was started with, and returns its exit
// status. The first SIGINT or SIGTERM ends the command's context, so that it can
// finish in order. A second ends the process at once.
// Agents has the providers for the agents of mortise serve.
func Main(agents mortise.AgentConfig) int {
	// The garbage collector runs whenever the heap has doubled, which is very often for a
	// heap of a few megabytes. This allocation makes it run less often, and takes no
	// physical memory because it is never touched.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	ctx, cancel := context.WithCancel(context.WithValue(context.Background(), agentsKey{}, agents))
	defer cancel()
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		cancel()
		<-signals
		fmt.Fprintln(os.Stderr, "mortise: stopped at once by a second signal")
		os.Exit(exitFailure)
	}()
	root := NewRoot()
	root.SetArgs(protectNegativeNumbers(root, os.Args[1:]))
	return execute(ctx, root)
}

// NewRoot returns the mortise command with all of its subcommands.
func NewRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "mortise",
		Short: "A durable BPMN workflow engine",
		Long: `Mortise is a durable BPMN workflow engine on SQLite, PostgreSQL or MongoDB.

Every flag is also an environment variable: --log-level is MORTISE_LOG_LEVEL.
The exit status is 1 for a failure, and 2 for wrong usage.`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			return cmp.Or(refuseEmpty(cmd.Flags()), readEnvironment(cmd.Flags()))
		},
	}
	for _, s := range sections() {
		root.AddGroup(&cobra.Group{ID: s.title, Title: s.title + ":"})
		for _, cmd := range s.commands {
			cmd.GroupID = s.title
			root.AddCommand(cmd)
		}
		root.SetHelpCommandGroupID(s.title)
		root.SetCompletionCommandGroupID(s.title)
	}
	return root
}

func execute(ctx context.Context, root *cobra.Command) int {
	// Whatever cobra refuses before a command runs is wrong usage.
	ran := false
	prepare(root, &ran)
	cmd, err := root.ExecuteContextC(ctx)
	_, wrongUsage := errors.AsType[usageError](err)
	stderr := root.ErrOrStderr()
	switch {
	case err == nil:
		return 0
	case wrongUsage || !ran:
		fmt.Fprintf(stderr, "mortise: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	case errors.Is(err, reported{}):
	case ctx.Err() != nil && errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "mortise: interrupted")
	default:
		fmt.Fprintf(stderr, "mortise: %s\n", printable(err.Error(), "\n\t"))
	}
	return exitFailure
}

// prepare has each command note that it ran, and each group refuse to run alone.
func prepare(cmd *cobra.Command, ran *bool) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*ran = true
			return run(cmd, args)
		}
	} else {
		cmd.Args, cmd.RunE, cmd.SuggestionsMinimumDistance = cobra.ArbitraryArgs, needCommand, 2
	}
	for _, sub := range cmd.Commands() {
		prepare(sub, ran)
	}
}

func needCommand(group *cobra.Command, args []string) error {
	if len(args) == 0 {
		fmt.Fprintln(group.ErrOrStderr(), group.UsageString())
		return usagef("name a command")
	}
	if similar := group.SuggestionsFor(args[0]); len(similar) > 0 {
		return usagef("there is no command %q; did you mean %s?", args[0], strings.Join(similar, " or "))
	}
	return usagef("there is no command %q", args[0])
}

// Variable returns the environment variable that stands for a flag.
func Variable(flag string) string {
	return "MORTISE_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
}

// readEnvironment gives each flag that was left out the value of its variable.
func readEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := Variable(f.Name)
		if value := os.Getenv(name); value != "" && !f.Changed && err == nil {
			if invalid := flags.Set(f.Name, value); invalid != nil {
				err = usagef("%s: %w", name, invalid)
			}
		}
	})
	return err
}

// group returns a command that only holds others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short}
	cmd.AddCommand(commands...)
	return cmd
}
