// Package triggers keeps the start events of published processes, and runs those that
// are timers as schedules. Packages messages and events look here for what to start.
package triggers

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// The kinds of triggers.
const (
	OnMessage = "message"
	OnSignal  = "signal"
	onTimer   = "timer"
	// stoppedTimer is a timer start event that is no longer published.
	stoppedTimer = "stopped"
)

// Trigger is a start event of a published version, or a timer start event that
// was published once. That one is never due, and only remembers how far it came.
type Trigger struct {
	store.Meta `store:",partition"`
	Process    string `store:"process,key"`
	Element    string `store:"element,key"`
	Definition int64  `store:"definition"`
	Kind       string `store:"kind"`
	// Name is that of the message or signal, or a webhook's id or address.
	Name string `store:"name"`
	// ID is that of the resource or entity whose events it wants, or the message of a retired webhook.
	ID string `store:"id"`
	// Position is the head of the tenant's log when the process began to listen for Name.
	Position int64 `store:"position"`
	// Due is when a timer next needs a step, and Schedule is its startTimer.
	Due      int64  `store:"due"`
	Schedule []byte `store:"schedule"`
}

// Records is the table of triggers.
var Records = store.Declare[Trigger]("triggers", store.On("tenant", "kind", "name"), store.On("due", "partition").Where("due"))

// hooks is the engine's part in edits of definitions.
type hooks struct{ *step.Runner }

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
		Records.Delete(b, t)
		if t.Kind == OnSignal {
			positions[t.Name] = t.Position
		}
		if timer := formerTimer(t, old); timer != nil {
			formerTimers[t.Element] = timer
		}
	}

	// This commit cannot wait for memory, and a name or a time needs little.
	bounds := h.Limits
	bounds.ExpressionBytes = min(bounds.ExpressionBytes, bounds.PayloadBytes)
	globals := h.GlobalsOf(ctx, b, model.Tenant)
	env := feel.Env{Globals: globals, Now: h.Clock(), Rand: h.Rand, Budgets: feel.BudgetsOf(bounds)}
	records, startTimers, err := h.startsOf(published, env)
	if err = cmp.Or(globals.Err(), err); err != nil {
		return err
	}
	if old == nil && len(formerTimers) == 0 && len(startTimers) > 0 {
		if formerTimers, err = h.retractedTimers(ctx, b, model, env); err != nil {
			return err
		}
	}
	h.retire(b, former, old, published)
	handOverTimers(formerTimers, startTimers, env.Now)
	for element, timer := range startTimers {
		if records[element] == nil {
			records[element] = &Trigger{Kind: stoppedTimer}
		}
		if err := records[element].setTimer(timer, env.Now, true); err != nil {
			return err
		}
		b.Notify(step.DueTopic(store.PartitionOfName(model.Tenant, "")))
	}
	for element, t := range records {
		t.Tenant, t.Process, t.Element, t.Definition = model.Tenant, model.ID, element, model.Key
		position, kept := positions[t.Name]
		switch {
		case t.Kind != OnSignal:
			Records.Put(b, t)
		case kept:
			t.Position = position
			Records.Put(b, t)
		default:
			Records.PutStamped(b, t, "position")
		}
	}
	return nil
}

// Deleted forgets the timers of a process that has no version left.
func (h hooks) Deleted(ctx context.Context, b *store.Batch, tenant, id string) error {
	left, err := triggersOf(ctx, b, tenant, id)
	for _, t := range left {
		Records.Remove(b, t.Tenant, t.Process, t.Element)
	}
	return err
}

func triggersOf(ctx context.Context, r store.Reader, tenant, process string) ([]*Trigger, error) {
	return Records.Find(ctx, r, store.Query{Where: []store.Cond{store.Tenant(tenant), store.Eq("process", process)}})
}

// startsOf evaluates the start events of a version, which may be nil, by element id.
func (h hooks) startsOf(model *definition.Compiled, env feel.Env) (map[string]*Trigger, map[string]*startTimer, error) {
	records, startTimers := map[string]*Trigger{}, map[string]*startTimer{}
	if model == nil || model.Process == nil {
		return records, startTimers, nil
	}
	addInbound(records, model.Process, h.Limits)
	for _, start := range model.Process.Root.Starts {
		if start.Event == nil {
			continue
		}
		var err error
		t := new(Trigger)
		event := start.Event
		switch event.Type {
		case bpmn.EventMessage:
			t.Kind = OnMessage
			t.Name, err = h.nameOf(event.Name, env)
		case bpmn.EventSignal:
			t.Kind = OnSignal
			t.Name, err = h.nameOf(event.Name, env)
			if filter := event.Filter; err == nil && filter != nil && filter.ID != nil {
				t.ID, err = h.nameOf(filter.ID, env)
			}
		case bpmn.EventTimer:
			t.Kind = onTimer
			startTimers[start.ID], err = newStartTimer(start, env)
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
	where := []store.Cond{store.Eq("state", step.Active), store.Eq("process", id), store.Eq("version", int64(version)), store.Eq("owner", owner)}
	if owner != limits.SharedTenant {
		where = append(where, store.Tenant(owner))
	}
	n, err := step.Records.Count(ctx, r, store.Query{AllTenants: true, Where: where, Limit: 1})
	return n > 0, err
}

// ModelOf returns a trigger's version, which must still be published at the commit.
func ModelOf(s *step.Step, t *Trigger) (*definition.Compiled, error) {
	Records.Verify(s.Batch, t.Rev, s.Tenant, t.Process, t.Element)
	return s.Defs.Resolve(s.Ctx, s.Batch, s.Tenant, definition.Ref{Kind: definition.Process, ID: t.Process, Key: t.Definition})
}

// StartAt creates an instance at a trigger's start event.
func StartAt(s *step.Step, t *Trigger, variables *feel.Context) (*step.Instance, error) {
	model, err := ModelOf(s, t)
	if err != nil {
		return nil, err
	}
	return s.Create(model, model.Process.Element(t.Element), variables, nil)
}

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{Records.Kind} }

// FollowDefinitions keeps the triggers in line with what is published, from now on.
func FollowDefinitions(r *step.Runner) { r.Definitions.SetHooks(hooks{r}) }
