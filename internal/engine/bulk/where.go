package bulk

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/mortise-engine/mortise/internal/engine/list"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
)

// matches is what a search has found for a request's Where. A step cannot search, so that
// happens just before it: for all instances at the start, and again for each piece.
type matches struct {
	// keys are newest first. At the start they are nil if there are more than maxMembers.
	keys  []int64
	total int64
	// seen has the revision at which each matched. With lenient, a later one will do.
	seen    map[int64]int64
	lenient bool
	// at is the operation's cursor for which they were found. Page is set if it has no members.
	at   string
	page search.Found
}

// strictTries is how often a piece is searched again because one of its instances has changed. After
// that the last answer holds, or an instance that never stands still could not be canceled.
const strictTries = 3

var errChanged = errors.New("an instance has changed since the search")

// filter returns the request's Where, narrowed by most of its Filter. The steps test all of that.
func (req *Request) filter(l limits.Limits) (search.Filter, error) {
	by, tests := req.Filter, []any{}
	test := func(wanted bool, field, name string, operand any) {
		if wanted {
			tests = append(tests, map[string]any{"field": field, name: operand})
		}
	}
	test(by.Process != "", "process", "equals", by.Process)
	test(by.State != "", "state", "equals", by.State)
	test(req.Action == ActionErase, "state", "in", []string{step.Completed, step.Canceled})
	test(by.BusinessID != "", "businessId", "equals", by.BusinessID)
	test(by.Version != 0, "version", "equals", by.Version)
	test(by.Parent != 0, "parent", "equals", by.Parent)
	test(by.Roots, "parent", "exists", false)
	test(by.WithIncidents, "incidents", "exists", true)
	test(by.Suspended, "suspended", "equals", true)
	test(!by.StartedAfter.IsZero(), "started", "range", map[string]time.Time{"gte": by.StartedAfter.Truncate(time.Millisecond)})
	test(!by.StartedBefore.IsZero(), "started", "range", map[string]time.Time{"lt": by.StartedBefore})
	text, err := json.Marshal(map[string]any{"and": tests})
	if err != nil {
		return search.Filter{}, fault.New(fault.InvalidRequest, "the filter cannot be written as JSON: %w", err)
	}
	own, err1 := search.ParseFilter(req.Where, l)
	narrow, err2 := search.ParseFilter(text, limits.Limits{}.OrDefault())
	return own.Both(narrow), cmp.Or(err1, err2)
}

// searchAll finds the instances of a new operation. Those that it names are its members in any case.
func searchAll(ctx context.Context, r *step.Runner, x *search.Index, tenant string, req *Request) (*matches, error) {
	if req.Where == nil {
		return nil, nil
	}
	if r.Conn.Lent() {
		return nil, fault.New(fault.InvalidRequest, "an operation with a query sees only what has been committed, and cannot be part of your transaction")
	}
	f, err := req.filter(r.Limits)
	if err != nil || req.Keys != nil {
		return nil, err
	}
	m := &matches{}
	return m, x.Search(ctx, tenant, func(ctx context.Context) (err error) {
		m.total, err = x.Count(ctx, tenant, f, 0)
		req.follows = req.follows || m.total > maxMembers
		if err == nil && !req.follows {
			m.keys, err = x.Keys(ctx, tenant, f)
		}
		return err
	})
}

// selected is findSelected for a request with a Where.
func (m *matches) selected(s *step.Step, op *Operation, f *list.Filter) (found []*step.Record, err error) {
	for keys := range slices.Chunk(m.keys, membersPerRecord) {
		where := []store.Cond{store.Tenant(s.Tenant), store.In("key", keys...), store.Unindexed(f.Where...)}
		some, err := step.Records.Find(s.Ctx, s.Batch, store.Query{Where: where, Omit: step.LargeColumns()})
		if err != nil {
			return nil, err
		}
		found = append(found, some...)
	}
	slices.SortFunc(found, func(a, b *step.Record) int {
		return cmp.Or(cmp.Compare(b.Arrival, a.Arrival), cmp.Compare(b.Key, a.Key))
	})
	op.Total = int64(len(found))
	return found, nil
}

// searchPiece tests the instances whose turn is next. It returns nil for an operation that needs no search.
func searchPiece(ctx context.Context, x *search.Index, op *Operation) (*matches, error) {
	var req Request
	if json.Unmarshal(op.Request, &req) != nil || req.Where == nil || op.Cursor == allBegun || op.Members == 0 && req.Keys != nil {
		return nil, nil // the step reports a request that cannot be read
	}
	f, err := req.filter(limits.Limits{PayloadBytes: 2 * len(req.Where), FilterDepth: len(req.Where), Nesting: len(req.Where)}) // it was checked at the start
	if err != nil {
		return nil, err
	}
	selection := search.Selection{Filter: f.And(store.Lt("position", op.Arrival)), Limit: operationPiece, Cursor: op.Cursor}
	if op.Members > 0 {
		position, _ := strconv.ParseInt(cmp.Or(op.Cursor, "0"), 10, 64) // as it does a bad place
		members, err := readMembers(&step.Step{Runner: x.Runner, Ctx: ctx, Tenant: op.Tenant, Batch: x.Conn.Begin()}, op, position, operationPiece)
		if err != nil {
			return nil, err
		}
		keys := make([]int64, len(members))
		for i, m := range members {
			keys[i] = m.Key
		}
		selection.Filter, selection.Cursor = f.WithKeys(keys...), ""
	}
	m := &matches{at: op.Cursor}
	return m, x.Search(ctx, op.Tenant, func(ctx context.Context) (err error) {
		m.page, err = x.FindPage(ctx, op.Tenant, selection)
		m.keys, m.seen = m.page.Keys(), m.page.Revisions()
		return err
	})
}

// nextPiece is that of an operation which follows its Where, since it has too many instances for members.
func (m *matches) nextPiece(s *step.Step, req *Request, size int) (p piece, err error) {
	req.Keys = m.keys[:min(size, len(m.keys)):min(size, len(m.keys))]
	p.records, err = recordsOf(s, req.Keys)
	for i := range req.Keys {
		p.cursors = append(p.cursors, m.page.CursorAfter(i+1))
	}
	p.next = m.page.Next(len(req.Keys))
	return p, err
}

// checkCurrent fails if an instance that matched has changed since.
func (m *matches) checkCurrent(p piece) error {
	for _, rec := range p.records {
		if seen, matched := m.seen[rec.Key]; matched && !m.lenient && seen != rec.Rev && rec.State != deleted {
			return errChanged
		}
	}
	return nil
}

// check skips an instance that does not match. M may be nil.
func (m *matches) check(key int64) error {
	if m == nil || slices.Contains(m.keys, key) {
		return nil
	}
	return skipError{fault.PreconditionFailed, "it did not match the query when its turn came"}
}
