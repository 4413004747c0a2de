package mortise

import (
	"context"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/bulk"
	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
)

// OperationAction is what an operation does to each instance.
type OperationAction string

// The actions of an operation.
const (
	// ActionCancel is [Tenant.Cancel].
	ActionCancel OperationAction = "cancel"
	// ActionRetry resolves an instance's incidents, or those at the filter's Element.
	ActionRetry OperationAction = "retry"
	// ActionMigrate is [Tenant.Migrate].
	ActionMigrate OperationAction = "migrate"
	// ActionErase is [Tenant.Erase]. It is the one action on ended instances.
	ActionErase OperationAction = "erase"
	// ActionModify makes the request's Moves. It skips an instance with no token to move.
	ActionModify OperationAction = "modify"
)

// TokenMove ends each token at one element, and starts one before another in its place.
type TokenMove struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// OperationState is the state of an operation.
type OperationState string

// The states of an operation. [Tenant.StopOperation] cancels one.
const (
	OperationRunning   OperationState = "running"
	OperationCompleted OperationState = "completed"
	OperationCanceled  OperationState = "canceled"
	OperationSuspended OperationState = "suspended"
)

// OperationRequest asks for one action on many instances.
type OperationRequest struct {
	Action OperationAction
	// Filter must name the process for a migration. If it names one, some version of that must have
	// the filter's Element, and the elements of the Moves. It must not have a BusinessID, since an
	// empty one there would look like none, and select every instance.
	Filter InstanceFilter
	// BusinessID, if not nil, narrows the filter to the instances with that id. An empty one is refused.
	BusinessID *string
	// Where narrows the filter, as in an [InstanceQuery]. Each instance is tested again when its turn comes.
	Where Filter
	// Instances, if not nil, narrows the filter to at most 100,000 instances.
	Instances []Key
	// All must be set if there is no Filter, BusinessID, Where, Instances or IfAtMost, so that an empty filter does
	// not reach every instance by mistake. A Filter with only Roots or the state Active counts as empty.
	All       bool
	Migration Migration
	// Moves has 1 to 100 entries for [ActionModify]. An instance gets all of them or none.
	Moves []TokenMove
	// Compensate is as in [Cancellation], for [ActionCancel]. An instance counts as done once it has begun.
	Compensate bool
	// IfAtMost, if not nil, refuses with [ErrPreconditionFailed] an operation whose
	// Total would be greater.
	IfAtMost *int64
}

// Operation is the progress of one action on many instances.
type Operation struct {
	Key    Key             `json:"key"`
	Action OperationAction `json:"action"`
	State  OperationState  `json:"state"`
	// Total is how many instances were named, or else matched at the start. Once the
	// operation has completed, it is the sum of Done, Failed and Skipped.
	Total  int64 `json:"total"`
	Done   int64 `json:"done"`
	Failed int64 `json:"failed"`
	// Failures has the reasons of the first 100. Those instances are unchanged.
	Failures []OperationFailure `json:"failures"`
	// Skipped counts the instances on which the action was not tried, and Skips has
	// the reasons of the first 1,000. If a filter selected over 100,000 instances, one
	// that ended or left the filter before its turn is only counted.
	Skipped int64              `json:"skipped"`
	Skips   []OperationFailure `json:"skips"`
	Created time.Time          `json:"created"`
	Ended   time.Time          `json:"ended,omitzero"`
}

// OperationFailure says why an operation left one instance as it was.
type OperationFailure struct {
	Instance Key    `json:"instance"`
	Code     Code   `json:"code"`
	Message  string `json:"message"`
}

func operationOf(r *bulk.Operation) Operation {
	failures, skips := r.Reasons()
	reasonOf := func(f bulk.Failure) OperationFailure {
		return OperationFailure{Instance: Key(f.Instance), Code: Code(f.Code), Message: f.Message}
	}
	op := Operation{
		Key: Key(r.Key), Action: OperationAction(r.Action), State: OperationState(r.State), Done: r.Done, Failed: r.Failed,
		Created: timeOf(r.Created), Ended: timeOf(r.Ended),
		Failures: mapped(failures, reasonOf), Skips: mapped(skips, reasonOf), Skipped: int64(len(skips)),
	}
	// An operation without fixed members also reaches an instance that enters its filter.
	op.Total = max(r.Total, op.Done+op.Failed+op.Skipped)
	if op.State == OperationCompleted {
		op.Skipped = op.Total - op.Done - op.Failed
	}
	return op
}

func oneOperation(r *bulk.Operation, err error) (*Operation, error) {
	if err != nil {
		return nil, err
	}
	return new(operationOf(r)), nil
}

// StartOperation stores an operation and returns. It then runs in the background,
// also during a pause, and after a crash any engine goes on where it was. Each
// instance changes wholly or not at all. Those that start later are left alone, and so
// are those that enter the filter later, unless it selects over 100,000.
func (t *Tenant) StartOperation(ctx context.Context, req OperationRequest) (*Operation, error) {
	request := bulk.Request{Action: string(req.Action), Filter: req.Filter.internal(), Migration: req.Migration.internal(), All: req.All, IfAtMost: req.IfAtMost, Compensate: req.Compensate}
	request.Moves = mapped(req.Moves, func(m TokenMove) control.Move { return control.Move(m) })
	var err error
	if request.Filter.BusinessID, err = bulk.BusinessID(req.Filter.BusinessID, req.BusinessID); err != nil {
		return nil, err
	}
	if request.Where, err = encode(req.Where.node); err != nil {
		return nil, err
	}
	if req.Instances != nil {
		request.Keys = mapped(req.Instances, Key.int64)
	}
	return oneOperation(bulk.Start(idempotency.For(ctx, "operation.start", request.Action, idempotency.Values{req}), t.runner(), t.engine.core.Search, t.name, request))
}

// Operation returns one operation.
func (t *Tenant) Operation(ctx context.Context, key Key) (*Operation, error) {
	return oneOperation(bulk.Get(ctx, t.runner(), t.name, int64(key)))
}

// Operations lists operations, newest first.
func (t *Tenant) Operations(ctx context.Context, paging Paging) (Page[Operation], error) {
	found, next, err := bulk.List(ctx, t.runner(), t.name, list.Paging(paging))
	return pageOf(found, next, err, operationOf)
}

// StopOperation ends an operation where it is. What it has done stays done.
func (t *Tenant) StopOperation(ctx context.Context, key Key) error {
	return bulk.Stop(idempotency.For(ctx, "operation.stop", key), t.runner(), t.name, int64(key))
}

// SuspendOperation holds a running operation where it is. It changes no instance after the
// call has returned. One in another state gives [ErrConflict].
func (t *Tenant) SuspendOperation(ctx context.Context, key Key) error {
	return bulk.SetSuspended(idempotency.For(ctx, "operation.suspend", key), t.runner(), t.name, int64(key), true)
}

// ResumeOperation lets a suspended operation go on. One in another state gives [ErrConflict].
func (t *Tenant) ResumeOperation(ctx context.Context, key Key) error {
	return bulk.SetSuspended(idempotency.For(ctx, "operation.resume", key), t.runner(), t.name, int64(key), false)
}
