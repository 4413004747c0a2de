package jobs

import (
	"cmp"
	"context"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
)

// List lists open jobs, oldest first. An inline job has no record to find, and is
// listed only on the first page of its own instance's jobs.
func List(ctx context.Context, r *step.Runner, tenant string, by list.PlaceFilter, jobType string, p list.Paging) ([]*Job, string, error) {
	f := list.ByPlace(r, tenant, by).Text("type", jobType)
	if by.Instance == 0 || f.Err != nil {
		return list.Page(ctx, f, Records, store.Asc("arrival", "key"), p)
	}
	rec, err := step.Records.Get(ctx, r.Conn, tenant, by.Instance)
	if rec == nil || rec.State != step.Active {
		return nil, "", err
	}
	inline, err := step.Inspect(ctx, r, rec, func(in *step.Instance) (inline []*Job, err error) {
		// The instance's keys lie in a few ranges, which saves an index on jobs.
		spans := []store.Cond{store.And(store.Ge("key", in.Key), store.Lt("key", in.Key+step.FirstRange))}
		for i, first := range in.Ranges {
			spans = append(spans, store.And(store.Ge("key", first), store.Lt("key", in.RangeEnd(i))))
		}
		if len(spans) == 1 {
			f.When(true, spans[0].Conds...)
		} else {
			f.When(true, store.Ge("key", min(in.Key, slices.Min(in.Ranges))), store.Or(spans...))
		}
		if p.Cursor != "" {
			return nil, nil
		}
		return Inline(ctx, r, in)
	})
	if err != nil {
		return nil, "", err
	}
	stored, next, err := list.Page(ctx, f, Records, store.Asc("arrival", "key"), p)
	inline = slices.DeleteFunc(inline, func(j *Job) bool {
		return cmp.Or(by.Key, j.Key) != j.Key || cmp.Or(by.Process, j.Process) != j.Process ||
			cmp.Or(by.Element, j.Element) != j.Element || cmp.Or(jobType, j.Type) != j.Type ||
			slices.ContainsFunc(stored, func(other *Job) bool { return other.Key == j.Key })
	})
	return append(stored, inline...), next, err
}

// Inline returns the jobs whose lease lies in the instance, as if they had records.
func Inline(ctx context.Context, r *step.Runner, in *step.Instance) (inline []*Job, err error) {
	now := r.Clock()
	for _, h := range in.InlineJobs {
		w, open, err := in.Interpreter.Wait(h.ID, r.EnvFor(ctx, r.Conn, in, now))
		if err != nil || !open {
			return nil, cmp.Or(err, interpreter.ErrStale)
		}
		inline = append(inline, leaseInline(h, newJob(r, in, w, now)))
	}
	return inline, nil
}
