// Package oneshot runs one instance to its end on an engine in memory, or says
// why it cannot end.
package oneshot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/scenario"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// settleTime bounds what the engine does between two steps. Only a model that
// keeps waking itself, such as by its own signal, comes near it.
const settleTime = 20 * time.Second

// Handler does one job, and steers it by its error as with [mortise.Handle].
type Handler func(context.Context, *mortise.Job) (any, error)

// Run describes a run.
type Run struct {
	Documents []mortise.Document
	// Process may be empty. It is then the first that no other calls.
	Process   string
	Variables mortise.Variables
	// Handlers do the jobs of their types. No other job has any effect outside.
	Handlers map[string]Handler
	// Mock completes the other jobs and all user tasks, and skips ahead to timers.
	Mock bool
	// Wait is how long a run without Mock waits for timers in all.
	Wait time.Duration
	// MaxSteps bounds the jobs, tasks and timers.
	MaxSteps int
	Limits   mortise.Limits
}

// Result is an instance as the run left it.
type Result struct {
	Instance *mortise.Instance
	Path     []Step
	// Unused lists the types of the Handlers that got no job, in order.
	Unused []string
}

// runner is a Run under way.
type runner struct {
	Run
	engine    *mortise.Engine
	clock     *engine.Virtual
	tenant    *mortise.Tenant
	processes []*bpmn.Process
	root      mortise.Key
	steps     int
	unused    map[string]Handler
}

// Do runs the instance. If it started but cannot finish, Do returns both the
// result so far and the reason.
func (run Run) Do(ctx context.Context) (*Result, error) {
	store, err := sqlite.Open(ctx, ":memory:")
	if err != nil {
		return nil, err
	}
	defer func() { _ = store.Close() }() // nothing in it is kept
	clock := &engine.Virtual{VirtualClock: engine.NewVirtualClock(time.Now())}
	e, err := mortise.New(ctx, store, clock.Attach, engine.Manual, engine.ForTests,
		mortise.WithLimits(run.Limits), mortise.WithLogger(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, err
	}
	defer func() { _ = e.Close() }() // it has no handlers to stop

	r := &runner{Run: run, engine: e, clock: clock, tenant: e.Tenant(""), unused: maps.Clone(run.Handlers)}
	if err := r.start(ctx); err != nil {
		return nil, err
	}
	unfinished := r.drive(ctx)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	instance, err := r.tenant.Instance(ctx, r.root)
	if err != nil {
		return nil, errors.Join(unfinished, err)
	}
	path, err := r.path(ctx, instance, 0)
	return &Result{Instance: instance, Path: path, Unused: slices.Sorted(maps.Keys(r.unused))}, errors.Join(unfinished, err)
}

// drive does jobs and tasks while there are any, and only then lets time pass.
// So a mocked task is never overtaken by its own deadline.
func (r *runner) drive(ctx context.Context) error {
	for {
		if err := r.settle(ctx); err != nil {
			return err
		}
		instance, err := r.tenant.Instance(ctx, r.root)
		switch {
		case err != nil || instance.State == mortise.Completed:
			return err
		case instance.State == mortise.Canceled:
			return errors.New("the instance was canceled")
		case r.steps >= r.MaxSteps:
			return fmt.Errorf("the instance has not ended after %d steps, and is at %s; leave its loop with --vars or --exec, or raise --max-steps", r.steps, list(instance.Active))
		}
		before := r.steps
		if err := r.doWork(ctx); err != nil {
			return err
		}
		if r.steps == before {
			if err := r.passTime(ctx); err != nil {
				return err
			}
		}
	}
}

func (r *runner) settle(ctx context.Context) error {
	bounded, cancel := context.WithTimeout(ctx, settleTime)
	defer cancel()
	err := r.engine.Settle(bounded)
	if err != nil && bounded.Err() != nil {
		return fmt.Errorf("the model has not come to rest after %s; look for a loop of signals, messages or timers that are due at once", settleTime)
	}
	return err
}

// doWork does each job and task that is open now, and that the run can do.
func (r *runner) doWork(ctx context.Context) error {
	jobs, err := scenario.AllPages(ctx, r.tenant.Jobs, mortise.JobFilter{})
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if job.Incident == 0 && (r.Mock || r.Handlers[job.Type] != nil) {
			if err := r.step(func() error { return r.doJob(ctx, &job) }); err != nil {
				return err
			}
		}
	}
	if !r.Mock {
		return nil
	}
	tasks, err := scenario.AllPages(ctx, r.tenant.Tasks, mortise.TaskFilter{})
	for _, task := range tasks {
		if err == nil {
			err = r.step(func() error { return r.tenant.CompleteTask(ctx, task.Key, nil) })
		}
	}
	return err
}

// step counts and does one piece of work, which an earlier one may have withdrawn,
// or a listener may hold up.
func (r *runner) step(do func() error) error {
	if r.steps >= r.MaxSteps {
		return nil
	}
	err := do()
	if errors.Is(err, mortise.ErrNotFound) || errors.Is(err, mortise.ErrConflict) {
		return nil
	}
	r.steps++
	return err
}

func (r *runner) doJob(ctx context.Context, job *mortise.Job) (err error) {
	handle := r.Handlers[job.Type]
	if handle == nil {
		// Whoever steers an ad-hoc sub-process has to say that it is done.
		steers := job.Listener == "" && r.element(job.Process, job.Element).Kind == bpmn.KindAdHocSubProcess
		return r.tenant.CompleteJob(ctx, job.Key, mortise.JobResult{Done: steers})
	}
	delete(r.unused, job.Type)
	if job.Variables, err = r.tenant.Variables(ctx, job.Key); err != nil {
		return err
	}
	began := time.Now()
	result, failure := handle(ctx, job)
	r.clock.Set(r.clock.Now().Add(time.Since(began)))
	if thrown, ok := errors.AsType[*mortise.BPMNError](failure); ok {
		return r.tenant.ThrowError(ctx, job.Key, thrown)
	}
	if failure != nil {
		return r.tenant.FailJob(ctx, job.Key, mortise.JobFailure{Message: failure.Error()})
	}
	return r.tenant.CompleteJob(ctx, job.Key, result)
}

// passTime goes on to the next timer, or says why that would not help.
func (r *runner) passTime(ctx context.Context) error {
	stuck, err := r.diagnose(ctx, r.root)
	if err != nil {
		return err
	}
	due, found, err := r.clock.Core.NextDue(ctx)
	if err != nil {
		return err
	}
	if stuck.needsHelp || !found {
		return stuck
	}
	if pause := due.Sub(r.clock.Now()); !r.Mock {
		r.Wait -= pause
		if r.Wait < 0 {
			return fmt.Errorf("%w\nthe next timer is due in %s; skip ahead with --mock, or raise --wait", stuck, pause.Round(time.Second))
		}
		if err := sleep.For(ctx, pause); err != nil {
			return err
		}
	}
	r.clock.Set(due)
	r.steps++
	return nil
}
