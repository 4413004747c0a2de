package mortise

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
)

// HistoryEntry is one thing that happened to an instance.
type HistoryEntry struct {
	// Number counts from 1.
	Number int64     `json:"number"`
	Time   time.Time `json:"time"`
	// Type is activated, completed or terminated for an element, and flow for a
	// sequence flow. Others, such as variables, job-completed, failed, incident,
	// task-completed and decided, fill some of the fields below. Later versions may add more.
	Type string `json:"type"`
	// Element is the id of an element or a flow.
	Element string `json:"element"`
	Token   Key    `json:"token"`
	// Body is as in [Token].
	Body bool `json:"body,omitempty"`
	// Detail says the same as the fields below, in a few words.
	Detail string `json:"detail,omitempty"`

	// Actor made the request that led to the entry, and Operation is the bulk operation that did.
	// Of the entries that only follow a token's path, just the first of each request has them.
	Actor     string `json:"actor,omitempty"`
	Operation Key    `json:"operation,omitempty"`
	// Key is that of the job, task, incident or evaluation.
	Key Key `json:"key,omitempty"`
	// Name is a job's type or a task's name. Listener is the event that a listener's job is for.
	Name     string `json:"name,omitempty"`
	Listener string `json:"listener,omitempty"`
	// Attempt is the number of a job's try, from 1, and Worker is who made it.
	Attempt  int    `json:"attempt,omitempty"`
	Worker   string `json:"worker,omitempty"`
	Assignee string `json:"assignee,omitempty"`
	// Code and Message are those of an error, a failure or an incident.
	Code    string `json:"code,omitempty"`
	Message string `json:"message,omitempty"`
	// Source is the element that set the variables or threw the error, if that is not Element.
	Source string `json:"source,omitempty"`
	// From and To are the versions of a migration.
	From *VersionName `json:"from,omitempty"`
	To   *VersionName `json:"to,omitempty"`
	// Variables has the new values. [Tenant.VariableHistory] has those over 2 KiB too.
	Variables []KeptVariable `json:"variables,omitempty"`
	// Decision is the one that was evaluated.
	Decision *KeptDecision `json:"decision,omitempty"`
}

// VersionName names a version of a process.
type VersionName struct {
	Process    string `json:"process"`
	Version    int    `json:"version"`
	Definition Key    `json:"definition"`
}

// Absence says why a history does not give a value.
type Absence string

// The reasons for a value's absence.
const (
	// AbsentSensitive is for a caller who is only a viewer.
	AbsentSensitive Absence = "sensitive"
	// AbsentLarge is for a value that [Tenant.History] leaves to [Tenant.VariableHistory].
	AbsentLarge Absence = "large"
	// AbsentNotKept is for a value that was past the instance's allowance, that retention
	// has deleted, or that the first release of Mortise set.
	AbsentNotKept Absence = "not-kept"
)

// KeptVariable is a variable's new value.
type KeptVariable struct {
	Name string `json:"name"`
	// Value is any JSON value, and null if it is Absent.
	Value  json.RawMessage `json:"value"`
	Absent Absence         `json:"absent,omitempty" enum:"sensitive,large,not-kept"`
}

// KeptDecision is how a decision came to its result. If that is Absent, it only names the decision.
type KeptDecision struct {
	ID         string `json:"id"`
	Version    int    `json:"version"`
	Definition Key    `json:"definition"`
	// Inputs are the variables that the decision read.
	Inputs map[string]json.RawMessage `json:"inputs,omitempty"`
	// Result and Steps are as in [Evaluation].
	Result json.RawMessage `json:"result,omitempty"`
	Steps  []DecisionStep  `json:"steps,omitempty"`
	Absent Absence         `json:"absent,omitempty" enum:"sensitive,not-kept"`
}

// History lists what happened to an instance, oldest first. A page with many values may have
// fewer entries than were asked for.
func (t *Tenant) History(ctx context.Context, instance Key, paging Paging) (Page[HistoryEntry], error) {
	entries, next, err := instances.History(ctx, t.runner(), t.name, int64(instance), list.Paging(paging))
	return pageOf(entries, next, err, historyEntryOf)
}

func historyEntryOf(e instances.Entry) HistoryEntry {
	entry := HistoryEntry{
		Number: e.Number, Time: timeOf(e.Time), Type: e.Type, Element: e.Element, Token: Key(e.Token), Body: e.Body, Detail: e.Detail,
		Actor: e.Actor, Operation: Key(e.Operation), Key: Key(e.Key), Name: e.Name, Listener: e.Listener,
		Attempt: e.Try, Worker: e.Worker, Assignee: e.Assignee, Code: e.Code, Message: e.Message, Source: e.Source,
	}
	for i, v := range e.Values {
		entry.Variables = append(entry.Variables, KeptVariable{e.Changes[i].Name, v.JSON, Absence(v.Absent)})
	}
	switch {
	case e.To == step.Version{}:
	case e.Kind == step.EntryMigrated:
		entry.From, entry.To = versionNameOf(e.From), versionNameOf(e.To)
	default:
		entry.Decision = keptDecisionOf(e.To, e.Decided)
	}
	return entry
}

func versionNameOf(v step.Version) *VersionName {
	return &VersionName{v.ID, v.Version, Key(v.Definition)}
}

func keptDecisionOf(v step.Version, shown instances.Shown) *KeptDecision {
	d := &KeptDecision{ID: v.ID, Version: v.Version, Definition: Key(v.Definition), Absent: Absence(shown.Absent)}
	var kept struct {
		Inputs map[string]json.RawMessage
		Result json.RawMessage
		Steps  []DecisionStep
	}
	if d.Absent != "" {
		return d
	}
	if json.Unmarshal(shown.JSON, &kept) != nil {
		d.Absent = AbsentNotKept
		return d
	}
	d.Inputs, d.Result, d.Steps = kept.Inputs, kept.Result, kept.Steps
	for i := range d.Steps { // what is stored leaves empty lists out
		s := &d.Steps[i]
		s.Inputs, s.Rules = append([]DecisionValue{}, s.Inputs...), append([]DecisionRule{}, s.Rules...)
		for j := range s.Rules {
			s.Rules[j].Outputs = append([]DecisionValue{}, s.Rules[j].Outputs...)
		}
	}
	return d
}

// VariableVersion is one value that a variable was given.
type VariableVersion struct {
	// Value is any JSON value, and null if it is Absent.
	Value  json.RawMessage `json:"value"`
	Absent Absence         `json:"absent,omitempty" enum:"sensitive,not-kept"`
	Time   time.Time       `json:"time"`
	// Element is the one whose work set the value. It is the process for a start's variables,
	// and for those that a caller set on the instance.
	Element string `json:"element"`
	// Actor is as in [HistoryEntry], and empty for what the engine did unasked.
	Actor string `json:"actor"`
	// Scope is the token that holds the variable, or else the instance.
	Scope Key `json:"scope"`
	// Number is that of the entry in the instance's history.
	Number int64 `json:"number"`
}

// VariableHistory lists the values that the variables of one name were given in an
// instance, oldest first and in any scope. A page with large values may have fewer than were asked for.
func (t *Tenant) VariableHistory(ctx context.Context, instance Key, name string, paging Paging) (Page[VariableVersion], error) {
	changes, next, err := instances.VariableHistory(ctx, t.runner(), t.name, int64(instance), name, list.Paging(paging))
	return pageOf(changes, next, err, func(c instances.Change) VariableVersion {
		return VariableVersion{
			Value: c.JSON, Absent: Absence(c.Absent), Time: timeOf(c.Time), Element: c.Element,
			Actor: c.Actor, Scope: Key(c.Scope), Number: c.Number,
		}
	})
}
