package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/pprof"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/cli/workload"
)

// benchReport is what bench prints.
type benchReport struct {
	Completed int     `json:"completed"`
	PerSecond float64 `json:"perSecond"`
	P50Ms     float64 `json:"p50Ms"`
	P99Ms     float64 `json:"p99Ms"`
}

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure how many instances a second a database can run",
		Long: `Measure a database. Each caller starts an instance, waits for its end, and starts
the next. The handlers run in this process.

The workload "tasks" has three service tasks, whose handlers do nothing. The
workload "order" has 2 KB of variables, a business id, a decision table, a message
from the caller, a gateway and three service tasks. A wrong result fails the run.

The engine has its default settings, history and durability included, and
the time runs until all the instances can be searched.
The instances stay in the tenant "bench".`,
		Args: arguments,
	}
	load := workload.Load{Workload: workload.Tasks}
	url, asJSON := databaseFlag(cmd, ""), jsonFlag(cmd)
	_ = cmd.MarkFlagRequired("db") // it was just added
	choiceFlag(cmd, &load.Workload, "workload", "what each instance does", workload.Tasks, workload.Order)
	profile := cmd.Flags().String("profile", "", "write a CPU profile of the run to this `file`, for go tool pprof")
	countFlag(cmd, &load.Callers, "callers", 64, "how many instances run at once")
	durationFlag(cmd, &load.Duration, "duration", 10*time.Second, "how long to keep starting instances")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if load.Duration == 0 {
			return usagef("--duration must be longer than zero")
		}
		return withEngine(cmd.Context(), openCurrent, *url, quietLogger(cmd), func(engine *mortise.Engine) error {
			if err := load.Prepare(cmd.Context(), engine); err != nil {
				return err
			}
			endProfile, err := startProfile(*profile)
			if err != nil {
				return err
			}
			var finish func()
			load.Progress, finish = showProgress(cmd.ErrOrStderr(), load.Duration)
			result, err := load.Run(cmd.Context(), engine)
			finish()
			if err := errors.Join(err, endProfile()); err != nil {
				return err
			}
			millis := func(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
			r := benchReport{result.Completed, math.Round(result.PerSecond()*10) / 10, millis(result.P50), millis(result.P99)}
			if *asJSON {
				return printJSON(cmd.OutOrStdout(), r)
			}
			return table{
				{"completed", r.Completed}, {"per second", fmt.Sprintf("%.1f", r.PerSecond)},
				{"median", fmt.Sprintf("%.2f ms", r.P50Ms)}, {"99th percentile", fmt.Sprintf("%.2f ms", r.P99Ms)},
			}.print(cmd.OutOrStdout())
		})
	}
	return cmd
}

// startProfile writes a CPU profile to a file, unless the path is empty.
func startProfile(path string) (end func() error, err error) {
	if path == "" {
		return func() error { return nil }, nil
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the profile: %w", err)
	}
	if err := pprof.StartCPUProfile(file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return func() error {
		pprof.StopCPUProfile()
		return file.Close()
	}, nil
}

// showProgress draws a bar on a terminal, and anywhere else writes a line a second.
func showProgress(w io.Writer, total time.Duration) (update func(elapsed time.Duration, completed int), finish func()) {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar := progressbar.NewOptions64(int64(total), progressbar.OptionSetWriter(w), progressbar.OptionClearOnFinish(), progressbar.OptionSetPredictTime(false))
		return func(elapsed time.Duration, completed int) {
			bar.Describe(fmt.Sprint(completed, " completed"))
			_ = bar.Set64(int64(min(elapsed, total)))
		}, func() { _ = bar.Finish() }
	}
	var shown time.Duration
	return func(elapsed time.Duration, completed int) {
		if seconds := elapsed.Truncate(time.Second); seconds > shown {
			shown = seconds
			fmt.Fprintf(w, "%s of %s: %d completed\n", seconds, total, completed)
		}
	}, func() {}
}
