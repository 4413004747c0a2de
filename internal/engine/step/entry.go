package step

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
)

// EntryType says what a history entry reports. The numbers are stored, and stay below 64.
type EntryType uint8

// The types that the interpreter reports. Each comment names the [Facts] of the type.
const (
	EntryActivated  = EntryType(interpreter.TraceActivated)
	EntryCompleted  = EntryType(interpreter.TraceCompleted)
	EntryTerminated = EntryType(interpreter.TraceTerminated)
	EntryFlow       = EntryType(interpreter.TraceFlow)
	// EntryVariables has Changes and Source. Its token and element are those of the scope.
	EntryVariables = EntryType(interpreter.TraceVariables)
	// EntryMigrated has From and To.
	EntryMigrated = EntryType(interpreter.TraceMigrated)
	// EntryCaught is an error that the element caught. It has Code, Message and Source.
	EntryCaught = EntryType(interpreter.TraceCaught)
)

// The types that the engine adds.
const (
	// EntryFailed is a failed try. Like every entry about a job, it has Key, Name, Listener and
	// Since. It also has Try, Worker, Message and Retries.
	EntryFailed EntryType = iota + 32
	// EntryIncident has Key, Code, Message and Job.
	EntryIncident
	// EntryResolved has the same, and Since.
	EntryResolved
	// EntryAssigned has Key and Assignee.
	EntryAssigned
	// EntryDecided has Key, To, Evaluation and, if the decision failed, Message.
	EntryDecided
	EntryEvent
	EntrySuspended
	EntryResumed
	// EntryJobCreated has Retries.
	EntryJobCreated
	// EntryJobCompleted and EntryJobCanceled have Try, Worker and Retries. Try is 0 if no worker had the job.
	EntryJobCompleted
	EntryJobCanceled
	// EntryJobThrew ends a job with a BPMN error. It has the same, and Code and Message.
	EntryJobThrew
	// EntryTimedOut is a try whose lease ran out. It has Try and Worker.
	EntryTimedOut
	// EntryTaskCreated has Key, Name and Assignee. The next two also have Since.
	EntryTaskCreated
	EntryTaskCompleted
	EntryTaskCanceled
	// EntryIncidentCanceled is as EntryResolved, for an incident whose element has ended.
	EntryIncidentCanceled
	// EntryCorrelated is a message that was taken. It has Key, Name and, as Code, the correlation key.
	EntryCorrelated
)

// String returns the name that callers see, such as "job-completed".
func (t EntryType) String() string {
	names := [...]string{
		"failed", "incident", "resolved", "assigned", "decided", "event", "suspended", "resumed",
		"job-created", "job-completed", "job-canceled", "job-threw", "timed-out",
		"task-created", "task-completed", "task-canceled", "incident-canceled", "correlated",
	}
	if t >= EntryFailed && int(t-EntryFailed) < len(names) {
		return names[t-EntryFailed]
	}
	return interpreter.TraceType(t).String()
}

// EntryDamaged is the Type of an entry that stands for those which cannot be read.
const EntryDamaged = "damaged"

// Entry is one line of an instance's history.
type Entry struct {
	Number int64
	Time   int64
	// Kind is 0 for a damaged entry. Type is its name, or else [EntryDamaged].
	Kind    EntryType
	Type    string
	Element string
	// Token is the key of the element's activation.
	Token int64
	// Body marks a multi-instance activity or loop as a whole.
	Body bool
	// Detail says in a few words what the facts say. An entry of format 1 has nothing else.
	Detail string
	Facts

	id interpreter.ID
}

// Facts are what an entry may say besides its element. A field that is zero takes no room.
type Facts struct {
	// Actor made the request that led to the entry, and Operation is the bulk operation that did.
	// Of the entries that only follow a token's path, just the first of each request has them.
	Actor     string
	Operation int64
	// Key is that of a job, a task, an incident or an evaluation, and Since is when that was created.
	Key, Since int64
	// Name is a job's type or a task's name. Listener is the event that a listener's job is for.
	Name, Listener string
	// Try counts from 1, and Retries is the number of tries left.
	Try, Retries int
	Worker       string
	Assignee     string
	// Code and Message are those of an error, a failure or an incident.
	Code, Message string
	// Job is the job that an incident holds up.
	Job int64
	// Scope is the key of the token in which an element was activated, unless that is the process.
	Scope int64
	// Source is the element that set variables or threw an error, if that is not the entry's own.
	Source string
	// From and To are the versions of a migration. To is also the decision that was evaluated.
	From, To Version
	Changes  []Change
	// Evaluation is the JSON of an [Evaluation].
	Evaluation Value
}

// Version names a version of a process or a decision.
type Version struct {
	ID      string
	Version int
	// Definition is the version's key.
	Definition int64
}

// Change is a variable's new value.
type Change struct {
	Name string
	Value
}

// Evaluation is how a decision came to its result.
type Evaluation struct {
	// Inputs are the variables that the decisions ask for, by name.
	Inputs map[string]json.RawMessage `json:"inputs,omitempty"`
	Result json.RawMessage            `json:"result"`
	// Steps has each decision that was evaluated, after those that it requires.
	Steps []DecisionStep `json:"steps"`
}

// DecisionStep is the evaluation of one decision. Inputs and Rules belong to a table.
type DecisionStep struct {
	Decision string          `json:"decision"`
	Name     string          `json:"name,omitempty"`
	Kind     string          `json:"kind"`
	Result   json.RawMessage `json:"result"`
	Inputs   []DecisionValue `json:"inputs,omitempty"`
	Rules    []DecisionRule  `json:"rules,omitempty"`
}

// DecisionRule is a rule that matched. Its Index counts from 1.
type DecisionRule struct {
	ID      string          `json:"id"`
	Index   int             `json:"index"`
	Outputs []DecisionValue `json:"outputs,omitempty"`
}

// DecisionValue is the value in one column of a table.
type DecisionValue struct {
	ID    string          `json:"id"`
	Name  string          `json:"name,omitempty"`
	Value json.RawMessage `json:"value"`
}
