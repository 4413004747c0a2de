package interpreter

import (
	"time"

	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Effect is something that an instance did. Each is a struct value.
type Effect interface{ effect() }

// Opened reports a new wait.
type Opened struct{ Wait Wait }

// Closed comes exactly once for each Opened.
type Closed struct {
	Wait Wait
	// Withdrawn means that the wait was never answered. The child of a call that
	// is withdrawn must be canceled.
	Withdrawn bool
}

// Updated reports a cycle's next Due, a change to a task, or a migration.
type Updated struct {
	Wait     Wait
	Migrated bool
}

// Renamed gives the new ids of the elements that a migration maps, by their old ones. Later
// effects name each open wait by the new.
type Renamed struct{ IDs map[string]string }

// Retried says that the incident of a wait was resolved: offer the job again, or
// look up the process or decision again, whose Name may have changed.
type Retried struct{ Wait Wait }

// Signaled reports a signal throw. The instance has already given the signal to
// its own waits, so it is for start events and other instances only.
type Signaled struct {
	Name      string
	Variables *feel.Context
}

// Published reports a message from a send task or throw event that has no job.
type Published struct {
	Name, Key, ID string
	TimeToLive    time.Duration
	Variables     *feel.Context
}

// Raised hands the caller an error or escalation that it said it catches.
type Raised struct {
	Escalation    bool
	Code, Message string
	Variables     *feel.Context
	// Interrupting means that this instance now cancels itself.
	Interrupting bool
}

// Ended is an instance's last effect.
type Ended struct{ State State }

// Traced is one line of history.
type Traced struct {
	Type  TraceType
	Token ID
	// Parent is the token in which Token lies, for TraceActivated.
	Parent ID
	// Element is the id of an element, or of a flow for TraceFlow.
	Element string
	// Body is as in Token. Completions of a body do not count as the element's.
	Body bool
	// Set has the variables that were set in Token, for TraceVariables.
	Set []Assignment
	// Code and Message are those of the error or escalation, for TraceCaught.
	Code, Message string
	// Source is the element that set the variables, or threw what was caught.
	Source string
}

// Assignment is a variable's new value.
type Assignment struct {
	Name string
	// JSON is nil for a [Shared] value, which has a Digest instead.
	JSON   []byte
	Digest string
}

// TraceType says what a Traced reports.
type TraceType uint8

// The types of history lines. The numbers never change.
const (
	TraceActivated TraceType = iota + 1
	TraceCompleted
	TraceTerminated
	TraceFlow
	TraceVariables
	TraceMigrated
	TraceCaught
)

// String returns the type in lower case, such as "activated".
func (t TraceType) String() string {
	return nameOf(int(t), "none", "activated", "completed", "terminated", "flow", "variables", "migrated", "caught")
}

func (Opened) effect()    {}
func (Closed) effect()    {}
func (Updated) effect()   {}
func (Renamed) effect()   {}
func (Retried) effect()   {}
func (Signaled) effect()  {}
func (Published) effect() {}
func (Raised) effect()    {}
func (Ended) effect()     {}
func (Traced) effect()    {}
