package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
)

const callers = 64

// result has the fields of `mortise bench --json`.
type result struct{ PerSecond, P50Ms float64 }

// load has each caller repeat a call for a while.
func load(ctx context.Context, callers int, d time.Duration, call func(context.Context) error) (result, error) {
	latencies, began := make([][]time.Duration, callers), time.Now()
	group, ctx := errgroup.WithContext(ctx)
	for i := range callers {
		group.Go(func() error {
			for asked := time.Now(); asked.Sub(began) < d; asked = time.Now() {
				if err := call(ctx); err != nil {
					return err
				}
				latencies[i] = append(latencies[i], time.Since(asked))
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return result{}, err
	}
	all := slices.Concat(latencies...)
	return result{float64(len(all)) / time.Since(began).Seconds(), milliseconds(median(all))}, nil
}

// completed fails unless a Run has returned an instance that is completed.
func completed(in *mortise.Instance, err error) error {
	if err == nil && in.State != mortise.Completed {
		return fmt.Errorf("instance %s is %s", in.Key, in.State)
	}
	return err
}

// wantInstances fails unless a tenant has so many instances in a state.
func wantInstances(ctx context.Context, t *mortise.Tenant, state mortise.State, want int) error {
	got, err := t.CountInstances(ctx, mortise.InstanceFilter{State: state})
	if err == nil && got != int64(want) {
		return fmt.Errorf("%d instances are %s, and %d should be", got, state, want)
	}
	return err
}

// lostAfter is how long a measure waits for work that it has started.
const lostAfter = 10 * time.Minute

func median[T time.Duration | float64](values []T) T {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// contender runs the workload on an empty database of its own.
type contender struct {
	name string
	run  func(ctx context.Context, callers int) (result, error)
}

// profile runs a contender, and writes its profile if that was asked for.
func (r *run) profile(ctx context.Context, c contender, callers int) (result, error) {
	if r.profiles == "" {
		return c.run(ctx, callers)
	}
	r.profiled++
	file, err := os.Create(filepath.Join(r.profiles, fmt.Sprintf("%d %s.pprof", r.profiled, c.name)))
	if err == nil {
		err = pprof.StartCPUProfile(file)
	}
	if err != nil {
		return result{}, err
	}
	got, err := c.run(ctx, callers)
	pprof.StopCPUProfile()
	return got, errors.Join(err, file.Close())
}

// compare alternates the contenders, and prints each one's figures with their
// median, as a ratio to the first's too.
func (r *run) compare(ctx context.Context, callers int, contenders ...contender) error {
	figures := make([][]float64, len(contenders))
	for range r.rounds {
		for i, c := range contenders {
			got, err := r.profile(ctx, c, callers)
			if err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			if callers == 1 {
				got.PerSecond = got.P50Ms
			}
			figures[i] = append(figures[i], got.PerSecond)
		}
	}
	if callers == 1 {
		fmt.Println("median milliseconds, 1 caller")
	} else {
		fmt.Printf("instances a second, %d callers\n", callers)
	}
	for i, c := range contenders {
		fmt.Printf("  %-34s %9.2f  %6.2f x  %.2f\n", c.name, median(figures[i]), median(figures[i])/median(figures[0]), figures[i])
	}
	return nil
}
