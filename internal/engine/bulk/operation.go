// Package bulk applies one of an operator's commands to many instances, piece by piece.
package bulk

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/control"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/service/audit"
	"github.com/mortise-engine/mortise/internal/store"
)

// The actions of an operation, and its states besides Completed and Canceled.
const (
	ActionCancel  = "cancel"
	ActionRetry   = "retry"
	ActionMigrate = "migrate"
	ActionErase   = "erase"
	ActionModify  = "modify"
	Running       = "running"
	Suspended     = "suspended"
)

const (
	operationTopic = "operations"
	// operationPiece is how many instances one commit of an operation changes.
	operationPiece = 32
	// maxFailures is how many of an operation's failures are kept with their reasons.
	maxFailures = 100
	// maxSkips is how many reasons for a skip are kept.
	maxSkips = 1000
	// MaxMoves is how many moves one request may have.
	MaxMoves = 100
)

// Operation does one thing to many instances. Its progress commits with the
// changes that it counts, so after a crash any node goes on exactly where it was.
type Operation struct {
	store.Meta
	Key     int64  `store:"key,key,partition"`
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
	// Members is how many instances were fixed at its creation. With none, it goes
	// through those that its Request selects.
	Members int64 `store:"members"`
	// Cursor is its place among the members or in that list, which both run from new to old.
	Cursor string `store:"place"`
	// Request may quote users' values. So it is dropped at the end, and left out of the record of an idempotency key.
	Request  []byte `store:"request" json:"-"`
	Failures []byte `store:"failures"`
	// Itemized keeps the members after the end, each with its outcome. See [EachItem].
	Itemized bool `store:"itemized"`
	Retry
	Starter
}

var operations = store.Declare[Operation]("operations", store.On("tenant", "arrival"), store.On("due", "partition").Where("due"))

// Request says what to do, and to which instances: ended ones for ActionErase, and else active ones.
type Request struct {
	Action string           `json:"action"`
	Filter instances.Filter `json:"filter"`
	// Where, if set, narrows the filter by a query, as package search reads one.
	Where json.RawMessage `json:"where,omitempty"`
	// Keys, if set, narrows the filter to these instances.
	Keys      []int64           `json:"keys"`
	Migration control.Migration `json:"migration,omitzero"`
	// Moves are what ActionModify does.
	Moves []control.Move `json:"moves,omitempty"`
	// Itemized is as in [Operation].
	Itemized bool `json:"-"`
	// Compensate has a cancellation run each instance's compensation first.
	Compensate bool `json:"compensate,omitempty"`
	// Named says that the caller gave Keys, also once they are stored as members.
	Named bool `json:"named,omitempty"`
	// All allows a request that selects every instance.
	All bool `json:"-"`
	// IfAtMost, if set, refuses an operation whose Total would be greater.
	IfAtMost *int64 `json:"-"`

	// matches is set for a step that needs to know what Where selects.
	matches *matches
	// follows says, at the start, that it selects too many for members.
	follows bool
}

// Failure says why one instance was left as it was.
type Failure struct {
	Instance int64  `json:"instance"`
	Code     string `json:"code"`
	Message  string `json:"message"`
	// Skipped means that the action was not tried.
	Skipped bool `json:"skipped,omitempty"`
}

// Start stores an operation, which then runs in the background, also
// during a pause. Instances that start later are not part of it.
func Start(ctx context.Context, r *step.Runner, x *search.Index, tenant string, req Request) (_ *Operation, err error) {
	if err := prepare(ctx, r, tenant, &req); err != nil {
		return nil, err
	}
	if req.matches, err = searchAll(ctx, r, x, tenant, &req); err != nil {
		return nil, err
	}
	return step.Request(ctx, r, tenant, 0, func(s *step.Step) (*Operation, error) {
		op := &Operation{Meta: s.Meta(), Action: req.Action, State: Running, Created: s.Now.UnixMilli(), Due: s.Now.UnixMilli()}
		op.Itemized = req.Itemized
		op.Starter = Starter{Actor: s.Author.Actor, Audited: audit.From(ctx).Actor}
		// The newest instance sets the bound, since the node that started it may have a clock that is ahead.
		newest, err := step.Records.First(ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(tenant)}, Order: store.Desc("arrival"), Omit: step.LargeColumns()})
		op.Arrival = s.Arrival(s.Now)
		if newest != nil {
			op.Arrival = max(op.Arrival, newest.Arrival+1)
		}
		if err == nil {
			op.Key, err = s.Conn.Keys(ctx, 1)
		}
		if err == nil {
			err = fixScope(s, op, req)
		}
		if err != nil {
			return nil, err
		}
		operations.InsertFresh(s.Batch, op)
		s.Batch.Notify(operationTopic)
		return op, nil
	})
}

// prepare checks a request, and narrows it to the instances that its action fits.
func prepare(ctx context.Context, r *step.Runner, tenant string, req *Request) error {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return err
	}
	switch {
	case req.Action == ActionErase && req.Filter.State == step.Active:
		return fault.New(fault.InvalidRequest, "only ended instances can be erased, and the filter asks for active ones")
	case req.Action != ActionErase && req.Filter.State != "" && req.Filter.State != step.Active:
		return fault.New(fault.InvalidRequest, "an operation changes active instances only, and the filter asks for %s ones", req.Filter.State)
	case req.Compensate && req.Action != ActionCancel:
		return fault.New(fault.InvalidRequest, "only the action cancel can compensate, and this one is %q", req.Action)
	case len(req.Moves) > 0 && req.Action != ActionModify:
		return fault.New(fault.InvalidRequest, "only the action modify moves tokens, and this one is %q", req.Action)
	case len(req.Keys) > maxMembers:
		return fault.New(fault.LimitExceeded, "the operation names %d instances, and the limit is %d; use a filter", len(req.Keys), maxMembers)
	case req.Migration.If.Definition != 0 || req.Migration.If.Tokens != nil:
		return fault.New(fault.InvalidRequest, "a migration's precondition is for one instance; give an operation a filter instead")
	}
	if req.Action != ActionErase {
		req.Filter.State = step.Active
	}
	switch req.Action {
	case ActionCancel, ActionErase, ActionRetry:
	case ActionModify:
		if len(req.Moves) == 0 || len(req.Moves) > MaxMoves {
			return fault.New(fault.InvalidRequest, "the action modify needs 1 to %d moves, each from one element to another", MaxMoves)
		}
		if i := slices.IndexFunc(req.Moves, func(m control.Move) bool { return m.From == "" || m.To == "" }); i >= 0 {
			return fault.New(fault.InvalidRequest, `moves[%d] needs both "from" and "to"`, i)
		}
	case ActionMigrate:
		if req.Filter.Process == "" && !req.Itemized {
			return fault.New(fault.InvalidRequest, "a migration's filter must name the process")
		}
		// The target is fixed now, so that a later deployment does not split the instances.
		target, err := r.Defs.Lookup(ctx, tenant, req.Migration.Target(req.Filter.Process))
		if err != nil {
			return err
		}
		req.Migration.Definition = target.Key
	default:
		return fault.New(fault.InvalidRequest, "the action %q is unknown; it is cancel, retry, migrate, modify or erase", req.Action)
	}
	if err := refuseEmptyFilter(r, req); err != nil {
		return err
	}
	if req.Action == ActionRetry {
		req.Filter.WithIncidents = true
	}
	return refuseUnknownNames(ctx, r, tenant, req)
}

// Get returns one operation.
func Get(ctx context.Context, r *step.Runner, tenant string, key int64) (*Operation, error) {
	if err := r.Limits.RunningTenant(tenant); err != nil {
		return nil, err
	}
	op, err := operations.Get(ctx, r.Conn, tenant, key)
	if op == nil {
		return nil, step.OrNotFound(err, "operation", key)
	}
	return op, nil
}

// List lists operations, newest first.
func List(ctx context.Context, r *step.Runner, tenant string, p list.Paging) ([]*Operation, string, error) {
	return list.Page(ctx, list.InTenant(r, tenant), operations, store.Desc("arrival", "key"), p)
}

// Stop ends an operation where it is. What it has done stays done.
func Stop(ctx context.Context, r *step.Runner, tenant string, key int64) error {
	if _, err := Get(ctx, r, tenant, key); err != nil {
		return err
	}
	_, err := step.Request(ctx, r, tenant, key, func(s *step.Step) (struct{}, error) {
		return struct{}{}, step.Rewrite(s, operations, key, func(op *Operation) {
			if op.State == Running || op.State == Suspended {
				end(s, op, step.Canceled)
			}
		})
	})
	return err
}

// Kinds lists the package's records.
func Kinds() []*store.Kind { return []*store.Kind{operations.Kind, memberRecords.Kind} }

// Purge deletes some operations that ended before a time, and reports whether there may be more.
func Purge(ctx context.Context, r *step.Runner, share store.Share, before int64, whose store.Cond) (bool, error) {
	if before == 0 {
		return false, nil
	}
	old := []store.Cond{share.Cond(), whose, store.Set("ended"), store.Lt("ended", before)}
	if found, err := purgeItemized(ctx, r, old); found || err != nil {
		return found, err
	}
	return operations.Purge(ctx, r.Conn, old...)
}
