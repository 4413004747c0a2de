package bulk

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/engine/interpreter"
	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

// deleted stands for the state of a member that has no record any more.
const deleted = "deleted"

func newestFirst() []store.Sort { return store.Desc("arrival", "key") }

// scope selects the instances of an operation that was made at a given arrival. An
// instance that it names is in it whatever the filter says, so that it gets a reason.
func scope(r *step.Runner, tenant string, req Request, arrival int64) *list.Filter {
	f := instances.Select(r, tenant, req.Filter).When(req.Action == ActionErase, store.Set("ended"))
	if req.Keys != nil {
		f.Where = []store.Cond{store.Tenant(tenant), store.In("key", req.Keys...)}
	}
	return f.When(true, store.Lt("arrival", arrival))
}

// fixScope sets a new operation's Total and Request, and stores its members. So an
// instance that enters the filter later is left alone, and one that leaves it gets a
// reason. If a filter selects more than maxMembers, the operation follows the filter instead.
func fixScope(s *step.Step, op *Operation, req Request) (err error) {
	f := scope(s.Runner, s.Tenant, req, op.Arrival)
	if f.Err != nil {
		return f.Err
	}
	var found []*step.Record
	switch {
	case req.Keys != nil:
		found, err = findNamed(s, op, req)
	case req.follows:
		op.Total = req.matches.total
	case req.matches != nil:
		found, err = req.matches.selected(s, op, f)
	default:
		found, err = findSelected(s, op, f)
	}
	switch {
	case err != nil:
		return err
	case req.IfAtMost != nil && op.Total > *req.IfAtMost:
		return fault.New(fault.PreconditionFailed, "the operation would reach %d instances, and at most %d were expected", op.Total, *req.IfAtMost)
	}
	// Every piece rewrites the request, so the keys are kept with the members alone.
	req.Named = req.Keys != nil
	if req.Named || !req.follows && (op.Total <= maxMembers || found != nil) {
		req.Keys = []int64{}
	}
	if op.Request, err = json.Marshal(req); err != nil {
		return err
	}
	return storeMembers(s, op, found)
}

// findSelected returns the instances that a filter selects, or none if they are too many.
func findSelected(s *step.Step, op *Operation, f *list.Filter) (found []*step.Record, err error) {
	op.Total, err = step.Records.Count(s.Ctx, s.Batch, store.Query{Where: f.Where})
	if err != nil || op.Total > maxMembers {
		return nil, err
	}
	found, err = step.Records.Find(s.Ctx, s.Batch, store.Query{Where: f.Where, Order: newestFirst(), Omit: step.LargeColumns()})
	op.Total = int64(len(found))
	return found, err
}

// findNamed returns the instances that a request names, and skips the keys that name none.
func findNamed(s *step.Step, op *Operation, req Request) (found []*step.Record, err error) {
	named := slices.Compact(slices.Sorted(slices.Values(req.Keys)))
	op.Total = int64(len(named))
	exists := make(map[int64]bool, len(named))
	for keys := range slices.Chunk(named, membersPerRecord) {
		some, err := step.Records.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.In("key", keys...)}, Omit: step.LargeColumns()})
		if err != nil {
			return nil, err
		}
		for _, rec := range some {
			found, exists[rec.Key] = append(found, rec), true
		}
	}
	slices.SortFunc(found, func(a, b *step.Record) int {
		return cmp.Or(cmp.Compare(b.Arrival, a.Arrival), cmp.Compare(b.Key, a.Key))
	})
	var skips []Failure
	for _, key := range named {
		if !exists[key] && len(skips) < maxSkips {
			skips = append(skips, skipError{fault.NotFound, "there is no such instance"}.of(key))
		}
	}
	op.Failures, err = json.Marshal(skips)
	return found, err
}

// piece is the instances whose turn has come.
type piece struct {
	records []*step.Record
	// cursors has the operation's cursor after each record, and next is empty after the last of all.
	cursors []string
	next    string
}

// nextPiece reads up to size instances at the operation's cursor. For members, it sets
// req.Keys to them and to the members that have called them.
func nextPiece(s *step.Step, op *Operation, req *Request, size int) (p piece, err error) {
	if op.Members == 0 && req.matches != nil {
		return req.matches.nextPiece(s, req, size)
	}
	if op.Members == 0 {
		req.Named = req.Keys != nil
		query := store.Query{Where: scope(s.Runner, s.Tenant, *req, op.Arrival).Where, Order: newestFirst(), Omit: step.LargeColumns()}
		p.records, p.next, err = step.Records.Page(s.Ctx, s.Batch, query, size, op.Cursor)
		for _, rec := range p.records {
			p.cursors = append(p.cursors, step.Records.Cursor(query.Order, rec))
		}
		return p, err
	}
	position, err := strconv.ParseInt(cmp.Or(op.Cursor, "0"), 10, 64)
	if err != nil {
		return p, fmt.Errorf("the place of operation %d cannot be read: %w", op.Key, err)
	}
	members, err := readMembers(s, op, position, size)
	if err != nil {
		return p, err
	}
	keys := make([]int64, len(members))
	for i, m := range members {
		keys[i], req.Keys = m.Key, append(req.Keys, m.Key, m.Root)
	}
	p.records, err = recordsOf(s, keys)
	for range keys {
		position++
		p.cursors = append(p.cursors, strconv.FormatInt(position, 10))
	}
	if position < op.Members {
		p.next = p.cursors[len(keys)-1]
	}
	return p, err
}

// recordsOf returns a record for each key, in their order.
func recordsOf(s *step.Step, keys []int64) (records []*step.Record, err error) {
	found, err := step.Records.Find(s.Ctx, s.Batch, store.Query{Where: []store.Cond{store.Tenant(s.Tenant), store.In("key", keys...)}, Omit: step.LargeColumns()})
	for _, key := range keys {
		rec := &step.Record{Key: key, State: deleted}
		if i := slices.IndexFunc(found, func(rec *step.Record) bool { return rec.Key == key }); i >= 0 {
			rec = found[i]
		}
		records = append(records, rec)
	}
	return records, err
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

// checkNamed skips a member or a named instance that the filter does not select.
func checkNamed(s *step.Step, req Request, chosen *step.Record) error {
	switch {
	case req.Keys == nil:
		return nil
	case chosen.State == step.Active && req.Action == ActionErase:
		return skipError{fault.Conflict, "it is active"}
	case chosen.State == deleted || chosen.State != step.Active && req.Action != ActionErase:
		return skipEnded(chosen)
	case req.Action == ActionRetry && chosen.Incidents == 0:
		return skipError{fault.PreconditionFailed, "it has no incident"}
	}
	rec, err := matching(s, req.Filter, chosen.Key)
	switch {
	case err != nil:
		return err
	case rec == nil:
		return skipError{fault.PreconditionFailed, mismatch(req.Filter, chosen)}
	case rec.Rev != chosen.Rev:
		return interpreter.ErrStale
	}
	return nil
}

// mismatch says why a filter does not select an instance.
func mismatch(by instances.Filter, rec *step.Record) string {
	var waiting map[string]int
	_ = json.Unmarshal([]byte(rec.Waiting), &waiting) // if it cannot be read, the filter finds no element either
	switch {
	case by.Process != "" && rec.Process != by.Process:
		return fmt.Sprintf("it was on process %q when its turn came", rec.Process)
	case by.Version != 0 && rec.Version != by.Version:
		return fmt.Sprintf("it was on version %d when its turn came", rec.Version)
	case by.Element != "" && waiting[by.Element] == 0:
		return fmt.Sprintf("it was not waiting at %q when its turn came", by.Element)
	case by.WithIncidents && rec.Incidents == 0:
		return "it had no incident when its turn came"
	case by.Suspended && rec.Suspended == 0:
		return "it was not suspended when its turn came"
	}
	return "it does not match the filter"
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
	case !req.Named:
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
