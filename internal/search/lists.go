package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/auth"
	"github.com/mortise-engine/mortise/internal/store"
)

// byOrigin selects incidents or evaluations. An instance is their source, which has an index.
func (x *Index) byOrigin(tenant string, by list.PlaceFilter) *list.Filter {
	return list.ByPlace(x.Runner, tenant, by).Number("source", by.Instance)
}

// EndedIncidents lists the incidents that have ended in a state, the last to end first.
func (x *Index) EndedIncidents(ctx context.Context, tenant string, by list.PlaceFilter, state, code string, p list.Paging, more ...store.Cond) ([]*Incident, string, error) {
	if state != Resolved && state != Canceled {
		return nil, "", fault.New(fault.InvalidRequest, "the state is %.40q, and must be open, resolved or canceled", state)
	}
	return list.Page(ctx, x.byOrigin(tenant, by).Text("state", state).Text("code", code).When(true, more...), Incidents, store.Desc("ended", "key"), p)
}

// ListEvaluations lists evaluations, newest first, with the values that the caller may see.
func (x *Index) ListEvaluations(ctx context.Context, tenant string, by list.PlaceFilter, decision string, p list.Paging) ([]*Evaluation, string, error) {
	page, next, err := list.Page(ctx, x.byOrigin(tenant, by).Text("decision", decision), Evaluations, store.Desc("time", "key"), p)
	if err != nil {
		return nil, "", err
	}
	return page, next, x.ShowEvaluations(ctx, tenant, page)
}

// ShowEvaluations leaves evaluations that were just read with the values that the caller may see.
func (x *Index) ShowEvaluations(ctx context.Context, tenant string, page []*Evaluation) error {
	if auth.HidesSensitive(ctx, tenant) {
		return x.hideSensitive(ctx, tenant, page)
	}
	return x.revealSensitive(ctx, tenant, page)
}

// Job is a job that has ended.
type Job struct {
	// Try is the last, and Tries has them all in order, up to the last maxTries.
	Try
	Tries    []Try
	Instance *Instance
}

const maxTries = 100

// State is step.Completed, also for a job that threw an error, or Canceled.
func (j *Job) State() string {
	if j.Outcome == Threw {
		return step.Completed
	}
	return j.Outcome
}

// jobCursor is the place of a job: its instance's, and the number of the entry that ended it.
const jobCursor = "%d.%d.%d"

// EndedJobs lists the jobs that have ended in a state. The newest instance's come first, and
// of those the last to end.
func (x *Index) EndedJobs(ctx context.Context, tenant string, by list.PlaceFilter, state, jobType string, p list.Paging) (page []*Job, next string, err error) {
	limit, err := limits.PageSize(p.Limit)
	if err = cmp.Or(err, list.ByPlace(x.Runner, tenant, by).Text("type", jobType).Err); err != nil {
		return nil, "", err
	}
	f, err := x.withEndedJobs(ctx, tenant, by, state, jobType)
	if errors.Is(err, fault.NotFound) {
		return nil, "", nil
	} else if err != nil {
		return nil, "", err
	}
	w := &walk{Index: x, ctx: ctx, tenant: tenant, filter: f, order: Newest(), omit: []string{"projection", "variables", "runs", "changes"}, wanted: limit + 1}
	var at place
	var entry int64
	if p.Cursor != "" {
		if _, err := fmt.Sscanf(p.Cursor, jobCursor, &at.position, &at.key, &entry); err != nil || at.key == math.MaxInt64 {
			return nil, "", errCursor()
		}
		w.cursor = Instances.Cursor(w.order, &Instance{Position: at.position, Key: at.key + 1}) // that instance may have more
	}
	w.visit = func(in *Instance) (bool, error) {
		jobs, err := x.endedJobsOf(ctx, in, limit+1-len(page), func(j *Job) bool {
			return j.State() == state && (in.Key != at.key || j.Entry < entry) &&
				cmp.Or(by.Key, j.Job) == j.Job && cmp.Or(by.Element, j.Element) == j.Element && cmp.Or(jobType, j.Type) == j.Type
		})
		page = append(page, jobs...)
		return len(page) <= limit, err
	}
	if err := w.run(); err != nil || len(page) <= limit {
		return page, "", err
	}
	last := page[limit-1]
	return page[:limit], fmt.Sprintf(jobCursor, last.Instance.Position, last.Instance.Key, last.Entry), nil
}

// withEndedJobs selects the instances that may have such jobs.
func (x *Index) withEndedJobs(ctx context.Context, tenant string, by list.PlaceFilter, state, jobType string) (f Filter, err error) {
	switch state {
	case step.Completed:
		f = f.WithOutcomes(state, Threw)
	case Canceled:
		f = f.WithOutcomes(state)
	default:
		return f, fault.New(fault.InvalidRequest, "the state is %.40q, and must be open, completed or canceled", state)
	}
	if by.Process != "" {
		f = f.with(onTraits(store.Eq("process", by.Process)))
	}
	if by.Element != "" { // a process has the jobs of its own listeners
		f = f.with(onTraits(store.Or(store.Contains("elements", listed(by.Element)), store.Eq("process", by.Element))))
	}
	if jobType != "" {
		f = f.Mentioning("tries", jobType)
	}
	if by.Instance == 0 && by.Key != 0 {
		by.Instance, err = x.InstanceOf(ctx, tenant, by.Key)
	}
	if by.Instance != 0 {
		f = f.WithKeys(by.Instance)
	}
	return f, err
}

// endedJobsOf returns the last of an instance's jobs that are wanted, last first.
func (x *Index) endedJobsOf(ctx context.Context, in *Instance, limit int, wanted func(*Job) bool) (jobs []*Job, err error) {
	earlier := map[int64][]Try{}
	err = x.Packs(ctx, in, func(p *Pack) error {
		for _, try := range p.Tries {
			tries := earlier[try.Job]
			if try.Number > 0 || try.Outcome != Canceled { // one that no worker has had may still be done by hand
				tries = append(tries[max(len(tries)+1-maxTries, 0):], try)
			}
			if !try.EndsJob() {
				earlier[try.Job] = tries
				continue
			}
			delete(earlier, try.Job)
			if job := (&Job{Try: try, Tries: tries, Instance: in}); wanted(job) {
				jobs = append(jobs[max(len(jobs)+1-limit, 0):], job)
			}
		}
		return nil
	})
	slices.Reverse(jobs)
	return jobs, err
}
