package runtime

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/store"
)

// The kinds of triggers.
const (
	onMessage = "message"
	onSignal  = "signal"
	onTimer   = "timer"
)

// trigger is a start event of a published version, or a timer start event that
// was published once. That one is never due, and only remembers how far it came.
type trigger struct {
	store.Meta
	Process    string `store:"process,key"`
	Element    string `store:"element,key"`
	Definition int64  `store:"definition"`
	Kind       string `store:"kind"`
	// Name is that of the message or signal.
	Name string `store:"name"`
	// ID is that of the resource or entity whose events it wants, or empty.
	ID string `store:"id"`
	// Position is the head of the tenant's log when the process began to listen for Name.
	Position int64 `store:"position"`
	// Due and Schedule belong to a timer: see startTimer.
	Due      int64  `store:"due"`
	Schedule []byte `store:"schedule"`
}

var triggers = store.Declare[trigger]("triggers", store.On("tenant", "kind", "name"), store.On("due").Where("due"))

// hooks is the engine's part in edits of definitions.
type hooks struct{ *Runtime }

// Published swaps a process's start events in the commit that swaps its version.
func (h hooks) Published(ctx context.Context, b *store.Batch, old, published *definition.Compiled) error {
	// A shared definition starts only when somebody asks, in their own tenant.
	model := cmp.Or(published, old)
	if model.Tenant == limits.SharedTenant {
		return nil
	}
	// The records say what to remove, since this node may be unable to compile the old version.
	former, err := triggersOf(ctx, b, model.Tenant, model.ID)
	if err != nil {
		return err
	}
	// A signal that both versions listen for keeps its position, or the events that
	// wait for delivery now would start neither.
	positions := map[string]int64{}
	formerTimers := map[string]*startTimer{}
	for _, t := range former {
		// This is conditional, so a timer that fires meanwhile is not set back to fire again.
		triggers.Delete(b, t)
		if t.Kind == onSignal {
			positions[t.Name] = t.Position
		}
		if timer := formerTimer(t, old); timer != nil {
			formerTimers[t.Element] = timer
		}
	}

	env := feel.Env{Now: h.Now(), Rand: h.Rand, MaxSteps: h.Limits.ExpressionSteps}
	records, startTimers, err := h.startsOf(published, env)
	if err != nil {
		return err
	}
	handOverTimers(formerTimers, startTimers, env.Now)
	for element, timer := range startTimers {
		if records[element] == nil {
			records[element] = &trigger{Kind: onTimer}
		}
		if err := records[element].setTimer(timer); err != nil {
			return err
		}
		b.Notify(dueTopic)
	}
	for element, t := range records {
		t.Tenant, t.Process, t.Element, t.Definition = model.Tenant, model.ID, element, model.Key
		position, kept := positions[t.Name]
		switch {
		case t.Kind != onSignal:
			triggers.Put(b, t)
		case kept:
			t.Position = position
			triggers.Put(b, t)
		default:
			triggers.PutStamped(b, t, "position")
		}
	}
	return nil
}

// Deleted forgets the timers of a process that has no version left.
func (h hooks) Deleted(ctx context.Context, b *store.Batch, tenant, id string) error {
	left, err := triggersOf(ctx, b, tenant, id)
	for _, t := range left {
		triggers.Remove(b, t.Tenant, t.Process, t.Element)
	}
	return err
}

func triggersOf(ctx context.Context, r store.Reader, tenant, process string) ([]*trigger, error) {
	return triggers.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("process", process)}})
}

// startsOf evaluates the start events of a version, which may be nil, by element id.
func (h hooks) startsOf(model *definition.Compiled, env feel.Env) (map[string]*trigger, map[string]*startTimer, error) {
	records, startTimers := map[string]*trigger{}, map[string]*startTimer{}
	if model == nil || model.Process == nil {
		return records, startTimers, nil
	}
	for _, start := range model.Process.Root.Starts {
		if start.Event == nil {
			continue
		}
		var err error
		t := new(trigger)
		switch event := start.Event; event.Type {
		case bpmn.EventMessage:
			t.Kind = onMessage
			t.Name, err = h.nameOf(event.Name, env)
		case bpmn.EventSignal:
			t.Kind = onSignal
			t.Name, err = h.nameOf(event.Name, env)
			if filter := event.Filter; err == nil && filter != nil && filter.ID != nil {
				t.ID, err = h.nameOf(filter.ID, env)
			}
		case bpmn.EventTimer:
			t.Kind = onTimer
			startTimers[start.ID], err = newStartTimer(event.Timer, env)
		default:
			continue
		}
		if err != nil {
			return nil, nil, fault.New(fault.ModelInvalid, "process %q cannot be published", model.ID).
				With(fault.Problem{Element: start.ID, Line: start.Line, Code: "start-event-invalid", Message: err.Error()})
		}
		records[start.ID] = t
	}
	return records, startTimers, nil
}

func (h hooks) nameOf(name *bpmn.Expr, env feel.Env) (string, error) {
	value, err := name.Eval(env)
	text, isText := value.(string)
	switch {
	case err != nil:
		return "", err
	case !isText:
		return "", fmt.Errorf("the name %s gives %s; a start event sees no variables, so its name must be text without them", name.Source(), feel.Format(value))
	}
	return text, h.Limits.Identifier("name", text)
}

// Running reports whether any tenant has an active instance of a version.
func (h hooks) Running(ctx context.Context, r store.Reader, owner, id string, version int) (bool, error) {
	where := []store.Cond{store.Eq("state", Active), store.Eq("process", id), store.Eq("version", int64(version)), store.Eq("owner", owner)}
	if owner != limits.SharedTenant {
		where = append(where, store.Tenant(owner))
	}
	n, err := instances.Count(ctx, r, store.Query{AllTenants: true, Where: where, Limit: 1})
	return n > 0, err
}

// modelOf returns a trigger's version, which must still be published at the commit.
func (s *step) modelOf(t *trigger) (*definition.Compiled, error) {
	triggers.Verify(s.b, t.Rev, s.tenant, t.Process, t.Element)
	return s.defs.Resolve(s.ctx, s.b, s.tenant, definition.Ref{Kind: definition.Process, ID: t.Process, Key: t.Definition})
}

func (s *step) startAt(t *trigger, variables *feel.Context) (*live, error) {
	model, err := s.modelOf(t)
	if err != nil {
		return nil, err
	}
	return s.create(model, model.Process.Element(t.Element), variables, nil)
}

// triggerKinds lists the package's records.
func triggerKinds() []*store.Kind { return []*store.Kind{triggers.Kind} }

// followDefinitions keeps the triggers in line with what is published, from now on.
func followDefinitions(r *Runtime) { r.Definitions.SetHooks(hooks{r}) }
