package main

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

const jobKeys = 1000

var onePerKey = mortise.JobTypeSettings{Key: "=customer", ConcurrencyPerKey: 1}

// jobs measures the dispatcher on PostgreSQL, with the engine in this process as River is.
func (r *run) jobs(ctx context.Context) error {
	return r.withPostgres(ctx, func(empty database) error { return r.measureJobs(ctx, empty, true) })
}

// jobsOnSQLite is the same without River.
func (r *run) jobsOnSQLite(ctx context.Context) error {
	return r.measureJobs(ctx, func(context.Context) (string, error) { return "sqlite:" + r.file(), nil }, false)
}

func (r *run) measureJobs(ctx context.Context, empty database, withRiver bool) error {
	n := r.waiting / 100
	var most atomic.Int64
	queue := func(name string, s mortise.JobTypeSettings, backlog bool) contender {
		return contender{name, func(ctx context.Context, callers int) (got result, err error) {
			err = withTenant(ctx, empty, func(t *mortise.Tenant) (err error) {
				got.PerSecond, err = work(ctx, t, s, n, backlog, &most)
				return err
			})
			return got, err
		}}
	}
	fmt.Printf("a backlog of %d jobs, worked off: ", n)
	if err := r.compare(ctx, callers, queue("no limit", mortise.JobTypeSettings{}, true), queue("1 for each of 1,000 keys", onePerKey, true)); err != nil {
		return err
	}
	fmt.Printf("%d jobs, started and worked: ", n)
	contenders := []contender{queue("no limit", mortise.JobTypeSettings{}, false), queue("1 for each of 1,000 keys", onePerKey, false)}
	if withRiver {
		contenders = append(contenders, riverQueue(empty, n))
	}
	if err := r.compare(ctx, callers, contenders...); err != nil {
		return err
	}
	fmt.Println("the most activations that one job took:", most.Load())
	return nil
}

// blocked measures an activation on PostgreSQL, with many jobs blocked behind one key.
func (r *run) blocked(ctx context.Context) error {
	return r.withPostgres(ctx, func(empty database) error {
		return withTenant(ctx, empty, func(t *mortise.Tenant) error { return behindOneKey(ctx, t, r.waiting/10) })
	})
}

func withTenant(ctx context.Context, empty database, fn func(*mortise.Tenant) error) error {
	url, err := empty(ctx)
	if err != nil {
		return err
	}
	return withStore(ctx, url, func(t *mortise.Tenant) error {
		if _, err := t.Deploy(ctx, document(bp.Line("p", bp.Service("a")))); err != nil {
			return err
		}
		return fn(t)
	})
}

// spread makes n calls, from so many callers at once.
func spread(ctx context.Context, callers, n int, call func(ctx context.Context, i int) error) error {
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range callers {
		group.Go(func() (err error) {
			for i := int(next.Add(1)); i <= n && err == nil; i = int(next.Add(1)) {
				err = call(ctx, i)
			}
			return err
		})
	}
	return group.Wait()
}

// work returns how many of n jobs a handler does in a second. With backlog they are all stored
// before the time begins, and otherwise their starts count too.
func work(ctx context.Context, t *mortise.Tenant, s mortise.JobTypeSettings, n int, backlog bool, most *atomic.Int64) (perSecond float64, err error) {
	if _, err := t.PutJobType(ctx, "a", s); err != nil {
		return 0, err
	}
	start := func(callers int) error {
		return spread(ctx, callers, n, func(ctx context.Context, i int) error {
			_, err := t.Start(ctx, "p", map[string]int{"customer": i % jobKeys})
			return err
		})
	}
	if backlog {
		if err := start(256); err != nil {
			return 0, err
		}
	}
	var handled atomic.Int64
	began, last := time.Now(), make(chan struct{})
	worker, err := mortise.Handle(t, "a", func(ctx context.Context, _ struct{}) (any, error) {
		for activation, seen := mortise.JobFrom(ctx).Activation, most.Load(); activation > seen && !most.CompareAndSwap(seen, activation); {
			seen = most.Load()
		}
		if handled.Add(1) == int64(n) {
			close(last)
		}
		return nil, nil
	})
	if err == nil && !backlog {
		err = start(callers)
	}
	if err != nil {
		return 0, err
	}
	select {
	case <-last:
	case <-time.After(lostAfter):
		return 0, fmt.Errorf("%d of %d jobs were handled", handled.Load(), n)
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	worker.Stop(ctx) // returns once every result is stored
	perSecond = float64(n) / time.Since(began).Seconds()
	return perSecond, wantInstances(ctx, t, mortise.Completed, n)
}

// behindOneKey times the activation of one job, before and after so many others block behind one key.
func behindOneKey(ctx context.Context, t *mortise.Tenant, blocked int) error {
	const perInstance = 100
	_, err := t.Deploy(ctx, document(bp.Line("flood", bp.Service("a", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", perInstance))))))
	if err == nil {
		_, err = t.PutJobType(ctx, "a", onePerKey)
	}
	if err != nil {
		return err
	}
	take := func() (mortise.Job, error) {
		jobs, err := t.ActivateJobs(ctx, mortise.JobRequest{Type: "a", Lease: time.Hour})
		if len(jobs) != 1 {
			return mortise.Job{}, errors.Join(err, errors.New("no job was handed out"))
		}
		return jobs[0], nil
	}
	measure := func() (time.Duration, error) {
		var times []time.Duration
		for i := range 300 {
			if _, err := t.Start(ctx, "p", map[string]int{"customer": i}); err != nil {
				return 0, err
			}
			began := time.Now()
			job, err := take()
			times = append(times, time.Since(began))
			if err == nil {
				err = t.CompleteJob(ctx, job.Key, nil)
			}
			if err != nil {
				return 0, err
			}
		}
		return median(times), nil
	}
	alone, err := measure()
	if err == nil {
		err = spread(ctx, 8, blocked/perInstance, func(ctx context.Context, _ int) error {
			_, err := t.Start(ctx, "flood", map[string]string{"customer": "busy"})
			return err
		})
	}
	if err == nil {
		_, err = take()
	}
	if err != nil {
		return err
	}
	queue, err := t.JobType(ctx, "a")
	if err != nil {
		return err
	}
	if want := blocked/perInstance*perInstance - 1; int(queue.Ready) != want {
		return fmt.Errorf("%d jobs are blocked, and %d should be", queue.Ready, want)
	}
	behind, err := measure()
	if err == nil {
		fmt.Printf("median milliseconds to hand out a job: %.2f with none blocked, %.2f with %d blocked behind one key (%.2f x)\n",
			milliseconds(alone), milliseconds(behind), queue.Ready, behind.Seconds()/alone.Seconds())
	}
	return err
}
