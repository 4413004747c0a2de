package interpreter

import (
	"time"

	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// WaitKind says what a wait is for.
type WaitKind uint8

// The kinds of waits. The numbers are stored.
const (
	WaitJob WaitKind = iota + 1
	WaitTask
	WaitTimer
	WaitMessage
	WaitSignal
	WaitCall
	WaitDecision
	WaitIncident
	// waitCondition is answered by the instance itself, and is never shown.
	waitCondition
)

// String returns the kind in lower case, such as "job".
func (k WaitKind) String() string {
	return nameOf(int(k), "none", "job", "task", "timer", "message", "signal", "call", "decision", "incident", "condition")
}

// Wait is something that an instance needs from outside.
type Wait struct {
	ID, Token ID
	Kind      WaitKind
	// Element is the event for a wait of a boundary event, an event sub-process or
	// an event-based gateway, and otherwise the token's element.
	Element *bpmn.Element
	// Name is a job's type, a message's or signal's name, or the id of the process
	// or decision to call.
	Name string
	// Key is a message's correlation key, or the evaluated id of a signal's Filter.
	Key string

	// Retries is at least 1 for a job.
	Retries  int
	Priority int
	// Headers belongs to the model, and must not be changed.
	Headers map[string]string
	// Listener is the event that a listener's job is for: "start" or "end", or one
	// of a user task, such as "assigning". It is empty for any other job.
	Listener string

	Due time.Time
	// Repeats says that the wait stays open after the next Complete.
	Repeats bool

	// Binding and VersionTag choose the version of a process or decision.
	Binding, VersionTag string
	// Task is set for a user task. For the job of a task listener, it is the task
	// as it will be if the listener agrees.
	Task *TaskInfo
	// Event is set for the job of a task listener.
	Event *TaskEvent
	// Changing is the event whose listeners a user task waits for, or empty.
	Changing string
	// Completing and Denial are set in the Updated of a user task whose completion now waits
	// for listeners, or whose pending change was refused for that reason.
	Completing bool
	Denial     string
	// Undo is set in the Closed of a call whose child must compensate. See [CancelCompensating].
	Undo bool
	// Variables is the input of a call, in Opened and Retried. Large values are a *[Shared].
	Variables *feel.Context

	// Code and Message describe an incident, and Of is the wait that it holds up, or 0. In
	// the Closed of another wait, they are the error with which it was answered.
	Code, Message string
	Of            ID
	// Incident is the incident that holds up this wait, or 0.
	Incident ID
}

// TaskInfo says who is to do a user task, by when, and with which form.
type TaskInfo struct {
	Assignee                        string
	CandidateUsers, CandidateGroups []string
	Due, FollowUp                   time.Time
	Priority                        int
	// FormID names a deployed form, and FormKey one of bpmn.Document.Forms.
	FormID, FormKey, FormBinding, FormVersionTag, ExternalForm string
}

// TaskEvent is what a task listener is told beside the task itself.
type TaskEvent struct {
	// Wait is the task's, or 0 if that is not known.
	Wait   ID
	Action string
	// Changed names what would differ from the task as it is.
	Changed []string
}

// TaskCorrections changes a user task. A nil field stays as it is, and a pointer
// to the zero value clears it.
type TaskCorrections struct {
	Assignee                        *string
	CandidateUsers, CandidateGroups *[]string
	Due, FollowUp                   *time.Time
	Priority                        *int
}
