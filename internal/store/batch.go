package store

import (
	"context"
	"slices"
	"strconv"
	"time"
)

// Batch collects the writes of one decision. It is also a Reader that sees
// those writes, so that one decision can be made of several. It is used by one
// goroutine, and committed at most once.
type Batch struct {
	reader Reader
	rev    int64
	clock  func() time.Time
	signer Signer
	writes map[RecordID]*Write // at most one for each record
	events []*Write            // appended, in order
	marks  []ownedMark
	topics []string // to notify after the commit
	after  []func()
	err    error // an invalid write, or two that contradict each other; it fails the commit
	sealed bool
	// nearest is the last write of [Table.VerifyNearest].
	nearest *Write
	// verified has what [Table.GetVerified] has read. The row of an absent record has no values.
	verified map[RecordID]Row
}

// RecordID identifies a record, and can be the key of a map.
type RecordID struct {
	kind *Kind
	key  string
}

// IDOf returns the id of the record with the given key.
func IDOf(kind *Kind, key []any) RecordID {
	text := make([]byte, 0, 64)
	for _, v := range key {
		switch v := v.(type) {
		case string:
			text = append(text, v...)
		case int64:
			text = strconv.AppendInt(text, v, 36)
		}
		text = append(text, 0)
	}
	return RecordID{kind, string(text)}
}

// NewBatch is for implementations of Conn. The batch reads through r, and gives
// the revision rev to what it writes.
func NewBatch(r Reader, rev int64) *Batch {
	return &Batch{reader: r, rev: rev, writes: map[RecordID]*Write{}}
}

// UseClock is for implementations of Conn. It sets what [Batch.Now] tells.
func (b *Batch) UseClock(clock func() time.Time) { b.clock = clock }

// Now returns the time of the engine that decides the batch, which may be virtual.
func (b *Batch) Now() time.Time {
	if b.clock == nil {
		return time.Now()
	}
	return b.clock()
}

// Rev is the revision of every record that the batch writes.
func (b *Batch) Rev() int64 { return b.rev }

// Len is the number of records that the batch writes or checks.
func (b *Batch) Len() int { return len(b.writes) + len(b.events) }

// Notify wakes the watchers of a topic, on every node, after the commit.
func (b *Batch) Notify(topic string) {
	if !slices.Contains(b.topics, topic) {
		b.topics = append(b.topics, topic)
	}
}

// OnCommit calls fn after a successful commit, before Commit returns. In a lent
// transaction, Wake calls it.
func (b *Batch) OnCommit(fn func()) { b.after = append(b.after, fn) }

// Get implements Reader.
func (b *Batch) Get(ctx context.Context, kind *Kind, key []any) (Row, bool, error) {
	if w := b.changeOf(IDOf(kind, key)); w != nil {
		return w.Row, w.Op.Stores(), nil
	}
	return b.reader.Get(ctx, kind, key)
}

// changeOf returns the write with which b stores or deletes a record, or nil.
func (b *Batch) changeOf(id RecordID) *Write {
	if w := b.writes[id]; w != nil && (w.Op.Stores() || w.Op.deletes()) {
		return w
	}
	return nil
}

// getOnce is Get for a record on whose revision the commit depends. A newer version could only
// end in a conflict, so the store is asked once.
func (b *Batch) getOnce(ctx context.Context, kind *Kind, key []any) (Row, bool, error) {
	id := IDOf(kind, key)
	if w := b.changeOf(id); w != nil {
		return w.Row, w.Op.Stores(), nil
	}
	if row, known := b.verified[id]; known {
		return row, row.Values != nil, nil
	}
	row, found, err := b.reader.Get(ctx, kind, key)
	if err != nil {
		return row, false, err
	}
	if b.verified == nil {
		b.verified = map[RecordID]Row{}
	}
	b.verified[id] = row
	return row, found, nil
}

// Find implements Reader. It does not see appended events, which have no
// position yet.
func (b *Batch) Find(ctx context.Context, q Query) ([]Row, error) {
	if err := q.validate(); err != nil {
		return nil, err
	}
	if q.Each.Column != "" {
		return FindEach(ctx, b, q, 1)
	}
	var own []Row
	changed := 0
	for id, w := range b.writes {
		if id.kind != q.Kind || !w.Op.Stores() && !w.Op.deletes() {
			continue
		}
		changed++
		if w.Op.Stores() && And(q.Where...).matches(q.Kind, w.Row.Values) {
			own = append(own, w.Row)
		}
	}
	if changed == 0 {
		return b.reader.Find(ctx, q)
	}
	rows, cut, err := b.findUnchanged(ctx, q)
	if cut { // each change may hide one stored row
		wider := q
		wider.Limit += changed
		rows, _, err = b.findUnchanged(ctx, wider)
	}
	if err != nil {
		return nil, err
	}
	rows = append(rows, own...)
	slices.SortFunc(rows, func(x, y Row) int {
		if order := q.compareRows(x, y); order != 0 {
			return order
		}
		return slices.CompareFunc(x.Values[:q.Kind.KeyLen], y.Values[:q.Kind.KeyLen], compare)
	})
	if q.Limit > 0 && len(rows) > q.Limit {
		rows = rows[:q.Limit]
	}
	return rows, nil
}

// findUnchanged returns the stored rows that the batch leaves as they are. It reports
// whether changed ones have taken up room within the query's limit.
func (b *Batch) findUnchanged(ctx context.Context, q Query) (rows []Row, cut bool, err error) {
	rows, err = b.reader.Find(ctx, q)
	full := q.Limit > 0 && len(rows) == q.Limit
	rows = slices.DeleteFunc(rows, func(r Row) bool {
		return b.changeOf(IDOf(q.Kind, r.Values[:q.Kind.KeyLen])) != nil
	})
	return rows, full && len(rows) < q.Limit, err
}

// Count implements Reader. It counts what is stored, without the batch's writes.
func (b *Batch) Count(ctx context.Context, q Query, groupBy string) (map[any]int64, error) {
	return b.reader.Count(ctx, q, groupBy)
}
