package storetest

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func testLostAnswer(e *env) {
	db, d := e.tapped(commit.Options{LockTimeout: 6 * time.Second})
	lost := fault.New(fault.CommitUnknown, "the answer was lost")
	appendOne := func(b *store.Batch) { events.Append(b, &event{Meta: in(acme)}) }
	for i, fate := range []func(store.Tx, context.Context) error{store.Tx.Commit, store.Tx.Rollback} {
		d.onNextCommit(func(ctx context.Context, tx store.Tx) error {
			e.is(fate(tx, ctx), nil)
			return lost
		})
		e.ok(e.commit(db, appendOne))
		equal(e, "events", e.head(db, acme), int64(2*i+1))

		// The commit is still on its way when the node asks what became of it.
		d.onNextCommit(func(ctx context.Context, tx store.Tx) error {
			go func() {
				<-d.busy
				e.is(fate(tx, context.WithoutCancel(ctx)), nil)
			}()
			return lost
		})
		e.ok(e.commit(db, appendOne))
		equal(e, "events", e.head(db, acme), int64(2*i+2))
		select {
		case <-d.busy:
		default:
		}
	}

	var down error = fault.New(fault.StoreUnavailable, "the database is down")
	d.onNextCommit(func(ctx context.Context, tx store.Tx) error {
		d.refuse.Store(&down)
		return errors.Join(tx.Commit(ctx), lost)
	})
	e.is(e.commit(db, appendOne), fault.CommitUnknown)
	e.is(e.commit(db, appendOne), fault.StoreUnavailable)
	d.refuse.Store(nil)
	e.ok(e.commit(db, appendOne))
	equal(e, "events after an outage", e.head(db, acme), 6)

	d.onNextCommit(func(ctx context.Context, tx store.Tx) error { return errors.Join(tx.Rollback(ctx), lost) })
	want, events := error(fault.CommitUnknown), int64(6)
	if db.Layout() != nil { // a lane sends it, and finds that it can be sent again
		want, events = nil, 7
	}
	e.is(db.Edit(e.ctx, func(b *store.Batch) error { appendOne(b); return nil }), want)
	equal(e, "events after an edit that was lost", e.head(db, acme), events)
}

// unlessPaused writes a record, provided that there is no record "pause".
func unlessPaused(id string) func(*store.Batch) {
	return func(b *store.Batch) {
		items.Verify(b, 0, acme, "pause")
		items.Put(b, newItem(id, 1))
	}
}

func testBarrier(e *env) {
	worker, workerTap := e.tapped(commit.Options{})
	operator, operatorTap := e.tapped(commit.Options{})
	lender := e.node()
	for id, begin := range map[string]func(func(*store.Batch)) func(){
		"a flush":            func(fill func(*store.Batch)) func() { return e.stall(worker, workerTap, fill) },
		"a lent transaction": func(fill func(*store.Batch)) func() { return e.hold(lender, fill) },
	} {
		release := begin(unlessPaused(id))
		done := e.blocked(operatorTap, "a barrier beside "+id, func() error {
			err := operator.Barrier(e.ctx)
			if rec, _ := items.Get(e.ctx, operator, acme, id); err == nil && rec == nil {
				return errors.New("the barrier returned before the end of " + id)
			}
			return err
		})
		release()
		e.ok(<-done)
	}
}

func testBarrierUnderLoad(e *env) {
	nodes := []*commit.DB{e.node(), e.node()}
	count := func() int64 {
		n, err := items.Count(e.ctx, nodes[0], store.Query{Where: []store.Cond{store.Tenant(acme)}})
		e.is(err, nil)
		return n
	}
	for round := range testdb.Size(3, 100) {
		var running, stopped sync.WaitGroup
		for w := range 6 {
			running.Add(1)
			stopped.Go(func() {
				started := sync.OnceFunc(running.Done)
				defer started()
				var err error
				for i := 0; err == nil; i++ {
					err = e.commit(nodes[w%2], unlessPaused(fmt.Sprint(round, w, i)))
					started()
				}
				equal(e, fmt.Sprintf("a paused write (%v)", err), outcome(err), "conflict")
			})
		}
		running.Wait()
		e.put(nodes[0], newItem("pause", 1))
		e.is(nodes[0].Barrier(e.ctx), nil)
		atBarrier := count()
		stopped.Wait()
		equal(e, "records", count(), atBarrier)
		e.ok(e.commit(nodes[1], func(b *store.Batch) { items.Remove(b, acme, "pause") }))
	}
}

func testNodes(e *env) {
	first := e.node()
	second, d := e.tapped(commit.Options{})
	expect := func(when string, want ...int64) {
		e.Helper()
		nodes, err := first.Nodes(e.ctx)
		e.ok(err)
		var ids []int64
		for _, n := range nodes {
			ids = append(ids, n.ID)
		}
		equal(e, "nodes "+when, fmt.Sprint(ids), fmt.Sprint(want))
	}
	e.ok(first.Ping(e.ctx))
	e.ok(first.Sweep(e.ctx, time.Now().Add(-time.Hour)))
	expect("at first", first.NodeID(), second.NodeID())
	e.ok(first.Sweep(e.ctx, time.Now().Add(time.Hour)))
	expect("after a sweep", first.NodeID())
	e.put(second, newItem("x", 1))
	expect("after the swept one has written", first.NodeID(), second.NodeID())
	e.ok(e.node().Close())
	expect("after a third has come and gone", first.NodeID(), second.NodeID())

	var dead error = fault.StoreUnavailable
	d.refuse.Store(&dead)
	e.ok(second.Close())
	expect("after one has died", first.NodeID(), second.NodeID())
	e.ok(first.Barrier(e.ctx))
}

func testWakeUps(e *env) {
	here, there := e.node(), e.node()
	local, stop := here.Watch("jobs/acme/pay")
	defer stop()
	remote, stop := there.Watch("jobs/")
	defer stop()
	// Nothing tells when a node has begun to listen, so announce until it hears.
	again, giveUp := time.NewTicker(100*time.Millisecond), time.After(20*time.Second)
	defer again.Stop()
	for heard := 0; heard < 3; {
		e.ok(e.commit(here, func(b *store.Batch) {
			items.Put(b, newItem("x", 1))
			b.Notify("jobs/acme/pay")
		}))
		select {
		case <-local:
		default:
			e.Fatal("a commit returned before it woke its own node")
		}
		select {
		case <-remote:
			heard++
		case <-again.C:
		case <-giveUp:
			e.Fatal("the other node was not woken")
		}
	}
}
