package runtime

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// timer is the record through which nodes find a timer that is due. Any node may
// try to fire it: the instance's revision lets one succeed.
type timer struct {
	store.Meta
	Key      int64 `store:"key,key"`
	Instance int64 `store:"instance"`
	Root     int64 `store:"root"`
	Due      int64 `store:"due"`
}

var timers = store.Declare[timer]("timers", store.On("due").Where("due"))

// timerKinds lists the package's records.
func timerKinds() []*store.Kind { return []*store.Kind{timers.Kind} }

// timerHandler keeps a record for each open timer.
func timerHandler() waitHandler {
	return waitHandler{Open: setTimer, Update: setTimer, Rearm: setTimer, Close: closeTimer}
}

// dueTimers finds the timers whose time has come, and fires them.
func dueTimers() dueSource {
	describe := func(t *timer) (string, int64, int64) { return t.Tenant, t.Key, t.Due }
	return dueTable(timers, "key", nil, describe, func(ctx context.Context, r *Runtime, t *timer) error { return r.fireTimer(ctx, t) })
}

func closeTimer(s *step, in *live, w exec.Wait, _ bool) error {
	timers.Remove(s.b, s.tenant, in.key(w.ID))
	return nil
}

func setTimer(s *step, in *live, w exec.Wait) error {
	// A time before 1970 is as overdue as any, and 0 would mean never.
	due := max(s.dueAt(w.Due), 1)
	if in.Suspended != 0 || w.Incident != 0 {
		due = 0
	}
	timers.Put(s.b, &timer{Meta: s.meta(), Key: in.key(w.ID), Instance: in.Key, Root: in.Root, Due: due})
	s.announceDue(due)
	return nil
}

func (r *Runtime) fireTimer(ctx context.Context, t *timer) error {
	return r.submitChore(ctx, t.Tenant, t.Root, func(s *step) error {
		in, err := s.load(t.Instance)
		if err != nil {
			return err
		}
		w, err := s.wait(in, exec.WaitTimer, t.Key)
		// Another node may have fired it, and set a cycle's next time.
		if err == nil && !w.Due.After(s.now) && w.Incident == 0 && in.Suspended == 0 {
			if err = s.resume(in, exec.Complete{Wait: w.ID}); err == nil {
				s.b.OnCommit(func() { s.Meter.TimerLag.Add(telemetry.Labels{}, s.now.Sub(w.Due).Seconds()) })
			}
		}
		if errors.Is(err, fault.NotFound) {
			return nil
		}
		return err
	})
}
