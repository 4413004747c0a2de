package camunda

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/tasks"
)

// maxActivationTenants bounds the tenants that one activation looks at.
const maxActivationTenants = 1000

// Subscription says which jobs a worker wants, and for how long.
type Subscription struct {
	Type    string       `json:"type"`
	Worker  string       `json:"worker"`
	Lease   Milliseconds `json:"timeout"`
	Fetch   []string     `json:"fetchVariable"`
	Tenants []string     `json:"tenantIds"`
	// TenantFilter is ASSIGNED for all the tenants in which the caller is a worker, in place
	// of Tenants. Otherwise it is PROVIDED or empty.
	TenantFilter string `json:"tenantFilter"`
}

// ActivateJobsRequest leases up to Max jobs of a type to a worker.
type ActivateJobsRequest struct {
	Subscription
	Max int `json:"maxJobsToActivate"`
	// Wait is how long to wait for a job. Zero is ten seconds, and a negative value is not at all.
	Wait Milliseconds `json:"requestTimeout"`
}

// ActivatedJobs answers an [ActivateJobsRequest].
type ActivatedJobs struct {
	Jobs []ActivatedJob `json:"jobs"`
}

// JobInfo has the fields that an activation and a search share.
type JobInfo struct {
	Key           mortise.Key       `json:"jobKey"`
	Type          string            `json:"type"`
	Kind          string            `json:"kind"`
	ListenerEvent string            `json:"listenerEventType"`
	Instance      mortise.Key       `json:"processInstanceKey"`
	Root          mortise.Key       `json:"rootProcessInstanceKey,omitzero"`
	Definition    mortise.Key       `json:"processDefinitionKey"`
	Process       string            `json:"processDefinitionId"`
	Element       string            `json:"elementId"`
	Token         mortise.Key       `json:"elementInstanceKey"`
	Headers       map[string]string `json:"customHeaders"`
	Worker        string            `json:"worker"`
	Retries       int               `json:"retries"`
	Tenant        string            `json:"tenantId"`
}

// ActivatedJob is a job that a worker has leased.
type ActivatedJob struct {
	JobInfo
	Version int `json:"processDefinitionVersion"`
	// Deadline is the end of the lease, in milliseconds since 1970.
	Deadline  int64             `json:"deadline"`
	Variables mortise.Variables `json:"variables"`
	Tags      []string          `json:"tags"`
	Task      *ListenerTask     `json:"userTask,omitempty"`

	activation int64
}

// ListenerTask is the user task as a task listener is asked to accept it.
type ListenerTask struct {
	Key             mortise.Key `json:"userTaskKey,omitzero"`
	Form            mortise.Key `json:"formKey,omitzero"`
	Action          string      `json:"action"`
	Changed         []string    `json:"changedAttributes"`
	Assignee        string      `json:"assignee,omitzero"`
	CandidateUsers  []string    `json:"candidateUsers"`
	CandidateGroups []string    `json:"candidateGroups"`
	Priority        *int        `json:"priority"`
	Due             *time.Time  `json:"dueDate,omitempty"`
	FollowUp        *time.Time  `json:"followUpDate,omitempty"`
}

func activateJobs(c *call, req ActivateJobsRequest) (*ActivatedJobs, error) {
	if req.Lease < 1 || req.Max < 1 {
		return nil, invalid("timeout and maxJobsToActivate must each be at least 1")
	}
	tenants, err := c.tenantsOf(req.Subscription)
	if err != nil {
		return nil, err
	}
	leased, err := c.lease(tenants, req.jobRequest(req.Max, max(cmp.Or(req.Wait.duration(), defaultWait), 0)))
	if err != nil {
		return nil, err
	}
	return &ActivatedJobs{Jobs: mapped(leased, c.activatedJob)}, nil
}

func (s Subscription) jobRequest(most int, wait time.Duration) mortise.JobRequest {
	return mortise.JobRequest{Type: s.Type, Worker: s.Worker, Max: most, Lease: s.Lease.duration(), Variables: s.Fetch, Wait: wait}
}

// tenantsOf returns at least one tenant, and checks the role in each.
func (c *call) tenantsOf(s Subscription) (tenants []*mortise.Tenant, err error) {
	ids := s.Tenants
	switch {
	case s.TenantFilter == "ASSIGNED":
		ids = nil
		for t, err := range c.readableTenants() {
			if err != nil {
				return nil, err
			}
			if t.Name() != mortise.SharedTenant && c.sender.Caller.May(t.Name(), c.role) {
				ids = append(ids, t.Name())
			}
		}
	case s.TenantFilter != "" && s.TenantFilter != "PROVIDED":
		return nil, invalid("tenantFilter must be PROVIDED or ASSIGNED, not %.80q", s.TenantFilter)
	case len(ids) > maxActivationTenants:
		return nil, invalid("one activation takes at most %d tenantIds", maxActivationTenants)
	}
	if len(ids) == 0 {
		ids = []string{defaultTenant}
	}
	for _, id := range ids {
		t, err := c.tenant(id)
		if err != nil {
			return nil, err
		}
		tenants = append(tenants, t)
	}
	return tenants, nil
}

// ReturnJobs frees jobs that were activated, and that a transport could not send to their worker.
func (s *Service) ReturnJobs(ctx context.Context, jobs []ActivatedJob) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	for _, j := range jobs {
		// If this fails, the job is free when its lease ends.
		_ = s.backend.engine.Tenant(tenantName(j.Tenant)).ReleaseJob(ctx, j.Key, j.activation, 0)
	}
}

// waitPerRound is how long a poll for several tenants waits in the last one, before
// it asks all of them again.
const waitPerRound = 200 * time.Millisecond

// lease polls tenants one at a time. Polls side by side could together lease more
// jobs than the worker asked for.
func (c *call) lease(tenants []*mortise.Tenant, req mortise.JobRequest) (leased []mortise.Job, err error) {
	if len(tenants) == 1 {
		return tenants[0].ActivateJobs(c.ctx, req)
	}
	for deadline := time.Now().Add(req.Wait); ; {
		// The order is random, so that a busy tenant cannot starve the others.
		rand.Shuffle(len(tenants), func(i, j int) { tenants[i], tenants[j] = tenants[j], tenants[i] })
		for i := 0; i < len(tenants) && len(leased) < req.Max && err == nil; i++ {
			one := req
			one.Max, one.Wait = req.Max-len(leased), 0
			if i == len(tenants)-1 && len(leased) == 0 {
				one.Wait = max(min(time.Until(deadline), waitPerRound), 0)
			}
			var more []mortise.Job
			more, err = tenants[i].ActivateJobs(c.ctx, one)
			leased = append(leased, more...)
		}
		if len(leased) > 0 {
			return leased, nil // these jobs are leased, so the worker gets them even if a later tenant failed
		}
		if err != nil || !time.Now().Before(deadline) {
			return nil, err
		}
	}
}

func (c *call) jobInfo(j mortise.Job) JobInfo {
	t, kind := c.engine.Tenant(j.Tenant), "BPMN_ELEMENT"
	switch j.Listener {
	case "":
		// An error is ignored: the job may be leased already, and its worker must still get it.
		if m, err := c.model(t, j.Definition); err == nil && m.elements[j.Element].kind == "AD_HOC_SUB_PROCESS" {
			kind = "AD_HOC_SUB_PROCESS"
		}
	case "start", "end":
		kind = "EXECUTION_LISTENER"
	default:
		kind = "TASK_LISTENER"
	}
	return JobInfo{
		Key: j.Key, Type: j.Type, Kind: kind, ListenerEvent: upperSnakeCase(cmp.Or(j.Listener, "unspecified")),
		Instance: j.Instance, Definition: j.Definition, Process: j.Process,
		Element: j.Element, Token: j.Token, Headers: j.Headers, Worker: j.Worker, Retries: j.Retries, Tenant: tenantID(t),
	}
}

func (c *call) activatedJob(j mortise.Job) ActivatedJob {
	job := ActivatedJob{JobInfo: c.jobInfo(j), Version: j.Version, Deadline: j.Deadline.UnixMilli(), Variables: j.Variables, Tags: j.Tags, activation: j.Activation}
	switch {
	case j.Task != nil:
		job.Task = c.listenerTask(j)
	case j.Type == taskJobType:
		if form := c.formOf(j); form != 0 {
			job.Headers["io.camunda.zeebe:formKey"] = form.String()
		}
	}
	return job
}

// taskJobType is that of the job as which a worker does a user task.
const taskJobType = "io.camunda.zeebe:userTask"

func (c *call) listenerTask(j mortise.Job) *ListenerTask {
	t, event := j.Task, j.TaskEvent
	task := &ListenerTask{
		Key: event.Task, Action: cmp.Or(event.Action, map[string]string{"assigning": "assign", "updating": "update", "completing": "complete"}[j.Listener]),
		Assignee: *t.Assignee, CandidateUsers: append([]string{}, *t.CandidateUsers...), CandidateGroups: append([]string{}, *t.CandidateGroups...),
		Priority: t.Priority, Due: t.Due, FollowUp: t.FollowUp,
	}
	if event.Action == "" && j.Listener == "assigning" && task.Assignee == "" {
		task.Action = "unassign"
	}
	names := map[string]string{"candidateGroups": "candidateGroupsList", "candidateUsers": "candidateUsersList", "due": "dueDate", "followUp": "followUpDate"}
	task.Changed = mapped(event.Changed, func(name string) string { return cmp.Or(names[name], name) })
	if event.Form != "" {
		task.Form = c.formOf(j)
	}
	return task
}

// formOf ignores an error: the job is leased already, and its worker must still get it.
func (c *call) formOf(j mortise.Job) mortise.Key {
	form, _ := tasks.FormOfJob(c.ctx, c.rows().Runner, j.Tenant, int64(j.Key))
	return mortise.Key(form)
}
