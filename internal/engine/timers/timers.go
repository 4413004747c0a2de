// Package timers keeps and fires the timers for which instances wait. Package triggers
// has the timers that start instances.
package timers

import (
	"context"
	"errors"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/telemetry"
)

// timer is the record through which nodes find a timer that is due. Any node may
// try to fire it: the instance's revision lets one succeed. It lies in its root's
// partition, so that one node fires all the timers of a family.
type timer struct {
	store.Meta
	Key      int64 `store:"key,key"`
	Instance int64 `store:"instance"`
	Root     int64 `store:"root,partition"`
	Due      int64 `store:"due"`
}

var records = store.Declare[timer]("timers", store.On("due", "partition").Where("due"))

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{records.Kind} }

// Discard deletes the timers of an abandoned instance.
func Discard(s *step.Step, in *step.Instance) (all bool, err error) {
	return step.Discard(s, in, records, "key", nil)
}

// Handler keeps a record for each open timer.
func Handler() step.WaitHandler {
	return step.WaitHandler{Open: setTimer, Update: setTimer, Suspension: setTimer, Close: closeTimer}
}

// Due finds the timers whose time has come, and fires them.
func Due() due.Source {
	describe := func(t *timer) (string, int64, int64) { return t.Tenant, t.Key, t.Due }
	return due.Table(records, "key", nil, describe, fire)
}

func closeTimer(s *step.Step, in *step.Instance, w interpreter.Wait, _ bool) error {
	records.RemoveLike(s.Batch, &timer{Meta: s.Meta(), Key: in.KeyOf(w.ID), Root: in.Root})
	return nil
}

func setTimer(s *step.Step, in *step.Instance, w interpreter.Wait) error {
	// A time before 1970 is as overdue as any, and 0 would mean never.
	due := max(s.DueAt(w.Due), 1)
	if in.Suspended != 0 || w.Incident != 0 {
		due = 0
	}
	records.Put(s.Batch, &timer{Meta: s.Meta(), Key: in.KeyOf(w.ID), Instance: in.Key, Root: in.Root, Due: due})
	s.AnnounceDue(store.PartitionOfKey(in.Root), due)
	return nil
}

func fire(ctx context.Context, r *step.Runner, t *timer) error {
	return r.SubmitUnlessPaused(ctx, t.Tenant, t.Root, func(s *step.Step) error {
		in, err := s.Load(t.Instance)
		if err != nil {
			return err
		}
		w, err := s.WaitByKey(in, interpreter.WaitTimer, t.Key)
		if err == nil && in.Suspended != 0 { // the suspension has not reached its record yet
			in.Changed = true
			return setTimer(s, in, w)
		}
		// Another node may have fired it, and set a cycle's next time.
		if err == nil && !w.Due.After(s.Now) && w.Incident == 0 {
			err = s.ApplyExternal(in, interpreter.Complete{Wait: w.ID})
			if err == nil {
				s.Batch.OnCommit(func() { s.Meter.TimerLag.Add(telemetry.Labels{}, s.Now.Sub(w.Due).Seconds()) })
			}
		}
		if errors.Is(err, fault.NotFound) {
			return nil
		}
		return err
	})
}
