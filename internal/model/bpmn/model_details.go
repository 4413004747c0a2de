package bpmn

import "github.com/mortise-engine/mortise/internal/model/schedule"

// An *Expr in these types is nil where the model leaves the value out.

// Event is an event's definition, with what it refers to resolved.
type Event struct {
	Type EventType
	// Name is that of the message, signal or link.
	Name *Expr
	// Key is a message's correlation key. It may be nil where the message starts
	// a process, is thrown, is published by the same file, or is plain BPMN; the
	// key is then the empty one.
	Key *Expr
	// TimeToLive and MessageID belong to a message that the engine publishes
	// itself (zeebe:publishMessage).
	TimeToLive, MessageID *Expr
	// Code is that of the error or escalation. On a catch event it is a literal,
	// or nil to catch all. On a throw event it is never nil.
	Code  *Expr
	Timer *Timer
	// Filter is set on a signal catch event that listens to the event log.
	Filter *Filter

	// Condition is that of a conditional event.
	Condition *Expr
	// VariableNames and VariableEvents ("create", "update") narrow the changes
	// after which Condition is looked at. Empty means all.
	VariableNames, VariableEvents []string

	// Activity is the one activity that a compensation throw event undoes, or nil
	// for all of its scope.
	Activity *Element
	// WaitForCompletion says that a compensation throw event waits for the handlers.
	WaitForCompletion bool
}

// Timer says when a timer event fires. Value gives text for schedule.Parse, or
// a FEEL date, time or duration.
type Timer struct {
	Kind  schedule.Kind
	Value *Expr
	// Policy is set only at a process's start event.
	Policy schedule.Policy
}

// Filter selects events of the log. An empty field selects all.
type Filter struct {
	// Kind is the signal's name without "mortise:", such as "resource.saved".
	Kind          string
	Type, Channel string
	// Condition sees the variable event, and is never a literal.
	ID, Condition *Expr
}

// Mapping is one zeebe:input or zeebe:output.
type Mapping struct {
	// Source is never nil. One that the model leaves out gives null.
	Source *Expr
	// Target is the text as written, and Path its members: "a.b" is [a b].
	Target string
	Path   []string
}

// Job describes the work that an element hands to a worker.
type Job struct {
	Type *Expr
	// Retries is never nil: it is the literal "3" by default.
	Retries *Expr
	// DefaultRetries says that the model names no number, so that a retry policy may.
	DefaultRetries bool
	Priority       *Expr
}

// Script is the FEEL of a script task.
type Script struct {
	Expression *Expr
	// ResultVariable is never empty.
	ResultVariable string
}

// Binding says which version of a process, decision or form is meant.
type Binding struct {
	Type BindingType
	// VersionTag is set for BindVersionTag.
	VersionTag string
}

// BindingType is the value of a bindingType attribute.
type BindingType string

// The ways to choose a version.
const (
	BindLatest     BindingType = "latest"
	BindDeployment BindingType = "deployment"
	BindVersionTag BindingType = "versionTag"
)

// Decision is what a business rule task evaluates.
type Decision struct {
	ID             *Expr
	ResultVariable string
	Binding        Binding
}

// Call is what a call activity starts.
type Call struct {
	ProcessID *Expr
	// PropagateAllParent passes all variables down, and PropagateAllChild up.
	PropagateAllParent, PropagateAllChild bool
	Binding                               Binding
}

// UserTask says who is to do a task, and by when.
type UserTask struct {
	Assignee *Expr
	// A literal list of candidates is separated by commas.
	CandidateUsers, CandidateGroups *Expr
	DueDate, FollowUpDate           *Expr
	// Priority is from 0 to 100, and 50 if nil.
	Priority *Expr
	// Listeners have the Event creating, assigning, updating, completing or canceling.
	Listeners []*Listener
	// ForWorkers says that a worker may do the task as a job. In Camunda, a task without
	// zeebe:userTask is such a job, and cannot have listeners.
	ForWorkers bool
}

// Form refers to a form in exactly one of three ways.
type Form struct {
	// ID names a deployed form, in the version that Binding chooses.
	ID      string
	Binding Binding
	// Embedded is a key of Document.Forms.
	Embedded string
	// External means something to the user's own application only.
	External *Expr
}

// Listener is an execution listener or a task listener: a job that must be
// completed before the element goes on.
type Listener struct {
	Job
	// Event is the eventType: start or end for an execution listener.
	Event   string
	Headers map[string]string
}

// MultiInstance repeats an activity. Exactly one of Collection and Cardinality is set.
type MultiInstance struct {
	Sequential bool
	// None of these is a literal.
	Collection, Cardinality, CompletionCondition *Expr
	// InputElement is the name of an iteration's item, and may be empty.
	InputElement string
	Output
	// Milestones are looked at whenever an iteration completes.
	Milestones []Milestone
}

// Milestone is an event that a multi-instance activity throws to its own
// boundary events: BPMN's behavior None (each time), One (FirstOnly) or Complex.
type Milestone struct {
	// Event is a signal, message, error or escalation.
	Event     *Event
	FirstOnly bool
	// Condition is nil if the event is thrown unconditionally.
	Condition *Expr
}

// Output gathers a value from each iteration or ad-hoc activation. Both fields
// are set, or neither.
type Output struct {
	OutputCollection string
	OutputElement    *Expr
}

// Loop is a standard loop. At least one of Condition and Maximum is set.
type Loop struct {
	// Condition repeats the activity while it is true. Nil means true.
	Condition  *Expr
	TestBefore bool
	// Maximum bounds the number of iterations, and is -1 if there is no bound.
	Maximum int
}

// AdHoc describes an ad-hoc sub-process. A job worker drives it if its element
// has a Job.
type AdHoc struct {
	// Activatable are the children that can be activated by id: those that no
	// flow leads to, apart from boundary events, event sub-processes and
	// compensation handlers. To an agent they are the tools, which their
	// Documentation and Inputs describe.
	Activatable []*Element
	// ActiveElements gives the ids to activate on entry.
	ActiveElements      *Expr
	CompletionCondition *Expr
	// CancelRemaining ends what is still active once CompletionCondition holds.
	CancelRemaining bool
	// Sequential allows one activation at a time.
	Sequential bool
	// Agent is set if the job worker is an AI agent.
	Agent *Agent
	Output
}
