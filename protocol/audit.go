package protocol

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mortise-engine/mortise/internal/protocol/entity"
)

// Entry is one step in an entity's log.
type Entry struct {
	// Revision is the entity's after the step.
	Revision int64 `json:"revision"`
	// Transition is a declared one, Create, Delete, or Adopt for a row that is older than the log.
	Transition string `json:"transition"`
	// From is empty in the first entry, and To after Delete.
	From string    `json:"from"`
	To   string    `json:"to"`
	At   time.Time `json:"at"`
}

// History returns an entity's log, oldest first.
func (p Protocol[T]) History(ctx context.Context, db DB, id string) ([]Entry, error) {
	key, err := p.key(db, id)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	found := false
	err = db.backend().Trail(ctx, &p.table, &key, func(e entity.Entry, isRow bool) {
		found = true
		if !isRow {
			entries = append(entries, Entry{e.Revision, e.Transition, e.From, e.To, e.At.UTC()})
		}
	})
	if err != nil {
		return nil, p.failed("read the log of", key, err)
	}
	if !found {
		return nil, p.notFound(key)
	}
	return entries, nil
}

// FindingKind says how an entity and its log disagree.
type FindingKind string

// The kinds of finding.
const (
	// UnknownState is a row whose state the protocol does not declare.
	UnknownState FindingKind = "unknown_state"
	// UnloggedRow is a row that was never created, or was deleted, by its log.
	UnloggedRow FindingKind = "unlogged_row"
	// UnloggedChange is a row whose state or revision is not where its log ends.
	UnloggedChange FindingKind = "unlogged_change"
	// UnloggedDelete is a log that has no row and does not end in Delete.
	UnloggedDelete FindingKind = "unlogged_delete"
	// BrokenLog is a log with a gap, or with a step that the protocol does not declare.
	BrokenLog FindingKind = "broken_log"
)

// Finding is an entity that something other than its protocol has written.
type Finding struct {
	Tenant  string      `json:"tenant"`
	ID      string      `json:"id"`
	Kind    FindingKind `json:"kind"`
	Message string      `json:"message"`
}

func (f Finding) String() string {
	return fmt.Sprintf("tenant %q, id %q: %s: %s", f.Tenant, f.ID, f.Kind, f.Message)
}

// Audit replays the log of every entity of every tenant, and compares its end
// with the row. It reads one snapshot, so writers may go on meanwhile.
func (p Protocol[T]) Audit(ctx context.Context, db DB) ([]Finding, error) {
	if err := p.ready(db); err != nil {
		return nil, err
	}
	a := auditor{table: &p.table}
	if err := db.backend().Trail(ctx, &p.table, nil, a.visit); err != nil {
		return nil, fmt.Errorf("cannot audit %s: %w", p.spec.Table, err)
	}
	a.finish()
	return a.findings, nil
}

// auditor follows a trail, and remembers only the entity that it is at.
type auditor struct {
	table    *entity.Table
	findings []Finding

	key    entity.Key
	last   *entity.Entry
	hasRow bool
}

func (a *auditor) report(kind FindingKind, format string, args ...any) {
	a.findings = append(a.findings, Finding{a.key.Tenant, a.key.ID, kind, fmt.Sprintf(format, args...)})
}

func (a *auditor) visit(e entity.Entry, isRow bool) {
	if e.Key != a.key {
		a.finish()
		a.key, a.last, a.hasRow = e.Key, nil, false
	}
	if isRow {
		a.row(e.To, e.Revision)
		a.hasRow = true
	} else {
		a.entry(e)
		a.last = &e
	}
}

func (a *auditor) entry(e entity.Entry) {
	switch {
	case a.last == nil && e.Transition == entity.Adopt:
	case !slices.Contains(a.table.Edges, e.Edge):
		a.report(BrokenLog, "revision %d is %s from %q to %q, which the protocol does not declare", e.Revision, e.Transition, e.From, e.To)
	case a.last == nil && (e.Transition != entity.Create || e.Revision != 1):
		a.report(BrokenLog, "the log starts with %s at revision %d", e.Transition, e.Revision)
	case a.last != nil && (e.Revision != a.last.Revision+1 || e.From != a.last.To || e.From == ""):
		a.report(BrokenLog, "revision %d leaves %q, but follows revision %d, which entered %q", e.Revision, e.From, a.last.Revision, a.last.To)
	}
}

func (a *auditor) row(state string, revision int64) {
	switch {
	case !slices.Contains(a.table.States, state):
		a.report(UnknownState, "the row is %q, which the protocol does not declare", state)
	case a.hasRow:
		a.report(UnloggedRow, "a second row has this id")
	case a.last == nil:
		a.report(UnloggedRow, "the row is %s at revision %d, and has no log", state, revision)
	case a.last.Transition == entity.Delete:
		a.report(UnloggedRow, "the row is %s at revision %d, but its log ends in Delete", state, revision)
	case a.last.To != state || a.last.Revision != revision:
		a.report(UnloggedChange, "the row is %s at revision %d, but its log ends in %s at revision %d", state, revision, a.last.To, a.last.Revision)
	}
}

func (a *auditor) finish() {
	if a.last != nil && !a.hasRow && a.last.Transition != entity.Delete {
		a.report(UnloggedDelete, "the row is gone, but its log ends in %s at revision %d", a.last.To, a.last.Revision)
	}
}
