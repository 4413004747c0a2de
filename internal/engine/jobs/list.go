package jobs

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// List lists open jobs, oldest first. An inline job has no record to find, and is
// listed only on the first page of its own instance's jobs.
func List(ctx context.Context, r *step.Runner, tenant string, by list.PlaceFilter, jobType string, p list.Paging) ([]*Job, string, error) {
	f := list.ByPlace(r, tenant, by).Text("type", jobType)
	limit, err := limits.PageSize(p.Limit)
	switch {
	case f.Err != nil || err != nil:
		return nil, "", cmp.Or(f.Err, err)
	case by.Instance == 0 && by.Key != 0:
		return list.Page(ctx, f, Records, oldestFirst, p)
	case by.Instance == 0:
		return pageOfGroups(ctx, f, tenant, []string{by.Process, by.Element, jobType}, limit, p.Cursor)
	}
	rec, err := step.Records.Get(ctx, r.Conn, tenant, by.Instance)
	if rec == nil || rec.State != step.Active {
		return nil, "", err
	}
	var stored []*Job
	var next string
	inline, err := step.Inspect(ctx, r, rec, func(in *step.Instance) (inline []*Job, err error) {
		stored, next, err = pageOfInstance(ctx, f, in, limit, p.Cursor)
		if err != nil || p.Cursor != "" {
			return nil, err
		}
		return Inline(ctx, r, in)
	})
	if err != nil {
		return nil, "", err
	}
	inline = slices.DeleteFunc(inline, func(j *Job) bool {
		return cmp.Or(by.Key, j.Key) != j.Key || cmp.Or(by.Process, j.Process) != j.Process ||
			cmp.Or(by.Element, j.Element) != j.Element || cmp.Or(jobType, j.Type) != j.Type ||
			slices.ContainsFunc(stored, func(other *Job) bool { return other.Key == j.Key })
	})
	return append(stored, inline...), next, err
}

// pageOfInstance reads an instance's ranges of keys in turn. Its jobs got their keys in the
// order of their creation, so this needs no index.
func pageOfInstance(ctx context.Context, f *list.Filter, in *step.Instance, limit int, cursor string) (jobs []*Job, next string, err error) {
	after, err := strconv.ParseUint(cmp.Or(cursor, "0"), 10, 62)
	if err != nil {
		return nil, "", fault.New(fault.InvalidRequest, "the cursor does not belong to this list; pass the `next` of the previous page")
	}
	from := interpreter.ID(after) + 1
	for i := 0; i <= len(in.Ranges) && len(jobs) <= limit; i++ {
		end := interpreter.ID(step.FirstRange) << i
		if from >= end {
			continue
		}
		where := append(slices.Clip(f.Where), store.Ge("key", in.KeyOf(from)), store.Le("key", in.KeyOf(end-1)))
		found, err := Records.Find(ctx, f.Conn, store.Query{Where: where, Order: store.Asc("key"), Limit: limit + 1 - len(jobs)})
		if err != nil {
			return nil, "", err
		}
		jobs, from = append(jobs, found...), end
	}
	if len(jobs) > limit {
		jobs, next = jobs[:limit], strconv.FormatInt(int64(in.IDOf(jobs[limit-1].Key)), 10)
	}
	return jobs, next, nil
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
