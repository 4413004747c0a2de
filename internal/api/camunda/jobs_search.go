package camunda

import (
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/search/browse"
)

// The states that jobs and tasks have beside completed.
const (
	created     = "CREATED"
	failed      = "FAILED"
	canceled    = "CANCELED"
	errorThrown = "ERROR_THROWN"
)

// Job is a job, open or ended, as a search shows it.
type Job struct {
	JobInfo
	State                 string    `json:"state"`
	Deadline              time.Time `json:"deadline,omitzero"`
	Failure               string    `json:"errorMessage,omitzero"`
	FailedWithRetriesLeft bool      `json:"hasFailedWithRetriesLeft"`
	Created               time.Time `json:"creationTime,omitzero"`
	Updated               time.Time `json:"lastUpdateTime,omitzero"`
	Ended                 time.Time `json:"endTime,omitzero"`
	ErrorCode             string    `json:"errorCode,omitzero"`
	Denied                bool      `json:"isDenied,omitzero"`
	DeniedReason          string    `json:"deniedReason,omitzero"`
}

func jobs() records[Job] {
	return recordsOf[Job](collection{
		name: "jobs", keyField: "jobKey", order: []SortBy{{Field: "creationTime"}},
		fields: map[string]fieldKind{
			"jobKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "type": text, "kind": text, "listenerEventType": text, "state": text, "worker": text, "retries": number,
			"creationTime": moment, "deadline": moment, "endTime": moment, "errorCode": text, "errorMessage": text, "hasFailedWithRetriesLeft": flag, "tenantId": text,
		},
		stored: map[string]string{
			"processInstanceKey": "instance", "processDefinitionKey": "definition", "processDefinitionId": "process", "creationTime": "created", "endTime": "ended",
			"jobKey": "token", "type": "tries", "worker": "tries", "errorCode": "tries", "elementId": "tries",
		},
		states: []string{created, failed, completed, canceled, errorThrown, "MIGRATED", "RETRIES_UPDATED", "TIMED_OUT"},
		read:   (*scan).readJobs,
	}).withDetails(func(c *call, job *Job) (err error) {
		if job.Root == 0 {
			job.Root, err = c.rootOf(job.Tenant, job.Instance)
		}
		return err
	})
}

func (s *scan) readJobs(t *mortise.Tenant) error {
	q, instances, err := s.narrowed(t)
	if instances == nil {
		instances = []mortise.Key{0}
	}
	for i := 0; i < len(instances) && err == nil && s.allows(created, failed); i++ {
		err = s.readOpenJobs(t, instances[i])
	}
	var outcomes []any
	for _, outcome := range [][2]string{{completed, string(mortise.Completed)}, {canceled, search.Canceled}, {errorThrown, search.Threw}} {
		if s.allows(outcome[0]) {
			outcomes = append(outcomes, outcome[1])
		}
	}
	if err != nil || outcomes == nil {
		return err
	}
	q = q.With("outcomes", browse.Is, outcomes...)
	if element := s.filter.only("elementId"); element.Set { // this has an index, and a process has the jobs of its own listeners
		either := [][]browse.Hint{browse.Query{}.With("elements", browse.Is, element.S).Hints, browse.Query{}.With("process", browse.Is, element.S).Hints}
		q.Hints = append(q.Hints, browse.Hint{Test: browse.AnyOf, Groups: either})
	}
	// A job that has ended since the search began must be in the rows by now.
	if err := s.rows().CaughtUp(s.ctx); err != nil {
		return err
	}
	return s.eachPack(t, q, func(in *search.Instance) (func(*search.Pack) error, error) {
		m, err := s.model(t, mortise.Key(in.Definition))
		return func(pack *search.Pack) (err error) {
			for i := 0; i < len(pack.Tries) && err == nil; i++ {
				if try := &pack.Tries[i]; try.EndsJob() {
					err = s.add(s.endedJob(t, in, m, try), nil)
				}
			}
			return err
		}, err
	})
}

func (s *scan) readOpenJobs(t *mortise.Tenant, instance mortise.Key) (err error) {
	f := mortise.JobFilter{Instance: instance, Type: s.filter.only("type").S, Element: s.filter.only("elementId").S}
	if f.Process, err = s.process(t); err != nil {
		return err
	}
	var order browse.Query
	if s.sort[0].Field == "creationTime" && !s.readsDown() { // as the list has them
		order.By = "arrival"
	}
	enough := errors.New("the page is full")
	err = all(func(p mortise.Paging) (mortise.Page[mortise.Job], error) { return t.Jobs(s.ctx, f, p) }, func(j mortise.Job) error {
		if !s.wantsAfter(order, 0, j.Created.UnixMilli(), 0) {
			return enough
		}
		job := &Job{JobInfo: s.jobInfo(j), State: created, Created: j.Created, Deadline: j.Deadline, Failure: j.Failure, FailedWithRetriesLeft: j.Failure != "" && j.Retries > 0}
		if j.Failure != "" || j.Incident != 0 {
			job.State = failed
		}
		return s.add(job, nil)
	})
	if errors.Is(err, enough) {
		return nil
	}
	return err
}

func (s *scan) endedJob(t *mortise.Tenant, in *search.Instance, m *model, try *search.Try) *Job {
	j := mortise.Job{
		Key: mortise.Key(try.Job), Tenant: t.Name(), Type: try.Type, Listener: try.Listener, Instance: mortise.Key(in.Key), Definition: mortise.Key(in.Definition),
		Process: in.Process, Element: try.Element, Token: mortise.Key(try.Token), Worker: try.Worker, Retries: try.Retries, Headers: map[string]string{},
	}
	maps.Copy(j.Headers, m.elements[try.Element].headers)
	job := &Job{JobInfo: s.jobInfo(j), State: strings.ToUpper(try.Outcome), ErrorCode: try.Code, Failure: try.Message}
	job.Root, job.Created, job.Updated, job.Ended = mortise.Key(in.Root), timeOf(try.Created), timeOf(try.Ended), timeOf(try.Ended)
	if try.Outcome == search.Threw {
		job.State = errorThrown
	}
	return job
}
