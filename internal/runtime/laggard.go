package runtime

import (
	"encoding/json"
	"errors"
	"slices"

	"github.com/mortise-engine/mortise/internal/eventlog"
	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// An instance falls behind the cursor when it cannot take an event in its turn:
// it is suspended, or still running what an earlier event caused, or a condition
// failed. Delivery then passes it over, and later replays the log for it alone.
// That replay is part of a delivery step too, so the cursor cannot move between
// the instance's catching up and its rejoining.

// catchUpPage is how many events one instance may look through in one commit.
const catchUpPage = 256

// laggard marks an instance that is behind, and keeps retention from its events.
type laggard struct {
	store.Meta
	Instance int64 `store:"instance,key"`
	Position int64 `store:"position"`
	// Ready is 1 if it is able to catch up, and else 0.
	Ready int `store:"ready"`
}

var laggards = store.Declare[laggard]("laggards", store.On("tenant", "instance").Where("ready"))

// fallBehind notes that in has not been offered the events from position on.
func (in *live) fallBehind(position int64) {
	if in.Behind == 0 || position < in.Behind {
		in.Behind, in.changed = position, true
	}
}

// unloadable reports whether err says that this node cannot run an instance. A
// newer node, or one with other limits, may.
func unloadable(err error) bool {
	return errors.Is(err, exec.ErrCorrupt) || errors.Is(err, fault.ModelInvalid)
}

// leaveBehind is fallBehind for an instance that this node cannot load.
func (s *step) leaveBehind(key, position int64) error {
	rec, err := instances.Get(s.ctx, s.b, s.tenant, key)
	if rec == nil {
		return err
	}
	var book ledger
	if json.Unmarshal(rec.Ledger, &book) != nil || book.Behind != 0 {
		return nil // no node can run it, or it is behind already
	}
	book.Behind = position
	rec.Ledger, err = json.Marshal(book)
	instances.Replace(s.b, rec)
	laggards.Put(s.b, &laggard{Meta: s.meta(), Instance: key, Position: position, Ready: 1})
	return err
}

func (in *live) canCatchUp() bool { return in.Suspended == 0 && in.Cause.Position == 0 }

// trackLag keeps the laggard's record in step with an instance that is being saved.
func trackLag(s *step, in *live) {
	switch {
	case in.Behind == 0:
	case in.State != Active:
		laggards.Remove(s.b, s.tenant, in.Key)
	case in.canCatchUp():
		laggards.Put(s.b, &laggard{Meta: s.meta(), Instance: in.Key, Position: in.Behind, Ready: 1})
		s.b.Notify(eventlog.Topic + s.tenant)
	default:
		laggards.Put(s.b, &laggard{Meta: s.meta(), Instance: in.Key, Position: in.Behind})
	}
}

// catchUp replays a piece of the log for some of the instances that are behind.
func (d *delivery) catchUp() (moved bool, err error) {
	for after := int64(0); ; {
		limit := max(d.room/2, 1)
		found, err := laggards.Find(d.ctx, d.b, store.Query{
			Where: []store.Cond{store.Tenant(d.tenant), store.Set("ready"), store.Gt("instance", after)},
			Order: store.Asc("instance"),
			Limit: limit,
		})
		for i := 0; err == nil && i < len(found) && (!moved || !d.full()); i++ {
			var in *live
			if after = found[i].Instance; slices.Contains(d.shunned, after) {
				continue
			}
			if in, err = d.load(after); err == nil {
				moved, in.changed, d.room = true, true, d.room-1
				laggards.Remove(d.b, d.tenant, in.Key) // saving puts it back if it is still behind
				d.receiver = in.Key
				if err = d.replay(in); err == nil {
					d.receiver = 0
				}
			} else if unloadable(err) {
				err = nil // it is left to a node that can run it
			}
		}
		if moved || err != nil || len(found) < limit {
			return moved, err
		}
	}
}

func (d *delivery) replay(in *live) error {
	if in.Behind == 0 || !in.canCatchUp() {
		return nil
	}
	// An event that is partly delivered may have passed this instance over already.
	// If not, it finds the watches closed or their positions moved.
	last := d.cursor.Position
	if d.cursor.Stage != toStartEvents {
		last++
	}
	events, caughtUp, err := eventlog.Next(d.ctx, d.b, d.tenant, in.Behind-1, catchUpPage)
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
		if err := d.replayEvent(in, e); err != nil || !in.canCatchUp() {
			return err
		}
		in.Behind = e.Position + 1
	}
	if caughtUp {
		in.Behind = 0
	}
	return nil
}

func (d *delivery) replayEvent(in *live, e *eventlog.Event) error {
	own, err := watches.Find(d.ctx, d.b, store.Query{
		Where: []store.Cond{store.Tenant(d.tenant), store.Eq("instance", in.Key), store.Eq("name", signalName(e))},
		Order: store.Asc("wait"),
	})
	for _, w := range own {
		if !w.wants(e) || !in.canCatchUp() {
			continue
		}
		variables, err := payload(e)
		if err == nil {
			err = d.afterwards(cause{e.Position, e.Depth}, func() error { return d.resumeWatch(in, w, e, variables) })
			d.spend(e)
		}
		if err != nil {
			return err
		}
	}
	return err
}
