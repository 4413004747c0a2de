package functions

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
)

// Awaited says what an entry waits for. The kind and the name in its ID say the rest.
type Awaited struct {
	// After, in nanoseconds, counts from the commit. It or Until is the time of a sleep or a back-off, and
	// the time limit of any other wait.
	After *time.Duration `json:"after,omitempty"`
	Until time.Time      `json:"until,omitzero"`
	// Key is a message's correlation key, or the id of a resource.
	Key string `json:"key,omitempty"`
	// EventKind, Type and Channel select the events of the log.
	EventKind string `json:"eventKind,omitempty"`
	Type      string `json:"type,omitempty"`
	Channel   string `json:"channel,omitempty"`
	// Variables are for a task, a call or a decision.
	Variables json.RawMessage `json:"variables,omitempty"`
	Task      *AwaitedTask    `json:"task,omitempty"`
}

// AwaitedTask describes a user task.
type AwaitedTask struct {
	Name            string    `json:"name,omitempty"`
	Assignee        string    `json:"assignee,omitempty"`
	CandidateUsers  []string  `json:"candidateUsers,omitempty"`
	CandidateGroups []string  `json:"candidateGroups,omitempty"`
	Due             time.Time `json:"due,omitzero"`
	Priority        int       `json:"priority"`
	Form            string    `json:"form,omitempty"`
}

// eventPrefix begins the name of a signal that stands for events of the log.
const eventPrefix = "mortise:"

func eventKinds() []string {
	return []string{
		eventlog.KindSaved, eventlog.KindActivated, eventlog.KindDeactivated, eventlog.KindArchived,
		eventlog.KindDeleted, eventlog.KindRestored, eventlog.KindTransitioned,
	}
}

// awaitOf checks an entry's wait. It leaves the time to the step.
func awaitOf(r *step.Runner, e *Entry) (a interpreter.Await, err error) {
	_, kind, name, _ := ParseID(e.ID)
	w, l := e.Wait, r.Limits
	a = interpreter.Await{Entry: e.ID, Element: bpmn.Awaited{ID: name}}
	if a.Variables, err = r.ParseVariables(w.Variables); err != nil {
		return a, err
	}
	if year := w.Until.Year(); year < 1 || year > 9999 {
		return a, fault.New(fault.InvalidRequest, "its time lies in the year %d", year)
	}
	switch kind {
	case KindStep, KindUndo:
		a.Element = bpmn.Awaited{Kind: bpmn.AwaitTimer, ID: elementOf(kind, name) + ":backoff"}
	case KindSleep:
		a.Element.Kind = bpmn.AwaitTimer
	case KindMessage:
		a.Element.Kind, a.Name, a.Key = bpmn.AwaitMessage, name, w.Key
		err = l.OptionalIdentifier("correlation key", w.Key)
	case KindSignal:
		a.Element.Kind, a.Name = bpmn.AwaitSignal, name
		if strings.HasPrefix(name, eventPrefix) {
			err = fault.New(fault.InvalidRequest, "the names of signals that begin with %q are the engine's; wait for an event instead", eventPrefix)
		}
	case KindEvent:
		a.Element = bpmn.Awaited{Kind: bpmn.AwaitEvent, ID: name, Target: w.EventKind, Type: w.Type, Channel: w.Channel}
		a.Name, a.Key = eventPrefix+w.EventKind, w.Key
		err = cmp.Or(l.OptionalIdentifier("id", w.Key), l.OptionalIdentifier("type", w.Type), l.OptionalIdentifier("channel", w.Channel))
		if !slices.Contains(eventKinds(), w.EventKind) {
			err = fault.New(fault.InvalidRequest, "there is no kind of event %.80q; use one of %s", w.EventKind, strings.Join(eventKinds(), ", "))
		}
	case KindTask:
		t := cmp.Or(w.Task, new(AwaitedTask))
		a.Element.Kind, a.Element.Target = bpmn.AwaitTask, step.Storable(t.Name)
		a.Task = interpreter.TaskInfo{
			Assignee: t.Assignee, CandidateUsers: t.CandidateUsers, CandidateGroups: t.CandidateGroups, Due: t.Due.UTC(),
			Priority: t.Priority, FormID: t.Form, FormBinding: string(bpmn.BindLatest),
		}
		err = l.OptionalIdentifier("form id", t.Form)
	case KindCall:
		a.Element.Kind, a.Element.Target = bpmn.AwaitCall, name
	case KindDecision:
		a.Element.Kind, a.Element.Target = bpmn.AwaitDecision, name
	}
	return a, err
}

// dueAt returns the zero time if the wait has no time.
func (w *Awaited) dueAt(now time.Time) time.Time {
	if w.After != nil {
		return now.Add(max(*w.After, 0)).UTC()
	}
	return w.Until.UTC()
}

// elementOf returns the name under which the history and the searches know a step.
func elementOf(kind Kind, name string) string {
	if kind == KindUndo {
		return name + bpmn.UndoSuffix
	}
	return name
}
