// Command bench measures Mortise beside its peers, and at scale. It is a module of
// its own, so that the peers stay out of the product's dependencies.
//
//	go run . [-duration 10s] [-rounds 2] [-waiting 1000000] [MEASURE...]
//
// PostgreSQL and MongoDB are started as for the tests. The measures operaton,
// storage and http run only if they are named. docs/performance.md
// explains each measure.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"modernc.org/sqlite"
)

// run holds what all measures share.
type run struct {
	duration time.Duration
	warmUp   time.Duration
	rounds   int
	waiting  int
	folder   string
	binary   string
	// profiles is a folder for a profile of each contender, or empty.
	profiles string
	profiled int
	files    int
}

type measure struct {
	name string
	do   func(*run, context.Context) error
	// needsBinary says that it runs the mortise program.
	needsBinary bool
}

// namedMeasures run only if they are named. The first two take long even at a small size, and http is a part of postgres.
func namedMeasures() []measure {
	return []measure{{"operaton", (*run).besideOperaton, true}, {"storage", (*run).storage, false}, {"http", (*run).httpOnPostgres, true}}
}

func measures() []measure {
	return []measure{
		{"sqlite", (*run).sqlite, true}, {"postgres", (*run).postgres, true}, {"mongodb", (*run).mongodb, true},
		{"functions-sqlite", (*run).functionsOnSQLite, false}, {"functions-postgres", (*run).functionsOnPostgres, false},
		{"long-function", (*run).longFunction, false}, {"sleeping", (*run).sleepingFunctions, false},
		{"loop", (*run).loop, false}, {"fanout", (*run).fanOut, false}, {"timers", (*run).timers, false}, {"waiting", (*run).manyWaiting, true},
		{"jobs", (*run).jobs, false}, {"jobs-sqlite", (*run).jobsOnSQLite, false}, {"blocked", (*run).blocked, false},
	}
}

// ballast makes collections of garbage as rare as in the mortise binary.
const ballast = 32 << 20

func main() {
	// The peers run in this process, and get what the mortise binary has.
	defer runtime.KeepAlive(make([]byte, ballast))
	_, _ = sqlite.Fdatasync(true) // where it fails, it does for Mortise too

	var r run
	flag.DurationVar(&r.duration, "duration", 10*time.Second, "how long each load runs")
	flag.DurationVar(&r.warmUp, "warm-up", time.Minute, "how long Operaton runs each workload before it is timed, for Java to compile it")
	flag.IntVar(&r.rounds, "rounds", 2, "how often the contenders alternate")
	flag.IntVar(&r.waiting, "waiting", 1_000_000, "the most instances to store; timers, loop steps and blocked jobs are a tenth of it, the instances of storage a fiftieth, and worked jobs a hundredth")
	flag.StringVar(&r.binary, "binary", "", "a mortise program to measure, in place of one built from this source")
	flag.StringVar(&r.profiles, "profiles", "", "a folder for a profile of this process's processor time during each run of a contender")
	flag.Parse()
	if err := r.all(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (r *run) all(names []string) (err error) {
	known := measures()
	if len(names) > 0 {
		known = append(known, namedMeasures()...)
	}
	for _, name := range names {
		if !slices.ContainsFunc(known, func(m measure) bool { return m.name == name }) {
			return fmt.Errorf("there is no measure %q", name)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if r.folder, err = os.MkdirTemp("", "mortise-bench-"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.folder) }()
	for _, m := range known {
		if len(names) > 0 && !slices.Contains(names, m.name) {
			continue
		}
		if m.needsBinary && r.binary == "" {
			if err := r.build(ctx); err != nil {
				return err
			}
		}
		fmt.Printf("\n== %s\n", m.name)
		if err := m.do(r, ctx); err != nil {
			return fmt.Errorf("%s: %w", m.name, err)
		}
	}
	return nil
}

func (r *run) build(ctx context.Context) error {
	r.binary = filepath.Join(r.folder, "mortise")
	build := exec.CommandContext(ctx, "go", "build", "-o", r.binary, "./cmd/mortise")
	build.Dir, build.Stderr = "..", os.Stderr
	if build.Run() != nil {
		return fmt.Errorf("cannot build the binary; run this in the folder bench")
	}
	return nil
}

// file returns a new path on the disk that all contenders share.
func (r *run) file() string {
	r.files++
	return filepath.Join(r.folder, fmt.Sprint(r.files, ".db"))
}
