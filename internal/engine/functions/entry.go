// Package functions keeps the journals of workflow functions, and of other handlers that run steps.
//
// A function is deployed as a process with one service task, and runs as the handler of that
// task's job. It writes what it has done to a journal, under the job's lease. To wait, it opens
// ordinary waits and gives the job up. When one of them ends, the task gets a new job, and package
// replay runs the function again from the top, with the journal's answers.
package functions

import (
	"encoding/json"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
)

// The limits of one journal. Past either, a function begins nothing new but its undo steps.
const (
	MaxEntries = 50_000
	MaxBytes   = 16 << 20
)

// Kind says which call a step stands for. The words are stored.
type Kind string

// The kinds that operators see.
const (
	KindStep     Kind = "step"
	KindUndo     Kind = "undo"
	KindSleep    Kind = "sleep"
	KindMessage  Kind = "message"
	KindSignal   Kind = "signal"
	KindEvent    Kind = "event"
	KindTask     Kind = "task"
	KindCall     Kind = "call"
	KindDecision Kind = "decision"
)

// KindNote is for what a function only has to remember: the time, the winner of a race, or that it has published its progress.
const KindNote Kind = "note"

// Event says what an entry reports. The words are stored.
type Event string

// The events of one step.
const (
	// Started comes before a try of a step that can be undone.
	Started Event = "started"
	Waiting Event = "waiting"
	// Retrying is a failed try that another will follow, and Failed the last.
	Retrying  Event = "retrying"
	Failed    Event = "failed"
	Completed Event = "completed"
	// Elapsed ends a sleep, a back-off or a wait's time limit.
	Elapsed   Event = "elapsed"
	Withdrawn Event = "withdrawn"
	// Unfit says that the step's result does not fit the code's type.
	Unfit Event = "unfit"
	// Reset has the step done again.
	Reset Event = "reset"
)

// The events of the whole function, which have no ID.
const (
	// Began has the version of the code, if that is not 1.
	Began Event = "began"
	// Canceled and Failing both have the undo steps run.
	Canceled Event = "canceled"
	Failing  Event = "failing"
	// Rewound follows the undo steps of a failure. It resets the steps from a number on.
	Rewound Event = "rewound"
	// Overwrote is as [interpreter.JournalOverwrote].
	Overwrote Event = "overwrote"
)

// Entry is one line of a journal.
type Entry struct {
	// The engine sets the first four. Time is in milliseconds since 1970.
	Number int            `json:"n,omitempty"`
	Scope  interpreter.ID `json:"scope,omitempty"`
	Token  interpreter.ID `json:"token,omitempty"`
	Time   int64          `json:"time,omitempty"`

	// ID is made of the branch, the kind, the name and the occurrence. See [StepID].
	ID    string `json:"id,omitempty"`
	Event Event  `json:"event"`
	// Took is how many milliseconds a try ran.
	Took    int64           `json:"took,omitempty"`
	Value   json.RawMessage `json:"value,omitempty"`
	Failure *Failure        `json:"failure,omitempty"`
	// Sealed is stored in the place of those two, in an instance with sensitive variables.
	Sealed []byte `json:"sealed,omitempty"`
	// Wait is sent with an entry that opens one. Only its Due is stored.
	Wait *Awaited `json:"wait,omitempty"`
	Due  int64    `json:"due,omitempty"`
	// Version belongs to Began, From to Rewound, and Added to Overwrote.
	Version int      `json:"version,omitempty"`
	From    int      `json:"from,omitempty"`
	Added   []string `json:"added,omitempty"`
}

// Failure is an error as a journal keeps it.
type Failure struct {
	Message string `json:"message"`
	// Causes are the messages of the errors that it wraps.
	Causes []string `json:"causes,omitempty"`
	// Code and Variables are those of a BPMN error.
	Code      string          `json:"code,omitempty"`
	Variables json.RawMessage `json:"variables,omitempty"`
	// Steps are the IDs of the failed steps that have made a function fail.
	Steps []string `json:"steps,omitempty"`
}

// Size is what an entry counts towards [MaxBytes].
func (e *Entry) Size() int {
	size := len(e.ID) + len(e.Value) + len(e.Sealed)
	if f := e.Failure; f != nil {
		size += len(f.Message) + len(f.Variables)
		for _, cause := range f.Causes {
			size += len(cause)
		}
	}
	return size
}

// The codes of the incidents that a handler's journal raises.
const (
	// CodeStepFailed follows the last try of a step whose error the function has returned.
	CodeStepFailed = "step-failed"
	// CodeFailed follows an error of the function's own.
	CodeFailed = "function-failed"
	// CodeMismatch means that a stored result does not fit the code's type.
	CodeMismatch = "step-mismatch"
	// CodeInvalid means that the code has misused a call, or has a value that cannot be stored.
	CodeInvalid = "step-invalid"
	CodeFull    = "journal-full"
)
