package operations

import (
	"time"

	"github.com/mortise-engine/mortise"
)

// RepeatedHeader is "true" in the answer to a request whose idempotency key was honoured before.
const RepeatedHeader = "Idempotent-Replayed"

// Start starts an instance.
type Start struct {
	Process    string            `json:"process"`
	Version    int               `json:"version,omitempty" doc:"The published version if left out."`
	Variables  mortise.Variables `json:"variables,omitempty"`
	BusinessID Text              `json:"businessId,omitempty" doc:"Unique among the process's active instances."`
	Wait       Duration          `json:"wait,omitempty" doc:"How long to wait for the instance's end."`
}

// SetVariables sets variables.
type SetVariables struct {
	Variables mortise.Variables `json:"variables"`
	Local     bool              `json:"local,omitempty" doc:"Sets them in the token itself."`
	IfValues  mortise.Variables `json:"ifValues,omitempty" doc:"Variables that must have these values."`
	IfAbsent  []string          `json:"ifAbsent,omitempty" doc:"The names of variables that must not exist."`
}

// Values carries variables alone.
type Values struct {
	Variables mortise.Variables `json:"variables,omitempty"`
}

// AdHocElement is an element to start in an ad-hoc sub-process.
type AdHocElement struct {
	Element   string            `json:"element"`
	Variables mortise.Variables `json:"variables,omitempty"`
}

// AdHocStep says what an ad-hoc sub-process does next.
type AdHocStep struct {
	Activate        []AdHocElement `json:"activate,omitempty"`
	CancelRemaining bool           `json:"cancelRemaining,omitempty"`
}

// Step returns s as the engine takes it. Nil stays nil.
func (s *AdHocStep) Step() *mortise.AdHocStep {
	if s == nil {
		return nil
	}
	step := &mortise.AdHocStep{CancelRemaining: s.CancelRemaining}
	for _, a := range s.Activate {
		step.Activate = append(step.Activate, mortise.AdHocElement{Element: a.Element, Variables: a.Variables})
	}
	return step
}

// JobRequest asks for jobs.
type JobRequest struct {
	Type      string   `json:"type"`
	Max       int      `json:"max,omitempty" doc:"1 if left out. At most 500 jobs are returned."`
	Lease     Duration `json:"lease,omitempty" doc:"PT30S if left out."`
	Wait      Duration `json:"wait,omitempty" doc:"How long to wait if there is no job."`
	Worker    string   `json:"worker,omitempty" doc:"Names the caller, for operators."`
	Variables []string `json:"variables,omitempty" doc:"The variables to hand out. All if none is named."`
}

// JobResult completes a job.
type JobResult struct {
	Variables   mortise.Variables    `json:"variables,omitempty"`
	AdHoc       *AdHocStep           `json:"adHoc,omitempty" doc:"Steers the ad-hoc sub-process whose job this is."`
	Done        bool                 `json:"done,omitempty" doc:"Completes that sub-process once nothing in it is active."`
	Deny        bool                 `json:"deny,omitempty" doc:"A task listener's refusal."`
	Corrections *mortise.TaskChanges `json:"corrections,omitempty" doc:"A task listener's changes."`
}

// JobFailure spends a try of a job.
type JobFailure struct {
	Message     string            `json:"message,omitempty"`
	Backoff     Duration          `json:"backoff,omitempty" doc:"How long the job is kept from workers."`
	AutoBackoff bool              `json:"autoBackoff,omitempty" doc:"Has the engine choose the back-off, which grows with each try."`
	Retries     *int              `json:"retries,omitempty" doc:"Sets the tries that are left."`
	Variables   mortise.Variables `json:"variables,omitempty"`
	Activation  int64             `json:"activation,omitempty" doc:"With it, a failure is ignored once another worker has the job."`
}

// JobError ends a job with a BPMN error.
type JobError struct {
	Code      Text              `json:"code"`
	Message   string            `json:"message,omitempty"`
	Variables mortise.Variables `json:"variables,omitempty"`
}

// JobRenewal moves the end of a lease.
type JobRenewal struct {
	Lease      Duration `json:"lease,omitempty" doc:"Counts from now. PT30S if left out."`
	Activation int64    `json:"activation,omitempty"`
}

// JobRelease gives a job back.
type JobRelease struct {
	Backoff    Duration `json:"backoff,omitempty" doc:"How long the job is kept from workers."`
	Activation int64    `json:"activation,omitempty"`
}

// JobRetries sets the tries that a job has left.
type JobRetries struct {
	Retries *int `json:"retries"`
}

// Claim assigns a task.
type Claim struct {
	Assignee string `json:"assignee,omitempty" doc:"The caller if left out."`
}

// Message is a message to publish.
type Message struct {
	Name      string            `json:"name"`
	Key       Text              `json:"key,omitempty" doc:"The correlation key."`
	Variables mortise.Variables `json:"variables,omitempty"`
	TTL       *Duration         `json:"ttl,omitempty" doc:"How long it is kept for waits that open later. If left out, it is kept for an hour unless an instance takes it at once."`
	ID        Text              `json:"id,omitempty" doc:"Drops it while another with the same name, key and id is kept."`
}

// Signal is a signal to broadcast.
type Signal struct {
	Name      string            `json:"name"`
	Variables mortise.Variables `json:"variables,omitempty"`
}

// Position is a place in a tenant's event log.
type Position struct {
	Position int64 `json:"position" doc:"On a repeat under an idempotency key, the log's head, which is no earlier."`
}

// Evaluate evaluates a decision.
type Evaluate struct {
	Version   int               `json:"version,omitempty" doc:"The published version if left out."`
	Variables mortise.Variables `json:"variables,omitempty"`
}

// Revert names an earlier version.
type Revert struct {
	Version int `json:"version"`
}

// Move gives a key-value entry another key.
type Move struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// PauseRequest says why work is paused.
type PauseRequest struct {
	Reason string `json:"reason,omitempty"`
	By     string `json:"by,omitempty" doc:"Used only where nobody signs in."`
}

// TenantStatus says whether one tenant's work is paused.
type TenantStatus struct {
	Paused       bool           `json:"paused" doc:"By the tenant's own pause, or by the cluster's."`
	Cluster      bool           `json:"cluster" doc:"The cluster is paused."`
	Reason       string         `json:"reason"`
	By           string         `json:"by"`
	Since        *time.Time     `json:"since"`
	Draining     bool           `json:"draining"`
	TenantPause  *mortise.Pause `json:"tenantPause,omitempty" doc:"The tenant's own pause."`
	ClusterPause *mortise.Pause `json:"clusterPause,omitempty" doc:"The cluster's pause."`
}
