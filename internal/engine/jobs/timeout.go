package jobs

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
)

// A try ends at its time limit only if its lease lasts that long. If the lease runs out first, the
// worker has died, which spends no try. So only a job whose lease reaches the limit is due work.

// leaseUntil moves the end of a job's lease.
func (j *Job) leaseUntil(end int64) {
	j.Due, j.Overdue = end, 0
	if j.Expires != 0 && end >= j.Expires {
		j.Due, j.Overdue = j.Expires, j.Expires
	}
	j.arrange()
}

// timeout is the time limit of a job's latest try, or 0.
func (j *Job) timeout() time.Duration {
	return time.Duration(max(j.Expires-j.Started, 0)) * time.Millisecond
}

// Due finds the tries that have reached their time limit, and fails them.
func Due() due.Source {
	describe := func(j *Job) (string, int64, int64) { return j.Tenant, j.Key, j.Overdue }
	return due.TableBy("overdue", Records, "key", []string{"headers", "progress"}, describe, endOverdue)
}

func endOverdue(ctx context.Context, r *step.Runner, found *Job) error {
	return r.SubmitUnlessPaused(ctx, found.Tenant, found.Root, func(s *step.Step) error {
		in, err := s.Load(found.Instance)
		if err != nil {
			return err
		}
		w, err := s.WaitByKey(in, interpreter.WaitJob, found.Key)
		if err != nil {
			if errors.Is(err, fault.NotFound) {
				return nil
			}
			return err
		}
		job, err := jobRecord(s, in, w.ID)
		if job == nil || job.Overdue == 0 || job.Overdue > s.Now.UnixMilli() {
			return err
		}
		return timeOut(s, in, w, job)
	})
}

func timeOut(s *step.Step, in *step.Instance, w interpreter.Wait, job *Job) error {
	in.Changed = true // for its history
	return fail(s, in, w, job, Failure{Message: worker.TimedOut(job.timeout()).Error()})
}

// hangsAfter is the real time after which a virtual clock takes a handler for hung.
const hangsAfter = 2 * time.Second

type horizonKey struct{}

// Until returns a context for [Dispatcher.Tick] that says how far a virtual clock is to go.
func Until(ctx context.Context, end time.Time) context.Context {
	return context.WithValue(ctx, horizonKey{}, end.UnixMilli())
}

// wait returns once the handler is idle. A virtual clock stands still meanwhile, so it would
// never reach the time limit of a try that hangs. If it is to go that far, such a try is
// canceled, and its job stays leased until the limit.
func (w *Worker) wait(ctx context.Context) error {
	horizon, virtual := ctx.Value(horizonKey{}).(int64)
	if !virtual {
		return w.pool.Wait(ctx)
	}
	for {
		running := w.pool.Running()
		patience, cancel := context.WithTimeout(ctx, hangsAfter)
		err := w.pool.Wait(patience)
		cancel()
		if err == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		for _, job := range w.pool.Running() {
			if job.Expires == 0 || job.Expires > horizon || !slices.Contains(running, job) {
				continue
			}
			w.pool.Abandon(job.Key)
			err := Update(ctx, w.runner, job.ref(), nil, new(job.timeout()))
			if err != nil && !step.IsRefusal(err) {
				return err
			}
		}
	}
}
