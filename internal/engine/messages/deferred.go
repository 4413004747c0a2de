package messages

import (
	"encoding/json"
	"fmt"

	"github.com/mortise-engine/mortise/internal/engine/incidents"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// deferral is a message that an instance would have taken, had it been able to.
type deferral struct {
	store.Meta
	Instance int64  `store:"instance,key,partition"`
	Number   int64  `store:"number,key"`
	Message  []byte `store:"message"`
	// Name and Key are those of the mailbox that lists the instance as a holder. Format 1 has neither.
	Name string `store:"name"`
	Key  string `store:"key"`
}

var deferrals = store.Declare[deferral]("deferred_messages")

// TakeDeferredLater has in take its deferred messages, if it may have any.
func TakeDeferredLater(s *step.Step, in *step.Instance) {
	if in.Taken < in.Deferred {
		s.OnceIdle(func() error { return takeDeferred(s, in) })
	}
}

// takeDeferred publishes the next deferred message, once all that the one before
// has caused is done: a loop would not be waiting for it any sooner. What does not
// fit in this step is left for the next, even if the instance has ended.
func takeDeferred(s *step.Step, in *step.Instance) error {
	const tally = "deferred messages"
	full := s.BudgetLow() || s.Tally(tally, 0) > sliceSize(s) || s.Tally(bytesTally, 0) >= sliceBytes
	// During a migration, its subscriptions may still name the process that it has left.
	if in.Taken >= in.Deferred || in.Suspended != 0 || in.Interpreter.Pending() || in.HasBulkWork() || full {
		return nil
	}
	d, err := deferrals.First(s.Ctx, s.Batch, store.Query{
		Where: []store.Cond{store.Tenant(s.Tenant), store.Eq("instance", in.Key), store.Gt("number", in.Taken)},
		Order: store.Asc("number"),
	})
	in.Changed = true
	if d == nil {
		in.Taken = in.Deferred // another node has taken it, and this step will meet a conflict
		return err
	}
	deferrals.Delete(s.Batch, d)
	in.Taken = d.Number
	s.Tally(tally, 1)
	s.Tally(bytesTally, len(d.Message))
	TakeDeferredLater(s, in)
	if err := handOn(s, in, d); err != nil {
		return err
	}
	return noteHandedOn(s, d)
}

func handOn(s *step.Step, in *step.Instance, d *deferral) error {
	if err := s.CountStored(d.Message); err != nil {
		return err
	}
	var m Message
	variables, err := readStored(d.Message, &m, &m)
	if err != nil {
		cause := fmt.Errorf("a message that was kept for instance %d cannot be read, and was dropped: %w", in.Key, err)
		return incidents.Raise(s, &incidents.Incident{Place: step.Place{Process: in.Process}, Code: codeDamaged}, cause)
	}
	// It goes to the process, and not to one wait, since that may be gone by its turn.
	m.Only, m.holder = in.Process, in.Key
	// It is older than any held message, and waits only for a pause.
	if paused, err := s.IsPaused(); err != nil {
		return err
	} else if paused {
		return holdMessage(s, s.Origin(in), heldMessage{Message: m})
	}
	variables, err = s.DecryptPayload(variables)
	if err == nil {
		_, err = publish(s, m, variables)
	}
	return step.RetryStep(err)
}

func deferMessage(s *step.Step, in *step.Instance, m Message, variables *feel.Context) (err error) {
	// With its id, it would be dropped as a duplicate of its own buffered copy.
	m.ID = ""
	if m.Variables, err = s.EncodePayload(variables); err != nil {
		return err
	}
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	// Writing the instance makes a resume that has not seen this meet a conflict.
	in.Deferred, in.Changed = in.Deferred+1, true
	d := &deferral{Meta: s.Meta(), Instance: in.Key, Number: in.Deferred, Message: data, Name: m.Name, Key: m.Key}
	deferrals.Insert(s.Batch, d)
	return noteDeferred(s, d)
}
