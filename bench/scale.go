package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// The measures of scale all use SQLite.

// virtualEngine is an engine together with its clock.
type virtualEngine struct {
	*mortise.Engine
	*engine.Virtual
}

// withEngine runs fn on an engine whose clock stands still, so that fn says when timers fire.
func withEngine(ctx context.Context, path string, fn func(*virtualEngine) error) error {
	store, err := sqlite.Open(ctx, path)
	if err != nil {
		return err
	}
	clock := &engine.Virtual{VirtualClock: engine.NewVirtualClock(time.Now())}
	e, err := mortise.New(ctx, store, clock.Attach)
	if err == nil {
		err = errors.Join(fn(&virtualEngine{e, clock}), e.Close())
	}
	return errors.Join(err, store.Close())
}

// fill starts n instances of a model.
func fill(ctx context.Context, tenant *mortise.Tenant, n int, model []byte) error {
	if _, err := tenant.Deploy(ctx, document(model)); err != nil {
		return err
	}
	var started atomic.Int64
	group, starting := errgroup.WithContext(ctx)
	for range 1024 {
		group.Go(func() (err error) {
			for err == nil && started.Add(1) <= int64(n) {
				_, err = tenant.Start(starting, "p", map[string]string{"customer": "c-1042"})
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	// This waits for search, whose backlog would otherwise count against what is measured next.
	_, err := tenant.QueryInstances(ctx, mortise.InstanceQuery{}, mortise.Paging{Limit: 1})
	return err
}

// manyWaiting stores instances that each wait on a job and a timer, in the load's own tenant.
func (r *run) manyWaiting(ctx context.Context) error {
	model := bp.Process("p", bp.Start("start"), bp.Service("never"), bp.Boundary("late", "never", true, bp.After("P30D")),
		bp.End("end"), bp.Flow("start", "never"), bp.Flow("late", "end"))
	path, stored := r.file(), 0
	for _, n := range []int{r.waiting / 10, r.waiting} {
		err := withEngine(ctx, path, func(e *virtualEngine) error { return fill(ctx, e.Tenant("bench"), n-stored, model) })
		stored = n
		if err != nil {
			return err
		}
		empty, _, errEmpty := r.bench(ctx, "sqlite:"+r.file(), callers)
		full, megabytes, errFull := r.bench(ctx, "sqlite:"+path, callers)
		began := time.Now()
		s, err := r.serve(ctx, "sqlite:"+path)
		if err != nil {
			return err
		}
		err = errors.Join(errEmpty, errFull, s.Ping(ctx))
		ready := time.Since(began)
		time.Sleep(time.Second)
		before := cpuTime(s.cmd.Process.Pid)
		time.Sleep(r.duration)
		idle := cpuTime(s.cmd.Process.Pid) - before
		s.stop()
		if runtime.GOOS == "linux" && (megabytes == 0 || before == 0 || idle < 0) {
			err = errors.Join(err, errors.New("cannot read the memory or the processor time from /proc"))
		}
		if err != nil {
			return err
		}
		fmt.Printf("  %d waiting: %.0f a second, %.0f%% of %.0f when empty; %d MB at most; ready in %v; idle %.2f%% of a core\n",
			n, full.PerSecond, 100*full.PerSecond/empty.PerSecond, empty.PerSecond, megabytes, ready.Round(time.Millisecond), 100*idle.Seconds()/r.duration.Seconds())
	}
	return nil
}

// loop takes the median time of the steps around the 100th, and around the last.
func (r *run) loop(ctx context.Context) error {
	steps := max(r.waiting/10, 400)
	return withEngine(ctx, r.file(), func(e *virtualEngine) error {
		tenant, times, last := e.Tenant(""), make([]time.Duration, 0, steps+100), time.Now()
		_, errHandle := mortise.Handle(tenant, "step", func(context.Context, struct{}) (map[string]bool, error) {
			times, last = append(times, time.Since(last)), time.Now()
			return map[string]bool{"done": len(times) == cap(times)}, nil
		})
		_, errDeploy := tenant.Deploy(ctx, document(bp.Process("p", bp.Start("start"), bp.Service("step"), bp.Exclusive("again", "step"),
			bp.End("end"), bp.Flow("start", "step", "again"), bp.If("done", "again", "end"))))
		if err := errors.Join(errHandle, errDeploy, completed(tenant.Run(ctx, "p", nil))); err != nil {
			return err
		}
		early, late := median(times[:200]), median(times[steps-100:])
		fmt.Printf("  step 100: %v; step %d: %v; %.2f x\n", early, steps, late, float64(late)/float64(early))
		return nil
	})
}

// timers lets all timers fall due at once, while another tenant starts instances.
func (r *run) timers(ctx context.Context) error {
	n := r.waiting / 10
	return withEngine(ctx, r.file(), func(e *virtualEngine) error {
		flooded, quiet := e.Tenant("flooded"), e.Tenant("quiet")
		model := bp.Line("p", bp.Catch("timer", bp.After("PT1H")), bp.Script("count", "fired", "if fired = null then 1 else fired + 1"))
		if err := errors.Join(fill(ctx, flooded, n, model), fill(ctx, quiet, 1, bp.Line("p"))); err != nil {
			return err
		}
		var latencies []time.Duration
		began, fired := time.Now(), make(chan error, 1)
		e.Set(e.Now().Add(2 * time.Hour))
		go func() {
			for {
				left, err := flooded.Instances(ctx, mortise.InstanceFilter{State: mortise.Active}, mortise.Paging{Limit: 1})
				if err != nil || len(left.Items) == 0 {
					fired <- err
					return
				}
				time.Sleep(50 * time.Millisecond)
			}
		}()
		for len(latencies) == 0 || len(fired) == 0 {
			asked := time.Now()
			if _, err := quiet.Start(ctx, "p", nil); err != nil {
				return err
			}
			latencies = append(latencies, time.Since(asked))
		}
		elapsed, once, err := time.Since(began), 0, <-fired
		for paging := (mortise.Paging{Limit: 500}); err == nil; {
			var page mortise.Page[mortise.Instance]
			page, err = flooded.Instances(ctx, mortise.InstanceFilter{}, paging)
			for _, in := range page.Items {
				if in.Variables.String() == `{"customer":"c-1042","fired":1}` {
					once++
				}
			}
			paging.Cursor = page.Next
			if page.Next == "" {
				break
			}
		}
		fmt.Printf("  %d of %d timers fired once, in %v; another tenant's starts took %v (median) and %v at most\n",
			once, n, elapsed.Round(time.Millisecond), median(latencies), slices.Max(latencies))
		if err == nil && once != n {
			err = errors.New("a timer was lost or doubled")
		}
		return err
	})
}
