package triggers

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
)

// runsPerStep is how many instances one commit of a schedule starts.
const runsPerStep = 32

// Due finds the schedules whose time has come, and starts their processes.
func Due() due.Source {
	describe := func(t *Trigger) (string, int64, int64) { return t.Tenant, t.Definition, t.Due }
	return due.Table(Records, "definition", nil, describe, fire)
}

// Each slice of a backlog rewrites the trigger, and on MongoDB that aborts any publication of the
// process that is under way. So a large backlog rests for a part of each period. The period is on the
// real clock, so that all nodes rest together and a virtual clock need not move.
const (
	largeBacklog = 8 * runsPerStep
	restPeriod   = 5 * time.Second
	rest         = 1500 * time.Millisecond
)

func restIfLarge(ctx context.Context, r *step.Runner, t *Trigger) error {
	left := rest - time.Duration(time.Now().UnixNano())%restPeriod
	if left <= 0 || r.Manual {
		return nil
	}
	if timer, err := t.timer(); err != nil || timer.Runs.waiting() < largeBacklog {
		return err
	}
	return sleep.For(ctx, left)
}

// fire starts instances and moves the schedule on, in one commit.
func fire(ctx context.Context, r *step.Runner, found *Trigger) error {
	if err := restIfLarge(ctx, r, found); err != nil {
		return err
	}
	return r.SubmitUnlessPaused(ctx, found.Tenant, 0, func(s *step.Step) error {
		t, err := Records.Get(ctx, s.Batch, s.Tenant, found.Process, found.Element)
		if t == nil || t.Due == 0 || t.Due > s.Now.UnixMilli() {
			return err
		}
		sc, err := open(s, t)
		if err != nil {
			return err
		}
		sc.passDue(s.Now, sc.busy, byTimer)
		if err := sc.startWaiting(); err != nil {
			return err
		}
		return sc.save()
	})
}

// opened is a schedule that a step is changing.
type opened struct {
	*startTimer
	step    *step.Step
	trigger *Trigger
	// busy says that the previous run is active. It is not looked up if runs may overlap.
	busy bool
}

func open(s *step.Step, t *Trigger) (*opened, error) {
	timer, err := t.timer()
	if err != nil {
		return nil, err
	}
	sc := &opened{startTimer: timer, step: s, trigger: t}
	if last := timer.Runs.Last.Instance; last != 0 && timer.policy().Overlap != schedule.Allow {
		sc.busy, err = s.IsActive(last)
	}
	return sc, err
}

func (sc *opened) save() error {
	s, t := sc.step, sc.trigger
	if err := t.setTimer(sc.startTimer, s.Now, !sc.busy); err != nil {
		return err
	}
	Records.Replace(s.Batch, t)
	s.AnnounceDue(store.PartitionOfName(s.Tenant, ""), t.Due)
	return nil
}

// startWaiting starts a slice of the runs that wait, as far as the policy lets it.
func (sc *opened) startWaiting() error {
	for started := 0; started < runsPerStep && !sc.busy; started++ {
		i := sc.nextBacklog()
		if i < 0 {
			break
		}
		if err := sc.start(sc.Runs.take(i)); err != nil && started > 0 {
			return step.RetryStep(err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

func (sc *opened) start(at time.Time) error {
	at = at.UTC().Truncate(time.Millisecond)
	variables := feel.NewContext()
	variables.Set("scheduledAt", at.Format(time.RFC3339Nano))
	in, err := StartAt(sc.step, sc.trigger, variables)
	if err != nil {
		return err
	}
	in.ScheduledBy = sc.trigger.Process
	sc.Runs.Last = Run{ScheduledAt: at, Instance: in.Key, Started: sc.step.Now.UTC().Truncate(time.Millisecond)}
	sc.busy = sc.policy().Overlap != schedule.Allow
	return nil
}

// RunEnded lets a schedule's next run start, when its previous one ends.
func RunEnded(s *step.Step, in *step.Instance) {
	process := in.ScheduledBy
	if in.LedgerLost {
		process = in.Process
	}
	if process == "" {
		return
	}
	s.FollowUp(func() error {
		all, err := triggersOf(s.Ctx, s.Batch, s.Tenant, process)
		for _, t := range all {
			// The trigger is written even if no run waits. Otherwise one that is being queued
			// right now would see this instance as active, and nothing would wake it.
			if timer, unreadable := t.timer(); unreadable == nil && timer.Runs.Last.Instance == in.Key {
				return (&opened{startTimer: timer, step: s, trigger: t}).save()
			}
		}
		return err
	})
}
