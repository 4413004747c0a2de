package camunda

import (
	"time"

	"github.com/mortise-engine/mortise"
	enginejobs "github.com/mortise-engine/mortise/internal/engine/jobs"
)

// CompleteJobRequest completes a job.
type CompleteJobRequest struct {
	Key       mortise.Key `json:"-"`
	Variables Variables   `json:"variables"`
	Result    JobResult   `json:"result"`
}

// JobResult is what a task listener or the worker of an ad-hoc sub-process decides.
type JobResult struct {
	Type            string           `json:"type"`
	Denied          bool             `json:"denied"`
	DeniedReason    string           `json:"deniedReason"`
	Corrections     *TaskCorrections `json:"corrections"`
	Activate        []AdHocElement   `json:"activateElements"`
	Done            bool             `json:"isCompletionConditionFulfilled"`
	CancelRemaining bool             `json:"isCancelRemainingInstances"`
}

// TaskCorrections are the changes that a task listener makes to its task.
type TaskCorrections struct {
	TaskChangeset
	Assignee *string `json:"assignee"`
}

// AdHocElement is an element to activate in an ad-hoc sub-process.
type AdHocElement struct {
	Element   string    `json:"elementId"`
	Variables Variables `json:"variables"`
}

func completeJob(c *call, req CompleteJobRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	defer c.streamed.answered(req.Key)
	r := req.Result
	if r.Type != "" && r.Type != "userTask" && r.Type != "adHocSubProcess" {
		return Unsupported("a job's result of the type %.80q", r.Type)
	}
	result := mortise.JobResult{Variables: req.Variables.value(), Deny: r.Denied, DenyReason: r.DeniedReason, Done: r.Done}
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
	return t.CompleteJob(c.ctx, req.Key, result)
}

// FailJobRequest reports that a try has failed.
type FailJobRequest struct {
	Key mortise.Key `json:"-"`
	// Retries is the number of tries left. Leaving it out or a negative number means none, and raises an incident.
	Retries   int          `json:"retries"`
	Message   string       `json:"errorMessage"`
	Backoff   Milliseconds `json:"retryBackOff"`
	Variables Variables    `json:"variables"`
}

func failJob(c *call, req FailJobRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	defer c.streamed.answered(req.Key)
	if req.Message == "" && req.Retries > 0 { // a search shows a job as failed only if it has a message
		req.Message = "the worker gave no reason"
	}
	return t.FailJob(enginejobs.FromCamundaClient(c.ctx), req.Key, mortise.JobFailure{Message: req.Message, Backoff: req.Backoff.duration(), Retries: new(max(req.Retries, 0)), Variables: req.Variables.value()})
}

// ThrowErrorRequest ends a job with a BPMN error.
type ThrowErrorRequest struct {
	Key       mortise.Key `json:"-"`
	Code      string      `json:"errorCode"`
	Message   string      `json:"errorMessage"`
	Variables Variables   `json:"variables"`
}

func throwError(c *call, req ThrowErrorRequest) error {
	t, err := c.tenantOf(req.Key)
	if err != nil {
		return err
	}
	defer c.streamed.answered(req.Key)
	return t.ThrowError(c.ctx, req.Key, &mortise.BPMNError{Code: req.Code, Message: req.Message, Variables: req.Variables.value()})
}

// UpdateJobRequest changes a job.
type UpdateJobRequest struct {
	Key       mortise.Key  `json:"-"`
	Changeset JobChangeset `json:"changeset"`
	Reference
}

// JobChangeset sets the retries, the lease or both. Nil keeps a value.
type JobChangeset struct {
	Retries *int          `json:"retries"`
	Lease   *Milliseconds `json:"timeout"`
}

func updateJob(c *call, req UpdateJobRequest) error {
	t, err := c.tenantOf(req.Key)
	retries, lease := req.Changeset.Retries, req.Changeset.Lease
	switch {
	case err != nil:
		return err
	case retries == nil && lease == nil:
		return invalid("the changeset has neither retries nor timeout")
	case retries != nil && *retries < 1:
		return invalid("retries must be at least 1")
	case lease != nil && *lease < 0:
		return invalid("the timeout is negative")
	}
	if retries != nil { // only an operator may set retries, as in the native API
		c.role, c.action = mortise.RoleOperator, "setJobRetries"
		if _, err := c.tenant(t.Name()); err != nil {
			return err
		}
	}
	var timeout *time.Duration
	if lease != nil {
		timeout = new(max(*lease, 1).duration())
	}
	return t.UpdateJob(c.ctx, req.Key, mortise.JobChanges{Retries: retries, Lease: timeout})
}
