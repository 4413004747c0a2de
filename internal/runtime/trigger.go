package runtime

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/bpmn"
	"github.com/mortise-engine/mortise/internal/definition"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/schedule"
	"github.com/mortise-engine/mortise/internal/store"
)

// The kinds of triggers.
const (
	onMessage = "message"
	onSignal  = "signal"
	onTimer   = "timer"
)

// trigger is a start event of a published version.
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
	// Due and Schedule belong to a timer.
	Due      int64  `store:"due"`
	Schedule []byte `store:"schedule"`
}

var triggers = store.Declare[trigger]("triggers", store.On("tenant", "kind", "name"), store.On("due").Where("due"))

// hooks is the runtime's part in edits of definitions.
type hooks struct{ *Runtime }

// Published swaps a process's start events in the commit that swaps its version.
func (h hooks) Published(ctx context.Context, b *store.Batch, old, published *definition.Compiled) error {
	// A signal that both versions listen for keeps its position, or the events that
	// wait for delivery now would start neither.
	positions := map[string]int64{}
	if old != nil && old.Process != nil {
		former, err := triggers.Find(ctx, b, store.Query{Where: []store.Cond{store.Tenant(old.Tenant), store.Eq("process", old.ID)}})
		if err != nil {
			return err
		}
		// The records say what to remove, since this node may be unable to compile the old version.
		for _, t := range former {
			triggers.Remove(b, t.Tenant, t.Process, t.Element)
			if t.Kind == onSignal {
				positions[t.Name] = t.Position
			}
		}
	}
	// A shared definition starts only when somebody asks, in their own tenant.
	if published == nil || published.Process == nil || published.Tenant == limits.SharedTenant {
		return nil
	}
	for _, start := range published.Process.Root.Starts {
		if start.Event == nil {
			continue
		}
		if err := h.arm(b, published, start, positions); err != nil {
			return fault.New(fault.ModelInvalid, "process %q cannot be published", published.ID).
				With(fault.Problem{Element: start.ID, Line: start.Line, Code: "start-event-invalid", Message: err.Error()})
		}
	}
	return nil
}

func (h hooks) arm(b *store.Batch, model *definition.Compiled, start *bpmn.Element, positions map[string]int64) (err error) {
	now := h.Now()
	env := feel.Env{Now: now, Rand: h.Rand, MaxSteps: h.Limits.ExpressionSteps}
	t := &trigger{Meta: store.Meta{Tenant: model.Tenant}, Process: model.ID, Element: start.ID, Definition: model.Key}
	switch event := start.Event; event.Type {
	case bpmn.EventMessage:
		t.Kind = onMessage
		t.Name, err = h.nameOf(event.Name, env)
		triggers.Put(b, t)
	case bpmn.EventSignal:
		t.Kind = onSignal
		t.Name, err = h.nameOf(event.Name, env)
		if filter := event.Filter; err == nil && filter != nil && filter.ID != nil {
			t.ID, err = h.nameOf(filter.ID, env)
		}
		var kept bool
		if t.Position, kept = positions[t.Name]; kept {
			triggers.Put(b, t)
		} else {
			triggers.PutStamped(b, t, "position")
		}
	case bpmn.EventTimer:
		var plan schedule.Schedule
		if plan, err = scheduleOf(event.Timer, env); err == nil {
			t.Kind = onTimer
			err = t.plan(plan)
			triggers.Put(b, t)
			b.Notify(dueTopic)
		}
	}
	return err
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

func scheduleOf(t *bpmn.Timer, env feel.Env) (schedule.Schedule, error) {
	value, err := t.Value.Eval(env)
	if err != nil {
		return schedule.Schedule{}, err
	}
	text, isText := feel.Plain(value).(string)
	if !isText {
		return schedule.Schedule{}, fmt.Errorf("the timer %s gives %s; a start event sees no variables, so it must give a %s without them", t.Value.Source(), feel.Format(value), t.Kind)
	}
	return schedule.Parse(t.Kind, text, env.Now)
}

func (t *trigger) plan(s schedule.Schedule) (err error) {
	t.Due = max(millisUp(s.Due), 1)
	t.Schedule, err = json.Marshal(s)
	return err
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

// fireStartTimer starts an instance and moves the timer on, in one commit.
func (r *Runtime) fireStartTimer(ctx context.Context, found *trigger) error {
	return r.submitChore(ctx, found.Tenant, 0, func(s *step) error {
		t, err := triggers.Get(ctx, s.b, s.tenant, found.Process, found.Element)
		if t == nil || t.Due == 0 || time.UnixMilli(t.Due).After(s.now) {
			return err
		}
		var plan schedule.Schedule
		if err := json.Unmarshal(t.Schedule, &plan); err != nil {
			return fmt.Errorf("the stored schedule of %s in process %q cannot be read: %w", t.Element, t.Process, err)
		}
		if _, err := s.startAt(t, nil); err != nil {
			return err
		}
		t.Due = 0
		if next, again := plan.Next(s.now); again {
			err = t.plan(next)
		}
		triggers.Replace(s.b, t)
		return err
	})
}
