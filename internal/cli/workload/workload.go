// Package workload is the load by which speed is measured: instances of three
// service tasks, with handlers that do nothing. It uses the public API alone.
package workload

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
)

// Tenant is where the instances run, and stay.
const Tenant = "bench"

// finishTimeout is how long after a load's duration its last instances may take.
const finishTimeout = time.Minute

//go:embed bench.bpmn
var model string

// Prepare deploys the process, and works its jobs until the engine closes.
func Prepare(ctx context.Context, engine *mortise.Engine, callers int) error {
	tenant := engine.Tenant(Tenant)
	if _, err := tenant.Deploy(mortise.WithRollback(ctx), mortise.Document{Name: "bench.bpmn", Data: []byte(model)}); err != nil {
		return err
	}
	nothing := func(context.Context, struct{}) (any, error) { return nil, nil }
	for _, jobType := range []string{"bench-first", "bench-second", "bench-third"} {
		// No caller should wait for a slot, also when there are more than the default has.
		if _, err := mortise.Handle(tenant, jobType, nothing, mortise.WithConcurrency(max(callers, 100))); err != nil {
			return err
		}
	}
	return nil
}

// Load says how much to run. Each caller starts an instance, waits for its end,
// and starts the next.
type Load struct {
	Callers int
	// Duration is how long instances are started. If it is zero, Instances is how many.
	Duration  time.Duration
	Instances int
	// Progress, if set, is called a few times a second.
	Progress func(elapsed time.Duration, completed int)
}

// Result is what a load measured.
type Result struct {
	Completed int
	// Elapsed runs until the last instance has ended, and search has caught up with it.
	Elapsed time.Duration
	// P50 and P99 are percentiles of the time from a start to its end.
	P50, P99 time.Duration
}

// PerSecond returns the rate of completed instances.
func (r Result) PerSecond() float64 { return float64(r.Completed) / r.Elapsed.Seconds() }

// Run puts the load on an engine after Prepare. The first failure ends it.
func (l Load) Run(ctx context.Context, engine *mortise.Engine) (Result, error) {
	if l.Duration > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.Duration+finishTimeout)
		defer cancel()
	}
	var started, completed atomic.Int64
	tenant, latencies, began := engine.Tenant(Tenant), make([][]time.Duration, l.Callers), time.Now()
	more := func() bool {
		if l.Duration > 0 {
			return time.Since(began) < l.Duration
		}
		return started.Add(1) <= int64(l.Instances)
	}
	searching := ctx // the callers' own ends with them
	callers, ctx := errgroup.WithContext(ctx)
	for caller := range l.Callers {
		callers.Go(func() error {
			for more() {
				asked := time.Now()
				instance, err := tenant.Run(ctx, "bench", nil)
				if err != nil {
					return err
				}
				if instance.State != mortise.Completed {
					return fmt.Errorf("instance %s is %s", instance.Key, instance.State)
				}
				latencies[caller] = append(latencies[caller], time.Since(asked))
				completed.Add(1)
			}
			return nil
		})
	}
	done, tick := make(chan error, 1), time.NewTicker(200*time.Millisecond)
	defer tick.Stop()
	go func() { done <- callers.Wait() }()
	for {
		select {
		case err := <-done:
			if err == nil {
				_, err = tenant.QueryInstances(searching, mortise.InstanceQuery{}, mortise.Paging{Limit: 1})
			}
			return summarize(time.Since(began), slices.Concat(latencies...)), err
		case <-tick.C:
			if l.Progress != nil {
				l.Progress(time.Since(began), int(completed.Load()))
			}
		}
	}
}

func summarize(elapsed time.Duration, latencies []time.Duration) Result {
	r := Result{Completed: len(latencies), Elapsed: elapsed}
	slices.Sort(latencies)
	if r.Completed > 0 {
		rank := func(percent int) time.Duration { return latencies[(r.Completed*percent+99)/100-1] }
		r.P50, r.P99 = rank(50), rank(99)
	}
	return r
}
