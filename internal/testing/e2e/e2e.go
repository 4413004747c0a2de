// Package e2e tests the mortise binary as users run it: real processes, on
// loopback ports, that a test may signal, kill and start again.
//
// A package that uses it calls [Main] from its TestMain.
package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// binaryVariable names a binary to test in place of one built from the source.
const binaryVariable = "MORTISE_TEST_BINARY"

// Main builds the binary once, runs the tests, and returns their exit status.
func Main(m *testing.M) int {
	if os.Getenv(binaryVariable) != "" {
		return m.Run()
	}
	folder, err := os.MkdirTemp("", "mortise-e2e-")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }()
		err = build(folder)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "cannot build mortise:", err)
		return 1
	}
	return m.Run()
}

func build(folder string) error {
	binary := filepath.Join(folder, "mortise")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	// Debugging information would double the time of linking, and stack traces do not need it.
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, "github.com/mortise-engine/mortise/cmd/mortise").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return os.Setenv(binaryVariable, binary)
}

// Command returns the binary with its arguments, ready to run in an empty folder.
// It sees neither the developer's own MORTISE_ variables nor GOGC, and ends with the test.
func Command(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	return command(tb, current(tb), args...)
}

// current returns the path of the binary under test.
func current(tb testing.TB) string {
	tb.Helper()
	binary := os.Getenv(binaryVariable)
	if binary == "" {
		tb.Fatal("call e2e.Main from TestMain")
	}
	return binary
}

func command(tb testing.TB, binary string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(tb.Context(), binary, args...)
	cmd.Dir = tb.TempDir()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(entry, "MORTISE_") || strings.HasPrefix(entry, "GOGC=")
	})
	return cmd
}

// Shared returns the path of a file in the public test data, and skips the test
// if that is not there.
func Shared(tb testing.TB, path string) string {
	tb.Helper()
	root := os.Getenv("MORTISE_SHARED")
	if root == "" {
		tb.Skip("MORTISE_SHARED does not name the public test data")
	}
	return filepath.Join(root, filepath.FromSlash(path))
}
