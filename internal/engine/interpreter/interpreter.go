// Package interpreter runs BPMN. It is pure: an Instance takes commands and gives
// effects, and time, randomness and stored data come in through an Env. The
// same inputs always give the same effects and the same bytes.
//
// A caller repeats one cycle: Start or Load an instance, Apply commands, Run
// it, and commit what Save returns together with the effects.
package interpreter

import (
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// ID names a token or a wait within its instance. All come from one dense
// counter, and 0 is the process scope.
type ID int64

// Env is all that an instance knows of the world during one call.
type Env struct {
	Now  time.Time
	Rand func() uint64
	// Limits that are zero take their defaults.
	Limits limits.Limits
	// Account, unless it is nil, gives the call its memory and processor time. If it says to
	// wait, that error comes back like that of Part.
	Account *limits.Account
	// Part reads a part that Save returned, and gives nil if there is none. Its
	// error comes back unchanged from the method that was running. What one Save
	// returned must be readable once the next Save has been called.
	Part func(name string) ([]byte, error)
	// Storage may be nil for an instance that neither calls nor was called.
	Storage Storage
	// Globals, unless it is nil, has the names that expressions see besides the variables.
	Globals Globals
	// CallerCatches says whether the instance that called this one would catch an
	// error or an escalation. It is nil for an instance without a parent, and its
	// error comes back like that of Part.
	CallerCatches func(escalation bool, code string) (caught, interrupting bool, err error)
	// MaySignal, if set, is asked before a signal is thrown. A refusal becomes an
	// incident on the thrower, and an error comes back like that of Part.
	MaySignal func() (refusal *fault.Error, err error)
	// MayPublish is the same for a message.
	MayPublish func(name string) (refusal *fault.Error, err error)
	// Sensitive has the names, in order, of the variables whose values no message may quote.
	// With HideSensitive, the methods that only read give [Hidden] for them.
	Sensitive     []string
	HideSensitive bool
	// CancelAfter has the ids of the elements whose end, completed or terminated, cancels the instance.
	CancelAfter []string
}

// Globals is as in a feel.Env. Err says why a name could not be read, and comes back like the error of Env.Part.
type Globals interface {
	feel.Vars
	Err() error
}

// Storage is what large instances need of the store, besides Env.Part.
type Storage interface {
	// Prefetch says that Part will soon be asked for these.
	Prefetch(names []string)
	// Shared reads the JSON of a [Shared] value, and gives nil if there is none. Its
	// error comes back like that of Part.
	Shared(digest string) ([]byte, error)
}

var (
	// ErrStale means that a part is missing or newer than the head, as happens
	// while another node commits. Load the instance again.
	ErrStale = errors.New("the instance's parts do not belong to its head")
	// ErrCorrupt means that the stored state cannot be read or contradicts itself.
	ErrCorrupt = errors.New("the instance's state is corrupt")
)

// State says whether an instance has ended, and how.
type State uint8

// The states of an instance. The numbers are stored.
const (
	Active State = iota
	Completed
	Canceled
)

// String returns "active", "completed" or "canceled".
func (s State) String() string { return nameOf(int(s), "active", "completed", "canceled") }

// The codes of the incidents that an instance raises itself. A value that is too
// large gives the code of fault.LimitExceeded.
const (
	// CodeExpression means that an expression failed or gave the wrong type.
	CodeExpression = "expression-failed"
	// CodeNoFlow means that no condition of a gateway held, and it has no default.
	CodeNoFlow = "no-flow"
	// CodeUnhandledError means that nothing catches an error.
	CodeUnhandledError = "unhandled-error"
	// CodeLoopLimit means that too much work was done without a wait.
	CodeLoopLimit = "loop-limit"
)

// Token describes an element that is active.
type Token struct {
	ID, Parent ID
	Element    *bpmn.Element
	// Body marks a token that only holds others: the iterations of a repeated
	// activity, one activation in an ad-hoc sub-process, or the handlers of a
	// sub-process that is being compensated.
	Body bool
	// Iteration counts from 1 in a repeated activity, and is 0 elsewhere.
	Iteration int
	// Flow is the id of the flow on which the token waits at a join.
	Flow string
}

func nameOf(i int, names ...string) string {
	if i >= len(names) {
		return "unknown"
	}
	return names[i]
}
