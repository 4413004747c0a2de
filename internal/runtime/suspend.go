package runtime

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/feel"
	"github.com/mortise-engine/mortise/internal/store"
)

// deferral is a message that an instance would have taken, had it been able to.
type deferral struct {
	store.Meta
	Instance int64  `store:"instance,key"`
	Number   int64  `store:"number,key"`
	Message  []byte `store:"message"`
}

var deferrals = store.Declare[deferral]("deferred_messages")

// Suspend stops one instance's timers, jobs, messages and events until it is
// resumed. Jobs that are running may finish.
func (r *Runtime) Suspend(ctx context.Context, tenant string, key int64) error {
	return r.callInstance(ctx, tenant, key, func(s *step, in *live) error {
		if in.Suspended != 0 {
			return nil
		}
		in.Suspended, in.changed = s.now.UnixMilli(), true
		s.addEntry(in, entrySuspended, 0, in.Process, "")
		return broken(s.rearm(in))
	})
}

// Unsuspend resumes an instance, which then gets all that it missed, in order.
func (r *Runtime) Unsuspend(ctx context.Context, tenant string, key int64) error {
	return r.callInstance(ctx, tenant, key, func(s *step, in *live) error {
		if in.Suspended == 0 {
			return nil
		}
		if err := s.admit(); err != nil {
			return err
		}
		s.addEntry(in, entryResumed, 0, in.Process, "")
		if err := s.unsuspend(in); err != nil {
			return broken(err)
		}
		s.schedule(in)
		return broken(s.retryPostponed(in))
	})
}

func (s *step) unsuspend(in *live) error {
	if in.Suspended == 0 {
		return nil
	}
	in.Suspended, in.changed = 0, true
	owe(s, in)
	return s.rearm(in)
}

// isStopped reports whether a suspension or a pause keeps in from moving.
func (s *step) isStopped(in *live) (bool, error) {
	if in.Suspended != 0 {
		return true, nil
	}
	return s.isPaused()
}

// repair is resume for an operator's correction. What follows from it waits while
// the instance may not move.
func (s *step) repair(in *live, c exec.Command) error {
	stopped, err := s.isStopped(in)
	if err == nil {
		err = s.resume(in, c)
	}
	in.stopped = stopped && err == nil
	return err
}

// owe has in take its deferred messages, if it may have any.
func owe(s *step, in *live) {
	if in.Taken < in.Deferred {
		s.onceIdle(func() error { return s.takeDeferred(in) })
	}
}

// takeDeferred publishes the next deferred message, once all that the one before
// has caused is done: a loop would not be waiting for it any sooner. What does not
// fit in this step is left for the next, unless the instance has ended.
func (s *step) takeDeferred(in *live) error {
	if in.Taken >= in.Deferred || in.State == Active && (in.Suspended != 0 || in.state.Pending() || s.halfSpent()) {
		return nil
	}
	d, err := deferrals.First(s.ctx, s.b, store.Query{
		Where: []store.Cond{store.Tenant(s.tenant), store.Eq("instance", in.Key), store.Gt("number", in.Taken)},
		Order: store.Asc("number"),
	})
	if in.changed = true; d == nil {
		in.Taken = in.Deferred // another node has taken it, and this step will meet a conflict
		return err
	}
	// It goes to the process, and not to one wait, since that may be gone by its turn.
	m := Message{Only: in.Process}
	if err := json.Unmarshal(d.Message, &m); err != nil {
		return fmt.Errorf("a deferred message of instance %d cannot be read: %w", in.Key, err)
	}
	deferrals.Delete(s.b, d)
	in.Taken = d.Number
	s.budget -= 1 + len(d.Message)>>12
	owe(s, in)
	// It is older than any held message, and waits only for a pause.
	if paused, err := s.isPaused(); err != nil {
		return err
	} else if paused {
		return s.holdMessage(s.origin(in), heldMessage{Message: m})
	}
	return broken(s.publishStored(m))
}

func (s *step) deferMessage(in *live, m Message, variables *feel.Context) error {
	// Its id has done its work, and must not drop it as a twin of its own copy.
	m.ID = ""
	data, err := json.Marshal(m.with(variables))
	// Writing the instance makes a resume that has not seen this meet a conflict.
	in.Deferred, in.changed = in.Deferred+1, true
	deferrals.Insert(s.b, &deferral{Meta: s.meta(), Instance: in.Key, Number: in.Deferred, Message: data})
	return err
}

// rearm rewrites the records of an instance's waits after its suspension changed.
func (s *step) rearm(in *live) error {
	if in.State != Active {
		return nil
	}
	waits, err := in.state.Waits(s.envOf(in))
	for _, w := range waits {
		if err := s.Wiring.Waits[w.Kind].Rearm.Do(s, in, w); err != nil {
			return err
		}
	}
	return err
}

// endSuspension lifts the suspension of an instance that has ended.
func endSuspension(s *step, in *live) {
	if in.Suspended != 0 {
		s.later(func() error { return s.unsuspend(in) })
	}
}

// dueInstances finds the instances that need a step which nobody will ask for.
func dueInstances() dueSource {
	describe := func(in *Instance) (string, int64, int64) { return in.Tenant, in.Key, in.Due }
	return dueTable(instances, "key", blobs(), describe, func(ctx context.Context, r *Runtime, rec *Instance) error { return r.attend(ctx, rec) })
}

// attend gives an instance that is due its next slice, and frees its held jobs
// whose leases have run out.
func (r *Runtime) attend(ctx context.Context, rec *Instance) error {
	return r.submitChore(ctx, rec.Tenant, rec.Root, func(s *step) error {
		in, err := s.load(rec.Key)
		if err != nil || in.Due == 0 || in.Due > s.now.UnixMilli() {
			return err
		}
		return broken(s.afterwards(in.Cause, func() error {
			s.schedule(in)
			owe(s, in)
			if err := s.retryPostponed(in); err != nil {
				return err
			}
			return s.freeExpired(in)
		}))
	})
}
