// Command test runs the tests against real servers of every store.
//
//	go run ./internal/cmd/test [arguments of go test]
//	go run ./internal/cmd/test -serve
//
// It takes each server from MORTISE_TEST_POSTGRES or MORTISE_TEST_MONGODB, else
// starts the program on PATH, else installs it with micromamba. It stops what
// it started. Its last lines count the tests and name each store left
// unverified. With CI=true, a skipped test or an unverified store fails the run.
// MORTISE_TEST_SHARDS=2 makes the MongoDB that it starts a cluster of two shards.
//
// With -serve it only starts the servers, prints the variables that let plain
// `go test` use them, and waits for an interrupt.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	ok := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if !ok {
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) bool {
	servers := provide(ctx, out)
	defer servers.close(out)
	if slices.Equal(args, []string{"-serve"}) {
		for _, s := range servers {
			if s.err == nil {
				fmt.Fprintf(out, "export %s='%s'\n", testdb.Variable(s.store), strings.ReplaceAll(s.url, "'", `'\''`))
			}
		}
		if len(servers.unverified()) == len(servers) {
			return false
		}
		<-ctx.Done()
		return true
	}
	result := newTally(out, slices.Contains(args, "-v"))
	err := goTest(ctx, args, servers.environment(), result)
	if err != nil {
		fmt.Fprintln(out, "go test:", err)
	}
	return result.conclude(servers.unverified(), testdb.CI()) && err == nil
}

func goTest(ctx context.Context, args, env []string, result *tally) error {
	cmd := exec.CommandContext(ctx, "go", append([]string{"test", "-json", "-count=1"}, withPackages(args)...)...)
	cmd.Env, cmd.Stderr = env, os.Stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 10 * time.Second
	events, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	result.read(events)
	return cmd.Wait()
}

// withPackages adds ./... unless the arguments name a package by its path.
func withPackages(args []string) []string {
	if slices.ContainsFunc(args, func(arg string) bool {
		return arg == "." || strings.HasPrefix(arg, "./") || strings.HasPrefix(arg, "../") || strings.HasPrefix(arg, "github.com/")
	}) {
		return args
	}
	// Tests start in this order. The first ones wait for real processes for minutes, which
	// would leave cores idle at the end of a run.
	return append([]string{"./internal/testing/e2e", "./store/...", "./..."}, args...)
}
