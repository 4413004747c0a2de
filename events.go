package mortise

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/events"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// Event is one entry of a tenant's log. It was stored in the same commit as the
// change that it reports.
type Event struct {
	// Position counts from 1, without gaps, in commit order.
	Position int64 `json:"position"`
	// Kind is resource.saved, .activated, .deactivated, .archived, .deleted or
	// .restored; entity.transitioned; signal; or message, for one held by a pause.
	Kind string    `json:"kind"`
	Time time.Time `json:"time"`
	// Type is that of the resource or entity, or the name of the signal or message.
	Type    string `json:"type"`
	ID      string `json:"id,omitempty"`
	Version int64  `json:"version,omitempty"`
	Channel string `json:"channel,omitempty"`
	// Transition, From and To describe an entity's transition.
	Transition string `json:"transition,omitempty"`
	From       string `json:"from,omitempty"`
	To         string `json:"to,omitempty"`
	// Aspects holds those of the resource's version, or the entity's fields.
	Aspects Variables `json:"aspects,omitempty"`
	// Variables holds those of a signal.
	Variables Variables `json:"variables,omitempty"`
	// Instance is the one that wrote the event, if one did.
	Instance Key `json:"instance,omitempty"`
	// Depth is the number of events in the chain that caused this one.
	Depth int `json:"depth"`
	// Damaged means that its stored data cannot be read, and is left out.
	Damaged bool `json:"damaged,omitempty"`
}

func eventOf(e *eventlog.Event) Event {
	event := Event{
		Position: e.Position, Kind: e.Kind, Time: timeOf(e.Time), Type: e.Type, ID: e.ID, Version: e.Version, Channel: e.Channel,
		Transition: e.Transition, From: e.From, To: e.To, Instance: Key(e.Instance), Depth: e.Depth,
	}
	event.Damaged = isDamaged(e.Data)
	if event.Damaged {
		return event
	}
	if e.Kind == eventlog.KindSignal {
		event.Variables = e.Data
	} else if e.Kind != eventlog.KindMessage {
		event.Aspects = e.Data
	}
	return event
}

// EventFilter selects events. Its zero value selects all.
type EventFilter struct {
	// After leaves out the events up to that position.
	After int64
	// Kind is one kind, or "resource" for all those of resources.
	Kind, Type, ID string
	// NewestFirst turns a list round. It does not go with following.
	NewestFirst bool
}

func (t *Tenant) checkEvents(f EventFilter) error {
	l := t.engine.settings.Limits
	return cmp.Or(l.RunningTenant(t.name), l.OptionalIdentifier("type", f.Type), l.OptionalIdentifier("id", f.ID), eventlog.Filter(f).Check())
}

// Events lists the tenant's log in order. Under a retention for events, the log
// may start above position 1.
func (t *Tenant) Events(ctx context.Context, f EventFilter, p Paging) (Page[Event], error) {
	if err := t.checkEvents(f); err != nil {
		return Page[Event]{}, err
	}
	events, next, err := eventlog.List(ctx, t.conn, t.name, eventlog.Filter(f), p.Limit, p.Cursor)
	return pageOf(events, next, err, eventOf)
}

// Event returns the event at a position.
func (t *Tenant) Event(ctx context.Context, position int64) (*Event, error) {
	if err := t.checkEvents(EventFilter{}); err != nil {
		return nil, err
	}
	e, err := eventlog.Get(ctx, t.conn, t.name, position)
	if err != nil {
		return nil, err
	}
	return new(eventOf(e)), nil
}

// FollowEvents yields committed events in order, and waits for more. Unless the
// loop leaves it, it ends by yielding an error: that of ctx or the store, or
// [ErrDraining]. To go on without a gap, call it again with the last position.
func (t *Tenant) FollowEvents(ctx context.Context, f EventFilter) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		err := t.checkEvents(f)
		if f.NewestFirst {
			err = fault.New(fault.InvalidRequest, "the log can be followed oldest first only")
		}
		if err != nil {
			yield(Event{}, err)
			return
		}
		for e, err := range eventlog.Follow(ctx, t.engine.db, t.name, eventlog.Filter(f), t.engine.Draining()) {
			if err != nil {
				yield(Event{}, err)
			} else if !yield(eventOf(e), nil) {
				return
			}
		}
	}
}

// EventEffect says that an event started or resumed an instance.
type EventEffect struct {
	Instance Key    `json:"instance"`
	Process  string `json:"process"`
	// Element is the start or catch event that took it.
	Element string `json:"element"`
	Started bool   `json:"started"`
}

// EventEffects lists the instances that an event has started or resumed so far.
func (t *Tenant) EventEffects(ctx context.Context, position int64, p Paging) (Page[EventEffect], error) {
	if _, err := t.Event(ctx, position); err != nil {
		return Page[EventEffect]{}, err
	}
	effects, next, err := events.ListEffects(ctx, t.runner(), t.name, position, list.Paging(p))
	return pageOf(effects, next, err, func(e *events.Effect) EventEffect {
		return EventEffect{Instance: Key(e.Instance), Process: e.Process, Element: e.Element, Started: e.Started}
	})
}

// WaitDelivered returns once the events up to a position have started and resumed
// their instances, on whichever node. A suspended instance gets them later.
func (t *Tenant) WaitDelivered(ctx context.Context, position int64) error {
	if t.conn.Lent() {
		return fault.New(fault.InvalidRequest, "events are delivered after the commit; wait for them outside the transaction")
	}
	return events.AwaitDelivered(ctx, t.runner(), t.name, position)
}

// Backlog is how far delivery lags behind a tenant's log.
type Backlog struct {
	Tenant string
	// Head is the position of the last event, and Delivered of the last that is delivered.
	Head, Delivered int64
	// Depth is the number of events between the two.
	Depth int64
	// Oldest is when the first of those was written, and Age how long ago. Both are
	// zero if there is none.
	Oldest time.Time
	Age    time.Duration
}

func (t *Tenant) backlogOf(ctx context.Context, b eventlog.Backlog) (Backlog, error) {
	oldest, err := b.Oldest(ctx, t.conn, t.name)
	backlog := Backlog{Tenant: t.name, Head: b.Head, Delivered: b.Delivered, Depth: b.Depth(), Oldest: oldest}
	if !oldest.IsZero() {
		backlog.Age = max(t.engine.settings.Now().Sub(oldest).Truncate(time.Millisecond), 0)
	}
	return backlog, err
}

// Backlog returns the tenant's backlog.
func (t *Tenant) Backlog(ctx context.Context) (Backlog, error) {
	if err := t.checkEvents(EventFilter{}); err != nil {
		return Backlog{}, err
	}
	b, err := eventlog.ReadBacklog(ctx, t.conn, t.name)
	if err != nil {
		return Backlog{}, err
	}
	return t.backlogOf(ctx, b)
}

// Backlogs returns the backlog of each tenant that has a log, by name. It is an
// administrator's call.
func (e *Engine) Backlogs(ctx context.Context) ([]Backlog, error) {
	all, err := eventlog.Backlogs(ctx, e.db, store.AllPartitions())
	if err != nil {
		return nil, err
	}
	backlogs := make([]Backlog, len(all))
	for i, tenant := range slices.Sorted(maps.Keys(all)) {
		if backlogs[i], err = e.Tenant(tenant).backlogOf(ctx, all[tenant]); err != nil {
			return nil, err
		}
	}
	return backlogs, nil
}
