package triggers

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/due"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
	"github.com/mortise-engine/mortise/internal/model/schedule"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
)

// startTimer is how far a timer start event has come. It belongs to the process
// and the event, so each publication hands it on. Its JSON is a trigger's Schedule.
type startTimer struct {
	schedule.Schedule
	// Source is the timer as the model has it. The first release stored none.
	Source string `json:"source,omitempty"`
	// LastRun is zero until the event has started an instance.
	LastRun time.Time `json:"lastRun,omitzero"`
	// Stopped is when the event ceased to be published, or 0 while it is.
	// StoppedDue is what next was then.
	Stopped    int64 `json:"stopped,omitempty"`
	StoppedDue int64 `json:"stoppedDue,omitempty"`

	// next is when to start an instance, or 0 for never. It lies before Due while
	// a run of an earlier schedule is overdue.
	next int64
	// text is what a new timer's source gave.
	text string
}

func newStartTimer(t *bpmn.Timer, env feel.Env) (*startTimer, error) {
	value, err := t.Value.Eval(env)
	if err != nil {
		return nil, err
	}
	text, isText := feel.Plain(value).(string)
	if !isText {
		return nil, fmt.Errorf("the timer %s gives %s; a start event sees no variables, so it must give a %s without them", t.Value.Source(), feel.Format(value), t.Kind)
	}
	plan, err := schedule.Parse(t.Kind, text, env.Now)
	if err != nil {
		return nil, err
	}
	timer := &startTimer{Source: timerSource(t), text: text}
	timer.plan(plan)
	return timer, nil
}

func timerSource(t *bpmn.Timer) string { return t.Kind.String() + " " + t.Value.Source() }

func (t *Trigger) timer() (*startTimer, error) {
	timer := &startTimer{next: t.Due}
	if err := json.Unmarshal(t.Schedule, timer); err != nil {
		return nil, fmt.Errorf("the stored schedule of %s in process %q cannot be read: %w", t.Element, t.Process, err)
	}
	if timer.Stopped != 0 {
		timer.next = timer.StoppedDue
	}
	return timer, nil
}

func (t *Trigger) setTimer(timer *startTimer) (err error) {
	t.Due = timer.next
	if timer.Stopped != 0 {
		t.Due, timer.StoppedDue = 0, timer.next
	}
	t.Schedule, err = json.Marshal(timer)
	return err
}

func (t *startTimer) plan(s schedule.Schedule) { t.Schedule, t.next = s, max(step.MillisUp(s.Due), 1) }

func (t *startTimer) repeats() bool { return t.Cron != "" || t.Period != "" }

// skipThrough drops the schedule's occurrences up to and including a time.
func (t *startTimer) skipThrough(end time.Time) {
	if t.Due.After(end) {
		t.plan(t.Schedule)
	} else if next, again := t.Next(end); again {
		t.plan(next)
	} else {
		t.next = 0
	}
}

// continues reports whether the new timer t is former unchanged: written the same,
// which covers an expression that reads the clock, or with the same occurrences.
func (t *startTimer) continues(former *startTimer) bool {
	switch {
	case t.Source == former.Source:
		return true
	case t.Cron != "" || former.Cron != "":
		return t.Cron == former.Cron
	case t.Period == "" || former.Period == "":
		return t.Period == former.Period && t.Due.Equal(former.Due)
	}
	// A cycle that names no start is read as if it had been set when the former was.
	s, err := schedule.Parse(schedule.Cycle, t.text, former.Start)
	return err == nil && s.HasPeriodOf(former.Schedule) && s.Zone == former.Zone && s.End.Equal(former.End) &&
		s.Start.Format(time.RFC3339Nano) == former.Start.Format(time.RFC3339Nano)
}

// takeOver makes the new timer t the successor of former, so that no run is lost or repeated.
func (t *startTimer) takeOver(former *startTimer, now time.Time) {
	t.LastRun = former.LastRun
	switch {
	case t.continues(former):
		t.Schedule, t.next = former.Schedule, former.next
		if former.Stopped != 0 && t.next != 0 && t.repeats() && t.Due.Before(now) {
			t.skipThrough(now)
		}
	case !t.LastRun.IsZero():
		// The past was the former schedule's. LastRun may be ahead of this node's clock.
		if t.repeats() && t.Due.Before(now) && t.LastRun.Before(now) {
			t.skipThrough(now)
		} else {
			t.skipThrough(t.LastRun)
		}
	}
	// What fell due while the event was published still runs.
	if former.next != 0 && former.next <= cmp.Or(former.Stopped, now.UnixMilli()) {
		t.next = former.next
	}
}

// formerTimer reads the timer of a trigger that is being replaced, whose version
// was old. It returns nil if there is none. One that cannot be read counts as
// none, or no deployment could repair it.
func formerTimer(t *Trigger, old *definition.Compiled) *startTimer {
	timer, err := t.timer()
	if err != nil {
		return nil
	}
	if timer.Source != "" || old == nil {
		return timer
	}
	// The first release stored the schedule alone.
	if start := old.Process.Element(t.Element); start != nil && start.Event != nil && start.Event.Timer != nil {
		timer.Source = timerSource(start.Event.Timer)
	}
	switch {
	case !timer.LastRun.IsZero():
	case timer.next == 0:
		timer.LastRun = timer.Due
	case timer.repeats() && !timer.Due.Equal(timer.Start):
		timer.LastRun = time.UnixMilli(0) // it may have run, at a time that is not known
	}
	return timer
}

// retractedTimers stands in for the stopped timers of a process that the first release
// retracted, which kept none. Whatever lay before the retraction is taken to have run. A
// timer that counts from its publication has no such past, and so starts anew.
func (h hooks) retractedTimers(ctx context.Context, r store.Reader, model *definition.Compiled, env feel.Env) (map[string]*startTimer, error) {
	retracted, since, err := h.Definitions.Retracted(ctx, r, model.Tenant, model.ID)
	if retracted == nil {
		return nil, err
	}
	env.Now = since
	_, timers, _ := h.startsOf(retracted, env) // one that fails must not block its own repair
	maps.DeleteFunc(timers, func(_ string, t *startTimer) bool { return !t.Due.Before(since) })
	for _, t := range timers {
		t.skipThrough(since)
		t.LastRun, t.Stopped = since.UTC(), since.UnixMilli()
	}
	return timers, nil
}

// handOverTimers gives each new timer what its predecessor had reached. That is the
// former timer with its element id or, if the event was renamed, with its schedule. If
// just one event goes and one comes, it was renamed and changed at once.
// The former timers without a successor are added to timers, as stopped.
func handOverTimers(former, timers map[string]*startTimer, now time.Time) {
	left := slices.DeleteFunc(slices.Sorted(maps.Keys(former)), func(id string) bool { return timers[id] != nil })
	var added []*startTimer
	for _, id := range slices.Sorted(maps.Keys(timers)) {
		timer := timers[id]
		if own := former[id]; own != nil {
			timer.takeOver(own, now)
		} else if i := slices.IndexFunc(left, func(other string) bool { return timer.continues(former[other]) }); i >= 0 {
			timer.takeOver(former[left[i]], now)
			left = slices.Delete(left, i, i+1)
		} else {
			added = append(added, timer)
		}
	}
	replaced := slices.DeleteFunc(slices.Clone(left), func(id string) bool { return former[id].Stopped != 0 })
	if len(replaced) == 1 && len(added) == 1 {
		added[0].takeOver(former[replaced[0]], now)
		left = slices.DeleteFunc(left, func(id string) bool { return id == replaced[0] })
	}
	for _, id := range left {
		former[id].Stopped = cmp.Or(former[id].Stopped, now.UnixMilli())
		timers[id] = former[id]
	}
}

// fireStartTimer starts an instance and moves the timer on, in one commit.
func fireStartTimer(ctx context.Context, r *step.Runner, found *Trigger) error {
	return r.SubmitUnlessPaused(ctx, found.Tenant, 0, func(s *step.Step) error {
		t, err := Records.Get(ctx, s.Batch, s.Tenant, found.Process, found.Element)
		if t == nil || t.Due == 0 || time.UnixMilli(t.Due).After(s.Now) {
			return err
		}
		timer, err := t.timer()
		if err != nil {
			return err
		}
		if _, err := StartAt(s, t, nil); err != nil {
			return err
		}
		timer.LastRun = s.Now.UTC()
		timer.skipThrough(s.Now)
		err = t.setTimer(timer)
		Records.Replace(s.Batch, t)
		return err
	})
}

// Due finds the timer start events whose time has come, and starts their processes.
func Due() due.Source {
	describe := func(t *Trigger) (string, int64, int64) { return t.Tenant, t.Definition, t.Due }
	return due.Table(Records, "definition", nil, describe, fireStartTimer)
}
