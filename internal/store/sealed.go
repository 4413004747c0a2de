package store

import (
	"errors"
	"slices"
)

// Sealed is a finished batch, as the commit path sees it. Services have no use for it.
type Sealed struct {
	// Writes has at most one write for each record, in no order, and no events.
	Writes []*Write
	// Events are the appended records, in order.
	Events []*Write
	// Heads lists the tenants whose log's head the commit must lock.
	Heads []string
	// Size is roughly the number of bytes to write.
	Size int
	// Topics are to be notified, and After called, once the batch has committed.
	Topics []string
	After  []func()

	byID   map[RecordID]*Write
	stamps bool
	marks  []ownedMark
	rev    int64
}

// Seal ends b for a commit. It fails if b is invalid, or was sealed before.
func (b *Batch) Seal() (Sealed, error) {
	if b.sealed {
		return Sealed{}, errors.New("store: a batch is committed twice")
	}
	b.sealed = true
	if b.err != nil {
		return Sealed{}, b.err
	}
	s := Sealed{Writes: make([]*Write, 0, len(b.writes)), Events: b.events, Topics: b.topics, After: b.after, byID: b.writes, marks: b.marks, rev: b.rev}
	for _, w := range b.writes {
		s.Writes = append(s.Writes, w)
		s.count(w)
	}
	for _, w := range b.events {
		s.count(w)
	}
	return s, nil
}

func (s *Sealed) count(w *Write) {
	s.Size, s.stamps = s.Size+w.size, s.stamps || w.stamp != 0
	if (w.stamp != 0 || w.position != nil) && !slices.Contains(s.Heads, w.Tenant()) {
		s.Heads = append(s.Heads, w.Tenant())
	}
}

// Len is the number of records that the batch writes or checks.
func (s *Sealed) Len() int { return len(s.Writes) + len(s.Events) }

// WriteOf returns the batch's write to a record, or nil.
func (s *Sealed) WriteOf(id RecordID) *Write { return s.byID[id] }

// ReadOnly reports whether the batch neither writes nor locks.
func (s *Sealed) ReadOnly() bool {
	return len(s.Events) == 0 && len(s.marks) == 0 && !slices.ContainsFunc(s.Writes, func(w *Write) bool { return w.Op != Verify })
}

// VerifyIn makes each write from [Table.VerifyNearest] name the record in a partition.
func (s *Sealed) VerifyIn(partition int64) {
	for _, w := range s.Writes {
		if w.nearest && w.Op == Verify {
			w.Row.Values[1] = partition
		}
	}
}

// NeedsHead reports whether w must be made while the log's head is locked. That is
// so for a stamped write, and for whatever its batch verifies: a stamp says "as of
// this position", so the verified records must be unchanged at that position.
// Otherwise another batch could change one and append its event in between, and
// this batch would see neither the change nor the event.
func (s *Sealed) NeedsHead(w *Write) bool { return w.stamp != 0 || s.stamps && w.Op == Verify }

// AssignPositions numbers the batch's events and stamps. Heads has the last used
// position in each tenant's log, and is advanced past the events.
func (s *Sealed) AssignPositions(heads map[string]int64) {
	for _, w := range s.Writes {
		if w.stamp != 0 {
			w.Row.Values[w.stamp] = heads[w.Tenant()] + int64(w.after)
		}
	}
	for _, e := range s.Events {
		heads[e.Tenant()]++
		e.Row.Values[1] = heads[e.Tenant()]
	}
}

// ReportPositions sets each event's position in the record that was appended. Call
// it only after the batch was written.
func (s *Sealed) ReportPositions() {
	for _, e := range s.Events {
		*e.position = e.Row.Values[1].(int64)
	}
}
