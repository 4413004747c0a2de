package bpmn

import "strings"

// A workflow function is deployed as a process with one service task, whose job runs the function.
const (
	// FunctionElement is the id of that task.
	FunctionElement = "function.run"
	// FunctionJobPrefix and the function's name make the type of its job.
	FunctionJobPrefix = "function:"
	// UndoSuffix follows a step's name in the element of the step that undoes it.
	UndoSuffix = ":undo"
)

// IsFunction reports whether the process stands for a workflow function.
func (p *Process) IsFunction() bool {
	e := p.Element(FunctionElement)
	return e != nil && e.Job != nil && e.Job.Type.Source() == FunctionJobPrefix+p.ID
}

// AwaitedKind says what a handler waits for. The letters are stored.
type AwaitedKind string

// The things that a handler can wait for.
const (
	AwaitTimer    AwaitedKind = "t"
	AwaitMessage  AwaitedKind = "m"
	AwaitSignal   AwaitedKind = "s"
	AwaitEvent    AwaitedKind = "e"
	AwaitTask     AwaitedKind = "u"
	AwaitCall     AwaitedKind = "c"
	AwaitDecision AwaitedKind = "d"
)

// AwaitedResult is the variable in which an awaited decision gives its result.
const AwaitedResult = "result"

// Awaited describes an element that is in no model: a handler's code asked for it. No
// field may hold a NUL.
type Awaited struct {
	Kind AwaitedKind
	ID   string
	// Target is the process or decision to call, the kind of event, or a task's name.
	Target string
	// Type and Channel select events.
	Type, Channel string
}

// String returns the stored form, which begins with a NUL and so is no element's id.
func (a Awaited) String() string {
	return strings.Join([]string{"", string(a.Kind), a.ID, a.Target, a.Type, a.Channel}, "\x00")
}

// awaitedProperty has a name that no XML file can hold.
const awaitedProperty = "\x00awaited"

// Awaited returns the stored form of an element that is in no model, and is empty for any other.
func (e *Element) Awaited() string { return e.Properties[awaitedProperty] }

// AwaitedElement returns the element whose stored form that is, or nil.
func (p *Process) AwaitedElement(stored string) *Element {
	fields := strings.Split(stored, "\x00")
	if len(fields) != 6 || fields[0] != "" {
		return nil
	}
	a := Awaited{AwaitedKind(fields[1]), fields[2], fields[3], fields[4], fields[5]}
	e := &Element{ID: a.ID, Kind: KindIntermediateCatchEvent, Parent: p.Root, Properties: map[string]string{awaitedProperty: stored}}
	target, latest := &Expr{source: a.Target}, Binding{Type: BindLatest}
	switch a.Kind {
	case AwaitTimer:
		e.Event = &Event{Type: EventTimer}
	case AwaitMessage:
		e.Event = &Event{Type: EventMessage}
	case AwaitSignal:
		e.Event = &Event{Type: EventSignal}
	case AwaitEvent:
		e.Event = &Event{Type: EventSignal, Filter: &Filter{Kind: a.Target, Type: a.Type, Channel: a.Channel}}
	case AwaitTask:
		e.Kind, e.Name, e.UserTask = KindUserTask, a.Target, &UserTask{}
	case AwaitCall:
		e.Kind, e.Call = KindCallActivity, &Call{ProcessID: target, PropagateAllChild: true, Binding: latest}
	case AwaitDecision:
		e.Kind, e.Decision = KindBusinessRuleTask, &Decision{ID: target, ResultVariable: AwaitedResult, Binding: latest}
	default:
		return nil
	}
	return e
}
