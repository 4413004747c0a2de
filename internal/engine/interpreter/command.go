package interpreter

import (
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// Command is something that happens to an instance. Pass one by value.
type Command interface {
	// apply makes every check before its first change.
	apply(in *Instance) error
}

// Complete answers any wait but an incident: a job or task is done, a timer is
// due, a message or signal has come, a child has ended or a decision is made.
type Complete struct {
	Wait      ID
	Variables *feel.Context
	// Result is that of a decision.
	Result feel.Value
	// AdHoc steers an ad-hoc sub-process from its job.
	AdHoc *AdHocResult
	// Base, for a user task, holds the variables that Variables were made from. If they change while
	// the task's listeners run, the two changes are merged.
	Base *feel.Context
	// Edits, for a user task, names those of Variables that a person has entered. Unlike other
	// results, they do not end with the task.
	Edits []string
	// Fields are those that the person can edit.
	Fields []Field
	// Action, for a user task, is as in [UpdateTask].
	Action string
	// Denied with its Reason, and Corrections, are a task listener's answer.
	Denied      bool
	Reason      string
	Corrections *TaskCorrections
}

// Field is a place in a task's variables that a person can edit.
type Field struct {
	Path []string
	// Untouched says that any new value is the form's own, such as a default.
	Untouched bool
}

// AdHocResult says what an ad-hoc sub-process does next.
type AdHocResult struct {
	// Activate must be empty if Done is set.
	Activate []AdHocActivation
	// Done completes the sub-process once nothing in it is active.
	Done bool
	// CancelRemaining ends what is active now.
	CancelRemaining bool
}

// AdHocActivation starts one element of an ad-hoc sub-process.
type AdHocActivation struct {
	Element string
	// Variables are local to this activation.
	Variables *feel.Context
}

// Throw raises an error from a job or a decision, or an error or escalation from
// a child through its call. An error that nothing catches acts like Fail.
type Throw struct {
	Wait          ID
	Escalation    bool
	Code, Message string
	Variables     *feel.Context
}

// Fail opens an incident that holds up a wait. The wait stays open, and cannot be
// answered until the incident is resolved.
type Fail struct {
	Wait          ID
	Code, Message string
}

// Resolve closes an incident, and tries again what failed.
type Resolve struct{ Incident ID }

// SetVariables writes as the token Scope would, or the token of the wait Scope.
// With Local, it writes to that token itself. At a user task, its updating listeners must agree first.
type SetVariables struct {
	Scope     ID
	Variables *feel.Context
	Local     bool
	// Guarded says that the caller has compared the variables with what it expects. If they
	// change while listeners run, the two changes are merged, as with [Complete.Base].
	Guarded bool
}

// Cancel ends the instance. The canceling listeners of its user tasks still run,
// unless it is canceled a second time.
type Cancel struct{}

// UpdateTask assigns, unassigns or changes a user task, once its listeners agree.
type UpdateTask struct {
	Wait    ID
	Changes TaskCorrections
	// Action is the caller's own word for the change, which the listeners are told.
	Action string
}

// Activate starts elements of the ad-hoc sub-process whose token is Scope.
type Activate struct {
	Scope    ID
	Elements []AdHocActivation
	// CancelRemaining first ends what is active now.
	CancelRemaining bool
}

// Modify moves tokens. A scope that it leaves empty ends too, and an instance
// that it leaves empty is canceled.
type Modify struct {
	Start []StartToken
	// End names tokens, and EndElements names elements whose every token ends.
	End         []ID
	EndElements []string
	// Waiting, if set, has the number of open waits at each element. It spares a search
	// through a large instance for a token at one of EndElements.
	Waiting map[string]int
}

// StartToken puts a token before an element, and enters the sub-processes around
// it that are not active.
type StartToken struct {
	Element string
	// Ancestor is the token of an enclosing scope, below which all scopes are new.
	// Nil means the innermost one that is active, which must be active only once.
	Ancestor *ID
	// Variables are local to the new token.
	Variables *feel.Context
	// ScopeVariables are set in enclosing scopes, by the id of the sub-process or process.
	ScopeVariables map[string]*feel.Context
}

// Migrate moves the instance to another model. A refusal lists every obstacle in
// its Problems. After it, Load needs To.
type Migrate struct {
	To *bpmn.Process
	// Mapping gives the new id of an element. Any other keeps its id.
	Mapping map[string]string
	// Nodes is as in [ContinueMigration], for the first slice. With 0, that is the only one.
	Nodes int
	// Check, if set, keeps how far the search for obstacles has come. If the command must be
	// repeated on a later state of the instance, only what is new is then searched.
	Check *MigrationCheck
}

// ContinueMigration has some more tokens follow the latest migration, while
// [Instance.Migrating] says that there are any.
type ContinueMigration struct {
	// Nodes is how many tokens, waits and records to look at.
	Nodes int
}
