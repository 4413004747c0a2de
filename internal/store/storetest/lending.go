package storetest

import (
	"context"
	"errors"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

func testLending(e *env) {
	db := e.node()
	for _, fate := range []error{errors.New("changed my mind"), nil} {
		var lent *commit.Lent
		committed := false
		err := e.Transact(e.ctx, db, func(l *commit.Lent) error {
			lent = l
			ev := &event{Meta: in(acme)}
			e.ok(e.commit(l, func(b *store.Batch) {
				unlessPaused("x")(b)
				events.Append(b, ev)
				b.Notify("lent")
				b.OnCommit(func() { committed = true })
			}))
			equal(e, "OnCommit ran before the commit", committed, false)
			equal(e, "position", ev.Position, 1)
			equal(e, "inside", e.n(l, "x"), 1)
			equal(e, "outside", e.n(db, "x"), absent)
			equal(e, "a duplicate", outcome(e.commit(l, func(b *store.Batch) {
				items.Insert(b, newItem("a", 1))
				items.Insert(b, newItem("x", 1))
				events.Append(b, &event{Meta: in(acme)})
			})), "conflict")
			e.ok(l.Edit(e.ctx, func(b *store.Batch) error {
				rec := e.withSnapshot(b, "x")
				rec.N++
				items.ReplaceSnapshot(b, rec)
				return nil
			}))
			return fate
		})
		e.is(err, fate)
		equal(e, "OnCommit ran", committed, fate == nil)
		equal(e, "the lender's Conn for the loan", db.Borrow(commit.NewLoan(lent, nil)), store.Conn(lent))
		want := [3]int64{2, absent, 1}
		if fate != nil {
			want = [3]int64{absent, absent, 0}
		}
		equal(e, "x, the failed batch and the head", [3]int64{e.n(db, "x"), e.n(db, "a"), e.head(db, acme)}, want)
	}
}

// testHeldRecords keeps a record and a log's head in an open lent transaction.
func testHeldRecords(e *env) {
	lender := e.node()
	db, d := e.tapped(commit.Options{})
	hasty, _ := e.tapped(commit.Options{LockTimeout: time.Second})
	e.put(db, newItem("x", 1))
	release := e.hold(lender, func(b *store.Batch) {
		unlessPaused("x")(b)
		events.Append(b, &event{Meta: in(acme)})
	})
	putX := func(b *store.Batch) { items.Put(b, newItem("x", 2)) }
	late := &event{Meta: in(acme)}
	onHead := e.blocked(d, "an append", func() error { return e.commit(db, func(b *store.Batch) { events.Append(b, late) }) })
	onRecord := async(func() error { return e.commit(db, putX) })

	e.is(e.commit(hasty, putX), fault.StoreUnavailable)
	ctx, cancel := context.WithCancel(e.ctx)
	b := db.Begin()
	items.Put(b, newItem("x", 3))
	cancelled := async(func() error { return db.Commit(ctx, b) })
	if !e.OneWriter {
		e.ok(e.commit(db, func(b *store.Batch) {
			items.Put(b, newItem("free", 1))
			events.Append(b, &event{Meta: in("other")})
		}))
		// Nor do two lent transactions meet, though both verify.
		e.ok(e.Transact(e.ctx, lender, func(l *commit.Lent) error { return e.commit(l, unlessPaused("beside")) }))
	}
	cancel()
	e.is(<-cancelled, context.Canceled)

	release()
	e.ok(<-onHead)
	e.ok(<-onRecord)
	equal(e, "the position of the event that waited", late.Position, 2)
	equal(e, "x", e.n(db, "x"), 2)
}
