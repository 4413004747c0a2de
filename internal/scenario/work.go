package scenario

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func readComplete(f *fields) action {
	find, variables := readWork(f, "complete", true), encode(f.object("variables"))
	return find(func(ctx context.Context, t *mortise.Tenant, found work) error {
		if found.task {
			return t.CompleteTask(ctx, found.key, variables)
		}
		return t.CompleteJob(ctx, found.key, variables)
	})
}

func readFail(f *fields) action {
	find, message := readWork(f, "fail", false), f.text("message")
	return find(func(ctx context.Context, t *mortise.Tenant, found work) error {
		return t.FailJob(ctx, found.key, mortise.JobFailure{Message: message})
	})
}

func readError(f *fields) action {
	find := readWork(f, "error", false)
	thrown := &mortise.BPMNError{Code: f.text("code"), Message: f.text("message"), Variables: encode(f.object("variables"))}
	f.done()
	if thrown.Code == "" {
		f.fail(f.start, "the step error needs a code")
	}
	return find(func(ctx context.Context, t *mortise.Tenant, found work) error {
		return t.ThrowError(ctx, found.key, thrown)
	})
}

// work is an open job or user task.
type work struct {
	key     mortise.Key
	task    bool
	created time.Time
}

// workAction is what a step does to the work that it picked.
type workAction func(context.Context, *mortise.Tenant, work) error

// readWork reads the fields that pick a job, or also a user task.
func readWork(f *fields, name string, tasksToo bool) func(workAction) action {
	element, where := f.text(name), f.object("where")
	return func(do workAction) action {
		return func(ctx context.Context, w *world) error {
			found, err := w.pick(ctx, element, where, tasksToo)
			if err != nil {
				return err
			}
			return do(ctx, w.tenant, found)
		}
	}
}

// pick returns the oldest work at an element that sees the given variables.
func (w *world) pick(ctx context.Context, element string, where *feel.Context, tasksToo bool) (work, error) {
	open, err := w.openAt(ctx, element, tasksToo)
	if err != nil {
		return work{}, err
	}
	what := "job"
	if tasksToo {
		what = "job or user task"
	}
	if len(open) == 0 {
		if err := known("element", element, w.elements); err != nil {
			return work{}, err
		}
		return work{}, fmt.Errorf("no %s is open at %s%s", what, element, w.describeActive(ctx))
	}
	comparison := "\n  want: " + encode(where).String()
	for i, candidate := range open {
		variables, err := w.tenant.Variables(ctx, candidate.key)
		if err != nil {
			return work{}, err
		}
		all, err := decode(variables)
		if err != nil {
			return work{}, err
		}
		seen := feel.NewContext()
		for name := range where.All() {
			if value, exists := all.Get(name); exists {
				seen.Set(name, value)
			}
		}
		if feel.Equal(seen, where) {
			return candidate, nil
		}
		if i < 10 {
			comparison += "\n  got:  " + encode(seen).String()
		}
	}
	return work{}, fmt.Errorf("no %s at %s sees these variables%s", what, element, comparison)
}

// openAt lists what can be done at an element, oldest first.
func (w *world) openAt(ctx context.Context, element string, tasksToo bool) (open []work, err error) {
	jobs, err := AllPages(ctx, w.tenant.Jobs, mortise.JobFilter{Element: element})
	for _, job := range jobs {
		if job.Incident == 0 {
			open = append(open, work{key: job.Key, created: job.Created})
		}
	}
	if err != nil || !tasksToo {
		return open, err
	}
	tasks, err := AllPages(ctx, w.tenant.Tasks, mortise.TaskFilter{Element: element})
	for _, task := range tasks {
		// A task cannot go on before its listener has answered.
		if !slices.ContainsFunc(jobs, func(j mortise.Job) bool { return j.Token == task.Token }) {
			open = append(open, work{key: task.Key, task: true, created: task.Created})
		}
	}
	slices.SortStableFunc(open, func(a, b work) int { return a.created.Compare(b.created) })
	return open, err
}
