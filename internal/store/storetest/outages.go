package storetest

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// Remote is a kind of database that is reached over a network.
type Remote struct {
	// Open returns a DB that is not started, and that gives up on an absent server soon.
	Open func(t *testing.T, url string) *commit.DB
	// Commit is text that only the message which commits a transaction contains.
	Commit string
}

func (r Remote) env(t *testing.T, url string) *env {
	return &env{T: t, ctx: t.Context(), connect: func() *commit.DB { return r.Open(t, url) }}
}

// RunCuts breaks real connections to a store's server in the middle of a commit.
func (r Remote) RunCuts(t *testing.T, name string) {
	for _, c := range []struct {
		name string
		cut  testdb.Cut
		edit bool
		want error
		n    int64
	}{
		{"a lost answer is looked up", testdb.Cut{Deliver: true}, false, nil, 1},
		{"a lost commit is sent again", testdb.Cut{}, false, nil, 1},
		{"a lost answer in an outage is unknown", testdb.Cut{Deliver: true, StayDown: true}, false, fault.CommitUnknown, 1},
		{"an edit's lost answer is unknown", testdb.Cut{Deliver: true, StayDown: true}, true, fault.CommitUnknown, 1},
		{"an edit's lost commit is unknown", testdb.Cut{StayDown: true}, true, fault.CommitUnknown, absent},
	} {
		t.Run(c.name, func(t *testing.T) {
			proxy := testdb.StartProxy(t, testdb.Fresh(t, name))
			e := r.env(t, proxy.URL)
			db, d := e.tapped(commit.Options{LockTimeout: 12 * time.Second})
			c.cut.At = r.Commit
			d.onNextCommit(func(ctx context.Context, tx store.Tx) error {
				proxy.Arm(c.cut)
				if c.cut.StayDown { // a driver may repeat its commit for as long as it is let
					var cancel context.CancelFunc
					ctx, cancel = context.WithTimeout(ctx, 2*time.Second)
					defer cancel()
				}
				return tx.Commit(ctx)
			})
			fill := func(b *store.Batch) {
				items.Insert(b, newItem("x", 1))
				events.Append(b, &event{Meta: in(acme)})
			}
			if c.edit {
				e.is(db.Edit(e.ctx, func(b *store.Batch) error { fill(b); return nil }), c.want)
			} else {
				e.is(e.commit(db, fill), c.want)
			}
			equal(e, "the cut is still to come", proxy.Armed(), false)
			proxy.Up()
			e.recovers(db)
			equal(e, "the record", e.n(db, "x"), c.n)
			equal(e, "the events", e.head(db, acme), max(c.n, 0))
			// The transaction that was cut off holds nothing any more.
			e.ok(db.Edit(e.ctx, func(b *store.Batch) error { items.Put(b, newItem("x", 2)); return nil }))
		})
	}
}

// RunOutage calls fail between two commits. If mend is not nil, the database
// must be unavailable until that is called. Either way the node must recover by
// itself, hear other nodes again, and have lost nothing.
func (r Remote) RunOutage(t *testing.T, url string, fail func(), mend func()) {
	e := r.env(t, url)
	db := e.node()
	e.put(db, newItem("before", 1))
	fail()
	if mend != nil {
		_, err := items.Get(e.ctx, db, acme, "before")
		e.is(err, fault.StoreUnavailable)
		e.is(e.commit(db, func(b *store.Batch) { items.Put(b, newItem("during", 1)) }), fault.StoreUnavailable)
		e.is(db.Ping(e.ctx), fault.StoreUnavailable)
		mend()
	}
	e.recovers(db)
	equal(e, "the records from before and during", [2]int64{e.n(db, "before"), e.n(db, "during")}, [2]int64{1, absent})

	woken := make(chan struct{}, 1)
	defer db.Follow(func(topic string) {
		if topic == "again" && len(woken) == 0 {
			woken <- struct{}{}
		}
	})()
	other := e.node()
	e.eventually(func() error {
		e.ok(other.Driver().Notify(e.ctx, []string{"again"}))
		if len(woken) == 0 {
			return fault.New(fault.StoreUnavailable, "the node hears no other")
		}
		return nil
	})
}

// recovers waits until db commits and reads again.
func (e *env) recovers(db *commit.DB) {
	e.Helper()
	e.eventually(func() error {
		if err := e.commit(db, func(b *store.Batch) { items.Put(b, newItem("after", 1)) }); err != nil {
			return err
		}
		_, err := items.Get(e.ctx, db, acme, "after")
		return err
	})
}

// eventually repeats try for as long as it reports an outage. Nothing announces
// that a client has reconnected.
func (e *env) eventually(try func() error) {
	e.Helper()
	again, giveUp := time.NewTicker(50*time.Millisecond), time.Now().Add(time.Minute)
	defer again.Stop()
	err := try()
	for ; errors.Is(err, fault.StoreUnavailable) && time.Now().Before(giveUp); err = try() {
		<-again.C
	}
	e.ok(err)
}
