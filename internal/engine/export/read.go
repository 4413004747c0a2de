package export

import (
	"context"
	"maps"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
)

const (
	// rowsAhead is how many of a lane's rows are in memory, and entriesAhead about how many entries.
	rowsAhead    = 32
	entriesAhead = 500
)

// Line is one entry, or else the news of an erasure.
type Line struct {
	Span
	// Cursor leads to what follows the line.
	Cursor string
	// Record and Entry are nil for an erasure, whose time is Written.
	Record  *step.Record
	Entry   *step.Entry
	Written int64
}

// reader is one call of Read.
type reader struct {
	*cursor
	ctx    context.Context
	conn   store.Reader
	tenant string
	visit  func(Line) error
	// last has the position at which each lane ends for this call, and ahead its next rows.
	last  [store.Partitions]int64
	ahead [store.Partitions][]*row
}

// Read calls visit with each line that follows a cursor, up to the feed's present end. If retention
// has deleted one, it fails with fault.CursorExpired, unless skipDeleted is set. The empty cursor
// begins with what is left.
func Read(ctx context.Context, conn store.Reader, tenant, from string, skipDeleted bool, visit func(Line) error) (err error) {
	r := &reader{cursor: new(cursor), ctx: ctx, conn: conn, tenant: tenant, visit: visit}
	if from != "" {
		if r.cursor, err = parseCursor(tenant, from); err != nil {
			return err
		}
	}
	ends, err := lanes.Find(ctx, conn, store.Query{Where: []store.Cond{store.Tenant(tenant)}})
	if err != nil {
		return err
	}
	for _, l := range ends {
		r.last[uint64(l.Partition)%store.Partitions] = l.Last
	}
	for lane, last := range r.last {
		if r.done[lane] > last || r.inside() && r.lane == int64(lane) && r.done[lane] == last {
			return fault.New(fault.InvalidRequest, "the cursor is ahead of this database, which may have been restored from a backup; export again without a cursor")
		}
	}
	if from == "" || skipDeleted {
		r.forgiven = r.last
	}
	for {
		next, err := r.nextRow()
		if next == nil {
			return err
		}
		if err := r.readRow(next); err != nil {
			return err
		}
	}
}

func expired() error {
	return fault.New(fault.CursorExpired, "retention has deleted history that follows this cursor; to go on without it, export again and ask to skip what is deleted")
}

// nextRow takes the row that the cursor is inside, or else the oldest of all lanes. It returns nil after the last.
func (r *reader) nextRow() (next *row, err error) {
	for lane := range int64(store.Partitions) {
		if err := r.fill(lane); err != nil {
			return nil, err
		}
		if queue := r.ahead[lane]; len(queue) > 0 && (next == nil || queue[0].Written < next.Written) {
			next = queue[0]
		}
	}
	if r.inside() {
		next = r.ahead[r.lane][0]
	}
	if next != nil {
		r.lane, r.ahead[next.Partition] = next.Partition, r.ahead[next.Partition][1:]
	}
	return next, nil
}

// fill makes the row that follows the cursor the first that is ahead in its lane, unless the lane is at its end.
func (r *reader) fill(lane int64) (err error) {
	if len(r.ahead[lane]) == 0 && r.done[lane] < r.last[lane] {
		r.ahead[lane], err = rows.Find(r.ctx, r.conn, store.Query{
			Where: []store.Cond{store.Tenant(r.tenant), store.Eq("partition", lane), store.Gt("position", r.done[lane]), store.Le("position", r.last[lane])},
			Order: store.Asc("position"),
			Limit: rowsAhead,
		})
	}
	deletedUpTo := r.last[lane]
	if len(r.ahead[lane]) > 0 {
		deletedUpTo = r.ahead[lane][0].Position - 1
	}
	switch {
	case err != nil || deletedUpTo == r.done[lane]:
		return err
	case deletedUpTo > r.forgiven[lane]:
		return expired()
	case lane == r.lane:
		r.spans, r.entry = 0, 0
	}
	r.done[lane] = deletedUpTo
	return nil
}

func (r *reader) readRow(at *row) error {
	spans, err := at.spans()
	if err != nil {
		return err
	}
	// advance moves the cursor past the present span.
	advance := func() {
		r.spans, r.entry = r.spans+1, 0
		if r.spans >= int64(len(spans)) {
			r.done[r.lane], r.spans = at.Position, 0
		}
	}
	if r.spans >= int64(len(spans)) {
		advance()
		return nil
	}
	left := spans[r.spans:]
	sources, err := r.sourcesOf(left)
	for _, span := range left {
		switch {
		case err != nil:
			return err
		case span.Erased:
			advance()
			err = r.visit(Line{Span: span, Cursor: r.text(r.tenant), Written: at.Written})
		default:
			err = r.readSpan(span, sources[span.Instance], advance)
		}
	}
	return err
}

// sourcesOf leaves out an instance whose erasure has begun, since the reader may have had the news.
func (r *reader) sourcesOf(spans []Span) (map[int64]source, error) {
	found, err := readSources(r.ctx, r.conn, r.tenant, spans)
	if err != nil {
		return nil, err
	}
	erased, err := erasedAmong(r.ctx, r.conn, r.tenant, instancesOf(spans))
	maps.DeleteFunc(found, func(key int64, _ source) bool { return erased[key] })
	return found, err
}

// readSpan calls advance before it visits the last entry, whose cursor must not lead back into the span.
func (r *reader) readSpan(span Span, from source, advance func()) (err error) {
	var entries []step.Entry
	for after := max(span.After, r.entry); after < span.Last; entries = entries[1:] {
		if len(entries) == 0 {
			if entries, err = from.entriesAfter(r.ctx, r.conn, after, int(min(span.Last-after, entriesAhead))); err != nil {
				return err
			}
		}
		// A damaged entry stands for several, so their numbers say nothing about retention.
		whole := len(entries) > 0 && (entries[0].Number == after+1 || entries[0].Type == step.EntryDamaged)
		if !whole {
			erased, err := r.explainGap(span.Instance)
			if err != nil {
				return err
			}
			if erased || len(entries) == 0 {
				break
			}
		}
		e := &entries[0]
		if e.Number > span.Last {
			break
		}
		after, r.entry = e.Number, e.Number
		if after == span.Last {
			advance()
			return r.visit(Line{Span: span, Cursor: r.text(r.tenant), Record: from.record, Entry: e})
		}
		if err := r.visit(Line{Span: span, Cursor: r.text(r.tenant), Record: from.record, Entry: e}); err != nil {
			return err
		}
	}
	advance()
	return nil
}

// explainGap fails if entries of an instance are missing that the reader must not miss.
func (r *reader) explainGap(instance int64) (erased bool, err error) {
	if r.done[r.lane] < r.forgiven[r.lane] {
		return false, nil
	}
	t, err := tombstones.Get(r.ctx, r.conn, r.tenant, instance)
	if t == nil && err == nil {
		err = expired()
	}
	return true, err
}
