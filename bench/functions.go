package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/store/postgres"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func (r *run) functionsOnSQLite(ctx context.Context) error {
	empty := func(context.Context) (string, error) { return "sqlite:" + r.file(), nil }
	return r.compare(ctx, callers, r.dbos(empty), r.function(empty))
}

func (r *run) functionsOnPostgres(ctx context.Context) error {
	return r.withPostgres(ctx, func(empty database) error { return r.compare(ctx, callers, r.dbos(empty), r.function(empty)) })
}

// withStore runs fn on an engine with the default settings.
func withStore(ctx context.Context, url string, fn func(*mortise.Tenant) error) (err error) {
	var store mortise.Store
	if path, isFile := strings.CutPrefix(url, "sqlite:"); isFile {
		store, err = sqlite.Open(ctx, path)
	} else {
		store, err = postgres.Open(ctx, url)
	}
	if err != nil {
		return err
	}
	e, err := mortise.New(ctx, store)
	if err == nil {
		err = errors.Join(fn(e.Tenant("bench")), e.Close())
	}
	return errors.Join(err, store.Close())
}

func threeSteps(ctx context.Context, _ struct{}) (_ struct{}, err error) {
	for _, name := range [...]string{"first", "second", "third"} {
		if _, err = mortise.Step(ctx, name, step); err != nil {
			break
		}
	}
	return struct{}{}, err
}

// function runs in this process, as DBOS does.
func (r *run) function(empty database) contender {
	return contender{"Mortise, a function", func(ctx context.Context, callers int) (got result, err error) {
		url, err := empty(ctx)
		if err != nil {
			return got, err
		}
		err = withStore(ctx, url, func(tenant *mortise.Tenant) (err error) {
			if _, err = mortise.Workflow(tenant, "f", threeSteps); err != nil {
				return err
			}
			got, err = load(ctx, callers, r.duration, func(ctx context.Context) error {
				return completed(tenant.Run(ctx, "f", nil))
			})
			return err
		})
		return got, err
	}}
}

// longFunction takes the median time of the steps around the 100th, and around the last.
func (r *run) longFunction(ctx context.Context) error {
	steps := max(r.waiting/100, 400)
	return withStore(ctx, "sqlite:"+r.file(), func(tenant *mortise.Tenant) error {
		times := make([]time.Duration, steps+50)
		_, errDefine := mortise.Workflow(tenant, "f", func(ctx context.Context, _ struct{}) (_ struct{}, err error) {
			last := time.Now() // it runs once, since nothing here waits or fails
			for i := 0; i < len(times) && err == nil; i++ {
				_, err = mortise.Step(ctx, "step", step)
				times[i], last = time.Since(last), time.Now()
			}
			return struct{}{}, err
		})
		if err := errors.Join(errDefine, completed(tenant.Run(ctx, "f", nil))); err != nil {
			return err
		}
		early, late := median(times[50:150]), median(times[steps-50:])
		fmt.Printf("step 100 takes %.3f ms, and step %d takes %.3f ms: %.2f times as long\n", milliseconds(early), steps, milliseconds(late), float64(late)/float64(early))
		return nil
	})
}

// sleepingFunctions compares an engine's memory with and without them. Each engine has first run
// enough functions to their end to fill its caches, whose size does not depend on what is stored.
func (r *run) sleepingFunctions(ctx context.Context) error {
	count := int64(r.waiting / 10)
	var memory [2]float64
	var goroutines [2]int
	for i, nap := range []time.Duration{0, 90 * 24 * time.Hour} {
		err := withStore(ctx, "sqlite:"+r.file(), func(tenant *mortise.Tenant) error {
			var ran atomic.Int64
			_, err := mortise.Workflow(tenant, "f", func(ctx context.Context, _ struct{}) (_ struct{}, err error) {
				defer ran.Add(1)
				if nap > 0 {
					err = mortise.Sleep(ctx, "nap", nap)
				}
				return struct{}{}, err
			})
			if err = errors.Join(err, startMany(ctx, tenant, count)); err != nil {
				return err
			}
			for deadline := time.Now().Add(lostAfter); ran.Load() < count && ctx.Err() == nil && time.Now().Before(deadline); {
				time.Sleep(50 * time.Millisecond)
			}
			if _, err := tenant.QueryInstances(ctx, mortise.InstanceQuery{}, mortise.Paging{}); err != nil { // which waits for the rows of search
				return err
			}
			time.Sleep(1500 * time.Millisecond) // a worker's idle goroutines end after a second
			state := mortise.Completed
			if nap > 0 {
				state = mortise.Active
			}
			if ran.Load() < count {
				return fmt.Errorf("%d of %d functions have run", ran.Load(), count)
			}
			if err := wantInstances(ctx, tenant, state, int(count)); err != nil {
				return err
			}
			debug.FreeOSMemory()
			var stats runtime.MemStats
			runtime.ReadMemStats(&stats)
			memory[i], goroutines[i] = float64(stats.HeapAlloc+stats.StackInuse-ballast)/(1<<20), runtime.NumGoroutine()
			return nil
		})
		if err != nil {
			return err
		}
	}
	fmt.Printf("%d sleeping functions: %.1f MB and %d goroutines; none: %.1f MB and %d goroutines; %.2f times the memory\n",
		count, memory[1], goroutines[1], memory[0], goroutines[0], memory[1]/memory[0])
	return nil
}

func startMany(ctx context.Context, tenant *mortise.Tenant, count int64) error {
	return spread(ctx, callers, int(count), func(ctx context.Context, _ int) error {
		_, err := tenant.Start(ctx, "f", map[string]string{"customer": "c-1042"})
		return err
	})
}
