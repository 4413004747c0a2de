package triggers

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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
	// Schedule's Due is the first occurrence that the timer has not passed, unless it is Spent.
	schedule.Schedule
	Spent bool `json:"spent,omitempty"`
	// Source is the timer as the model has it, and Text what that gave. The first release stored neither.
	Source string `json:"source,omitempty"`
	Text   string `json:"text,omitempty"`
	// First is the earliest occurrence of all. It is zero for cron, which has none.
	First time.Time `json:"first,omitzero"`
	// Reached is when the timer last passed an occurrence, or zero.
	Reached time.Time `json:"reached,omitzero"`
	// Stopped is when the event ceased to be published, or 0 while it is.
	Stopped int64 `json:"stopped,omitempty"`
	Paused  bool  `json:"paused,omitempty"`
	// Declared is the model's policy, and Override what an operator has set in its place.
	Declared schedule.Policy `json:"declared,omitzero"`
	Override schedule.Policy `json:"override,omitzero"`
	// Runs is nil only in what the first release stored.
	Runs *runs `json:"runs"`
}

func newStartTimer(start *bpmn.Element, env feel.Env) (*startTimer, error) {
	t := start.Event.Timer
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
	timer := &startTimer{Schedule: plan, Source: timerSource(t), Text: strings.TrimSpace(text), Declared: t.Policy, Runs: new(runs)}
	if plan.Cron == "" {
		timer.First = plan.Due
	}
	return timer, nil
}

func timerSource(t *bpmn.Timer) string { return t.Kind.String() + " " + t.Value.Source() }

func (t *Trigger) timer() (*startTimer, error) {
	timer := new(startTimer)
	if err := json.Unmarshal(t.Schedule, timer); err != nil {
		return nil, fmt.Errorf("the stored schedule of %s in process %q cannot be read: %w", t.Element, t.Process, err)
	}
	if timer.Runs != nil {
		return timer, nil
	}
	// The first release did not note what it ran, so all that it had passed counts as run.
	timer.Spent, timer.First = t.Due == 0, timer.Start
	passed := timer.Due.UnixMilli() - 1
	switch {
	case timer.Spent:
		timer.Reached, passed = timer.Due, max(timer.Due.UnixMilli(), timer.End.UnixMilli())
	case timer.repeats() && !timer.Due.Equal(timer.Start):
		timer.Reached = time.UnixMilli(0) // it may have run, at a time that is not known
	}
	timer.Runs = runsThrough(passed)
	return timer, nil
}

// setTimer stores a timer, and when it next needs a step. With idle, its previous run is
// taken to have ended, which the step will check.
func (t *Trigger) setTimer(timer *startTimer, now time.Time, idle bool) (err error) {
	switch {
	case timer.Stopped != 0:
		t.Due = 0
	case timer.nextBacklog() >= 0 && (idle || timer.policy().Overlap == schedule.Allow):
		t.Due = now.UnixMilli()
	case timer.Spent || timer.Paused:
		t.Due = 0
	default:
		t.Due = max(step.MillisUp(timer.Due), 1)
	}
	t.Schedule, err = json.Marshal(timer)
	return err
}

func (t *startTimer) repeats() bool { return t.Cron != "" || t.Period != "" }

func (t *startTimer) policy() schedule.Policy {
	return t.Override.Or(t.Declared).Or(schedule.Policy{Missed: schedule.Once, Overlap: schedule.Allow})
}

// skipThrough drops the schedule's occurrences up to and including a time.
func (t *startTimer) skipThrough(end time.Time) {
	if t.Spent || t.Due.After(end) {
		return
	}
	if next, again := t.Next(end); again {
		t.Schedule = next
	} else {
		t.Spent = true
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
	s, err := schedule.Parse(schedule.Cycle, t.Text, former.Start)
	return err == nil && s.HasPeriodOf(former.Schedule) && s.Zone == former.Zone && s.End.Equal(former.End) &&
		s.Start.Format(time.RFC3339Nano) == former.Start.Format(time.RFC3339Nano)
}

// takeOver makes the new timer t the successor of former, so that no run is lost or repeated.
func (t *startTimer) takeOver(former *startTimer, now time.Time) {
	unchanged := t.continues(former)
	if !unchanged {
		former.setAside(now)
	}
	t.Reached, t.Paused, t.Runs = former.Reached, former.Paused, former.Runs
	// An operator's setting lasts until the model says something new.
	if t.Declared.Missed == former.Declared.Missed {
		t.Override.Missed = former.Override.Missed
	}
	if t.Declared.Overlap == former.Declared.Overlap {
		t.Override.Overlap = former.Override.Overlap
	}
	switch {
	case unchanged:
		if t.Source == former.Source {
			t.Text = cmp.Or(former.Text, t.Text)
		}
		t.Schedule, t.Spent, t.First = former.Schedule, former.Spent, former.First
		if former.Stopped != 0 && t.repeats() && t.Due.Before(now) {
			t.skipThrough(now)
		}
	case t.Reached.IsZero():
	// The past was the former schedule's. Reached may be ahead of this node's clock.
	case t.repeats() && t.Due.Before(now) && t.Reached.Before(now):
		t.skipThrough(now)
	default:
		t.skipThrough(t.Reached)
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
		t.Reached, t.Stopped, t.Runs = since.UTC(), since.UnixMilli(), runsThrough(since.UnixMilli())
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
		former[id].setAside(now)
		former[id].Stopped = cmp.Or(former[id].Stopped, now.UnixMilli())
		timers[id] = former[id]
	}
}
