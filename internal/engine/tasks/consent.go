package tasks

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ErrUnanswered says that a task's listeners are still deciding about a change.
var ErrUnanswered = errors.New("the task's listeners have not answered in time; the change takes effect if they agree")

// rememberedCommands is how many bits of Task.Denied are used.
const rememberedCommands = 62

// command is a change to a task whose caller waits for the listeners.
type command struct {
	action string
	// number is its place among the Commands of the task with that key, or 0 if no listener is asked.
	number, key int64
}

type commandKey struct{}

func actionOf(ctx context.Context) string {
	if c, ok := ctx.Value(commandKey{}).(*command); ok {
		return c.action
	}
	return ""
}

// CountCommand numbers a change that listeners could deny, so that its caller can tell its
// outcome from that of the next one.
func CountCommand(ctx context.Context, s *step.Step, key int64, w interpreter.Wait) error {
	if !interpreter.AwaitsListeners(w.Element) {
		return nil
	}
	return step.Rewrite(s, records, key, func(task *Task) {
		task.Commands, task.Denied = task.Commands+1, task.Denied<<1&(1<<rememberedCommands-1)
		if c, ok := ctx.Value(commandKey{}).(*command); ok {
			c.number, c.key = task.Commands, key
		}
	})
}

// WithConsent calls change, which changes or completes a task, and waits at most so long for the
// task's listeners, who are told the action. A denial is a fault.Conflict, and so is a task
// whose listeners are busy with another change.
func WithConsent(ctx context.Context, r *step.Runner, tenant, action string, wait time.Duration, change func(context.Context) error) error {
	if err := r.Limits.OptionalIdentifier("action", action); err != nil {
		return err
	}
	c := &command{action: action}
	err := change(context.WithValue(ctx, commandKey{}, c))
	if errors.Is(err, interpreter.ErrListenersBusy) {
		return fault.New(fault.Conflict, "%v", err)
	}
	if err != nil || c.number == 0 {
		return err
	}
	deadline := time.Now().Add(wait)
	for pause := 2 * time.Millisecond; ; pause = min(pause*3/2, 200*time.Millisecond) {
		task, err := records.Get(ctx, r.Conn, tenant, c.key)
		if task == nil && err == nil {
			task, err = ended.Get(ctx, r.Conn, tenant, c.key)
		}
		// A read that fails is not reported, or a client would send the change again.
		if task != nil && err == nil {
			if err := task.outcomeOf(c.number); !errors.Is(err, ErrUnanswered) {
				return err
			}
		}
		if time.Now().After(deadline) || !r.Sleep(ctx, nil, pause) {
			return ErrUnanswered
		}
	}
}

func (t *Task) outcomeOf(command int64) error {
	later := t.Commands - command
	switch {
	case later < 0 || later >= rememberedCommands:
		return ErrUnanswered
	case t.Denied>>later&1 == 0:
	case t.Denied&(1<<later-1) == 0 && t.Denial != "":
		return fault.New(fault.Conflict, "the change to task %d was denied by a listener: %s", t.Key, t.Denial)
	default: // a later command has replaced the reason
		return fault.New(fault.Conflict, "the change to task %d was denied by a listener", t.Key)
	}
	switch {
	case later > 0 || t.Changing == "" || t.State == Completed:
		return nil
	case t.State == Canceled:
		return fault.New(fault.NotFound, "task %d was canceled before its listeners had answered", t.Key)
	}
	return ErrUnanswered
}
