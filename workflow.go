package mortise

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/functions"
	"github.com/mortise-engine/mortise/internal/engine/functions/replay"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/worker"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// Workflow publishes fn as the process with the given name, and runs its instances until the worker
// or its host is stopped. [Tenant.Start], a call activity and every other call take the name as a
// process id. The instance's variables are decoded into In, and Out is added to them at the end.
//
// The function runs again from the top after each wait and each crash, on any worker. Calls such
// as [Step] and [Sleep] then return what they returned before. So all that has an effect, or may give
// another answer next time, belongs in a step. The command mortisevet checks that.
//
// A call that has to wait does not return. It ends the function's goroutine, as runtime.Goexit
// does, so deferred calls run at every wait. The function's own error decides what follows:
//
//   - A [*StepError], an [ErrTimeout] or an error from [Permanent] raises an incident.
//   - [Throw] ends the instance with a BPMN error, for its caller to catch.
//   - [Continue] completes the instance, and starts a new one in its place.
//   - Any other error spends a try of the function's job, as for [Handle].
//
// If the function has run a [StepWithUndo], every error but Continue and [Snooze] first has those steps undone.
func Workflow[In, Out any](host Host, name string, fn func(context.Context, In) (Out, error), options ...WorkflowOption) (*Worker, error) {
	config := workflowConfig{version: 1}
	for _, option := range options {
		option.configure(&config)
	}
	if config.version < 1 {
		return nil, fault.New(fault.InvalidRequest, "the code of the function %q has the version %d, and versions count from 1", name, config.version)
	}
	if err := cmp.Or(checkObject[In](name, "input"), checkObject[Out](name, "output")); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), declareTimeout)
	defer cancel()
	if err := replay.BackendOf(host).Declare(ctx, name, config.Declaration); err != nil {
		return nil, err
	}
	return Handle(functionHost{host, config.version}, bpmn.FunctionJobPrefix+name, fn, config.handling...)
}

const declareTimeout = 30 * time.Second

// checkObject refuses a type that JSON never writes as an object.
func checkObject[T any](function, role string) error {
	t := reflect.TypeFor[T]()
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if k := t.Kind(); k == reflect.Struct || k == reflect.Map || k == reflect.Interface || reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]()) {
		return nil
	}
	return fault.New(fault.InvalidRequest, "the %s of the function %q is a %s, and must be a struct or a map, since it holds the instance's variables", role, function, t)
}

// WorkflowOption configures [Workflow]. Every [HandleOption] is one.
type WorkflowOption interface{ configure(*workflowConfig) }

type workflowConfig struct {
	functions.Declaration
	version  int
	handling []HandleOption
}

type workflowOption func(*workflowConfig)

func (o workflowOption) configure(c *workflowConfig) { o(c) }
func (o HandleOption) configure(c *workflowConfig)   { c.handling = append(c.handling, o) }

// WithCodeVersion numbers a function's code, for [CodeVersion]. The default is 1. A worker leaves
// an instance that began with a higher number to the workers that have that code.
func WithCodeVersion(version int) WorkflowOption {
	return workflowOption(func(c *workflowConfig) { c.version = version })
}

// CodeVersion returns the version of the code with which a function's instance began. So new code
// can keep the old way for old instances. It is 0 outside a workflow function.
func CodeVersion(ctx context.Context) int { return replay.Version(ctx) }

// WithSchedule starts a function on a cycle, as a timer start event does: a cron expression such as
// "0 0 9 * * MON", or a repeating interval such as "R/PT1H". Its input has the variable scheduledAt.
func WithSchedule(cycle string) WorkflowOption {
	return workflowOption(func(c *workflowConfig) { c.Schedule = cycle })
}

// WithSchedulePolicy says what a function's schedule does about occurrences that were missed ("once",
// "each" or "none"), and while the last instance still runs ("allow", "skip" or "queue"). An empty one keeps its default.
func WithSchedulePolicy(missed, overlap string) WorkflowOption {
	return workflowOption(func(c *workflowConfig) { c.Missed, c.Overlap = missed, overlap })
}

// Continue returns an error for a function to return. It completes the instance, and in the same commit
// starts a new one with the given input and an empty journal. That keeps the business id and the
// caller, and the old instance's variable continuedAs has its key. Use it in a function that loops for ever.
// [Tenant.Run] and [Tenant.Wait] go on to wait for the new instance.
func Continue(input any) error { return &continuation{input} }

type continuation struct{ input any }

func (*continuation) Error() string { return "the function continues as a new instance" }

// Progress publishes a value as the instance's variable "progress", for callers, searches and Studio
// to read. It also works within a step.
func Progress(ctx context.Context, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return Permanent(fault.New(fault.InvalidRequest, "the progress cannot be written as JSON: %w", err))
	}
	return replay.Progress(ctx, data)
}

// functionHost makes a handler a workflow function.
type functionHost struct {
	Host
	version int
}

// withJournal returns a handler whose context lets it run steps and wait.
func withJournal(host Host, do func(context.Context, *Job) (any, error)) func(context.Context, *Job) (any, error) {
	backend, version := replay.BackendOf(host), 0
	if function, ok := host.(functionHost); ok {
		version = function.version
	}
	return func(ctx context.Context, job *Job) (any, error) {
		result, err := replay.Execute(context.WithValue(ctx, jobKey{}, job), replay.Job{
			Key: int64(job.Key), Token: int64(cmp.Or(listenerKey(job), job.Token)), Activation: job.Activation, Version: version, Now: backend.Now,
			Resumed: job.Activation > 1 || job.Headers[interpreter.ResumedHeader] != "",
			Write: func(ctx context.Context, w *functions.Write) (*functions.Written, error) {
				return backend.Write(ctx, job.Tenant, int64(job.Key), w)
			},
		}, func(ctx context.Context) (any, error) { return do(ctx, job) }, endingOf)
		switch e := err.(type) { //nolint:errorlint // these are never wrapped
		case *replay.Later:
			if e.After > 0 {
				worker.Logger(ctx).Warn("a job is given back", "job", job.Key, "error", e.Cause)
			}
			return nil, Snooze(e.After)
		case *replay.Thrown:
			return nil, bpmnErrorOf(e.Failure)
		}
		if errors.Is(err, replay.ErrEnded) {
			if run, _ := ctx.Value(localRunKey{}).(*localRun); run != nil {
				run.completed.Store(true)
			}
			return worker.Settled{}, nil
		}
		// The engine ignores the failure of a job that has its incident already.
		return result, err
	}
}

// listenerKey tells a listener's steps from those of its element.
func listenerKey(job *Job) Key {
	if job.Listener == "" {
		return 0
	}
	return job.Key
}

// endingOf reads a function's error as [Workflow] describes.
func endingOf(err error) replay.Ending {
	if next, ok := errors.AsType[*continuation](err); ok {
		input, err := encode(next.input)
		if err != nil {
			return replay.Ending{Failure: failureOf(err), Final: true}
		}
		return replay.Ending{Continue: json.RawMessage(Variables(input).object())}
	}
	retry, _ := errors.AsType[*RetryError](err)
	if retry != nil && retry.Snooze {
		return replay.Ending{}
	}
	failure := failureOf(err)
	failure.Causes = nil
	walkErrors(err, func(cause error) {
		switch e := cause.(type) { //nolint:errorlint // walkErrors unwraps
		case *StepError:
			if e.id != "" {
				failure.Steps = append(failure.Steps, e.id)
			}
		case *timeoutError:
			failure.Steps = append(failure.Steps, e.id)
		}
	})
	return replay.Ending{Failure: failure, Final: len(failure.Steps) > 0 || retry != nil && retry.Permanent}
}

func walkErrors(err error, visit func(error)) {
	if err == nil {
		return
	}
	visit(err)
	switch e := err.(type) { //nolint:errorlint // this is the unwrapping
	case interface{ Unwrap() error }:
		walkErrors(e.Unwrap(), visit)
	case interface{ Unwrap() []error }:
		for _, cause := range e.Unwrap() {
			walkErrors(cause, visit)
		}
	}
}

// maxCauses bounds the wrapped errors that are stored with a failure.
const maxCauses = 16

func failureOf(err error) *functions.Failure {
	clip := func(err error) string { return fmt.Sprintf("%.5000s", err.Error()) }
	f := &functions.Failure{Message: clip(err)}
	walkErrors(err, func(cause error) {
		if text := clip(cause); text != f.Message && len(f.Causes) < maxCauses {
			f.Causes = append(f.Causes, text)
		}
	})
	if thrown, ok := errors.AsType[*BPMNError](err); ok {
		variables, err := encode(thrown.Variables)
		if err != nil {
			return failureOf(err)
		}
		return &functions.Failure{Code: thrown.Code, Message: fmt.Sprintf("%.5000s", thrown.Message), Variables: variables}
	}
	return f
}

func bpmnErrorOf(f *functions.Failure) *BPMNError {
	thrown := &BPMNError{Code: f.Code, Message: f.Message}
	if f.Variables != nil {
		thrown.Variables = Variables(f.Variables)
	}
	return thrown
}
