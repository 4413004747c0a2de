package store

import "fmt"

// Stores reports whether the write leaves a record with new values.
func (op Op) Stores() bool { return op >= Insert && op <= ReplaceSnapshot || op == Put }

func (op Op) deletes() bool { return op == Delete || op == Take || op == Remove }

// Reads reports whether the write only tests a record, and leaves it as it is.
func (op Op) Reads() bool { return op == Check || op == Verify }

// requires returns the revision that w needs the record to have, 0 for none.
// Known is false if any will do.
func (w *Write) requires() (rev int64, known bool) {
	switch w.Op {
	case Insert, InsertFresh:
		return 0, true
	case Put, Remove, Take:
		return 0, false
	}
	return w.Expect, true
}

// Holds evaluates w's condition on a record, as far as its revision and values tell.
func (w *Write) Holds(row Row, found bool) bool {
	switch w.Op {
	case Put, Remove, InsertFresh: // a fresh key that is taken is no conflict
		return true
	case Take:
		return found && And(w.Where...).matches(w.Kind, row.Values)
	case Insert:
		return !found
	case Verify:
		if w.Expect == 0 {
			return !found
		}
	}
	return found && row.Rev == w.Expect
}

func conflictOn(w *Write) error { return &ConflictError{Writes: []*Write{w}, Exact: true} }

// fail keeps the first reason why b cannot commit.
func (b *Batch) fail(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *Batch) accept(w *Write) bool {
	err := w.validate()
	if err != nil {
		b.fail(err)
	}
	return err == nil
}

func (b *Batch) add(w *Write) {
	if !b.accept(w) {
		return
	}
	w.id = IDOf(w.Kind, w.Key())
	if first := b.writes[w.id]; first != nil {
		b.merge(first, w)
	} else {
		b.writes[w.id] = w
	}
}

// merge makes one write of two that name the same record. It has the effect of the
// later one, and still requires the revision that was read from the database. If
// the two expect different stored revisions, one read was stale, and b is a conflict.
func (b *Batch) merge(first, w *Write) {
	if first.Op == Take || w.Op == Take && first.Op.Reads() && len(w.Where) > 0 {
		b.fail(fmt.Errorf("store: a batch takes a record of %s and uses it otherwise too", w.Kind.Name))
		return
	}
	if a, z := first.Partition(), w.Partition(); a != z && a != AnyPartition && z != AnyPartition {
		b.fail(fmt.Errorf("store: a batch moves a record of %s to another partition", w.Kind.Name))
		return
	}
	expect, guarded := first.requires()
	wanted, wants := w.requires()
	switch {
	case w.Op == Take:
		if first.Op.deletes() || first.Op.Stores() && !w.Holds(first.Row, true) || first.Op == Verify && expect == 0 {
			b.fail(conflictOn(w))
		}
	case !wants || wanted == b.rev:
	case wanted == 0 && !first.Op.Reads() && (w.Op != Verify || first.Op.deletes()):
		// An insert over the batch's own write, or a look at its own deletion.
	case !guarded:
		expect, guarded = wanted, true
	case wanted != expect:
		b.fail(conflictOn(w))
	}

	snapshot, whole := first.Row.Snapshot, first.Op == ReplaceSnapshot
	if !whole && w.Op == ReplaceSnapshot && guarded && wanted == expect {
		snapshot, whole = w.Row.Snapshot, true
	}
	fresh := first.Op == InsertFresh
	switch {
	case w.Op.Reads() && first.Op.Reads():
		first.Op = min(first.Op, w.Op) // Check is the stronger
		return
	case w.Op.Reads():
		w = first
	case w.Op.Stores() && w.stamp == 0:
		w.stamp, w.after = first.stamp, first.after
	}
	b.writes[w.id] = w
	w.Expect, w.Row.Snapshot, w.Where, w.Kept = expect, snapshot, nil, 0
	deletes := w.Op.deletes()
	switch {
	case deletes && fresh:
		delete(b.writes, w.id)
	case deletes && !guarded:
		w.Op = Remove
	case deletes && expect == 0:
		w.Op = Verify
	case deletes:
		w.Op = Delete
	case fresh:
		w.Op = InsertFresh
	case !guarded:
		w.Op = Put
	case expect == 0:
		w.Op = Insert
	case whole:
		w.Op = ReplaceSnapshot
	default:
		w.Op = Replace
	}
}
