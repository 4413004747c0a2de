package storetest

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// tap is a real driver, with places at which a test can step in.
type tap struct {
	store.Driver
	store.Sharded
	// atCommit, if set, replaces the next commit.
	atCommit atomic.Pointer[func(context.Context, store.Tx) error]
	// refuse, if set, is the error of every Begin.
	refuse atomic.Pointer[error]
	// busy receives when a transaction has met a lock.
	busy    chan error
	planned atomic.Int64
}

// tapped starts one more node, on a tap.
func (e *env) tapped(o commit.Options) (*commit.DB, *tap) {
	e.Helper()
	driver := e.own(e.connect()).Driver()
	d := &tap{Driver: driver, Sharded: ShardsOf(driver), busy: make(chan error, 1)}
	db := e.own(commit.New(d, o))
	e.ok(db.Start(e.ctx, schema()))
	return db, d
}

func (d *tap) Close() error { return nil } // its first DB closes the driver

func (d *tap) Plan(ctx context.Context, kinds []*store.Kind) ([]store.Change, error) {
	d.planned.Add(1)
	return d.Driver.Plan(ctx, kinds)
}

func (d *tap) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	if err := d.refuse.Load(); err != nil {
		return nil, *err
	}
	tx, err := d.Driver.Begin(ctx, mode)
	if err != nil {
		return nil, d.note(err)
	}
	return &tappedTx{Tx: tx, tap: d}, nil
}

func (d *tap) note(err error) error {
	if errors.Is(err, store.ErrBusy) {
		select {
		case d.busy <- err:
		default:
		}
	}
	return err
}

func (d *tap) onNextCommit(fn func(context.Context, store.Tx) error) { d.atCommit.Store(&fn) }

// stall commits fill's batch, and stops its flush just before the commit. The
// result lets it go on, and waits for it.
func (e *env) stall(db *commit.DB, d *tap, fill func(*store.Batch)) (release func()) {
	e.Helper()
	stalled, proceed := make(chan struct{}), make(chan struct{})
	d.onNextCommit(func(ctx context.Context, tx store.Tx) error {
		close(stalled)
		<-proceed
		return tx.Commit(ctx)
	})
	done := async(func() error { return e.commit(db, fill) })
	select {
	case <-stalled:
	case err := <-done:
		e.Fatalf("the batch ended without a commit: %v", err)
	}
	release = sync.OnceFunc(func() {
		close(proceed)
		e.is(<-done, nil)
	})
	e.Cleanup(release)
	return release
}

// blocked starts fn, and returns once it has met a lock on the tap.
func (e *env) blocked(d *tap, what string, fn func() error) <-chan error {
	e.Helper()
	select {
	case <-d.busy:
	default:
	}
	done := async(fn)
	select {
	case <-d.busy:
	case err := <-done:
		e.Fatalf("%s did not wait, and ended with %v", what, err)
	}
	return done
}

type tappedTx struct {
	store.Tx
	tap *tap
	// joins is set if it creates a lane's record, as comes before the first flush to a shard.
	joins bool
}

func (t *tappedTx) Apply(ctx context.Context, writes []*store.Write) error {
	t.joins = slices.ContainsFunc(writes, func(w *store.Write) bool { return w.Op == store.Put && w.Kind.Name == store.Prefix+"lanes" })
	return t.tap.note(t.Tx.Apply(ctx, writes))
}

func (t *tappedTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	sum, err := t.Tx.Add(ctx, kind, key, delta)
	return sum, t.tap.note(err)
}

func (t *tappedTx) Commit(ctx context.Context) error {
	if t.joins {
		return t.Tx.Commit(ctx)
	}
	if fn := t.tap.atCommit.Swap(nil); fn != nil {
		return (*fn)(ctx, t.Tx)
	}
	return t.Tx.Commit(ctx)
}

// arrival is a context that tells when a commit has come to wait in the queue,
// which is the first time that anything asks for its Done channel.
type arrival struct {
	context.Context
	arrived func()
}

func (a arrival) Done() <-chan struct{} {
	a.arrived()
	return a.Context.Done()
}

// together commits the batches while a flush is stalled, so that they queue up.
func (e *env) together(db *commit.DB, d *tap, fills ...func(*store.Batch)) []error {
	e.Helper()
	release := e.stall(db, d, func(b *store.Batch) { items.Put(b, newItem("stall", 0)) })
	var queued, done sync.WaitGroup
	errs := make([]error, len(fills))
	for i, fill := range fills {
		b := db.Begin()
		fill(b)
		queued.Add(1)
		ctx := arrival{e.ctx, sync.OnceFunc(queued.Done)}
		done.Go(func() {
			errs[i] = db.Commit(ctx, b)
			ctx.arrived()
		})
	}
	queued.Wait()
	release()
	done.Wait()
	return errs
}
