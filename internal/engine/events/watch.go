package events

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// logSignal starts the name of a signal that stands for events of the log.
const logSignal = "mortise:"

// watch is an instance's wait for a signal or another event of the log. Its
// position says which events are for it, so nothing remembers which it has seen.
type watch struct {
	store.Meta `store:",partition"`
	Wait       int64 `store:"wait,key"`
	Instance   int64 `store:"instance"`
	// Name is the signal's. ID, Type and Channel are empty if any will do.
	Name    string `store:"name"`
	ID      string `store:"id"`
	Type    string `store:"type"`
	Channel string `store:"channel"`
	// Opened is the head of the log at the commit that opened the wait.
	Opened int64 `store:"opened"`
	// Seen is the event that caused the wait to open, or that it last took or passed, or 0.
	Seen int64 `store:"seen"`
	// Failed is the event on which its condition failed, or 0.
	Failed int64 `store:"failed"`
}

var watches = store.Declare[watch]("watches",
	store.On("tenant", "name", "id", "wait"),
	store.On("tenant", "instance"),
	store.On("tenant", "failed").Where("failed"),
)

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{watches.Kind, catchUpMarks.Kind, effects.Kind} }

// Handler keeps a watch for each open wait for a signal or another event of the log.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: openWatch, Close: closeWatch, Retry: retryWatch, Relabel: relabelWatch}
}

// Discard deletes the watches of an abandoned instance.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	catchUpMarks.Remove(s.Batch, s.Tenant, in.Key)
	return step.Discard(s, in, watches, "wait", nil)
}

func closeWatch(s *step.Step, in *step.Instance, w interpreter.Wait, _ bool) error {
	watches.Remove(s.Batch, s.Tenant, in.KeyOf(w.ID))
	return nil
}

func relabelWatch(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	return step.Rewrite(s, watches, in.KeyOf(w.ID), func(rec *watch) { rec.filterBy(w) })
}

func openWatch(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	rec := &watch{
		Meta: s.Meta(), Wait: in.KeyOf(w.ID), Instance: in.Key, Name: w.Name, ID: w.Key, Seen: s.CauseOf(in).Position,
		Opened: math.MaxInt64, // until the commit, after every event that this step can read
	}
	if rec.Seen != 0 && (s.Replaying || s.Cause.Position == 0) {
		in.FallBehind(rec.Seen + 1)
	}
	rec.filterBy(w)
	watches.PutStamped(s.Batch, rec, "opened")
	return nil
}

func (w *watch) filterBy(wait interpreter.Wait) {
	if filter := wait.Element.Event.Filter; filter != nil {
		w.Type, w.Channel = filter.Type, filter.Channel
	}
}

// signalName returns the name under which models listen for e.
func signalName(e *eventlog.Event) string {
	if e.Kind == eventlog.KindSignal {
		return e.Type
	}
	return logSignal + e.Kind
}

// position returns the last event that is too early for w.
func (w *watch) position() int64 { return cmp.Or(w.Seen, w.Opened) }

// wants reports whether e is for w, short of its condition.
func (w *watch) wants(e *eventlog.Event) bool {
	// An instance gives its signals to its own waits itself.
	own := e.Instance == w.Instance && (e.Position <= w.Opened || e.Kind == eventlog.KindSignal)
	return e.Position > w.position() && !own && e.Kind != eventlog.KindMessage && w.Name == signalName(e) && fits(e, w.ID, w.Type, w.Channel)
}

func fits(e *eventlog.Event, id, typ, channel string) bool {
	return (id == "" || id == e.ID) && (typ == "" || typ == e.Type) && (channel == "" || channel == e.Channel)
}

// payload returns the variables that e brings.
func payload(e *eventlog.Event) (*feel.Context, error) {
	data, err := step.StoredVariables(e.Data)
	if err != nil || e.Kind == eventlog.KindSignal {
		return data, err
	}
	orNull := func(text string) feel.Value {
		if text == "" {
			return nil
		}
		return text
	}
	event := feel.NewContext()
	event.Set("position", feel.Int(e.Position))
	event.Set("kind", e.Kind)
	event.Set("type", e.Type)
	event.Set("id", e.ID)
	event.Set("version", feel.Int(e.Version))
	event.Set("channel", orNull(e.Channel))
	if data == nil {
		data = feel.NewContext()
	}
	event.Set("aspects", data)
	if e.Kind == eventlog.KindTransitioned {
		event.Set("transition", e.Transition)
		event.Set("from", orNull(e.From))
		event.Set("to", orNull(e.To))
	}
	variables := feel.NewContext()
	variables.Set("event", event)
	return variables, nil
}

// evaluateCondition evaluates a filter's condition. An error that is a refusal describes an incident.
func evaluateCondition(s *step.Step, condition *bpmn.Expr, variables feel.Vars, position int64) (bool, error) {
	value, err := condition.Eval(feel.Env{Vars: variables, Globals: s.Globals(), Now: s.Now, Rand: s.Rand, Budgets: s.Budgets()})
	if err := s.Globals().Err(); err != nil {
		return false, err
	}
	result, isBool := value.(bool)
	if err == nil && !isBool {
		err = fmt.Errorf("it gives %s, which is neither true nor false", feel.Format(value))
	}
	if err != nil {
		return false, fault.New(fault.InvalidRequest, "the condition %s failed on event %d: %v", condition.Source(), position, err)
	}
	return result, nil
}

// layered lets an event's variables hide an instance's.
type layered struct{ over, under *feel.Context }

func (l layered) Get(name string) (feel.Value, bool) {
	if v, ok := l.over.Get(name); ok {
		return v, true
	}
	return l.under.Get(name)
}

// resumeWatch gives an event to a watch that wants it, if its condition holds.
func resumeWatch(s *step.Step, in *step.Instance, rec *watch, e *eventlog.Event, variables *feel.Context) error {
	w, open, err := in.Interpreter.Wait(in.IDOf(rec.Wait), s.EnvOf(in))
	in.Unverified = true
	if !open || w.Incident != 0 {
		return err
	}
	if s.Replaying {
		// A replay after a failed condition passes events that the instance has had. A
		// wait that opened after one was taken at its element does not take it again.
		taken, err := effects.Get(s.Ctx, s.Batch, s.Tenant, e.Position, in.Key, w.Element.ID)
		if err != nil || taken != nil && int64(w.ID) > taken.LastID {
			return err
		}
	}
	fail := func(code string, err error) error {
		rec.Failed = e.Position
		watches.Replace(s.Batch, rec)
		return s.ApplyIfOpen(in, interpreter.Fail{Wait: w.ID, Code: code, Message: err.Error()})
	}
	if filter := w.Element.Event.Filter; filter != nil && filter.Condition != nil {
		own, err := in.Interpreter.Variables(w.ID, s.EnvOf(in))
		if err != nil {
			return err
		}
		if holds, err := evaluateCondition(s, filter.Condition, layered{variables, own}, e.Position); err != nil {
			if !step.IsRefusal(err) {
				return err
			}
			if name := filter.Condition.ReadsAny(in.Sensitive); name != "" {
				err = fmt.Errorf("the condition %s failed on event %d; the cause is not shown, because %s is sensitive", filter.Condition.Source(), e.Position, name)
			}
			return fail(interpreter.CodeExpression, err)
		} else if !holds {
			return nil
		}
	}
	if err := s.ApplyExternal(in, interpreter.Complete{Wait: w.ID, Variables: variables}); err != nil {
		if errors.Is(err, fault.LimitExceeded) { // the event does not fit in a variable
			return fail(string(fault.LimitExceeded), err)
		} else if step.IsRefusal(err) { // its scope is being ended, slice by slice
			return nil
		}
		return err
	}
	if w.Repeats {
		rec.Seen = e.Position
		watches.Replace(s.Batch, rec)
	}
	recordEffect(s, in, e, w.Element.ID, w.Token, false)
	return nil
}

// retryWatch has an instance catch up from the event on which a condition failed.
func retryWatch(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	rec, err := watches.Get(s.Ctx, s.Batch, s.Tenant, in.KeyOf(w.ID))
	if rec == nil || rec.Failed == 0 {
		return err
	}
	if err := keepDeclined(s, in, rec.Failed); err != nil {
		return err
	}
	in.FallBehind(rec.Failed)
	rec.Failed = 0
	watches.Replace(s.Batch, rec)
	return nil
}

// keepDeclined moves an instance's watches whose condition has not failed past the events that they have been
// offered, before a replay from a position. A condition that was false of an event
// in its turn could be true of it now.
func keepDeclined(s *step.Step, in *step.Instance, from int64) error {
	cursor, err := eventlog.ReadCursor(s.Ctx, s.Batch, s.Tenant)
	if err != nil {
		return err
	}
	offered := cursor.Position
	if in.Behind != 0 {
		offered = min(offered, in.Behind-1)
	}
	if offered < from {
		return nil
	}
	own, err := watches.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("instance", in.Key), store.Not(store.Set("failed"))}})
	for _, w := range own {
		if w.position() < offered {
			w.Seen = offered
			watches.Replace(s.Batch, w)
		}
	}
	return err
}
