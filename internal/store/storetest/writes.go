package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// outcome names the way in which a commit ended.
func outcome(err error) string {
	switch {
	case err == nil:
		return "committed"
	case store.IsConflict(err):
		return "conflict"
	}
	return "error"
}

// testConditions makes each write against a record that is current, stale and
// gone, by each of the three ways to commit.
func testConditions(e *env) {
	db := e.node()
	const ok, lost, failed = "committed", "conflict", "error"
	where := func(n int64) func(*store.Batch, *item) {
		return func(b *store.Batch, rec *item) { items.Take(b, []store.Cond{store.Eq("n", n)}, acme, rec.ID) }
	}
	const kept = -2
	writes := []struct {
		name     string
		write    func(*store.Batch, *item)
		outcomes [3]string
		leaves   int64
	}{
		{"Insert", items.Insert, [3]string{lost, lost, ok}, 9},
		{"InsertFresh", items.InsertFresh, [3]string{failed, failed, ok}, 9},
		{"Replace", items.Replace, [3]string{ok, lost, lost}, 9},
		{"ReplaceSnapshot", items.ReplaceSnapshot, [3]string{ok, lost, lost}, 9},
		{"Put", items.Put, [3]string{ok, ok, ok}, 9},
		{"Delete", items.Delete, [3]string{ok, lost, lost}, absent},
		{"Take", func(b *store.Batch, r *item) { items.Take(b, nil, acme, r.ID) }, [3]string{ok, ok, lost}, absent},
		{"TakeWhere", where(1), [3]string{ok, lost, lost}, absent},
		{"Remove", func(b *store.Batch, r *item) { items.Remove(b, acme, r.ID) }, [3]string{ok, ok, ok}, absent},
		{"Check", items.Check, [3]string{ok, lost, lost}, kept},
		{"Verify", func(b *store.Batch, r *item) { items.Verify(b, r.Rev, acme, r.ID) }, [3]string{ok, lost, lost}, kept},
		{"VerifyAbsent", func(b *store.Batch, r *item) { items.Verify(b, 0, acme, r.ID) }, [3]string{lost, lost, ok}, kept},
	}
	ways := map[string]func(func(*store.Batch)) error{
		"flush": func(fill func(*store.Batch)) error { return e.commit(db, fill) },
		"edit": func(fill func(*store.Batch)) error {
			return db.Edit(e.ctx, func(b *store.Batch) error { fill(b); return nil })
		},
		"lent": func(fill func(*store.Batch)) (err error) {
			ended := e.Transact(e.ctx, db, func(l *commit.Lent) error {
				err = e.commit(l, fill)
				if store.IsConflict(err) {
					return nil // the caller commits all the same
				}
				return err
			})
			return errors.Join(err, ended)
		},
	}
	for way, commit := range ways {
		for _, w := range writes {
			for i, state := range []string{"current", "stale", "gone"} {
				id := fmt.Sprint(way, " ", w.name, " ", state)
				e.put(db, newItem(id, 1), &item{Meta: in("other"), ID: id, N: 1})
				rec := e.withSnapshot(db, id)
				switch state {
				case "stale":
					e.put(db, newItem(id, 2))
				case "gone":
					e.ok(e.commit(db, func(b *store.Batch) { items.Remove(b, acme, id) }))
				}
				before := e.get(db, id)
				rec.N = 9
				err := commit(func(b *store.Batch) {
					items.Insert(b, newItem("a witness of "+id, 1))
					w.write(b, rec)
				})
				equal(e, fmt.Sprintf("%s (%v)", id, err), outcome(err), w.outcomes[i])
				equal(e, id+": the rest of the batch is there", e.get(db, "a witness of "+id) != nil, err == nil)
				if after := e.get(db, id); err != nil || w.leaves == kept {
					equal(e, id+": the record is unchanged", reflect.DeepEqual(after, before), true)
				} else {
					equal(e, id+": n", e.n(db, id), w.leaves)
					if after != nil {
						equal(e, id+": revision", after.Rev, rec.Rev)
					}
				}
				other, err := items.Get(e.ctx, db, "other", id)
				e.ok(err)
				equal(e, id+": another tenant's record is unchanged", other != nil && other.N == 1, true)
			}
		}
	}
}

func (e *env) withSnapshot(r store.Reader, id string) *item {
	e.Helper()
	rec, err := items.First(e.ctx, r, store.Query{Where: []store.Cond{store.Tenant(acme), store.Eq("id", id)}, Snapshot: true})
	e.ok(err)
	return rec
}

// awkward is text that some database, collation or query language treats specially.
func awkward() []string {
	return []string{"", "a", "A", "a ", "ab", "a%", "a_", "a.", "a\\", "a'", `a"`, "a\n", "b", "Z", "$a", "1", "01", "10", "9",
		"\u00e9", "e\u0301", "\uffff", "\U0001F600", "\U0010FFFF", "a\U0010FFFFz", "(a*", "{a,b}", "NULL", "'; DROP TABLE x; --"}
}

func testValues(e *env) {
	db := e.node()
	numbers := []int64{0, 1, -1, 1<<53 + 1, math.MaxInt64, math.MinInt64}
	large := bytes.Repeat([]byte{0, 0xff, 'x', 0x80, '\n'}, 1<<20)
	all := []*item{{Meta: in(acme), ID: strings.Repeat("k", 1000), Data: large}, {Meta: in("ACME"), ID: "a"}, {Meta: in("*"), ID: "a"}}
	for i, text := range awkward() {
		all = append(all, &item{Meta: in(acme), ID: text, Name: text, N: numbers[i%len(numbers)], Flag: i%2 == 0, Data: append([]byte(nil), text...)})
	}
	e.ok(e.commit(db, func(b *store.Batch) {
		for _, rec := range all {
			items.Insert(b, rec)
		}
	}))
	for _, want := range all {
		got, err := items.Get(e.ctx, db, want.Tenant, want.ID)
		e.ok(err)
		got.Meta, want.Meta = store.Meta{Tenant: got.Tenant, Rev: got.Rev}, store.Meta{Tenant: want.Tenant, Rev: want.Rev}
		equal(e, fmt.Sprintf("%.20q reads as it was written", want.ID), reflect.DeepEqual(got, want), true)
	}
	found, err := items.Find(e.ctx, db, store.Query{AllTenants: true, Omit: []string{"data"}})
	e.ok(err)
	equal(e, "records", len(found), len(all))
	for _, rec := range found {
		equal(e, "omitted bytes", len(rec.Data), 0)
	}
}

func testRefusals(e *env) {
	db := e.node()
	for _, text := range []string{"a\x00b", "\xff"} {
		e.is(e.commit(db, func(b *store.Batch) { items.Put(b, newItem(text, 1)) }), fault.InvalidRequest)
		equal(e, "a record under an impossible key", e.n(db, text), absent)
		_, err := items.Find(e.ctx, db, store.Query{Where: []store.Cond{store.Tenant(text)}})
		e.is(err, fault.InvalidRequest)
	}
	e.is(e.commit(db, func(b *store.Batch) {
		items.Put(b, &item{Meta: in(acme), Data: make([]byte, store.MaxRecordBytes)})
	}), fault.LimitExceeded)
	for name, q := range map[string]store.Query{
		"no tenant":        {},
		"tenant or not":    {Where: []store.Cond{store.Or(store.Tenant(acme), store.Set("n"))}},
		"unknown column":   {AllTenants: true, Order: store.Asc("nope")},
		"wrong value type": {AllTenants: true, Where: []store.Cond{store.Eq("n", "1")}},
	} {
		_, err := items.Find(e.ctx, db, q)
		equal(e, name, outcome(err), "error")
	}
	b := db.Begin()
	items.Put(b, newItem("once", 1))
	e.ok(db.Commit(e.ctx, b))
	equal(e, "a second commit of one batch", outcome(db.Commit(e.ctx, b)), "error")
	e.ok(db.Close())
	e.is(e.commit(db, func(b *store.Batch) { items.Put(b, newItem("late", 1)) }), fault.StoreUnavailable)
}

// widerItem is item as a later release might declare it.
type widerItem struct {
	store.Meta
	ID    string `store:"id,key,partition"`
	Name  string `store:"name"`
	N     int64  `store:"n"`
	Flag  bool   `store:"flag"`
	Data  []byte `store:"data"`
	Extra string `store:"extra"`
}

var widerItems = store.Declare[widerItem]("test_items", store.On("tenant", "extra"))

// testSnapshot edits each field from outside, leaving the revision alone.
func testSnapshot(e *env) {
	db := e.node()
	e.ok(upgrade.Ensure(e.ctx, db, widerItems.Kind))

	outside := func(values []any) {
		tx, err := db.Driver().Begin(e.ctx, store.Flush)
		e.ok(err)
		e.ok(tx.Apply(e.ctx, []*store.Write{{Op: store.Put, Kind: widerItems.Kind, Row: store.Row{Values: values, Rev: 7}}}))
		e.ok(tx.Commit(e.ctx))
	}
	original := func() []any {
		return widerItems.Values(&widerItem{Meta: in(acme), ID: "x", Name: "name", N: 1, Data: []byte("d"), Extra: "extra"})
	}
	for i, changed := range []any{"NAME", int64(2), true, []byte("D"), "EXTRA"} {
		outside(original())
		rec := e.withSnapshot(db, "x")
		values := original()
		values[i+3] = changed
		outside(values)
		err := e.commit(db, func(b *store.Batch) { items.ReplaceSnapshot(b, rec) })
		equal(e, "after an outside edit of "+widerItems.Columns[i+3].Name, outcome(err), "conflict")
	}
	for _, replace := range []func(*store.Batch, *item){items.ReplaceSnapshot, items.Replace} {
		rec := e.withSnapshot(db, "x")
		e.ok(e.commit(db, func(b *store.Batch) { replace(b, rec) }))
		wide, err := widerItems.Get(e.ctx, db, acme, "x")
		e.ok(err)
		equal(e, "an undeclared field", wide.Extra, "EXTRA")
	}
}

func testEdit(e *env) {
	db := e.node()
	e.put(db, newItem("x", 1))
	calls := 0
	edit := func(meanwhile func() error) error {
		return db.Edit(e.ctx, func(b *store.Batch) error {
			calls++
			rec := e.withSnapshot(b, "x")
			rec.N += 10
			items.ReplaceSnapshot(b, rec)
			return meanwhile()
		})
	}
	refused := errors.New("refused")
	equal(e, "the callback's error", edit(func() error { return refused }), refused)
	equal(e, "after a refusal", e.n(db, "x"), 1)
	// The callback holds no lock, or this write would wait for ever.
	err := edit(func() error { e.put(db, newItem("x", 2)); return nil })
	equal(e, "an overtaken edit", outcome(err), "conflict")
	e.ok(edit(func() error { return nil }))
	equal(e, "after an edit", e.n(db, "x"), 12)
	equal(e, "callbacks", calls, 3)
}

// testGuardedFreshKey inserts under a key that is free for the winner of another write.
func testGuardedFreshKey(e *env) {
	db := e.node()
	e.put(db, newItem("v1", 1))
	read := e.get(db, "v1")
	for _, want := range []string{outcome(nil), "conflict"} {
		equal(e, "the next version", outcome(e.commit(db, func(b *store.Batch) {
			items.Replace(b, new(*read))
			items.InsertFresh(b, newItem("v2", 1))
		})), want)
	}
}

// testEditAndLog moves a log's head under an edit that needs it.
func testEditAndLog(e *env) {
	db := e.node()
	e.put(db, newItem("x", 1))
	calls := 0
	edit := func(meanwhile func(*store.Batch)) error {
		return db.Edit(e.ctx, func(b *store.Batch) error {
			calls++
			rec := e.withSnapshot(b, "x")
			rec.N += 10
			items.ReplaceSnapshot(b, rec)
			items.PutStamped(b, newItem("stamp", 0), "n")
			return e.commit(db, func(other *store.Batch) {
				events.Append(other, &event{Meta: in(acme)})
				meanwhile(other)
			})
		})
	}
	e.ok(edit(func(*store.Batch) {}))
	equal(e, "an overtaken edit", outcome(edit(func(b *store.Batch) { items.Put(b, newItem("x", e.n(db, "x")+1)) })), "conflict")
	equal(e, "x, the stamp and the callbacks", [3]int64{e.n(db, "x"), e.n(db, "stamp"), int64(calls)}, [3]int64{12, 1, 2})
}
