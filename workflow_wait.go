package mortise

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
)

// ErrTimeout is what a workflow function's wait gives once the time of [Within] has passed.
var ErrTimeout = errors.New("the time limit has passed")

// TimeLimit is an option of steps and waits. Make one with [Within].
type TimeLimit struct{ limit time.Duration }

// Within limits a wait, which then gives [ErrTimeout] and withdraws its task or cancels the instance
// that it has called. For a step it limits each try, whose context then ends.
func Within(d time.Duration) TimeLimit { return TimeLimit{max(d, time.Nanosecond)} }

func (l TimeLimit) configureStep(c *stepConfig) { c.timeout = l.limit }

// Sleep has a workflow function wait for d, which may be months. Meanwhile it holds no goroutine, lease or memory.
func Sleep(ctx context.Context, name string, d time.Duration) error {
	_, err := replay.Await(ctx, functions.KindSleep, name, functions.Awaited{After: &d}, nil)
	return err
}

// SleepUntil is [Sleep] up to a given time.
func SleepUntil(ctx context.Context, name string, t time.Time) error {
	if t.IsZero() {
		return Sleep(ctx, name, 0)
	}
	_, err := replay.Await(ctx, functions.KindSleep, name, functions.Awaited{Until: t.UTC()}, nil)
	return err
}

// Now returns the engine's time when a workflow function first came to this call, in UTC. It stands for time.Now.
func Now(ctx context.Context, name string) (time.Time, error) {
	millis, err := replay.Now(ctx, name)
	return timeOf(millis), err
}

// Receive waits for the message with a name and a correlation key, and returns its variables. As in
// a diagram, a message that came earlier counts only while its time to live lasts.
func Receive[T any](ctx context.Context, message, key string, limit ...TimeLimit) (T, error) {
	return await[T](ctx, functions.KindMessage, message, functions.Awaited{Key: key}, nil, limit)
}

// ReceiveSignal waits for the next signal with that name, and returns its variables.
func ReceiveSignal[T any](ctx context.Context, signal string, limit ...TimeLimit) (T, error) {
	return await[T](ctx, functions.KindSignal, signal, functions.Awaited{}, nil, limit)
}

// EventMatch selects the events of resources and entities. Kind is as in [Event], such as
// "resource.saved". Any other field that is empty selects all.
type EventMatch struct {
	Kind, Type, ID, Channel string
}

// ReceiveEvent waits for the next event that matches. Of the event's fields, Time, Instance and Depth are not set.
func ReceiveEvent(ctx context.Context, name string, match EventMatch, limit ...TimeLimit) (Event, error) {
	w := functions.Awaited{EventKind: match.Kind, Type: match.Type, Key: match.ID, Channel: match.Channel}
	variables, err := await[struct{ Event Event }](ctx, functions.KindEvent, name, w, nil, limit)
	return variables.Event, err
}

// TaskRequest describes a task for a person.
type TaskRequest struct {
	// Title is what the inbox shows. The default is the task's name.
	Title                           string
	Assignee                        string
	CandidateUsers, CandidateGroups []string
	// Due is shown to people, and ends nothing. [Within] does.
	Due time.Time
	// Priority is from 1 to 100. The default is 50.
	Priority int
	// Form is the id of a deployed form.
	Form string
	// Variables are what the task and its form see, besides the instance's own.
	Variables any
}

// Ask gives a person a task, whose element is the name. It returns the variables with which the task was completed.
func Ask[T any](ctx context.Context, name string, task TaskRequest, limit ...TimeLimit) (T, error) {
	const defaultPriority = 50
	return await[T](ctx, functions.KindTask, name, functions.Awaited{Task: &functions.AwaitedTask{
		Name: cmp.Or(task.Title, name), Assignee: task.Assignee, CandidateUsers: task.CandidateUsers, CandidateGroups: task.CandidateGroups,
		Due: task.Due.UTC(), Priority: cmp.Or(task.Priority, defaultPriority), Form: task.Form,
	}}, task.Variables, limit)
}

// Call runs another workflow function or a diagram as a called instance, and returns its variables
// once it has completed. If it throws an error, Call returns that as a [*BPMNError].
func Call[T any](ctx context.Context, process string, input any, limit ...TimeLimit) (T, error) {
	return await[T](ctx, functions.KindCall, process, functions.Awaited{}, input, limit)
}

// Decide evaluates the published version of a decision, and returns its result. The decision
// sees the inputs, and behind them the instance's variables.
func Decide[T any](ctx context.Context, decision string, inputs any) (T, error) {
	variables, err := await[struct{ Result T }](ctx, functions.KindDecision, decision, functions.Awaited{}, inputs, nil)
	return variables.Result, err
}

func await[T any](ctx context.Context, kind functions.Kind, name string, w functions.Awaited, variables any, limits []TimeLimit) (result T, err error) {
	if w.Variables, err = encode(variables); err != nil {
		return result, Permanent(fmt.Errorf("the %s %q: %w", kind, name, err))
	}
	for _, l := range limits {
		if l.limit > 0 && (w.After == nil || l.limit < *w.After) {
			w.After = &l.limit
		}
	}
	outcome, err := replay.Await(ctx, kind, name, w, func(stored json.RawMessage) error { return replay.Decode(stored, &result) })
	switch {
	case outcome.TimedOut:
		err = &timeoutError{fmt.Sprintf("the %s %q", kind, name), outcome.ID}
	case outcome.Failure != nil:
		err = bpmnErrorOf(outcome.Failure)
	}
	return result, err
}

// timeoutError knows its wait, so that a function which has failed for it waits anew once its incident is resolved.
type timeoutError struct{ what, id string }

func (e *timeoutError) Error() string { return e.what + ": " + ErrTimeout.Error() }
func (e *timeoutError) Unwrap() error { return ErrTimeout }

// All calls fn for each item, up to limit at once, and returns the results in the order of the items. Each
// call may run steps and wait, with the context that it is given. One that waits counts towards the limit.
// All returns when every call has, with the errors of those that failed.
//
// The calls are told apart by their position, so items must have the same order in every run.
func All[In, Out any](ctx context.Context, name string, items []In, limit int, fn func(context.Context, In) (Out, error)) ([]Out, error) {
	results, failures := make([]Out, len(items)), make([]error, len(items))
	err := replay.All(ctx, name, len(items), limit, func(ctx context.Context, i int) { results[i], failures[i] = fn(ctx, items[i]) })
	return results, cmp.Or(err, errors.Join(failures...))
}

// First calls the branches at once, and returns what the first of them returns, even an error. The others'
// waits are withdrawn, and the contexts of their steps end. First returns when those steps have. A message that
// came for a loser after the race was won goes to the function's next [Receive] with that name and key.
func First[T any](ctx context.Context, name string, branches ...func(context.Context) (T, error)) (T, error) {
	results, failures := make([]T, len(branches)), make([]error, len(branches))
	winner, err := replay.First(ctx, name, len(branches), func(ctx context.Context, i int) { results[i], failures[i] = branches[i](ctx) })
	if err != nil {
		return *new(T), err
	}
	return results[winner], failures[winner]
}
