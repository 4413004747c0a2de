// Package bpmn reads BPMN 2.0 XML into a compiled model, and reports all that
// keeps it from running.
//
// A model is immutable once Read returns, and is safe to share. The guarantees
// that the comments give hold for a Document without Problems; with Problems,
// any reference may be nil. Every list is in document order.
package bpmn

import "github.com/mortise-engine/mortise/internal/fault"

// Document is one BPMN file.
type Document struct {
	// Processes holds every process, executable or not.
	Processes []*Process
	// Problems says why the file cannot run, ordered by line. It is empty if
	// the file can be deployed.
	Problems []fault.Problem
	// Forms holds the JSON of each embedded zeebe:userTaskForm, by id.
	Forms map[string]string
}

// Process returns the process with that id, or nil.
func (d *Document) Process(id string) *Process {
	for _, p := range d.Processes {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Process is a compiled process.
type Process struct {
	ID, Name, Documentation, VersionTag string
	Executable                          bool
	// Root is the process as a scope. It has Index 0, and the process's id.
	Root *Element
	// Elements holds Root and every flow node at any depth, by Element.Index.
	// The same bytes always give the same indexes.
	Elements []*Element
	// Flows holds every sequence flow at any depth, by Flow.Index.
	Flows []*Flow

	// Sensitive has the variables that the model marks, and those that it computes from them, in order.
	Sensitive []string

	byID map[string]*Element
	// neverDerived are the variables that do not become sensitive by being computed.
	neverDerived []string
}

// Element returns the element with that id, or nil.
func (p *Process) Element(id string) *Element { return p.byID[id] }

// Element is a flow node, or a process as a scope. A field that does not apply
// to its Kind is zero.
type Element struct {
	Index                   int
	ID, Name, Documentation string
	Kind                    Kind
	Line                    int
	// Parent is the enclosing scope, and nil for the root. That of a boundary
	// event is its activity's Parent.
	Parent *Element
	// Properties holds the zeebe:property entries.
	Properties map[string]string

	Incoming, Outgoing []*Flow
	// Default is the one of Outgoing to take if no condition holds. It has no
	// Condition.
	Default *Flow

	// Children are the elements directly in a scope.
	Children []*Element
	// Starts are the start events directly in a scope. An event sub-process has
	// exactly one, with an Event; any other sub-process has at most one, without.
	// Those of a process include what BPMN lets start one in a start event's
	// place: a receive task with Instantiate, and the events behind an
	// event-based gateway with Instantiate.
	Starts []*Element
	// Entries get a token each when a scope without start events begins: they
	// are its activities and gateways that no flow leads to.
	Entries []*Element
	// EventSubProcesses are the children with TriggeredByEvent.
	EventSubProcesses []*Element
	// TriggeredByEvent marks a KindSubProcess as an event sub-process.
	TriggeredByEvent bool
	// AdHoc is set for KindAdHocSubProcess.
	AdHoc *AdHoc

	// Event is nil for a none event. A receive task has one too, and a send task
	// has one if it names a message and has no Job.
	Event *Event
	// Webhook is set if the Properties ask for one.
	Webhook *Webhook
	// Interrupting is cancelActivity of a boundary event, and isInterrupting of
	// the start event of an event sub-process.
	Interrupting bool
	// Instantiate marks a receive task or event-based gateway that starts its process.
	Instantiate bool
	// AttachedTo is a boundary event's activity.
	AttachedTo *Element
	// Boundaries are an activity's boundary events, that for compensation included.
	Boundaries []*Element
	// Link is the catch event at which a link throw event goes on.
	Link *Element

	// ForCompensation marks an activity that only compensation runs.
	ForCompensation bool
	// Compensation is the handler that undoes this activity: the activity that
	// its compensation boundary event is associated with, or else its own event
	// sub-process (a child) with a compensation start event.
	Compensation *Element

	// Inputs and Outputs are applied in order.
	Inputs, Outputs []Mapping
	// Headers holds the zeebe:taskHeaders of a job or a user task.
	Headers map[string]string
	// Job is set if a worker does the element's work. Service tasks always have
	// one. A script task has either Job or Script, and a business rule task
	// either Job or Decision. A send task or message throw event without one
	// publishes its Event's message itself.
	Job      *Job
	Script   *Script
	Decision *Decision
	// Call is set for KindCallActivity. One that calls a global task of the same
	// file is compiled as that task, with the task's Kind.
	Call *Call
	// UserTask is set for KindUserTask.
	UserTask *UserTask
	// Form is the form of a user task or of a none start event, if it has one.
	Form *Form
	// At most one of MultiInstance and Loop is set.
	MultiInstance *MultiInstance
	Loop          *Loop
	// StartListeners run before the element's work, and EndListeners after it.
	StartListeners, EndListeners []*Listener
}

// Flow is a sequence flow. Its ends have the same Parent.
type Flow struct {
	Index          int
	ID, Name       string
	Line           int
	Source, Target *Element
	// Condition is nil if the flow is always taken. It is never a literal.
	Condition *Expr
}
