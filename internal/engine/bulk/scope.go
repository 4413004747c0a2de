package bulk

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// scope selects the instances of an operation that was made at a given arrival. An
// instance that it names is in it whatever the filter says, so that it gets a reason.
func scope(r *step.Runner, tenant string, req Request, arrival int64) *list.Filter {
	f := instances.Select(r, tenant, req.Filter)
	if req.Keys != nil {
		f.Where = []store.Cond{store.Tenant(tenant), store.In("key", req.Keys...)}
	}
	return f.When(true, store.Lt("arrival", arrival))
}

// countScope sets a new operation's Total, and skips the keys that name no instance.
func countScope(s *step.Step, op *Operation, req Request) (err error) {
	f := scope(s.Runner, s.Tenant, req, op.Arrival)
	switch {
	case f.Err != nil:
		return f.Err
	case req.Keys == nil:
		op.Total, err = step.Records.Count(s.Ctx, s.Batch, store.Query{Where: f.Where})
	default:
		named := slices.Compact(slices.Sorted(slices.Values(req.Keys)))
		op.Total = int64(len(named))
		op.Failures, err = skipMissing(s, f, named)
	}
	if err == nil && req.IfAtMost != nil && op.Total > *req.IfAtMost {
		return fault.New(fault.PreconditionFailed, "the operation would reach %d instances, and at most %d were expected", op.Total, *req.IfAtMost)
	}
	return err
}

func skipMissing(s *step.Step, f *list.Filter, named []int64) ([]byte, error) {
	found, err := step.Records.Find(s.Ctx, s.Batch, store.Query{Where: f.Where, Omit: step.LargeColumns(), Limit: maxNamed})
	if err != nil {
		return nil, err
	}
	var skips []Failure
	for _, key := range named {
		if !slices.ContainsFunc(found, func(rec *step.Record) bool { return rec.Key == key }) {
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

func (e skipError) of(instance int64) Failure {
	return Failure{Instance: instance, Code: string(e.code), Message: e.reason, Skipped: true}
}

func skipEnded(rec *step.Record) error {
	return skipError{fault.NotFound, "it was " + rec.State + " before its turn"}
}

// matching returns an instance's record if the filter selects it, and else nil.
func matching(s *step.Step, by instances.Filter, key int64) (*step.Record, error) {
	return step.Records.First(s.Ctx, s.Batch, store.Query{Where: instances.Select(s.Runner, s.Tenant, by).Number("key", key).Where, Omit: step.LargeColumns()})
}

// checkNamed skips an instance that the operation names, and its filter does not select.
func checkNamed(s *step.Step, req Request, chosen *step.Record) error {
	switch {
	case req.Keys == nil:
		return nil
	case chosen.State != step.Active:
		return skipEnded(chosen)
	case req.Action == ActionRetry && chosen.Incidents == 0:
		return skipError{fault.PreconditionFailed, "it has no incident"}
	}
	rec, err := matching(s, req.Filter, chosen.Key)
	switch {
	case err != nil:
		return err
	case rec == nil:
		return skipError{fault.PreconditionFailed, "it did not match the filter when its turn came"}
	case rec.Rev != chosen.Rev:
		return interpreter.ErrStale
	}
	return nil
}

// skipCalled skips the cancellation of a called instance. If the operation names
// it and leaves its root alone, it is tried, and so fails.
func skipCalled(s *step.Step, req Request, in *step.Record) error {
	root, err := matching(s, req.Filter, in.Root)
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
func (o *Operation) Reasons() (failures, skips []Failure) {
	var all []Failure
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
