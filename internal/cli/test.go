package cli

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/scenario"
)

func testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test PATH...",
		Short: "Run scenario files and DMN TCK test files",
		Long: `Run the scenario files (*.test.yaml) and DMN TCK test files under each path.

A scenario runs on the real engine with a virtual clock, in a new tenant. With
--db, use a database that no server works on: it would fire the scenario's
timers by the real clock.`,
		Args: arguments,
	}
	url, bounds := databaseFlag(cmd, "sqlite::memory:"), limitFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		ctx := cmd.Context()
		files, err := findTests(paths)
		if err != nil {
			return err
		}
		store, err := openCurrent(ctx, *url, quietLogger(cmd))
		if err != nil {
			return err
		}
		defer store.Close()
		score := tally{w: cmd.OutOrStdout()}
		for _, file := range files {
			if !isScenario(file) {
				score.runCases(file)
				continue
			}
			err := scenario.Run(ctx, store, file, mortise.WithLimits(*bounds), mortise.WithLogger(quietLogger(cmd)))
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if score.count(err) {
				fmt.Fprintln(score.w, "ok  ", printable(file, ""))
			}
		}
		fmt.Fprintf(score.w, "%d passed, %d failed\n", score.passed, score.failed)
		if score.failed > 0 {
			return reported{}
		}
		return nil
	}
	return cmd
}

// tally counts scenario files and TCK test cases.
type tally struct {
	w              io.Writer
	passed, failed int
}

// count prints a failure, and reports whether there was none.
func (t *tally) count(failure error) bool {
	if failure == nil {
		t.passed++
		return true
	}
	t.failed++
	fmt.Fprintln(t.w, "FAIL", strings.ReplaceAll(printable(failure.Error(), "\n"), "\n", "\n     "))
	return false
}

// findTests returns each test file once. A file that is named itself is a test
// whatever its name, so that none is skipped in silence.
func findTests(paths []string) (files []string, err error) {
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, cannotRead(root, err)
		}
		found := []string{filepath.Clean(root)}
		if info.IsDir() {
			if found, err = testsUnder(root); err != nil {
				return nil, err
			}
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("there is no *.test.yaml file and no TCK test file under %s", root)
		}
		files = append(files, found...)
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func testsUnder(root string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path, lower := filepath.Join(root, name), strings.ToLower(name)
		switch {
		case err != nil:
			return cannotRead(path, err)
		case entry.IsDir():
			if name != "." && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")) {
				return fs.SkipDir
			}
		case strings.HasSuffix(lower, ".test.yaml"), strings.HasSuffix(lower, ".test.yml"), !isScenario(path) && holdsCases(path):
			files = append(files, path)
		}
		return nil
	})
	return files, err
}

func isScenario(path string) bool { return !strings.EqualFold(filepath.Ext(path), ".xml") }
