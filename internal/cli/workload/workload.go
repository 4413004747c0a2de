// Package workload has the loads by which speed is measured. It uses the public API alone.
package workload

import (
	"context"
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

// Workload names what each instance does.
type Workload string

const (
	// Tasks is three service tasks, without variables, whose handlers do nothing. It is the default.
	Tasks Workload = "tasks"
	// Order has 2 KB of variables, a business id, a decision, a message, a gateway and three service tasks.
	Order Workload = "order"
)

// driver is the callers' side of one run of a workload.
type driver interface {
	// runOne takes an instance from its start to its end, and checks the result.
	runOne(context.Context, *mortise.Tenant) error
	// verify checks what is stored, after the time is taken.
	verify(context.Context, *mortise.Tenant) error
}

// Load says how much to run. Each caller starts an instance, waits for its end,
// and starts the next.
type Load struct {
	Workload Workload
	Callers  int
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

// Prepare deploys the workload's models, and works its jobs until the engine closes.
func (l Load) Prepare(ctx context.Context, engine *mortise.Engine) error {
	prepare := prepareTasks
	if l.Workload == Order {
		prepare = prepareOrders
	}
	// No caller should wait for a slot, also when there are more than the default has.
	return prepare(mortise.WithRollback(ctx), engine.Tenant(Tenant), max(l.Callers, 100))
}

// Run puts the load on an engine after Prepare. The first failure ends it.
func (l Load) Run(ctx context.Context, engine *mortise.Engine) (Result, error) {
	if l.Duration > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, l.Duration+finishTimeout)
		defer cancel()
	}
	var work driver = threeTasks{}
	if l.Workload == Order {
		work = newOrders()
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
				if err := work.runOne(ctx, tenant); err != nil {
					return err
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
			result := summarize(time.Since(began), slices.Concat(latencies...))
			if err == nil {
				err = work.verify(searching, tenant)
			}
			if err == nil && l.Duration > 0 && result.Completed == 0 {
				err = fmt.Errorf("no instance was started within %v", l.Duration)
			}
			return result, err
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
