package camunda

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// jobEvent is a job's creation, or the end of one of its tries.
type jobEvent struct {
	Type    string `json:"jobType"`
	Code    string `json:"errorCode"`
	Message string `json:"errorMessage"`
	// state is created, completed or failed.
	state, worker string
	time          time.Time
}

// eachJobEvent visits the events between a filter's "from" and "to" that match the rest of it. Use it within withRows.
func (c *call) eachJobEvent(raw Filter, visit func(*jobEvent) error) error {
	from, to, err := periodOf(raw, "from", "to")
	if err != nil {
		return err
	}
	events := recordsOf[jobEvent](collection{
		name: "job statistics", fields: map[string]fieldKind{"jobType": text, "errorCode": text, "errorMessage": text}, keyField: "jobType",
		read: func(s *scan, t *mortise.Tenant) error { return s.readJobEvents(t, from, to) },
	})
	return events.each(c, raw.with("from", nil).with("to", nil), visit)
}

// periodOf reads two fields of a filter that it must have.
func periodOf(raw Filter, first, last string) (from, to time.Time, err error) {
	for field, into := range map[string]*time.Time{first: &from, last: &to} {
		if raw[field] != nil {
			if err := DecodeJSON(field, raw[field], (*Date)(into)); err != nil {
				return from, to, err
			}
		}
	}
	if from.IsZero() || to.IsZero() || to.Before(from) {
		err = invalid("give a period as %q and %q, such as 2030-01-31T12:00:00Z, with the earlier time first", first, last)
	}
	return from, to, err
}

// readJobEvents reads the instances that ran in a period. A job that ends between the two reads is not counted as created.
func (s *scan) readJobEvents(t *mortise.Tenant, from, to time.Time) error {
	add := func(e jobEvent) error {
		if e.time.Before(from) || e.time.After(to) {
			return nil
		}
		return s.add(&e, nil)
	}
	addTries := func(pack *search.Pack) (err error) {
		for i := 0; i < len(pack.Tries) && err == nil; i++ {
			try := &pack.Tries[i]
			if state := map[string]string{string(mortise.Completed): completed, search.Failed: failed, search.Threw: failed}[try.Outcome]; state != "" {
				err = add(jobEvent{Type: try.Type, Code: try.Code, Message: try.Message, state: state, worker: try.Worker, time: timeOf(try.Ended)})
			}
			if err == nil && try.EndsJob() {
				err = add(jobEvent{Type: try.Type, state: created, worker: try.Worker, time: timeOf(try.Created)})
			}
		}
		return err
	}
	begun := browse.Query{}.With("started", browse.AtMost, to.UnixMilli())
	for _, q := range []browse.Query{begun.With("ended", browse.AtLeast, max(from.UnixMilli(), 1)), begun.With("state", browse.Is, string(mortise.Active))} {
		err := s.rows().WholeInstances(s.ctx, t.Name(), q, func(in *search.Instance) (bool, error) { return true, s.rows().Packs(s.ctx, in, addTries) })
		if err != nil {
			return err
		}
	}
	open := func(p mortise.Paging) (mortise.Page[mortise.Job], error) {
		return t.Jobs(s.ctx, mortise.JobFilter{Type: s.filter.only("jobType").S}, p)
	}
	return all(open, func(j mortise.Job) error {
		return add(jobEvent{Type: j.Type, state: created, worker: j.Worker, time: j.Created})
	})
}

// JobCount counts events of one kind.
type JobCount struct {
	Count int       `json:"count"`
	Last  time.Time `json:"lastUpdatedAt,omitzero"`
}

// JobCounts counts jobs that were created or completed, and tries that failed or threw an error.
type JobCounts struct {
	Created   JobCount `json:"created"`
	Completed JobCount `json:"completed"`
	Failed    JobCount `json:"failed"`
}

func (counts *JobCounts) add(e *jobEvent) {
	sum := map[string]*JobCount{created: &counts.Created, completed: &counts.Completed, failed: &counts.Failed}[e.state]
	sum.Count++
	if e.time.After(sum.Last) {
		sum.Last = e.time
	}
}

// JobWorkers counts the workers that gave their name.
type JobWorkers struct {
	Workers int `json:"workers"`
	names   map[string]bool
}

func (w *JobWorkers) note(name string) {
	if w.names == nil {
		w.names = map[string]bool{}
	}
	if name != "" && !w.names[name] {
		w.names[name], w.Workers = true, w.Workers+1
	}
}

// GlobalJobStatistics counts over all tenants that the caller may read.
type GlobalJobStatistics struct {
	JobCounts
	Incomplete bool `json:"isIncomplete"`
}

func globalJobStatistics(c *call, raw Filter) (*GlobalJobStatistics, error) {
	sum := &GlobalJobStatistics{}
	return sum, jobs().withRows(c, func() error {
		return c.eachJobEvent(raw, func(e *jobEvent) error {
			sum.add(e)
			return nil
		})
	})
}

// groupJobs answers with a sum for each group of events, in the order of a field. An event without a group is left out.
func groupJobs[Sum any](c *call, req SearchRequest, field string, groupOf func(*jobEvent) string, add func(*Sum, *jobEvent)) (*SearchResult[Sum], error) {
	grouped := recordsOf[Sum](collection{name: "job statistics", keyField: "group", order: []SortBy{{Field: field}}})
	return grouped.searchWith(c, SearchRequest{Sort: req.Sort, Page: req.Page}, false, func(s *scan) error {
		sums := groups[string, Sum]{}
		err := c.eachJobEvent(req.Filter, func(e *jobEvent) error {
			group := groupOf(e)
			if group == "" {
				return nil
			}
			sum, err := sums.of(group)
			if err == nil {
				add(sum, e)
			}
			return err
		})
		for group, sum := range sums {
			if err == nil { // the digest keeps a cursor short
				err = s.add(sum, hiddenFields{"group": fmt.Sprintf("%.12x", sha256.Sum256([]byte(group)))})
			}
		}
		return err
	})
}

// JobTypeStatistics is about one type of job.
type JobTypeStatistics struct {
	Type string `json:"jobType"`
	JobCounts
	JobWorkers
}

func jobsByType(c *call, req SearchRequest) (*SearchResult[JobTypeStatistics], error) {
	if req.Filter == nil { // this one may go without a period
		req.Filter = Filter{}.with("from", time.Unix(0, 0).UTC()).with("to", c.rows().Clock())
	}
	return groupJobs(c, req, "jobType", func(e *jobEvent) string { return e.Type }, func(sum *JobTypeStatistics, e *jobEvent) {
		sum.Type = e.Type
		sum.add(e)
		sum.note(e.worker)
	})
}

// JobWorkerStatistics is about one worker. A job counts as created for the last worker that had it.
type JobWorkerStatistics struct {
	Worker string `json:"worker"`
	JobCounts
}

func jobsByWorker(c *call, req SearchRequest) (*SearchResult[JobWorkerStatistics], error) {
	return groupJobs(c, req, "worker", func(e *jobEvent) string { return e.worker }, func(sum *JobWorkerStatistics, e *jobEvent) {
		sum.Worker = e.worker
		sum.add(e)
	})
}

// JobTimeStatistics is about the span that begins at Time.
type JobTimeStatistics struct {
	Time time.Time `json:"time"`
	JobCounts
}

func jobsByTime(c *call, req SearchRequest) (*SearchResult[JobTimeStatistics], error) {
	span, err := resolutionOf(req.Filter)
	if err != nil {
		return nil, err
	}
	req.Filter = req.Filter.with("resolution", nil)
	return groupJobs(c, req, "time", func(e *jobEvent) string { return e.time.Truncate(span).String() }, func(sum *JobTimeStatistics, e *jobEvent) {
		sum.Time = e.time.Truncate(span)
		sum.add(e)
	})
}

// resolutionOf chooses by default the finest of a minute, an hour and a day that fits 100 times in the period.
func resolutionOf(raw Filter) (time.Duration, error) {
	from, to, err := periodOf(raw, "from", "to")
	var given string
	if err == nil && raw["resolution"] != nil {
		err = DecodeJSON("resolution", raw["resolution"], &given)
	}
	switch period := to.Sub(from); {
	case err != nil:
		return 0, err
	case given != "":
		span, err := schedule.ParseDuration(given)
		if err != nil || span < time.Second {
			return 0, invalid("the resolution is %.40q, and must be a duration of a second or more, such as PT1H", given)
		}
		return span, nil
	case period <= 100*time.Minute:
		return time.Minute, nil
	case period <= 100*time.Hour:
		return time.Hour, nil
	}
	return 24 * time.Hour, nil
}

// JobErrorStatistics is about the tries that failed with one code and message.
type JobErrorStatistics struct {
	Code    string `json:"errorCode"`
	Message string `json:"errorMessage"`
	JobWorkers
}

func jobsByError(c *call, req SearchRequest) (*SearchResult[JobErrorStatistics], error) {
	groupOf := func(e *jobEvent) string {
		if e.state != failed {
			return ""
		}
		return e.Code + "\x00" + e.Message
	}
	return groupJobs(c, req, "errorCode", groupOf, func(sum *JobErrorStatistics, e *jobEvent) {
		sum.Code, sum.Message = e.Code, e.Message
		sum.note(e.worker)
	})
}
