package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise/internal/cli/oneshot"
	"github.com/mortise-engine/mortise/internal/cli/program"
)

func runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run FILE...",
		Short: "Run one instance with no server, and print its path",
		Long: `Deploy BPMN, DMN and form files to an engine in memory, run one instance, and
print its path. The exit status is 1, with the reason, if it cannot finish.

` + programHelp,
		Example: `  mortise run order.bpmn --mock --vars '{"total": 40}'
  mortise run order.bpmn --mock --exec 'charge-card=./charge.py --test'`,
		Args: arguments,
	}
	var run oneshot.Run
	cmd.Flags().StringVar(&run.Process, "process", "", "the `ID` of the process to start (default: the first that no other calls)")
	cmd.Flags().BoolVar(&run.Mock, "mock", false, "complete unhandled jobs and user tasks, and skip ahead to timers")
	commands := cmd.Flags().StringArray("exec", nil, "`TYPE=COMMAND`: do the jobs of a type with a shell command; may be repeated")
	countFlag(cmd, &run.MaxSteps, "max-steps", 2000, "give up after this many jobs, tasks and timers")
	durationFlag(cmd, &run.Wait, "wait", 30*time.Second, "without --mock, how long to wait for timers in all")
	variables, asJSON, bounds := variablesFlag(cmd), jsonFlag(cmd), limitFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		run.Limits, run.Handlers = *bounds, map[string]oneshot.Handler{}
		for _, text := range *commands {
			jobType, line, _ := strings.Cut(text, "=")
			if jobType == "" || strings.TrimSpace(line) == "" {
				return usagef("--exec takes TYPE=COMMAND, not %q", text)
			}
			run.Handlers[jobType] = program.Program{Args: program.Shell(line), Stderr: cmd.ErrOrStderr(), MaxOutput: bounds.PayloadBytes}.Do
		}
		if run.Variables, err = variables(); err != nil {
			return err
		}
		if run.Documents, err = readDocuments(cmd, paths); err != nil {
			return err
		}
		result, unfinished := run.Do(cmd.Context())
		if result == nil {
			return unfinished
		}
		// Under --mock, a misspelt type would else look like a program that worked.
		for _, jobType := range result.Unused {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: --exec did not run, because no job had the type %q\n", jobType)
		}
		if *asJSON {
			err = printJSON(cmd.OutOrStdout(), result.Instance)
		} else {
			err = printPath(cmd.OutOrStdout(), result, unfinished != nil)
		}
		return errors.Join(unfinished, err)
	}
	return cmd
}

const programHelp = `A program gets the job's variables as JSON on standard input, and prints a JSON
object, or nothing, as its result. Any exit status but 0 fails the job, and
throws a BPMN error if the program printed {"bpmnError": CODE, "message": TEXT}.
Its environment has MORTISE_JOB_KEY, _TYPE, _TENANT, _INSTANCE, _ELEMENT,
_ATTEMPT, _RETRIES and _HEADERS.`

func printPath(w io.Writer, result *oneshot.Result, unfinished bool) error {
	// The path of an endless loop would bury the reason.
	const head, tail = 60, 20
	var path table
	for i, step := range result.Path {
		if left := len(result.Path) - head - tail; unfinished && left > 1 && i >= head && i < head+left {
			if i == head {
				path.add("...", fmt.Sprintf("%d more", left), "", "")
			}
			continue
		}
		path.add(strings.Repeat("  ", step.Depth)+step.Element, step.Kind, strings.Join(strings.Fields(step.Name), " "), step.Note)
	}
	if err := path.print(w); err != nil {
		return err
	}
	in := result.Instance
	_, err := fmt.Fprintf(w, "\n%s %s\n", printable(in.Process+" "+string(in.State), ""), in.Variables)
	return err
}
