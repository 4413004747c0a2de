package camunda

import (
	"time"

	"github.com/mortise-engine/mortise"
)

// Job is an open job, as a search shows it.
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
		name: "jobs", keyField: "jobKey", order: SortBy{Field: "creationTime"}, inOrder: true,
		fields: map[string]fieldKind{
			"jobKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "type": text, "kind": text, "listenerEventType": text, "state": text, "worker": text, "retries": number,
			"deadline": moment, "errorMessage": text, "hasFailedWithRetriesLeft": flag, "tenantId": text,
		},
		states:      []string{"CREATED", "FAILED"},
		endedStates: []string{completed, "CANCELED", "ERROR_THROWN", "MIGRATED", "RETRIES_UPDATED", "TIMED_OUT"},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachOwner(t, func(instance mortise.Key) (err error) {
				f := mortise.JobFilter{Instance: instance, Type: s.filter.only("type").S, Element: s.filter.only("elementId").S}
				if f.Process, err = s.process(t); err != nil {
					return err
				}
				return each(s, func(p mortise.Paging) (mortise.Page[mortise.Job], error) { return t.Jobs(s.ctx, f, p) }, func(j mortise.Job) error {
					job := &Job{JobInfo: s.jobInfo(j), State: "CREATED", Created: j.Created, Deadline: j.Deadline, Failure: j.Failure, FailedWithRetriesLeft: j.Failure != "" && j.Retries > 0}
					if j.Failure != "" || j.Incident != 0 {
						job.State = "FAILED"
					}
					s.add(job, nil)
					return nil
				})
			})
		},
	})
}
