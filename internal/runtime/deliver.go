package runtime

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// An event goes to its receivers in these stages, whose numbers are stored in
// the cursor.
const (
	toStartEvents = iota
	toWatchesOnItsID
	toOtherWatches
	delivered
)

// deliveryQueue is the queue in which a tenant's deliveries take turns on this
// node. It is no instance's key, since those are multiples of 64.
const deliveryQueue = 1

// delivery is one step that moves a tenant's cursor. The cursor's revision makes
// each such step exclusive across nodes, and so each event is delivered once.
type delivery struct {
	*step
	cursor *eventlog.Cursor
	// room is how many more events and receivers fit in this commit.
	room   int
	starts map[string][]*trigger
}

// deliver commits one piece of a tenant's delivery, of about the given size. It
// reports whether there was anything to do. An instance on which it fails is left
// behind from the next piece on, and is tried again after a pause.
func (r *deliverer) deliver(ctx context.Context, tenant string, size int) (moved bool, err error) {
	var d *delivery
	err = r.submitChore(ctx, tenant, deliveryQueue, func(s *step) (err error) {
		// A smaller piece touches fewer instances, and is likelier to commit.
		d = &delivery{step: s, room: max(1, size>>min(s.retries, 16)), starts: map[string][]*trigger{}}
		s.shunned = r.failed.Recent(s.now)
		moved, err = d.run()
		return broken(err)
	})
	if err != nil && !isOutage(err) && ctx.Err() == nil && d != nil && d.receiver != 0 {
		r.Logger.Error("events are kept for an instance that could not take one", "tenant", tenant, "instance", d.receiver, "error", err)
		r.failed.Add(d.receiver, r.Now())
		return true, nil
	}
	return moved, err
}

func (d *delivery) run() (moved bool, err error) {
	defer func() { d.cause = cause{} }()
	if d.cursor, err = eventlog.ReadCursor(d.ctx, d.b, d.tenant); err != nil {
		return false, err
	}
	if moved, err = d.catchUp(); err != nil {
		return false, err
	}
	hold, err := holds.Get(d.ctx, d.b, d.tenant) // before the log, which then has all that it covers
	if err != nil {
		return false, err
	}
	// Catching up never takes all the room, or it could starve the log.
	d.room = max(d.room, 1)
	events, exhausted, err := eventlog.Next(d.ctx, d.b, d.tenant, d.cursor.Position, d.room)
	if err != nil {
		return false, err
	}
	for i, e := range events {
		if i > 0 && d.full() {
			exhausted = false
			break
		}
		if err := d.event(e); err != nil {
			return false, err
		}
		if moved = true; d.cursor.Position != e.Position {
			exhausted = false
			break
		}
	}
	// Under a steady flow of held messages, letting go would always conflict.
	if hold != nil && exhausted && d.retries == 0 {
		holds.Delete(d.b, hold)
	}
	if moved {
		d.receiver = 0
		d.cursor.Save(d.b)
		d.b.Notify(deliveredTopic(d.tenant))
		d.b.OnCommit(func() { d.changes.Add(1) })
	}
	return moved, nil
}

func (d *delivery) full() bool { return d.room <= 0 || d.halfSpent() }

// spend takes room for one copy of e's data, so that large events make short commits.
func (d *delivery) spend(e *eventlog.Event) { d.room -= len(e.Data) / (64 << 10) }

// event delivers e as far as there is room, but always a little.
func (d *delivery) event(e *eventlog.Event) error {
	d.cause, d.receiver = cause{e.Position, e.Depth}, 0
	c := d.cursor
	if e.Kind == eventlog.KindMessage {
		c.Position, d.room = e.Position, d.room-1
		if err := d.publishHeld(e); err != nil {
			return err
		}
		return d.settle()
	}
	variables, err := payload(e)
	for ; err == nil && c.Stage < delivered; c.Stage, c.After = c.Stage+1, 0 {
		finished := true
		switch {
		case c.Stage == toStartEvents:
			err = d.startAll(e, variables)
		case c.Stage == toOtherWatches:
			finished, err = d.resumeAll(e, "", variables)
		case e.ID != "":
			finished, err = d.resumeAll(e, e.ID, variables)
		}
		if !finished {
			return err
		}
	}
	c.Position, c.Stage, d.room = e.Position, toStartEvents, d.room-1
	return err
}

// resumeAll gives e to the watches on one id, in the order of their keys.
func (d *delivery) resumeAll(e *eventlog.Event, id string, variables *feel.Context) (finished bool, err error) {
	limit := max(d.room, 1)
	found, err := watches.Find(d.ctx, d.b, store.Query{
		Where: []store.Cond{
			store.Tenant(d.tenant), store.Eq("name", signalName(e)), store.Eq("id", id), store.Gt("wait", d.cursor.After),
			store.In("type", "", e.Type), store.In("channel", "", e.Channel), store.Lt("seen", e.Position),
			store.Or(store.Set("seen"), store.Lt("opened", e.Position)),
		},
		Order: store.Asc("wait"),
		Limit: limit,
	})
	if err != nil {
		return false, err
	}
	for i, w := range found {
		if i > 0 && d.full() {
			return false, nil
		}
		d.cursor.After, d.room = w.Wait, d.room-1
		if !w.wants(e) {
			continue
		}
		in, err := d.load(w.Instance)
		switch {
		case unloadable(err):
			d.Logger.Error("an event is kept for an instance that cannot run here", "tenant", d.tenant, "instance", w.Instance, "position", e.Position, "error", err)
			if err := d.leaveBehind(w.Instance, e.Position); err != nil {
				return false, err
			}
			continue
		case err != nil:
			return false, err
		case in.Behind != 0 || in.Suspended != 0 || slices.Contains(d.shunned, in.Key):
			in.doubtful = true
			in.fallBehind(e.Position)
			continue
		}
		d.spend(e)
		d.receiver = in.Key
		if err := d.resumeWatch(in, w, e, variables); err != nil {
			return false, err
		}
		if err := d.settle(); err != nil {
			return false, err
		}
	}
	return len(found) < limit, nil
}

// startAll starts each process that listens for e, once.
func (d *delivery) startAll(e *eventlog.Event, variables *feel.Context) (err error) {
	name := signalName(e)
	starts, known := d.starts[name]
	if !known {
		starts, err = triggers.Find(d.ctx, d.b, store.Query{
			Where: []store.Cond{store.Tenant(d.tenant), store.Eq("kind", onSignal), store.Eq("name", name)},
			Order: store.Asc("process", "element"),
		})
		d.starts[name] = starts
	}
	served := ""
	for _, t := range starts {
		if err != nil || t.Process == served || e.Position <= t.Position {
			continue
		}
		var taken bool
		if taken, err = d.startByEvent(t, e, variables); taken && err == nil {
			d.spend(e)
			served, err = t.Process, d.settle()
		}
	}
	return err
}

// startByEvent starts an instance at a trigger if e passes its filter. If that
// cannot be done, it leaves an incident which remembers the event.
func (s *step) startByEvent(t *trigger, e *eventlog.Event, variables *feel.Context) (taken bool, err error) {
	if !fits(e, t.ID, "", "") {
		return false, nil
	}
	model, err := s.modelOf(t)
	if errors.Is(err, fault.ModelInvalid) { // under this node's limits, or this release's rules
		return true, s.failStart(t, 0, e, string(fault.ModelInvalid), err)
	} else if err != nil {
		return false, err
	}
	start := model.Process.Element(t.Element)
	if filter := start.Event.Filter; filter != nil {
		if !fits(e, "", filter.Type, filter.Channel) {
			return false, nil
		}
		if filter.Condition != nil {
			if taken, err = s.holds(filter.Condition, variables, e.Position); !taken && err == nil {
				return false, nil
			}
		}
	}
	if err == nil {
		var in *live
		if in, err = s.create(model, start, variables, nil); err == nil {
			s.recordEffect(in, e, t.Element, 0, true)
			return true, nil
		}
	}
	if !isRefusal(err) {
		return false, err
	}
	code := exec.CodeExpression
	if errors.Is(err, fault.LimitExceeded) {
		code = string(fault.LimitExceeded)
	}
	return true, s.failStart(t, model.Version, e, code, err)
}

func (s *step) failStart(t *trigger, version int, e *eventlog.Event, code string, cause error) error {
	key, err := s.conn.Keys(s.ctx, 1)
	rec := &Incident{
		Meta: s.meta(), Key: key, Event: e.Position, Code: code, Message: storable(cause.Error()),
		Place: Place{Process: t.Process, Version: version, Definition: t.Definition, Element: t.Element, Created: s.now.UnixMilli(), Arrival: s.arrival(s.now)},
	}
	incidents.InsertFresh(s.b, rec)
	s.reportIncident(rec)
	return err
}

// retryStart resolves the incident of a start event, by giving the event to that
// start event of the version that is published now, if it still has one.
func (r *Runtime) retryStart(ctx context.Context, found *Incident) error {
	_, err := call(ctx, r, found.Tenant, deliveryQueue, func(s *step) (none struct{}, err error) {
		if err := s.admit(); err != nil {
			return none, err
		}
		rec, err := incidents.Get(ctx, s.b, s.tenant, found.Key)
		if rec == nil {
			return none, orNotFound(err, "open incident", found.Key)
		}
		incidents.Delete(s.b, rec)
		t, err := triggers.Get(ctx, s.b, s.tenant, rec.Process, rec.Element)
		if t == nil {
			return none, err
		}
		events, err := eventlog.After(ctx, s.b, s.tenant, rec.Event-1, 1)
		if len(events) == 0 || events[0].Position != rec.Event || t.Kind != onSignal || t.Name != signalName(events[0]) {
			return none, err
		}
		variables, err := payload(events[0])
		if err != nil {
			return none, err
		}
		return none, broken(s.afterwards(cause{rec.Event, events[0].Depth}, func() error {
			_, err := s.startByEvent(t, events[0], variables)
			return err
		}))
	})
	return err
}

func orNotFound(err error, what string, key int64) error {
	if err != nil {
		return err
	}
	return notFound(what, key)
}

func deliveredTopic(tenant string) string { return "delivered/" + tenant + "\n" }

// AwaitDelivered returns once a tenant's log is delivered up to a position.
func (r *Runtime) AwaitDelivered(ctx context.Context, tenant string, position int64) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	woken, stop := r.DB.Watch(deliveredTopic(tenant))
	defer stop()
	for {
		cursor, err := eventlog.ReadCursor(ctx, r.conn, tenant)
		if err != nil || cursor.Position >= position {
			return err
		}
		if !r.doze(ctx, woken, pollInterval) {
			return cmp.Or[error](ctx.Err(), fault.New(fault.Draining, "this node began to drain before event %d was delivered", position))
		}
	}
}

// tenantOfLog returns the tenant that a topic announces new events for.
func tenantOfLog(topic string) (string, bool) { return strings.CutPrefix(topic, eventlog.Topic) }
