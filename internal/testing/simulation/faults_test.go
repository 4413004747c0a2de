package simulation

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
)

// link is one node's connection to the shared database.
type link struct {
	store.Driver
	world *world
	db    *commit.DB
	dead  bool
	// amnesia makes the next attempt to learn a commit's outcome fail.
	amnesia bool
}

// own is true of the store's bookkeeping, whose timing the seed does not decide.
func own(kind *store.Kind) bool {
	return slices.ContainsFunc(commit.Kinds(), func(k *store.Kind) bool { return k.Name == kind.Name })
}

func (l *link) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	// A run has about a dozen conflicts. A step that can never commit would take minutes to give up.
	if l.db != nil && !own(kind) && l.db.Stats().Conflicts > 200 {
		return store.Row{}, false, errors.New("a step conflicts with records that no writer is changing")
	}
	defer l.afterRead(kind)
	return l.Driver.Get(ctx, kind, key)
}

func (l *link) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	defer l.afterRead(q.Kind)
	return l.Driver.Find(ctx, q)
}

func (l *link) afterRead(kind *store.Kind) {
	if !own(kind) {
		l.world.preempt()
	}
}

func (l *link) Listen(ctx context.Context, _ func(string)) error {
	<-ctx.Done()
	return nil
}

// Now moves on at each reading, so that keys are the same in every run of a seed.
func (l *link) Now(context.Context) (time.Time, error) {
	return time.Date(2025, time.June, 1, 0, 0, int(l.world.readings.Add(1)), 0, time.UTC), nil
}

func (l *link) Close() error { return nil }

func (l *link) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	tx, err := l.Driver.Begin(ctx, mode)
	if err != nil {
		return nil, err
	}
	return &faultyTx{Tx: tx, link: l}, nil
}

type faultyTx struct {
	store.Tx
	link   *link
	engine bool // it writes the engine's records
}

func (tx *faultyTx) Apply(ctx context.Context, writes []*store.Write) error {
	tx.engine = tx.engine || slices.ContainsFunc(writes, func(w *store.Write) bool { return !own(w.Kind) })
	return tx.Tx.Apply(ctx, writes)
}

func (tx *faultyTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	if strings.HasSuffix(kind.Name, "lanes") && tx.link.amnesia {
		tx.link.amnesia = false
		return 0, nil
	}
	return tx.Tx.Add(ctx, kind, key, delta)
}

func (tx *faultyTx) Commit(ctx context.Context) error {
	l, w := tx.link, tx.link.world
	if !tx.engine {
		return tx.Tx.Commit(ctx)
	}
	if w.afterCommit != nil {
		defer w.afterCommit()
	}
	unavailable := fault.New(fault.StoreUnavailable, "simulated: the commit failed")
	lost := fault.New(fault.CommitUnknown, "simulated: the answer was lost")
	if l.dead {
		return errors.Join(unavailable, tx.Rollback(ctx))
	}
	if w.calm || !w.chance(12) {
		return tx.Tx.Commit(ctx)
	}
	kind := w.pick("fails", "is lost on its way", "loses its answer", "loses its answer for good", "is the node's last")
	w.note("a commit %s", kind)
	w.faults[kind]++
	switch kind {
	case "fails":
		return errors.Join(unavailable, tx.Rollback(ctx))
	case "is lost on its way":
		l.amnesia = w.chance(30)
		return errors.Join(lost, tx.Rollback(ctx))
	case "loses its answer for good":
		l.amnesia = true
	case "is the node's last":
		l.amnesia, l.dead = true, true
	}
	return errors.Join(lost, tx.Tx.Commit(ctx))
}
