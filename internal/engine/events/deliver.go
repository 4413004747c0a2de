// Package events delivers a tenant's event log, in order and once, to the instances and
// start events that wait for signals and for changes of resources.
package events

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/messages"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/engine/triggers"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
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
	*step.Step
	cursor *eventlog.Cursor
	// room is how many more events and receivers fit in this commit.
	room   int
	starts map[string][]*triggers.Trigger
	// doing is the last task that it began, and failed has those that spoiled earlier tries.
	doing  task
	failed map[task]error
	// decided says that only the commit is left.
	decided bool
}

// task is the start of a process by the event at a position. Without a process,
// it is the publication of the message at that position.
type task struct {
	position int64
	process  string
}

func newDelivery(s *step.Step, size int) *delivery {
	// A smaller piece touches fewer instances, and is likelier to commit.
	return &delivery{Step: s, room: max(1, size>>min(s.Attempt, 16)), starts: map[string][]*triggers.Trigger{}}
}

// deliver commits one piece of a tenant's delivery, of about the given size. It
// reports whether there was anything to do. An instance on which it fails is left
// behind from the next piece on, and is tried again after a pause. A task on
// which it fails becomes an incident.
func (r *Deliverer) deliver(ctx context.Context, tenant string, size int) (moved bool, err error) {
	for failed := map[task]error{}; ; {
		var d *delivery
		err = r.SubmitUnlessPaused(ctx, tenant, deliveryQueue, func(s *step.Step) (err error) {
			d = newDelivery(s, size)
			d.failed, s.RecentlyFailed = failed, r.failed.Recent(s.Now)
			moved, err = d.run()
			d.decided = err == nil
			return step.RetryStep(err)
		})
		if d == nil || step.IsOutage(err) || errors.Is(err, store.ErrContended) || ctx.Err() != nil {
			return moved, err
		}
		for key := range d.Damaged {
			r.failed.Add(key, r.Clock())
		}
		switch {
		case err == nil:
			return moved, nil
		case d.decided && size > 1: // only a piece of one event shows what spoils the commit
			size = 1
		case d.Receiver != 0:
			r.Logger.Error("events are kept for an instance that could not take one", "tenant", tenant, "instance", d.Receiver, "error", err)
			r.failed.Add(d.Receiver, r.Clock())
			return true, nil
		case d.doing != task{} && failed[d.doing] == nil:
			failed[d.doing] = err
		default:
			return false, err
		}
	}
}

func (d *delivery) run() (moved bool, err error) {
	defer func() { d.Cause = step.Cause{} }()
	if d.cursor, err = eventlog.ReadCursor(d.Ctx, d.Batch, d.Tenant); err != nil {
		return false, err
	}
	if moved, err = d.catchUp(); err != nil {
		return false, err
	}
	// The hold is read first, so that the events read next include every message that it stands for.
	hold, err := messages.ReadHold(d.Step)
	if err != nil {
		return false, err
	}
	// Catching up never takes all the room, or it could starve the log.
	d.room = max(d.room, 1)
	events, exhausted, err := eventlog.Next(d.Ctx, d.Batch, d.Tenant, d.cursor.Position, d.room)
	if err != nil {
		return false, err
	}
	for i, e := range events {
		if i > 0 && d.full() {
			exhausted = false
			break
		}
		if err := d.CountStored(e.Data); err != nil {
			return false, err
		}
		if err := d.event(e); err != nil {
			return false, err
		}
		moved = true
		if d.cursor.Position != e.Position {
			exhausted = false
			break
		}
	}
	// Under a steady flow of held messages, releasing the hold would always conflict.
	if hold != nil && exhausted && d.Attempt == 0 {
		hold.Release(d.Step)
	}
	if moved {
		d.cursor.Save(d.Batch)
		d.Batch.Notify(deliveredTopic(d.Tenant))
		d.Batch.OnCommit(func() { d.Changes.Add(1) })
	}
	return moved, nil
}

func (d *delivery) full() bool { return d.room <= 0 || d.BudgetLow() }

// spend takes room for one copy of e's data, so that large events make short commits.
func (d *delivery) spend(e *eventlog.Event) { d.room -= len(e.Data) / (64 << 10) }

// event delivers e as far as there is room, but always a little.
func (d *delivery) event(e *eventlog.Event) error {
	d.Cause, d.Receiver, d.doing = step.Cause{Position: e.Position, Depth: e.Depth}, 0, task{}
	c := d.cursor
	variables, damage := read(e)
	if damage != nil || e.Kind == eventlog.KindMessage {
		c.Position, c.Stage, c.After, d.room = e.Position, toStartEvents, 0, d.room-1
		if damage != nil {
			return reportDamage(d.Step, e, damage)
		}
		return d.publish(e)
	}
	variables, err := d.DecryptPayload(variables)
	if err != nil {
		return err
	}
	if err := d.goThroughStages(e, variables); err != nil || c.Stage < delivered {
		return err
	}
	c.Position, c.Stage, d.room = e.Position, toStartEvents, d.room-1
	return nil
}

// goThroughStages gives e to its receivers from the cursor's stage on, as far as there is room.
func (d *delivery) goThroughStages(e *eventlog.Event, variables *feel.Context) (err error) {
	for c := d.cursor; c.Stage < delivered; c.Stage, c.After = c.Stage+1, 0 {
		finished := true
		switch {
		case c.Stage == toStartEvents:
			err = d.startAll(e, variables)
		case c.Stage == toOtherWatches:
			finished, err = d.resumeAll(e, "", variables)
		case e.ID != "":
			finished, err = d.resumeAll(e, e.ID, variables)
		}
		if !finished || err != nil {
			return err
		}
	}
	return nil
}

// publish publishes a message that a pause has held.
func (d *delivery) publish(e *eventlog.Event) error {
	d.doing = task{position: e.Position}
	if cause := d.failed[d.doing]; cause != nil {
		cause = fmt.Errorf("the message %q could not be published: %w", e.Type, cause)
		return incidents.Raise(d.Step, &incidents.Incident{Event: e.Position, Code: codeFailed}, cause)
	}
	if err := messages.PublishHeld(d.Step, e); err != nil {
		return err
	}
	// The log only held the message. Nothing would lead an erasure from its receiver to this copy.
	eventlog.ClearData(d.Batch, e)
	return d.RunUntilIdle()
}

// resumeAll gives e to the watches on one id, in the order of their keys.
func (d *delivery) resumeAll(e *eventlog.Event, id string, variables *feel.Context) (finished bool, err error) {
	limit := max(d.room, 1)
	found, err := watches.Find(d.Ctx, d.Batch, store.Query{
		Where: []store.Cond{
			store.Tenant(d.Tenant), store.Eq("name", signalName(e)), store.Eq("id", id), store.Gt("wait", d.cursor.After),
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
		in, err := d.Load(w.Instance)
		switch {
		case step.IsOutOfReach(err):
			d.Logger.Error("an event is kept for an instance that cannot run here", "tenant", d.Tenant, "instance", w.Instance, "position", e.Position, "error", err)
			if err := leaveBehind(d.Step, w.Instance, e.Position); err != nil {
				return false, err
			}
			continue
		case err != nil:
			return false, err
		case in.Behind != 0 || in.Suspended != 0 || slices.Contains(d.RecentlyFailed, in.Key):
			in.Unverified = true
			in.FallBehind(e.Position)
			continue
		}
		d.spend(e)
		d.Receiver = in.Key
		if err := resumeWatch(d.Step, in, w, e, variables); err != nil {
			return false, err
		}
		if err := d.RunUntilIdle(); err != nil {
			return false, err
		}
	}
	return len(found) < limit, nil
}

func deliveredTopic(tenant string) string { return "delivered/" + tenant + "\n" }

// AwaitDelivered returns once a tenant's log is delivered up to a position.
func AwaitDelivered(ctx context.Context, r *step.Runner, tenant string, position int64) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	woken, stop := r.DB.Watch(deliveredTopic(tenant))
	defer stop()
	for {
		cursor, err := eventlog.ReadCursor(ctx, r.Conn, tenant)
		if err != nil || cursor.Position >= position {
			return err
		}
		if !r.Sleep(ctx, woken, step.PollInterval) {
			return cmp.Or[error](ctx.Err(), fault.New(fault.Draining, "this node began to drain before event %d was delivered", position))
		}
	}
}

// tenantOfLog returns the tenant that a topic announces new events for.
func tenantOfLog(topic string) (string, bool) { return strings.CutPrefix(topic, eventlog.Topic) }
