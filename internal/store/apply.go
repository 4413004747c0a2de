package store

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"
)

// request is a batch on its way to the database.
type request struct {
	ctx    context.Context
	batch  *Batch
	writes []*Write // without the events
	heads  []string // the tenants whose log it needs
	size   int
	stamps bool

	number   int64 // in the order of acceptance
	done     chan error
	deadline time.Time
	// While it is set aside: the head that it waits for, if that is known, and
	// the records that it has marked as held.
	head  recordID
	marks []recordID
}

func newRequest(ctx context.Context, b *Batch) (*request, error) {
	if b.spent {
		return nil, errors.New("store: a batch is committed twice")
	}
	b.spent = true
	if b.err != nil {
		return nil, b.err
	}
	r := &request{ctx: ctx, batch: b, writes: make([]*Write, 0, len(b.writes))}
	for _, w := range b.writes {
		r.writes = append(r.writes, w)
		r.count(w)
	}
	for _, w := range b.events {
		r.count(w)
	}
	if len(r.writes)+len(b.events) == 0 {
		return r, nil
	}
	return r, ctx.Err()
}

func (r *request) count(w *Write) {
	r.size, r.stamps = r.size+w.size, r.stamps || w.stamp != 0
	if (w.stamp != 0 || w.position != nil) && !slices.Contains(r.heads, w.tenant()) {
		r.heads = append(r.heads, w.tenant())
	}
}

// isLate reports whether w is made while the log's head is held. A stamp says "as
// of this position", so what its batch only verifies must hold at that position.
// Otherwise a record and its event could commit between the two, unseen by both.
func (r *request) isLate(w *Write) bool { return w.stamp != 0 || r.stamps && w.Op == Verify }

func (w *Write) tenant() string { return w.Row.Values[0].(string) }

// readOnly reports whether r neither writes nor locks.
func (r *request) readOnly() bool {
	return len(r.batch.events) == 0 && !slices.ContainsFunc(r.writes, func(w *Write) bool { return w.Op != Verify })
}

// precheck tests the writes' conditions by reading, in a fixed order, so that a
// simulated run repeats.
func precheck(ctx context.Context, r Reader, writes []*Write) error {
	slices.SortFunc(writes, byKey)
	for _, w := range writes {
		if w.Op == Put || w.Op == Remove || w.Op == InsertFresh {
			continue
		}
		row, found, err := current(ctx, r, w)
		if err != nil {
			return err
		}
		if !w.holds(row, found) || w.Op == ReplaceSnapshot && !reflect.DeepEqual(row.Snapshot, w.Row.Snapshot) {
			return conflictOn(w)
		}
	}
	return nil
}

func current(ctx context.Context, r Reader, w *Write) (Row, bool, error) {
	if w.Op != ReplaceSnapshot {
		return r.Get(ctx, w.Kind, w.Key())
	}
	q := Query{Kind: w.Kind, Snapshot: true}
	for i, v := range w.Key() {
		q.Where = append(q.Where, Cond{Op: OpEq, Column: w.Kind.Columns[i].Name, Value: v})
	}
	rows, err := r.Find(ctx, q)
	if len(rows) == 0 {
		return Row{}, false, err
	}
	return rows[0], true, err
}

// headError is a failure to lock one tenant's log.
type headError struct {
	tenant string
	error
}

func (e *headError) Unwrap() error { return e.error }

// apply makes the group's writes in tx: first the lead, if any; then the records
// in key order, which keeps writers from deadlocking; then the heads of the
// logs, which are thus held for the shortest time; and last what needs a
// position. Requests may share a record only by identical reads.
func apply(ctx context.Context, tx Tx, lead *Write, group []*request) error {
	total := 1
	for _, r := range group {
		total += len(r.writes)
	}
	early := make([]*Write, 1, total)
	var appended map[string]int64
	for _, r := range group {
		for _, w := range r.writes {
			if !r.isLate(w) {
				early = append(early, w)
			}
		}
		if len(r.heads) > 0 && appended == nil {
			appended = map[string]int64{}
		}
		for _, tenant := range r.heads {
			appended[tenant] += 0
		}
		for _, e := range r.batch.events {
			appended[e.tenant()]++
		}
	}
	slices.SortFunc(early[1:], byKey)
	early[0] = lead
	if lead == nil {
		early = early[1:]
	}
	early = slices.CompactFunc(early, func(a, b *Write) bool { return a.id == b.id })
	if len(early) > 0 {
		if err := tx.Apply(ctx, early); err != nil {
			return err
		}
	}
	if appended == nil {
		return nil
	}
	before := make(map[string]int64, len(appended))
	for _, tenant := range slices.Sorted(maps.Keys(appended)) {
		head, err := tx.Add(ctx, counters.Kind, headKey(tenant), appended[tenant])
		if err != nil {
			return &headError{tenant, err}
		}
		before[tenant] = head - appended[tenant]
	}
	return tx.Apply(ctx, position(group, before))
}

// position numbers the group's events and stamps from the given heads on.
func position(group []*request, heads map[string]int64) []*Write {
	var late []*Write
	for _, r := range group {
		for _, w := range r.writes {
			if w.stamp != 0 {
				w.Row.Values[w.stamp] = heads[w.tenant()] + int64(w.after)
			}
			if r.isLate(w) {
				late = append(late, w)
			}
		}
		for _, e := range r.batch.events {
			heads[e.tenant()]++
			e.Row.Values[1] = heads[e.tenant()]
			late = append(late, e)
		}
	}
	slices.SortFunc(late, byKey)
	return slices.CompactFunc(late, func(a, b *Write) bool { return a.Op == Verify && a.id == b.id })
}

func (b *Batch) reportPositions() {
	for _, e := range b.events {
		*e.position = e.Row.Values[1].(int64)
	}
}

func byKey(a, b *Write) int {
	if a.Kind != b.Kind {
		return strings.Compare(a.Kind.Name, b.Kind.Name)
	}
	return slices.CompareFunc(a.Key(), b.Key(), compare)
}

// transact runs fn in a transaction, and commits unless it fails.
func (db *DB) transact(ctx context.Context, fn func(Tx) error) error {
	tx, err := db.driver.Begin(ctx, Flush)
	if err != nil {
		return &beginError{err}
	}
	if err := fn(tx); err != nil {
		rollback(ctx, tx)
		return err
	}
	return tx.Commit(ctx)
}

// beginError is a failure that no batch can have caused.
type beginError struct{ error }

func (e *beginError) Unwrap() error { return e.error }

// rollback ignores failure: a transaction that cannot be told to end is ended
// by the loss of its connection.
func rollback(ctx context.Context, tx Tx) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	_ = tx.Rollback(ctx)
}

// insist is transact for work that is safe to repeat. It outwaits other
// transactions, and lost answers.
func (db *DB) insist(ctx context.Context, fn func(Tx) error) error {
	deadline := time.Now().Add(db.opts.Patience)
	for attempt := 0; ; attempt++ {
		err := db.transact(ctx, fn)
		if !errors.Is(err, ErrBusy) && !isUnknown(err) || time.Now().After(deadline) {
			return unavailable(err)
		}
		if err := backOff(ctx, attempt); err != nil {
			return err
		}
	}
}
