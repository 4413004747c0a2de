package store

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Meta is the first, embedded field of every record's struct.
type Meta struct {
	Tenant string `json:"-"`
	// Rev is the revision that was read. A write sets it to the revision that
	// the record has once the batch commits.
	Rev      int64 `json:"-"`
	snapshot any
	// seen is the record as it was last read or written.
	seen *Row
}

// Table maps a kind of record to the struct T.
type Table[T any] struct {
	*Kind
	fields [][]int // the path to T's field for each column after the tenant, or nil for a derived one
}

// Declare describes a kind by its struct: an embedded Meta, then fields tagged
// `store:"name"`, of which the first are the key and tagged `store:"name,key"`.
// Untagged fields are not stored. A malformed declaration is a bug, and panics.
//
// A tag that ends in ",partition" gives the kind a [PartitionColumn], which follows from
// that field: a key names its partition, and a text is hashed. On Meta, it puts the
// record in its tenant's partition. A field named "partition" is used as it is.
// A text whose tag ends in ",large" is one of [Kind.Large].
func Declare[T any](name string, indexes ...Index) *Table[T] {
	t := &Table[T]{Kind: &Kind{Name: Prefix + name, Columns: []Column{{"tenant", Text}}, KeyLen: 1, Indexes: indexes}}
	typ := reflect.TypeFor[T]()
	if typ.Field(0).Type != reflect.TypeFor[Meta]() {
		panic(fmt.Sprintf("store: %s must start with store.Meta", typ))
	}
	types := map[reflect.Kind]Type{reflect.String: Text, reflect.Int64: Int, reflect.Int: Int, reflect.Bool: Bool, reflect.Slice: Bytes}
	source := ""
	var large []string
	for _, field := range reflect.VisibleFields(typ) {
		tag, isSource := strings.CutSuffix(field.Tag.Get("store"), ",partition")
		column, isKey := strings.CutSuffix(tag, ",key")
		column, isLarge := strings.CutSuffix(column, ",large")
		if isLarge {
			large = append(large, column)
		}
		if isSource || column == PartitionColumn {
			source = cmp.Or(column, "tenant")
		}
		if column == "" {
			continue
		}
		if types[field.Type.Kind()] == 0 || isKey && t.KeyLen != len(t.Columns) {
			panic(fmt.Sprintf("store: %s.%s has an unsupported type, or is a key after other columns", typ, field.Name))
		}
		t.Columns = append(t.Columns, Column{column, types[field.Type.Kind()]})
		t.fields = append(t.fields, field.Index)
		if isKey {
			t.KeyLen++
		}
	}
	if source != "" && source != PartitionColumn {
		t.Columns = slices.Insert(t.Columns, t.KeyLen, Column{PartitionColumn, Int})
		t.fields = slices.Insert(t.fields, t.KeyLen-1, nil)
	}
	if source != "" {
		t.partition, t.partitionFrom = t.Column(PartitionColumn), t.Column(source)
	}
	for _, column := range large {
		t.Large |= 1 << t.Column(column)
	}
	for _, index := range indexes {
		for _, column := range append(slices.Clip(index.Columns), cmp.Or(index.Sparse, "tenant")) {
			if i := t.Column(column); i < 0 || t.Columns[i].Type == Bytes {
				panic(fmt.Sprintf("store: %s cannot have an index on %q", typ, column))
			}
		}
	}
	return t
}

// OftenRewritten sets [Kind.Rewritten] in a declaration.
func (t *Table[T]) OftenRewritten() *Table[T] {
	t.Rewritten = true
	return t
}

// Get reads one record. It returns nil if there is none. Key values are string
// or int64.
func (t *Table[T]) Get(ctx context.Context, r Reader, tenant string, key ...any) (*T, error) {
	row, found, err := r.Get(ctx, t.Kind, keyOf(tenant, key))
	if err != nil || !found {
		return nil, err
	}
	return t.record(row), nil
}

// GetVerified is Get and then Verify: b commits only if the record is still as it was read, or
// still absent.
func (t *Table[T]) GetVerified(ctx context.Context, b *Batch, tenant string, key ...any) (*T, error) {
	row, found, err := b.getOnce(ctx, t.Kind, keyOf(tenant, key))
	if err != nil {
		return nil, err
	}
	if !found {
		t.Verify(b, 0, tenant, key...)
		return nil, nil
	}
	t.Verify(b, row.Rev, tenant, key...)
	return t.record(row), nil
}

// Find reads the records that q selects. It sets q.Kind.
func (t *Table[T]) Find(ctx context.Context, r Reader, q Query) ([]*T, error) {
	q.Kind = t.Kind
	rows, err := r.Find(ctx, q)
	if err != nil {
		return nil, err
	}
	records := make([]*T, len(rows))
	for i, row := range rows {
		records[i] = t.record(row)
	}
	return records, nil
}

// First reads the first record that q selects, or returns nil.
func (t *Table[T]) First(ctx context.Context, r Reader, q Query) (*T, error) {
	q.Limit = 1
	records, err := t.Find(ctx, r, q)
	if len(records) == 0 {
		return nil, err
	}
	return records[0], nil
}

// Count counts the records that q selects, up to q.Limit.
func (t *Table[T]) Count(ctx context.Context, r Reader, q Query) (int64, error) {
	counts, err := t.CountBy(ctx, r, q, "")
	return counts[nil], err
}

// CountBy counts the records that q selects by their value in one column.
func (t *Table[T]) CountBy(ctx context.Context, r Reader, q Query, column string) (map[any]int64, error) {
	q.Kind = t.Kind
	return r.Count(ctx, q, column)
}

// Insert adds rec. A record with the same key is a conflict.
func (t *Table[T]) Insert(b *Batch, rec *T) { b.add(t.write(b, Insert, rec)) }

// InsertFresh adds rec under a key that no other writer can have chosen. A
// record with the same key is an error, and no conflict.
func (t *Table[T]) InsertFresh(b *Batch, rec *T) { b.add(t.write(b, InsertFresh, rec)) }

// Replace stores rec if the record still has rec's revision.
func (t *Table[T]) Replace(b *Batch, rec *T) { b.add(t.write(b, Replace, rec)) }

// Save is Replace for a record that was read, and Insert for a new one.
func (t *Table[T]) Save(b *Batch, rec *T) {
	if meta(rec).Rev == 0 {
		t.Insert(b, rec)
	} else {
		t.Replace(b, rec)
	}
}

// ReplaceSnapshot stores rec if every stored field is as it was when a query
// with Snapshot read rec, so that an outside edit is not lost.
func (t *Table[T]) ReplaceSnapshot(b *Batch, rec *T) { b.add(t.write(b, ReplaceSnapshot, rec)) }

// Put stores rec whatever was there.
func (t *Table[T]) Put(b *Batch, rec *T) { b.add(t.write(b, Put, rec)) }

// Delete deletes the record if it still has rec's revision.
func (t *Table[T]) Delete(b *Batch, rec *T) { b.add(t.keyed(Delete, rec)) }

// Check requires that the record still has rec's revision, and locks it.
func (t *Table[T]) Check(b *Batch, rec *T) { b.add(t.keyed(Check, rec)) }

// Verify requires that the record has revision rev, or is absent if rev is 0,
// at some moment during the commit. It takes no lock, so it never delays a
// writer of the record. A writer that must know that no batch can still commit on
// the old revision calls [DB.Barrier].
func (t *Table[T]) Verify(b *Batch, rev int64, tenant string, key ...any) {
	b.add(&Write{Op: Verify, Kind: t.Kind, Row: Row{Values: keyOf(tenant, key)}, Expect: rev})
}

// Take deletes a record without reading it. If the statement deletes nothing,
// because there is no such record that meets where, the batch is a conflict.
func (t *Table[T]) Take(b *Batch, where []Cond, tenant string, key ...any) {
	b.add(&Write{Op: Take, Kind: t.Kind, Row: Row{Values: keyOf(tenant, key)}, Where: where})
}

// Remove deletes a record if there is one.
func (t *Table[T]) Remove(b *Batch, tenant string, key ...any) {
	b.add(&Write{Op: Remove, Kind: t.Kind, Row: Row{Values: keyOf(tenant, key)}})
}

// RemoveLike is Remove for a kind whose key does not tell the partition. Rec needs only
// the key, and the field from which the partition follows.
func (t *Table[T]) RemoveLike(b *Batch, rec *T) { b.add(t.keyed(Remove, rec)) }

// VerifyNearest is Verify for a kind whose key is the partition alone, and whose records
// are only ever written all in one batch. The commit verifies the one that lies with its
// writes, so no shard serves every commit.
func (t *Table[T]) VerifyNearest(b *Batch, rev int64) {
	if last := b.nearest; last != nil && last.Kind == t.Kind && last.Expect == rev { // most steps ask twice
		return
	}
	b.nearest = &Write{Op: Verify, Kind: t.Kind, Row: Row{Values: []any{Cluster, int64(0)}}, Expect: rev, nearest: true}
	b.add(b.nearest)
}

// Append adds rec to its tenant's log. The table's key is one int64, which the
// commit sets in rec: positions count from 1, without gaps, in commit order.
func (t *Table[T]) Append(b *Batch, rec *T) {
	w := t.write(b, InsertFresh, rec)
	w.position = reflect.ValueOf(rec).Elem().FieldByIndex(t.fields[0]).Addr().Interface().(*int64)
	if b.accept(w) {
		b.events = append(b.events, w)
	}
}

// PutStamped is Put, with one column set by the commit to the head of the
// tenant's log, counting the events that b has appended so far.
func (t *Table[T]) PutStamped(b *Batch, rec *T, column string) {
	w := t.write(b, Put, rec)
	w.stamp = t.Column(column)
	if w.stamp < t.KeyLen || t.Columns[w.stamp].Type != Int {
		b.fail(fmt.Errorf("store: %s has no integer column %q outside its key to stamp", t.Name, column))
		return
	}
	for _, e := range b.events {
		if e.Row.Values[0] == w.Row.Values[0] {
			w.after++
		}
	}
	b.add(w)
}

func keyOf(tenant string, key []any) []any {
	values := append(append(make([]any, 0, len(key)+1), tenant), key...)
	for i, value := range values {
		switch value.(type) {
		case string, int64:
		default: // an untyped constant, or a named type
			if v := reflect.ValueOf(value); v.CanInt() {
				values[i] = v.Int()
			} else if v.Kind() == reflect.String {
				values[i] = v.String()
			}
		}
	}
	return values
}

func (m *Meta) meta() *Meta { return m }

func meta[T any](rec *T) *Meta { return any(rec).(interface{ meta() *Meta }).meta() }

func (t *Table[T]) write(b *Batch, op Op, rec *T) *Write {
	m := meta(rec)
	w := &Write{Op: op, Kind: t.Kind, Expect: m.Rev, Row: Row{Values: t.values(rec, len(t.Columns)), Rev: b.rev, Snapshot: m.snapshot}}
	if op == Replace && m.seen != nil && m.seen.Rev == m.Rev {
		w.Kept = t.kept(m.seen.Values, w.Row.Values)
	}
	m.Rev, m.seen = b.rev, &w.Row
	return w
}

// kept returns the columns in which two versions of one record agree. Bytes never
// count, since they may have been changed in place.
func (k *Kind) kept(before, after []any) (kept Columns) {
	if len(before) != len(after) || !slices.Equal(before[:k.KeyLen], after[:k.KeyLen]) {
		return 0
	}
	for i := k.KeyLen; i < len(after); i++ {
		if k.Columns[i].Type != Bytes && before[i] == after[i] {
			kept |= 1 << i
		}
	}
	return kept
}

func (t *Table[T]) keyed(op Op, rec *T) *Write {
	w := &Write{Op: op, Kind: t.Kind, Expect: meta(rec).Rev, Row: Row{Values: t.values(rec, t.KeyLen)}}
	if t.partitionFrom >= t.KeyLen {
		w.partition = new(t.PartitionOf(t.Values(rec)))
	}
	return w
}

// Holds reports whether rec meets a condition.
func (t *Table[T]) Holds(c Cond, rec *T) bool { return c.matches(t.Kind, t.Values(rec)) }

// Values returns rec as the values of a [Row], for a write that belongs to no batch.
func (t *Table[T]) Values(rec *T) []any { return t.values(rec, len(t.Columns)) }

// values returns rec's first n columns. It starts from those that were last read or written,
// since putting a value in an interface allocates, and most stay the same.
func (t *Table[T]) values(rec *T, n int) []any {
	v, m := reflect.ValueOf(rec).Elem(), meta(rec)
	values := make([]any, n)
	if m.seen != nil {
		copy(values, m.seen.Values)
	}
	update(&values[0], m.Tenant)
	for i := 1; i < n; i++ {
		if t.fields[i-1] == nil {
			continue
		}
		f := v.FieldByIndex(t.fields[i-1])
		switch t.Columns[i].Type {
		case Text:
			update(&values[i], f.String())
		case Int:
			update(&values[i], f.Int())
		case Bool:
			values[i] = f.Bool()
		case Bytes:
			values[i] = f.Bytes()
		}
	}
	if t.Partitioned() && n == len(t.Columns) {
		values[t.partition] = t.PartitionOf(values)
	}
	return values
}

func update[V string | int64](slot *any, value V) {
	if old, ok := (*slot).(V); !ok || old != value {
		*slot = value
	}
}

func (t *Table[T]) record(row Row) *T {
	rec := new(T)
	*meta(rec) = Meta{Tenant: row.Values[0].(string), Rev: row.Rev, snapshot: row.Snapshot, seen: &row}
	v := reflect.ValueOf(rec).Elem()
	for i, field := range t.fields {
		if field == nil {
			continue
		}
		switch value := row.Values[i+1].(type) {
		case string:
			v.FieldByIndex(field).SetString(value)
		case int64:
			v.FieldByIndex(field).SetInt(value)
		case bool:
			v.FieldByIndex(field).SetBool(value)
		case []byte:
			if len(value) > 0 { // empty reads as nil from every driver
				v.FieldByIndex(field).SetBytes(value)
			}
		}
	}
	return rec
}
