package interpreter

import (
	"encoding/json"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// maxTimerBytes bounds the text of a timer, which a cycle stores.
const maxTimerBytes = 1 << 10

func (s visibleVariables) timerText(timer *bpmn.Timer) (string, error) {
	text, err := s.temporal("timer", timer.Value, false)
	if len(text) > maxTimerBytes {
		return "", s.mismatch("timer", timer.Value, text, "shorter text")
	}
	return text, err
}

func (s visibleVariables) setTimer(w *wait, timer *bpmn.Timer) error {
	text, err := s.timerText(timer)
	if err != nil {
		return err
	}
	plan, err := schedule.Parse(timer.Kind, text, s.in.env.Now)
	if err == nil {
		err = w.setSchedule(plan)
	}
	if err != nil {
		return s.in.env.unusable("timer", timer.Value, err)
	}
	return nil
}

func (w *wait) setSchedule(plan schedule.Schedule) (err error) {
	w.due, w.cycle = plan.Due, nil
	if _, again := plan.Next(plan.Due); again {
		w.cycle, err = json.Marshal(plan)
	}
	return err
}

func (in *Instance) scheduleOf(w *wait) (plan schedule.Schedule) {
	if err := json.Unmarshal(w.cycle, &plan); err != nil {
		in.corrupt("the schedule of wait %d: %v", w.id, err)
	}
	return plan
}

// reschedule moves a cycle to its next firing, and reports whether there is one.
// If the cycle's expression fails, an incident holds up that firing.
func (in *Instance) reschedule(w *wait) bool {
	plan, again := in.scheduleOf(w).Next(in.env.Now)
	if !again {
		return false
	}
	// Even a last firing keeps its schedule, for as long as an incident holds it up.
	cycle, err := json.Marshal(plan)
	if err != nil {
		return false
	}
	last := w.due
	w.due, w.cycle = plan.Due, cycle
	if err := in.renewCycle(w, last); err != nil {
		in.blockWithIncident(w, string(fault.CodeOf(err)), err.Error())
	}
	in.emit(Updated{Wait: in.describe(w)})
	return true
}

// renewCycle evaluates the expression of a cycle again. A new period counts from last.
func (in *Instance) renewCycle(w *wait, last time.Time) error {
	plan, timer := in.scheduleOf(w), w.element.Event.Timer
	// A migration can have put a timer of another kind in the cycle's place.
	if _, literal := timer.Value.Literal(); !literal && timer.Kind == schedule.Cycle {
		text, err := in.visibleFrom(in.token(w.token)).timerText(timer)
		if err != nil {
			return err
		}
		if plan, err = plan.Change(text, last, in.env.Now); err != nil {
			return in.env.unusable("timer", timer.Value, err)
		}
	}
	return w.setSchedule(plan)
}
