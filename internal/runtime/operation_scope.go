package runtime

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/exec"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// scope selects the instances of an operation that was made at a given arrival. An
// instance that it names is in it whatever the filter says, so that it gets a reason.
func (r *Runtime) scope(tenant string, req OperationRequest, arrival int64) *filter {
	f := r.instanceFilter(tenant, req.Filter)
	if req.Keys != nil {
		f.where = []store.Cond{store.Tenant(tenant), store.In("key", req.Keys...)}
	}
	return f.when(true, store.Lt("arrival", arrival))
}

// countScope sets a new operation's Total, and skips the keys that name no instance.
func (s *step) countScope(op *Operation, req OperationRequest) (err error) {
	f := s.scope(s.tenant, req, op.Arrival)
	switch {
	case f.err != nil:
		return f.err
	case req.Keys == nil:
		op.Total, err = instances.Count(s.ctx, s.b, store.Query{Where: f.where})
	default:
		named := slices.Compact(slices.Sorted(slices.Values(req.Keys)))
		op.Total = int64(len(named))
		op.Failures, err = s.skipMissing(f, named)
	}
	if err == nil && req.IfAtMost != nil && op.Total > *req.IfAtMost {
		return fault.New(fault.PreconditionFailed, "the operation would reach %d instances, and at most %d were expected", op.Total, *req.IfAtMost)
	}
	return err
}

func (s *step) skipMissing(f *filter, named []int64) ([]byte, error) {
	found, err := instances.Find(s.ctx, s.b, store.Query{Where: f.where, Omit: blobs(), Limit: maxNamed})
	if err != nil {
		return nil, err
	}
	var skips []OperationFailure
	for _, key := range named {
		if !slices.ContainsFunc(found, func(rec *Instance) bool { return rec.Key == key }) {
			skips = append(skips, skipError{fault.NotFound, "there is no such instance"}.of(key))
		}
	}
	return json.Marshal(skips)
}

// skipError says why an operation does not try its action on an instance.
type skipError struct {
	code   fault.Code
	reason string
}

func (e skipError) Error() string { return e.reason }

func (e skipError) of(instance int64) OperationFailure {
	return OperationFailure{Instance: instance, Code: string(e.code), Message: e.reason, Skipped: true}
}

func skipEnded(rec *Instance) error {
	return skipError{fault.NotFound, "it was " + rec.State + " before its turn"}
}

// matching returns an instance's record if the filter selects it, and else nil.
func (s *step) matching(by InstanceFilter, key int64) (*Instance, error) {
	return instances.First(s.ctx, s.b, store.Query{Where: s.instanceFilter(s.tenant, by).number("key", key).where, Omit: blobs()})
}

// checkNamed skips an instance that the operation names, and its filter does not select.
func (s *step) checkNamed(req OperationRequest, chosen *Instance) error {
	switch {
	case req.Keys == nil:
		return nil
	case chosen.State != Active:
		return skipEnded(chosen)
	case req.Action == ActionRetry && chosen.Incidents == 0:
		return skipError{fault.PreconditionFailed, "it has no incident"}
	}
	rec, err := s.matching(req.Filter, chosen.Key)
	switch {
	case err != nil:
		return err
	case rec == nil:
		return skipError{fault.PreconditionFailed, "it did not match the filter when its turn came"}
	case rec.Rev != chosen.Rev:
		return exec.ErrStale
	}
	return nil
}

// skipCalled skips the cancellation of a called instance. If the operation names
// it and leaves its root alone, it is tried, and so fails.
func (s *step) skipCalled(req OperationRequest, in *Instance) error {
	root, err := s.matching(req.Filter, in.Root)
	switch {
	case err != nil:
		return err
	case root != nil && (req.Keys == nil || slices.Contains(req.Keys, in.Root)):
		return skipError{fault.InvalidRequest, fmt.Sprintf("it ends with instance %d, which is part of this operation", in.Root)}
	case req.Keys == nil:
		return skipError{fault.InvalidRequest, fmt.Sprintf("it was called by another; cancel instance %d, which started it all", in.Root)}
	}
	return nil
}

// Reasons returns the first of the operation's failures, and of its skips.
func (o *Operation) Reasons() (failures, skips []OperationFailure) {
	var all []OperationFailure
	_ = json.Unmarshal(o.Failures, &all) // none are stored as nothing
	for _, reason := range all {
		if reason.Skipped {
			skips = append(skips, reason)
		} else {
			failures = append(failures, reason)
		}
	}
	return failures, skips
}
