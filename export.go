package mortise

import (
	"context"
	"errors"
	"iter"

	"github.com/mortise-engine/mortise/internal/engine/export"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	"github.com/mortise-engine/mortise/internal/fault"
)

// ExportRequest says where an export of history begins.
type ExportRequest struct {
	// Cursor is that of the last entry that you have. If it is empty, the export begins with
	// the oldest history that is kept.
	Cursor string
	// SkipDeleted passes over what retention has deleted so far, where the export would
	// otherwise fail with [ErrCursorExpired].
	SkipDeleted bool
}

// ExportedEntry is an entry of an instance's history, with what a warehouse needs beside it.
// One of the Type "erased" says that the instance was erased. It has only Cursor, Instance and Time.
type ExportedEntry struct {
	// Cursor leads to the entries that follow. Store it in the same transaction as the entry.
	Cursor string `json:"cursor"`
	// Instance is 0 for a decision that a caller evaluated, and for an incident of a start event.
	Instance Key `json:"instance,omitempty"`
	// Process and Version are those that the instance was on at the time.
	Process    string `json:"process,omitempty"`
	Version    int    `json:"version,omitempty"`
	BusinessID string `json:"businessId,omitempty"`
	Parent     Key    `json:"parent,omitempty"`
	HistoryEntry
}

// ExportHistory yields the history of all the tenant's instances that follows a cursor, up to the
// last write that has returned. Calls that each go on from the last cursor yield every entry exactly
// once. Sort by Instance and Number for an instance's order. Sensitive values are always left out.
// An error ends the sequence, and is [ErrCursorExpired] if retention has deleted what comes next.
func (t *Tenant) ExportHistory(ctx context.Context, req ExportRequest) iter.Seq2[ExportedEntry, error] {
	return func(yield func(ExportedEntry, error) bool) {
		left := errors.New("the loop has ended")
		values := instances.NewExporter(ctx, t.runner())
		err := t.exportHistory(ctx, req, func(line export.Line) error {
			entry, err := exportedOf(line, values)
			if err == nil && !yield(entry, nil) {
				return left
			}
			return err
		})
		if err != nil && !errors.Is(err, left) {
			yield(ExportedEntry{}, err)
		}
	}
}

func (t *Tenant) exportHistory(ctx context.Context, req ExportRequest, visit func(export.Line) error) error {
	if t.conn.Lent() {
		return fault.New(fault.InvalidRequest, "history is exported after its commit; export it outside the transaction")
	}
	if err := t.engine.settings.Limits.RunningTenant(t.name); err != nil {
		return err
	}
	if err := t.engine.core.Search.CaughtUp(ctx); err != nil {
		return err
	}
	return export.Read(ctx, t.conn, t.name, req.Cursor, req.SkipDeleted, visit)
}

func exportedOf(line export.Line, values *instances.Exporter) (ExportedEntry, error) {
	e := ExportedEntry{Cursor: line.Cursor, Instance: Key(line.Instance), Process: line.Process, Version: line.Version}
	if line.Erased {
		e.Type, e.Time = "erased", timeOf(line.Written)
		return e, nil
	}
	if line.Standalone {
		e.Instance = 0
	}
	e.BusinessID, e.Parent = line.Record.BusinessID, Key(line.Record.Parent)
	shown, err := values.Show(line.Record, line.Entry)
	e.HistoryEntry = historyEntryOf(shown)
	return e, err
}
