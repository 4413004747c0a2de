package storetest

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// ledger holds the keys that were handed out, by the first of each KeyAlign.
type ledger map[int64]bool

// draw takes keys for so many instances, and fails if one was handed out before.
func (l ledger) draw(e *env, who string, db *commit.DB, instances int) (last int64) {
	e.Helper()
	for range instances {
		key, err := db.Keys(e.ctx, store.KeyAlign)
		e.ok(err)
		if l[key] {
			e.Fatalf("%s got the key %d, which was handed out before", who, key)
		}
		l[key], last = true, key
	}
	return last
}

// moveSupply adds to the database's count of keys, and returns the sum.
func (e *env) moveSupply(db *commit.DB, by int64) int64 {
	e.Helper()
	kinds := commit.Kinds()
	counters := kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+"counters" })]
	tx, err := db.Driver().Begin(e.ctx, store.Edit)
	e.ok(err)
	sum, err := tx.Add(e.ctx, counters, []any{store.Cluster, "keys"}, by)
	e.ok(err)
	e.ok(tx.Commit(e.ctx))
	return sum
}

// backUp returns a function that takes the supply of keys back to where it is now.
func (e *env) backUp(db *commit.DB) (restore func()) {
	saved := e.moveSupply(db, 0)
	return func() { e.moveSupply(db, saved-e.moveSupply(db, 0)) }
}

func testKeysAfterARestore(e *env) {
	seen, operator := ledger{}, e.node()
	restore := e.backUp(operator)
	stopped := e.node()
	seen.draw(e, "the first node", stopped, 10)
	e.ok(stopped.Close())
	restore()
	running := e.node()
	seen.draw(e, "a node that started after the restore", running, 10)

	// This is faster than the clock, so only the node's own memory can help.
	restore()
	seen.draw(e, "a node that ran across the restore", running, 40_000)
}

// misdated is a database with a wrong clock.
type misdated struct {
	store.Driver
	by time.Duration
}

func (d misdated) Now(ctx context.Context) (time.Time, error) {
	now, err := d.Driver.Now(ctx)
	return now.Add(d.by), err
}

func (d misdated) Close() error { return nil } // its first DB closes the driver

func testKeysWithAWrongClock(e *env) {
	const year = 365 * 24 * time.Hour
	seen, right := ledger{}, e.node()
	now, err := right.Driver().Now(e.ctx)
	e.ok(err)
	if time.Since(now).Abs() > time.Hour {
		e.Fatalf("the database's clock says %v", now)
	}
	first := seen.draw(e, "a node with the right time", right, 1)
	for by, warnings := range map[time.Duration]int{-50 * year: 0, -2 * time.Hour: 1, 10 * year: 0, 290 * year: 0} {
		var log strings.Builder
		db := commit.New(misdated{right.Driver(), by}, commit.Options{Logger: slog.New(slog.NewTextHandler(&log, nil))})
		e.ok(e.own(db).Start(e.ctx, schema()))
		if last := seen.draw(e, "a node with the wrong time", db, 2000); last-first > 1<<32 { // about an hour's keys
			e.Errorf("a clock that is off by %v moved the keys from %d to %d", by, first, last)
		}
		e.ok(db.Close())
		equal(e, fmt.Sprint("warnings for a clock that is off by ", by), strings.Count(log.String(), "ahead of the clock"), warnings)
	}
}

// RunReadiness takes a node's ability to write away, twice. A record of size bytes
// must be refused in between, and Ping must follow both ways.
func RunReadiness(t *testing.T, db *commit.DB, size int, fail, mend func()) {
	e := &env{T: t, ctx: t.Context()}
	e.ok(db.Start(e.ctx, schema()))
	write := func() error {
		record := newItem("x", 1)
		record.Data = make([]byte, size)
		return e.commit(db, func(b *store.Batch) { items.Put(b, record) })
	}
	for range 2 {
		e.ok(db.Ping(e.ctx))
		fail()
		e.is(write(), fault.StoreUnavailable)
		for range 2 {
			e.is(db.Ping(e.ctx), fault.StoreUnavailable)
		}
		mend()
		e.eventually(func() error { return db.Ping(e.ctx) })
	}
	e.ok(write())
}

// RunFailover has two nodes use keys that only the primary knows of. Lose ends the
// primary, and leaves a standby that lags. Promote makes that one writable.
func (r Remote) RunFailover(t *testing.T, url string, lag, lose, promote func()) {
	e, seen := r.env(t, url), ledger{}
	idle := e.node()
	e.put(idle, newItem("before", 1))
	lag()
	busy := e.node()
	seen.draw(e, "a node on the primary", busy, 100)
	e.put(busy, newItem("lost", 1))
	lose()
	for _, db := range []*commit.DB{idle, busy} {
		e.eventually(func() error { // for as long as it is ready, with no commit to tell it
			if db.Ping(e.ctx) == nil {
				return fault.New(fault.StoreUnavailable, "a node that has only a standby is ready")
			}
			return nil
		})
	}
	promote()
	for _, db := range []*commit.DB{idle, busy} {
		e.eventually(func() error { return db.Ping(e.ctx) })
		e.recovers(db)
	}
	equal(e, "the records from before and during the lag", [2]int64{e.n(idle, "before"), e.n(idle, "lost")}, [2]int64{1, absent})
	seen.draw(e, "a new node", e.node(), 100)
	seen.draw(e, "the node that was idle", idle, 20_000)
	seen.draw(e, "the node that was busy", busy, 20_000)
}
