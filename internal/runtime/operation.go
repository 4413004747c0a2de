package runtime

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// The actions of an operation, and its states besides Completed and Canceled.
const (
	ActionCancel  = "cancel"
	ActionRetry   = "retry"
	ActionMigrate = "migrate"
	Running       = "running"
)

const (
	operationTopic = "operations"
	// operationPiece is how many instances one commit of an operation changes.
	operationPiece = 32
	// maxFailures is how many of an operation's failures are kept with their reasons.
	maxFailures = 100
	// maxNamed is how many instances an operation may name. As many reasons for a skip are kept.
	maxNamed = 1000
)

// Operation does one thing to many instances. Its progress commits with the
// changes that it counts, so after a crash any node goes on exactly where it was.
type Operation struct {
	store.Meta
	Key     int64  `store:"key,key"`
	Action  string `store:"action"`
	State   string `store:"state"`
	Arrival int64  `store:"arrival"`
	Created int64  `store:"created"`
	// Due is when its latest piece was done, or 0 once it has ended. Operations
	// take turns by it.
	Due   int64 `store:"due"`
	Ended int64 `store:"ended"`
	// Total is how many instances matched at its creation.
	Total  int64 `store:"total"`
	Done   int64 `store:"done"`
	Failed int64 `store:"failed"`
	// Cursor is its place in the list of instances, which runs from new to old.
	Cursor   string `store:"place"`
	Request  []byte `store:"request"`
	Failures []byte `store:"failures"`
}

var operations = store.Declare[Operation]("operations", store.On("tenant", "arrival"), store.On("due").Where("due"))

// OperationRequest says what to do, and to which active instances.
type OperationRequest struct {
	Action string         `json:"action"`
	Filter InstanceFilter `json:"filter"`
	// Keys, if set, narrows the filter to these instances.
	Keys      []int64   `json:"keys"`
	Migration Migration `json:"migration,omitzero"`
	// IfAtMost, if set, refuses an operation whose Total would be greater.
	IfAtMost *int64 `json:"-"`
}

// OperationFailure says why one instance was left as it was.
type OperationFailure struct {
	Instance int64  `json:"instance"`
	Code     string `json:"code"`
	Message  string `json:"message"`
	// Skipped means that the action was not tried.
	Skipped bool `json:"skipped,omitempty"`
}

// StartOperation stores an operation, which then runs in the background, also
// during a pause. Instances that start later are not part of it.
func (r *Runtime) StartOperation(ctx context.Context, tenant string, req OperationRequest) (*Operation, error) {
	if err := r.prepare(ctx, tenant, &req); err != nil {
		return nil, err
	}
	request, err := json.Marshal(req)
	if err != nil {
		return nil, err
	}
	return call(ctx, r, tenant, 0, func(s *step) (*Operation, error) {
		op := &Operation{Meta: s.meta(), Action: req.Action, State: Running, Created: s.now.UnixMilli(), Due: s.now.UnixMilli(), Request: request}
		// The newest instance sets the bound, since the node that started it may have a clock that is ahead.
		newest, err := instances.First(ctx, s.b, store.Query{Where: []store.Cond{store.Tenant(tenant)}, Order: store.Desc("arrival"), Omit: blobs()})
		if op.Arrival = s.arrival(s.now); newest != nil {
			op.Arrival = max(op.Arrival, newest.Arrival+1)
		}
		if err == nil {
			err = s.countScope(op, req)
		}
		if err == nil {
			op.Key, err = s.conn.Keys(ctx, 1)
		}
		if err != nil {
			return nil, err
		}
		operations.InsertFresh(s.b, op)
		s.b.Notify(operationTopic)
		return op, nil
	})
}

// prepare checks a request, and narrows it to the instances that its action fits.
func (r *Runtime) prepare(ctx context.Context, tenant string, req *OperationRequest) error {
	switch err := r.Limits.RunningTenant(tenant); {
	case err != nil:
		return err
	case req.Filter.State != "" && req.Filter.State != Active:
		return fault.New(fault.InvalidRequest, "an operation changes active instances only, and the filter asks for %s ones", req.Filter.State)
	case len(req.Keys) > maxNamed:
		return fault.New(fault.LimitExceeded, "the operation names %d instances, and the limit is %d; use a filter", len(req.Keys), maxNamed)
	case req.Migration.If.Definition != 0 || req.Migration.If.Tokens != nil:
		return fault.New(fault.InvalidRequest, "a migration's precondition is for one instance; give an operation a filter instead")
	}
	switch req.Filter.State = Active; req.Action {
	case ActionCancel:
	case ActionRetry:
		req.Filter.WithIncidents = true
	case ActionMigrate:
		if req.Filter.Process == "" {
			return fault.New(fault.InvalidRequest, "a migration's filter must name the process")
		}
		// The target is fixed now, so that a later deployment does not split the instances.
		target, err := r.defs.Lookup(ctx, tenant, req.Migration.target(req.Filter.Process))
		if err != nil {
			return err
		}
		req.Migration.Definition = target.Key
	default:
		return fault.New(fault.InvalidRequest, "the action %q is unknown; it is cancel, retry or migrate", req.Action)
	}
	return nil
}

// Operation returns one operation.
func (r *Runtime) Operation(ctx context.Context, tenant string, key int64) (*Operation, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	op, err := operations.Get(ctx, r.conn, tenant, key)
	if op == nil {
		return nil, orNotFound(err, "operation", key)
	}
	return op, nil
}

// Operations lists operations, newest first.
func (r *Runtime) Operations(ctx context.Context, tenant string, p Paging) ([]*Operation, string, error) {
	return page(ctx, r.filter(tenant), operations, store.Desc("arrival", "key"), p)
}

// StopOperation ends an operation where it is. What it has done stays done.
func (r *Runtime) StopOperation(ctx context.Context, tenant string, key int64) error {
	if _, err := r.Operation(ctx, tenant, key); err != nil {
		return err
	}
	_, err := call(ctx, r, tenant, key, func(s *step) (struct{}, error) {
		return struct{}{}, rewrite(s, operations, key, func(op *Operation) {
			if op.State == Running {
				op.State, op.Due, op.Ended = Canceled, 0, s.now.UnixMilli()
			}
		})
	})
	return err
}

// watchOperations advances operations until the node drains.
func (r *Runtime) watchOperations() {
	woken, stop := r.DB.Watch(operationTopic)
	defer stop()
	for r.draining.Err() == nil {
		moved, err := r.advanceOperations(r.life)
		if err != nil && r.life.Err() == nil {
			r.Logger.Warn("an operation could not go on, and will be tried again", "error", err)
		}
		if !moved {
			r.doze(r.life, woken, sweepInterval)
		}
	}
}

// advanceOperations does one piece of each of the operations that have waited longest.
func (r *Runtime) advanceOperations(ctx context.Context) (moved bool, err error) {
	running, err := operations.Find(ctx, r.conn, store.Query{AllTenants: true, Where: []store.Cond{store.Set("due")}, Order: store.Asc("due"), Limit: 16})
	for _, op := range running {
		failed := r.advanceOperation(ctx, op)
		moved, err = moved || failed == nil, cmp.Or(err, failed)
	}
	return moved, err
}

// advanceOperation does one piece. What follows from an action can fail too, as
// when a child cannot be read. That spoils the step, so a second one passes the instance over.
func (r *Runtime) advanceOperation(ctx context.Context, op *Operation) error {
	var culprit OperationFailure
	try := func(skip OperationFailure) error {
		return r.submit(ctx, op.Tenant, op.Key, func(s *step) error {
			culprit = OperationFailure{}
			return broken(s.advance(op.Key, skip, &culprit))
		})
	}
	err := try(OperationFailure{})
	if err != nil && culprit.Instance != 0 {
		err = try(culprit)
	}
	return err
}

// isInstanceTrouble tells what is wrong with one instance from what is wrong with the step.
func isInstanceTrouble(err error) bool { return isRefusal(err) || errors.Is(err, exec.ErrCorrupt) }

func failureOf(instance int64, err error) OperationFailure {
	return OperationFailure{Instance: instance, Code: string(fault.CodeOf(err)), Message: storable(err.Error())}
}

// advance counts skip as failed, and ends the piece there. If an instance spoils
// the step, it sets culprit.
func (s *step) advance(key int64, skip OperationFailure, culprit *OperationFailure) error {
	op, err := operations.Get(s.ctx, s.b, s.tenant, key)
	if op == nil || op.State != Running {
		return err
	}
	var req OperationRequest
	if err := json.Unmarshal(op.Request, &req); err != nil {
		return fmt.Errorf("operation %d cannot be read: %w", key, err)
	}
	order := store.Desc("arrival", "key")
	query := store.Query{Where: s.scope(s.tenant, req, op.Arrival).where, Order: order, Omit: blobs()}
	piece, next, err := instances.Page(s.ctx, s.b, query, max(1, operationPiece>>min(s.retries, 8)), op.Cursor)
	if err != nil {
		return err
	}
	failures, skips := op.Reasons()
	fail := func(f OperationFailure) {
		op.Failed++
		if len(failures) < maxFailures {
			failures = append(failures, f)
		}
	}
	for i, rec := range piece {
		if i > 0 && (s.budget <= 0 || piece[i-1].Key == skip.Instance) {
			next = op.Cursor
			break
		}
		if op.Cursor = instances.Cursor(order, rec); rec.Key == skip.Instance {
			fail(skip)
			continue
		}
		err := s.act(req, rec)
		skipped, isSkipped := errors.AsType[skipError](err)
		switch {
		case err == nil:
			op.Done++
		case isSkipped:
			if len(skips) < maxNamed {
				skips = append(skips, skipped.of(rec.Key))
			}
		case isInstanceTrouble(err):
			fail(failureOf(rec.Key, err))
		default:
			return err
		}
		if err := s.settle(); err != nil {
			if isInstanceTrouble(err) {
				*culprit = failureOf(rec.Key, err)
			}
			return err
		}
	}
	if op.Due = s.now.UnixMilli(); next == "" {
		op.State, op.Due, op.Ended = Completed, 0, s.now.UnixMilli()
	}
	op.Failures, err = json.Marshal(slices.Concat(failures, skips))
	operations.Replace(s.b, op)
	return err
}

// act does an operation's action to one instance. A refusal changes nothing.
func (s *step) act(req OperationRequest, chosen *Instance) error {
	if err := s.checkNamed(req, chosen); err != nil {
		return err
	}
	if req.Action == ActionCancel && chosen.Parent != 0 {
		if err := s.skipCalled(req, chosen); err != nil {
			return err
		}
	}
	in, err := s.load(chosen.Key)
	if err != nil {
		return err
	}
	// The filter held for one revision, and the commit must be guarded by that one.
	if in.doubtful = true; in.Rev != chosen.Rev {
		return exec.ErrStale
	}
	if in.State != Active { // an earlier instance of this piece has ended it
		return skipEnded(in.Instance)
	}
	switch req.Action {
	case ActionCancel:
		return s.cancelRoot(in)
	case ActionMigrate:
		// A mapping is from the old ids, unless the filter asks for the target's own instances.
		if in.Definition == req.Migration.Definition && req.Filter.Version == 0 {
			return nil
		}
		return s.migrate(in, req.Migration)
	}
	waits, err := in.state.Waits(s.envOf(in))
	waits = slices.DeleteFunc(waits, func(w exec.Wait) bool {
		return w.Kind != exec.WaitIncident || req.Filter.Element != "" && req.Filter.Element != w.Element.ID
	})
	if err == nil && len(waits) == 0 {
		return skipError{fault.PreconditionFailed, fmt.Sprintf("it has no incident at %q", req.Filter.Element)}
	}
	for _, w := range waits {
		if err == nil {
			if err = s.resolve(in, w); errors.Is(err, fault.NotFound) {
				err = nil // its scope is being ended, slice by slice
			}
			err = broken(err)
		}
	}
	return err
}

// bulkKinds lists the package's records.
func bulkKinds() []*store.Kind { return []*store.Kind{operations.Kind} }

// purgeOperations deletes some operations that ended before a time, and reports whether there may be more.
func purgeOperations(ctx context.Context, r *Runtime, before int64) (bool, error) {
	return operations.Purge(ctx, r.conn, store.Set("ended"), store.Lt("ended", before))
}
