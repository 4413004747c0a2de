package events

import (
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance falls behind the cursor when it cannot take an event in its turn:
// it is suspended, or still running what an earlier event caused, or a condition
// failed. Delivery then passes it over, and later replays the log for it alone.
// That replay is part of a delivery step too, so the cursor cannot move between
// the instance's catching up and its rejoining.

// catchUpPage is how many events one instance may look through in one commit.
const catchUpPage = 256

// catchUpMark marks an instance that is behind, and keeps retention from its events.
type catchUpMark struct {
	store.Meta `store:",partition"`
	Instance   int64 `store:"instance,key"`
	Position   int64 `store:"position"`
	// Ready is 1 if it is able to catch up, and else 0.
	Ready int `store:"ready"`
}

var catchUpMarks = store.Declare[catchUpMark]("laggards", store.On("tenant", "instance").Where("ready"))

// leaveBehind is FallBehind for an instance that this node cannot load.
func leaveBehind(s *step.Step, key, position int64) error {
	rec, err := step.Records.Get(s.Ctx, s.Batch, s.Tenant, key)
	if rec == nil {
		return err
	}
	var book step.Bookkeeping
	if json.Unmarshal(rec.Ledger, &book) != nil || book.Behind != 0 {
		return nil // no node can run it, or it is behind already
	}
	book.Behind = position
	rec.Ledger, err = json.Marshal(book)
	step.Records.Replace(s.Batch, rec)
	catchUpMarks.Put(s.Batch, &catchUpMark{Meta: s.Meta(), Instance: key, Position: position, Ready: 1})
	return err
}

func canCatchUp(in *step.Instance) bool { return in.Suspended == 0 && in.Cause.Position == 0 }

// MarkIfBehind updates the mark of an instance that is being saved.
func MarkIfBehind(s *step.Step, in *step.Instance) {
	switch {
	case in.Behind == 0:
	case in.State != step.Active:
		catchUpMarks.Remove(s.Batch, s.Tenant, in.Key)
	case canCatchUp(in):
		catchUpMarks.Put(s.Batch, &catchUpMark{Meta: s.Meta(), Instance: in.Key, Position: in.Behind, Ready: 1})
		s.Batch.Notify(eventlog.Topic + s.Tenant)
	default:
		catchUpMarks.Put(s.Batch, &catchUpMark{Meta: s.Meta(), Instance: in.Key, Position: in.Behind})
	}
}

// catchUp replays a piece of the log for some of the instances that are behind.
func (d *delivery) catchUp() (moved bool, err error) {
	for after := int64(0); ; {
		limit := max(d.room/2, 1)
		found, err := catchUpMarks.Find(d.Ctx, d.Batch, store.Query{
			Where: []store.Cond{store.Tenant(d.Tenant), store.Set("ready"), store.Gt("instance", after)},
			Order: store.Asc("instance"),
			Limit: limit,
		})
		for i := 0; err == nil && i < len(found) && (!moved || !d.full()); i++ {
			var in *step.Instance
			after = found[i].Instance
			if slices.Contains(d.RecentlyFailed, after) {
				continue
			}
			in, err = d.Load(after)
			if err == nil {
				moved, in.Changed, d.room = true, true, d.room-1
				catchUpMarks.Remove(d.Batch, d.Tenant, in.Key) // saving puts it back if it is still behind
				d.Receiver = in.Key
				err = d.replay(in)
				if err == nil {
					d.Receiver = 0
				}
			} else if step.IsOutOfReach(err) {
				err = nil // it is left to a node that can run it
			}
		}
		if moved || err != nil || len(found) < limit {
			return moved, err
		}
	}
}

func (d *delivery) replay(in *step.Instance) error {
	if in.Behind == 0 || !canCatchUp(in) {
		return nil
	}
	// An event that is partly delivered may have passed this instance over already.
	// If not, it finds the watches closed or their positions moved.
	last := d.cursor.Position
	if d.cursor.Stage != toStartEvents {
		last++
	}
	events, caughtUp, err := eventlog.Next(d.Ctx, d.Batch, d.Tenant, in.Behind-1, catchUpPage)
	if err != nil {
		return err
	}
	for i, e := range events {
		if e.Position > last {
			caughtUp = true
			break
		}
		if i > 0 && d.full() {
			return nil
		}
		if err := d.CountStored(e.Data); err != nil {
			return err
		}
		if err := d.replayEvent(in, e); err != nil || !canCatchUp(in) {
			return err
		}
		in.Behind = e.Position + 1
	}
	if caughtUp {
		in.Behind = 0
	}
	return nil
}

func (d *delivery) replayEvent(in *step.Instance, e *eventlog.Event) error {
	own, err := watches.Find(d.Ctx, d.Batch, store.Query{
		Where: []store.Cond{store.Tenant(d.Tenant), store.Eq("instance", in.Key), store.Eq("name", signalName(e))},
		Order: store.Asc("wait"),
	})
	for _, w := range own {
		if !w.wants(e) || !canCatchUp(in) {
			continue
		}
		variables, err := payload(e)
		if err != nil {
			return reportDamage(d.Step, e, err)
		}
		if variables, err = d.DecryptPayload(variables); err != nil {
			return err
		}
		err = d.RunAsCausedBy(step.Cause{Position: e.Position, Depth: e.Depth}, func() error { return resumeWatch(d.Step, in, w, e, variables) })
		d.spend(e)
		if err != nil {
			return err
		}
	}
	return err
}
