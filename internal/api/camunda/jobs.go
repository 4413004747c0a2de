package camunda

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/mortise-engine/mortise"
)

// maxPolled bounds the tenants that one activation looks at.
const maxPolled = 1000

func activateJobs(c *call) (any, error) {
	var req struct {
		Type    string   `json:"type"`
		Worker  string   `json:"worker"`
		Lease   long     `json:"timeout"`
		Max     int      `json:"maxJobsToActivate"`
		Fetch   []string `json:"fetchVariable"`
		Wait    long     `json:"requestTimeout"`
		Tenants []string `json:"tenantIds"`
	}
	if err := c.decode(&req); err != nil {
		return nil, err
	}
	if req.Lease < 1 || req.Max < 1 {
		return nil, invalid("timeout and maxJobsToActivate must each be at least 1")
	}
	if len(req.Tenants) > maxPolled {
		return nil, invalid("one activation takes at most %d tenantIds", maxPolled)
	}
	if len(req.Tenants) == 0 {
		req.Tenants = []string{defaultTenant}
	}
	tenants := make([]*mortise.Tenant, len(req.Tenants))
	for i, id := range req.Tenants {
		// Entering starts a watch on the credential, of which one is enough.
		tenants[i] = c.engine.Tenant(tenantName(id))
		if i == 0 || !c.caller.May(tenants[i].Name(), c.route.role) {
			if _, err := c.enter(id); err != nil {
				return nil, err
			}
		}
	}
	leased, err := c.lease(tenants, mortise.JobRequest{
		Type: req.Type, Worker: req.Worker, Max: req.Max, Lease: req.Lease.duration(), Variables: req.Fetch,
		Wait: max(cmp.Or(req.Wait.duration(), defaultWait), 0),
	})
	if err != nil {
		return nil, err
	}
	return object{"jobs": mapped(leased, c.activated)}, nil
}

// turn is how long a poll for several tenants waits in one, before it looks at all again.
const turn = 200 * time.Millisecond

// lease polls tenants one at a time. Polls side by side could together lease more
// jobs than the worker asked for.
func (c *call) lease(tenants []*mortise.Tenant, req mortise.JobRequest) (leased []mortise.Job, err error) {
	if len(tenants) == 1 {
		return tenants[0].ActivateJobs(c.ctx, req)
	}
	for deadline := time.Now().Add(req.Wait); ; {
		// No tenant is always first, and so none starves the others.
		rand.Shuffle(len(tenants), func(i, j int) { tenants[i], tenants[j] = tenants[j], tenants[i] })
		for i := 0; i < len(tenants) && len(leased) < req.Max && err == nil; i++ {
			one := req
			one.Max, one.Wait = req.Max-len(leased), 0
			if i == len(tenants)-1 && len(leased) == 0 {
				one.Wait = max(min(time.Until(deadline), turn), 0)
			}
			var more []mortise.Job
			more, err = tenants[i].ActivateJobs(c.ctx, one)
			leased = append(leased, more...)
		}
		if len(leased) > 0 {
			return leased, nil // they are the worker's, whatever failed after them
		}
		if err != nil || !time.Now().Before(deadline) {
			return nil, err
		}
	}
}

// jobRow has the fields that an activation and a search share.
func (c *call) jobRow(j mortise.Job) object {
	t, kind := c.engine.Tenant(j.Tenant), "BPMN_ELEMENT"
	switch j.Listener {
	case "":
		// A model that cannot be read now must not cost a worker the job that it has leased.
		if m, err := c.model(t, j.Definition); err == nil && m.elements[j.Element].kind == "AD_HOC_SUB_PROCESS" {
			kind = "AD_HOC_SUB_PROCESS"
		}
	case "start", "end":
		kind = "EXECUTION_LISTENER"
	default:
		kind = "TASK_LISTENER"
	}
	return object{
		"jobKey": j.Key, "type": j.Type, "kind": kind, "listenerEventType": constant(cmp.Or(j.Listener, "unspecified")),
		"processInstanceKey": j.Instance, "processDefinitionKey": j.Definition, "processDefinitionId": j.Process,
		"elementId": j.Element, "elementInstanceKey": j.Token, "customHeaders": j.Headers, "worker": j.Worker, "retries": j.Retries, "tenantId": tenantID(t),
	}
}

func (c *call) activated(j mortise.Job) object {
	o := c.jobRow(j)
	o["processDefinitionVersion"], o["deadline"], o["variables"], o["tags"] = j.Version, j.Deadline.UnixMilli(), j.Variables, []string{}
	if t := j.Task; t != nil {
		o["userTask"] = object{
			"candidateUsers": append([]string{}, *t.CandidateUsers...), "candidateGroups": append([]string{}, *t.CandidateGroups...), "priority": t.Priority,
		}.with("assignee", *t.Assignee).with("dueDate", t.Due).with("followUpDate", t.FollowUp)
	}
	return o
}

// jobResult is what a task listener or the worker of an ad-hoc sub-process decides.
type jobResult struct {
	Type         string  `json:"type"`
	Denied       bool    `json:"denied"`
	DeniedReason refused `json:"deniedReason"`
	Corrections  *struct {
		Assignee *string `json:"assignee"`
		changeset
	} `json:"corrections"`
	Activate []struct {
		Element   string    `json:"elementId"`
		Variables variables `json:"variables"`
	} `json:"activateElements"`
	Done            bool `json:"isCompletionConditionFulfilled"`
	CancelRemaining bool `json:"isCancelRemainingInstances"`
}

func completeJob(c *call) (any, error) {
	var req struct {
		Variables variables `json:"variables"`
		Result    jobResult `json:"result"`
	}
	t, key, err := c.about(&req)
	if err != nil {
		return nil, err
	}
	r := req.Result
	if r.Type != "" && r.Type != "userTask" && r.Type != "adHocSubProcess" {
		return nil, unsupported("a job's result of the type %.80q", r.Type)
	}
	result := mortise.JobResult{Variables: req.Variables.value(), Deny: r.Denied, Done: r.Done}
	if r.Corrections != nil {
		result.Corrections = new(r.Corrections.changes())
		result.Corrections.Assignee = r.Corrections.Assignee
	}
	if r.Type == "adHocSubProcess" || len(r.Activate) > 0 || r.CancelRemaining {
		result.AdHoc = &mortise.AdHocStep{CancelRemaining: r.CancelRemaining}
		for _, a := range r.Activate {
			result.AdHoc.Activate = append(result.AdHoc.Activate, mortise.AdHocElement{Element: a.Element, Variables: a.Variables.value()})
		}
	}
	return nil, t.CompleteJob(c.ctx, key, result)
}

func failJob(c *call) (any, error) {
	var req struct {
		// Retries that are left out are none, and not one less.
		Retries   int       `json:"retries"`
		Message   string    `json:"errorMessage"`
		Backoff   long      `json:"retryBackOff"`
		Variables variables `json:"variables"`
	}
	t, key, err := c.about(&req)
	if err != nil {
		return nil, err
	}
	if req.Message == "" && req.Retries > 0 { // the message is all that marks a job as failed
		req.Message = "the worker gave no reason"
	}
	return nil, t.FailJob(c.ctx, key, mortise.JobFailure{Message: req.Message, Backoff: req.Backoff.duration(), Retries: &req.Retries, Variables: req.Variables.value()})
}

func throwError(c *call) (any, error) {
	var req struct {
		Code      string    `json:"errorCode"`
		Message   string    `json:"errorMessage"`
		Variables variables `json:"variables"`
	}
	t, key, err := c.about(&req)
	if err != nil {
		return nil, err
	}
	return nil, t.ThrowError(c.ctx, key, &mortise.BPMNError{Code: req.Code, Message: req.Message, Variables: req.Variables.value()})
}

func updateJob(c *call) (any, error) {
	var req struct {
		Changeset struct {
			Retries *int  `json:"retries"`
			Lease   *long `json:"timeout"`
		} `json:"changeset"`
		OperationReference refused `json:"operationReference"`
	}
	t, key, err := c.about(&req)
	retries, lease := req.Changeset.Retries, req.Changeset.Lease
	switch {
	case err != nil:
		return nil, err
	case retries == nil && lease == nil:
		return nil, invalid("the changeset has neither retries nor timeout")
	case retries != nil && *retries < 1:
		return nil, invalid("retries must be at least 1")
	case lease != nil && *lease < 0:
		return nil, invalid("the timeout is negative")
	}
	if retries != nil { // a repair, as in the native API
		c.route.role, c.route.action = mortise.RoleOperator, "setJobRetries"
		if _, err := c.enter(t.Name()); err != nil {
			return nil, err
		}
	}
	var timeout *time.Duration
	if lease != nil {
		timeout = new(max(*lease, 1).duration())
	}
	return nil, t.UpdateJob(c.ctx, key, mortise.JobChanges{Retries: retries, Lease: timeout})
}

func jobs() *collection {
	return &collection{
		name: "jobs", keyField: "jobKey", order: sortBy{Field: "creationTime"}, inOrder: true,
		fields: map[string]fieldKind{
			"jobKey": number, "processInstanceKey": number, "processDefinitionKey": number, "processDefinitionId": text, "elementId": text,
			"elementInstanceKey": number, "type": text, "kind": text, "listenerEventType": text, "state": text, "worker": text, "retries": number,
			"deadline": moment, "errorMessage": text, "hasFailedWithRetriesLeft": flag, "tenantId": text,
		},
		hidden:      []string{"creationTime"},
		states:      []string{"CREATED", "FAILED"},
		endedStates: []string{completed, "CANCELED", "ERROR_THROWN", "MIGRATED", "RETRIES_UPDATED", "TIMED_OUT"},
		read: func(s *scan, t *mortise.Tenant) error {
			return s.eachOwner(t, func(instance mortise.Key) (err error) {
				f := mortise.JobFilter{Instance: instance, Type: s.filter.only("type").S, Element: s.filter.only("elementId").S}
				if f.Process, err = s.process(t); err != nil {
					return err
				}
				return each(s, func(p mortise.Paging) (mortise.Page[mortise.Job], error) { return t.Jobs(s.ctx, f, p) }, func(j mortise.Job) error {
					row := s.jobRow(j).with("deadline", j.Deadline).with("errorMessage", j.Failure)
					row["creationTime"], row["state"], row["hasFailedWithRetriesLeft"] = j.Created, "CREATED", j.Failure != "" && j.Retries > 0
					if j.Failure != "" || j.Incident != 0 {
						row["state"] = "FAILED"
					}
					s.add(row)
					return nil
				})
			})
		},
	}
}
