package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// firstRelease is the commit whose binary writes storage format 1.
const firstRelease = "ed5b576c48e6b2e9ee0c7659e2c6aa0054a63365"

// ServeFirstRelease is [Serve] with the binary of the first release.
func ServeFirstRelease(tb testing.TB, database string, flags ...string) *Server {
	tb.Helper()
	return serve(tb, StartFirstRelease, database, flags)
}

// StartFirstRelease is [Start] with the binary of the first release.
func StartFirstRelease(tb testing.TB, args ...string) *Process {
	tb.Helper()
	return startCommand(tb, command(tb, released(tb), args...), args[0])
}

// released builds that binary from the repository's history, once for each user of the
// machine. Without the history, it skips the test, or fails it in CI.
func released(tb testing.TB) string {
	tb.Helper()
	cache, err := os.UserCacheDir()
	if err != nil {
		tb.Fatal(err)
	}
	binary := filepath.Join(cache, "mortise", "mortise-"+firstRelease[:7])
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	if _, err := os.Stat(binary); err == nil {
		return binary
	}
	root, err := run("", "git", "rev-parse", "--show-toplevel")
	if err == nil {
		_, err = run(root, "git", "cat-file", "-e", firstRelease)
	}
	if err != nil && !testdb.CI() {
		tb.Skip("the first release is not in this checkout's history: ", err)
	}
	if err == nil {
		err = buildRelease(root, tb.TempDir(), binary)
	}
	if err != nil {
		tb.Fatal("cannot build the first release: ", err)
	}
	return binary
}

func buildRelease(repository, folder, binary string) error {
	archive, part := filepath.Join(folder, "source.tar"), fmt.Sprint(binary, ".", os.Getpid())
	if _, err := run(repository, "git", "archive", "--output", archive, firstRelease); err != nil {
		return err
	}
	if _, err := run(folder, "tar", "-xf", archive); err != nil {
		return err
	}
	if _, err := run(folder, "go", "build", "-buildvcs=false", "-o", part, "./cmd/mortise"); err != nil {
		return err
	}
	return os.Rename(part, binary) // so that another run never sees half of it
}

func run(folder, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Dir = folder
	output, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", program, args[0], err, output)
	}
	return strings.TrimSpace(string(output)), nil
}
