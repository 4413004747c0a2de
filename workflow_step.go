package mortise

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/schedule"
)

// Step runs fn, and returns once its result is durable. When the workflow function runs again, Step
// returns the stored result and does not call fn. Results are stored as by encoding/json, and found
// by the step's name and by how often that name has come up. So a name may be used in a loop.
//
// A crash can come between fn's effect and the commit, and fn then runs again. So give other
// systems the Key of [StepFrom] as an idempotency key, or use [StepTx].
//
// If fn fails, it is tried three times with a growing back-off, unless it is given a [RetryPolicy]. It steers
// that by its error, as the handler of [Handle] does. After the last try, Step returns a [*StepError].
//
// In the handler of a diagram's task, Step is a checkpoint: the job's next try skips it. There fn's error
// is returned as it is, and the job's own tries apply, unless the step is given a policy.
func Step[T any](ctx context.Context, name string, fn func(context.Context) (T, error), options ...StepOption) (T, error) {
	return runStep[T](ctx, newStep(name, options), func(s *replay.Step) { s.Do = encoding(fn) })
}

// StepWithUndo is [Step] with a way to take its effect back. If the workflow function later fails or
// its instance is canceled, the undo functions of all such steps run as steps themselves, latest first. A
// step that is under way at a cancellation runs to its end, and is then undone. The options hold for both.
func StepWithUndo[T any](ctx context.Context, name string, fn func(context.Context) (T, error), undo func(context.Context, T) error, options ...StepOption) (T, error) {
	var result T // a copy of its own, which the function cannot change
	return runStep[T](ctx, newStep(name, options), func(s *replay.Step) {
		decode := s.Decode
		s.Do, s.Undo = encoding(fn), newStep(name, options)
		s.Decode = func(stored json.RawMessage) error {
			if err := decode(stored); err != nil {
				return err
			}
			return Variables(stored).Decode(&result)
		}
		s.Undo.Do = func(ctx context.Context) (json.RawMessage, error) { return nil, undo(ctx, result) }
	})
}

// StepTx is [Step] for code that writes rows of its own. Fn runs in a transaction on the engine's store, which
// also stores its result, so its rows are written exactly once. Within fn, [TenantFrom] works in the
// transaction too. The engine must run in this program.
func StepTx[Tx, T any](ctx context.Context, store TxStore[Tx], name string, fn func(context.Context, Tx) (T, error), options ...StepOption) (T, error) {
	run, _ := ctx.Value(localRunKey{}).(*localRun)
	if run == nil {
		return *new(T), Permanent(fault.New(fault.InvalidRequest, "the step %q shares a transaction with its engine, so it needs a workflow function or a handler whose engine runs in this program", name))
	}
	return runStep[T](ctx, newStep(name, options), func(s *replay.Step) {
		s.Transaction = func(ctx context.Context, commit func(json.RawMessage) *functions.Write) error {
			return transact(ctx, store, func(ctx context.Context, tx Tx) error {
				value, err := encoding(func(ctx context.Context) (T, error) { return fn(ctx, tx) })(ctx)
				if err != nil {
					return err
				}
				_, err = functions.Apply(ctx, TenantFrom(ctx).runner(), run.job, commit(value))
				if errors.Is(err, ErrInvalidRequest) || errors.Is(err, ErrLimitExceeded) || errors.Is(err, ErrIdentifierWhitespace) {
					return &replay.Unstorable{Err: err}
				}
				return err
			})
		}
	})
}

func encoding[T any](fn func(context.Context) (T, error)) func(context.Context) (json.RawMessage, error) {
	return func(ctx context.Context) (json.RawMessage, error) {
		result, err := fn(ctx)
		if err != nil {
			return nil, err
		}
		data, err := json.Marshal(result)
		if err != nil {
			return nil, &replay.Unstorable{Err: err}
		}
		return data, nil
	}
}

// runStep returns the result as it was stored even the first time, so that every run sees the same.
func runStep[T any](ctx context.Context, s *replay.Step, complete func(*replay.Step)) (result T, err error) {
	s.Decode = func(stored json.RawMessage) error { return replay.DecodeResult(stored, &result) }
	complete(s)
	outcome, err := replay.Do(ctx, s)
	if err == nil && outcome.Failure != nil {
		err = &StepError{Step: s.Name, Tries: outcome.Tries, id: outcome.ID, failure: outcome.Failure}
	}
	return result, err
}

// StepOption configures a step. It is a [RetryPolicy], or a time limit from [Within]. The Error of
// a policy makes the step's last failure a [*BPMNError] with that code.
type StepOption interface{ configureStep(*stepConfig) }

type stepConfig struct {
	timeout time.Duration
	// retry is nil if no policy was given.
	retry *RetryPolicy
}

func (p RetryPolicy) configureStep(c *stepConfig) { c.retry = &p }

const defaultStepTries = 3

func newStep(name string, options []StepOption) *replay.Step {
	var config stepConfig
	for _, option := range options {
		option.configureStep(&config)
	}
	s := &replay.Step{Name: name, Timeout: config.timeout, Judge: config.judge}
	if config.retry != nil {
		s.Invalid = schedule.Retry(*config.retry).Check()
	}
	return s
}

// judge reads a step's error as [Handle] reads a handler's.
func (c stepConfig) judge(err error, earlier int, seed uint64, inFunction bool) replay.Verdict {
	steered, _ := errors.AsType[*RetryError](err)
	v := replay.Verdict{Failure: failureOf(err), Pass: c.retry == nil && !inFunction}
	if steered != nil && steered.Snooze {
		v.Failure, v.Backoff = nil, steered.After
	}
	if v.Pass || v.Failure == nil {
		return v
	}
	policy := schedule.Retry(*cmp.Or(c.retry, new(RetryPolicy)))
	v.Backoff, v.Final = policy.Wait(int64(earlier), seed), earlier+1 >= cmp.Or(policy.Tries, defaultStepTries) || v.Failure.Code != ""
	if steered != nil {
		v.Backoff, v.Final = steered.After, v.Final || steered.Permanent
	}
	if v.Final {
		v.Failure.Code = cmp.Or(v.Failure.Code, policy.Error)
	}
	return v
}

// StepError is the error of a step that has no tries left. Only the text of the step's own error is
// stored. So errors.Is finds an error that it wrapped by its text, and errors.As finds only a [*BPMNError].
type StepError struct {
	Step  string
	Tries int

	id      string
	failure *functions.Failure
}

func (e *StepError) Error() string {
	switch cause := e.Unwrap(); {
	case e.failure == nil:
		return fmt.Sprintf("step %q failed", e.Step)
	case cause != nil:
		return fmt.Sprintf("step %q failed: %v", e.Step, cause)
	}
	return fmt.Sprintf("step %q failed: %s", e.Step, e.failure.Message)
}

// Is reports whether the step's error, or one that it wrapped, had the text of target.
func (e *StepError) Is(target error) bool {
	return e.failure != nil && (e.failure.Message == target.Error() || slices.Contains(e.failure.Causes, target.Error()))
}

// Unwrap returns the [*BPMNError] that the step threw, or nil.
func (e *StepError) Unwrap() error {
	if e.failure == nil || e.failure.Code == "" {
		return nil
	}
	return bpmnErrorOf(e.failure)
}

// StepTry describes the try of a step that is running.
type StepTry struct {
	Name string
	// Key is the same for every try of the step, and for no other step, so it serves as an
	// idempotency key. It changes only if the step was undone and is done again.
	Key string
	// Attempt counts from 1. A try that a crash has cut short is not counted.
	Attempt int
}

// StepFrom returns the try of a step's context, or nil for any other context.
func StepFrom(ctx context.Context) *StepTry {
	if info, ok := replay.InfoOf(ctx); ok {
		return new(StepTry(info))
	}
	return nil
}
