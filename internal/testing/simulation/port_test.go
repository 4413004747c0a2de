package simulation

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// port is one process's driver. Each of its calls waits at the gate.
type port struct {
	gate *gate
	id   int
	dead atomic.Bool
	wake atomic.Pointer[func(string)]
	// crash ends the process.
	crash func()

	// Only the gate's goroutine uses the rest. Until stalled the process's calls wait, and until cut they fail.
	stalled, cut time.Time
	// flushes has those that are under way, oldest first.
	flushes []*gatedTx
}

// driver returns p with the further methods that the real driver has.
func (p *port) driver() store.Driver {
	if filler, ok := p.gate.database.Driver.(store.Filler); ok {
		return fillingPort{p, filler}
	} else if p.gate.sharded {
		return shardedPort{p}
	}
	return p
}

// ask has the gate make a call. The result is the caller's only without an error, since the call may go on without it.
func ask[T any](ctx context.Context, p *port, c *call, run func(context.Context) (T, error)) (none T, err error) {
	var result T
	c.port, c.run = p, func(ctx context.Context) (err error) {
		result, err = run(ctx)
		return err
	}
	if err := p.gate.await(ctx, c); err != nil {
		return none, err
	}
	return result, nil
}

// reader reads through a port, within a transaction if tx is set.
type reader struct {
	port *port
	tx   *gatedTx
}

func read[T any](ctx context.Context, r reader, kind *store.Kind, run func(context.Context, store.Reader) (T, error)) (T, error) {
	return ask(ctx, r.port, &call{op: reads, table: kind.Name, tx: r.tx}, func(ctx context.Context) (T, error) {
		if r.tx != nil {
			return run(ctx, r.tx.real)
		}
		return run(ctx, r.port.gate.database)
	})
}

func (r reader) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	row, err := read(ctx, r, kind, func(ctx context.Context, from store.Reader) (store.Row, error) {
		row, _, err := from.Get(ctx, kind, key)
		return row, err
	})
	return row, row.Values != nil, err
}

func (r reader) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	return read(ctx, r, q.Kind, func(ctx context.Context, from store.Reader) ([]store.Row, error) { return from.Find(ctx, q) })
}

func (r reader) Count(ctx context.Context, q store.Query, by string) (map[any]int64, error) {
	return read(ctx, r, q.Kind, func(ctx context.Context, from store.Reader) (map[any]int64, error) { return from.Count(ctx, q, by) })
}

func (p *port) Get(ctx context.Context, kind *store.Kind, key []any) (store.Row, bool, error) {
	return reader{port: p}.Get(ctx, kind, key)
}

func (p *port) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	return reader{port: p}.Find(ctx, q)
}

func (p *port) Count(ctx context.Context, q store.Query, by string) (map[any]int64, error) {
	return reader{port: p}.Count(ctx, q, by)
}

func (p *port) Now(context.Context) (time.Time, error)   { return time.Now(), nil }
func (p *port) Describe(context.Context) (string, error) { return "a simulated store", nil }
func (p *port) Close() error                             { return nil }

func (p *port) Listen(ctx context.Context, wake func(string)) error {
	p.wake.Store(&wake)
	<-ctx.Done()
	p.wake.Store(nil)
	return nil
}

func (p *port) Notify(ctx context.Context, topics []string) error {
	if p.gate.deaf {
		return nil
	}
	return p.gate.await(ctx, &call{port: p, op: notifies, topics: topics})
}

// Exclusive holds a lock that a crash frees.
func (p *port) Exclusive(ctx context.Context, fn func(context.Context) error) error {
	for holder := &p.gate.exclusive; ; {
		got, err := ask(ctx, p, &call{op: reads, table: "the lock of upgrades"}, func(context.Context) (bool, error) {
			other := holder.Load()
			return (other == nil || other.dead.Load()) && holder.CompareAndSwap(other, p), nil
		})
		if got {
			err = fn(ctx)
		}
		holder.CompareAndSwap(p, nil)
		if got || err != nil {
			return err
		}
		if err := sleep.For(ctx, 100*time.Millisecond); err != nil {
			return err
		}
	}
}

func (p *port) plan(ctx context.Context, list func(context.Context) ([]store.Change, error)) ([]store.Change, error) {
	changes, err := ask(ctx, p, &call{op: reads, table: "the catalog"}, list)
	for i, c := range changes {
		changes[i].Apply = func(ctx context.Context) error {
			return p.gate.await(ctx, &call{port: p, op: alters, table: c.Description, run: c.Apply})
		}
	}
	return changes, err
}

func (p *port) Plan(ctx context.Context, kinds []*store.Kind) ([]store.Change, error) {
	return p.plan(ctx, func(ctx context.Context) ([]store.Change, error) { return p.gate.database.Plan(ctx, kinds) })
}

func (p *port) PlanViews(ctx context.Context, views []store.View) ([]store.Change, error) {
	return p.plan(ctx, func(ctx context.Context) ([]store.Change, error) { return p.gate.database.PlanViews(ctx, views) })
}

func (p *port) PlanSeal(ctx context.Context) ([]store.Change, error) {
	return p.plan(ctx, p.gate.database.PlanSeal)
}

// shardedPort tells a node that there are two shards, so that it has lanes for each, and places its keys.
type shardedPort struct{ *port }

func (shardedPort) Distribute(context.Context, []*store.Kind) error { return nil }

func (shardedPort) Layout(context.Context) (*store.Layout, error) {
	var layout store.Layout
	for partition := range layout {
		layout[partition] = 2 * partition / store.Partitions
	}
	return &layout, nil
}

type fillingPort struct {
	*port
	store.Filler
}

func (p fillingPort) Fill(ctx context.Context, kind *store.Kind, cursor []byte) ([]byte, int, error) {
	type filled struct {
		next    []byte
		records int
	}
	f, err := ask(ctx, p.port, &call{op: alters, table: kind.Name}, func(ctx context.Context) (f filled, err error) {
		f.next, f.records, err = p.Filler.Fill(ctx, kind, cursor)
		return f, err
	})
	return f.next, f.records, err
}

// gatedTx is a transaction, of which each statement and the end are calls of their own.
type gatedTx struct {
	reader
	mode store.Mode

	// Only the gate's goroutine uses the rest. Real is nil before the first statement and after the end.
	real store.Tx
	// locks are the records that it holds, and writing says that it has written or tried to.
	locks   []store.RecordID
	writing bool
}

// Begin only waits on SQLite, where a flush takes the file's lock. The other drivers send nothing yet.
func (p *port) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	tx := &gatedTx{mode: mode}
	tx.reader = reader{p, tx}
	if mode == store.Flush && p.gate.database.store == testdb.SQLite {
		if err := p.gate.await(ctx, &call{port: p, op: begins, tx: tx, run: func(context.Context) error { return nil }}); err != nil {
			return nil, errors.Join(err, tx.Rollback(ctx))
		}
	}
	return tx, nil
}

func (tx *gatedTx) Apply(ctx context.Context, list []*store.Write) error {
	c := &call{port: tx.port, op: writes, tx: tx, writes: slices.Clone(list)}
	c.run = func(ctx context.Context) error { return tx.real.Apply(ctx, c.writes) }
	for _, w := range list {
		c.table = w.Kind.Name
		if w.Op != store.Verify {
			c.locks = append(c.locks, store.IDOf(w.Kind, w.Key()))
		}
	}
	return tx.port.gate.await(ctx, c)
}

func (tx *gatedTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	c := &call{op: writes, table: kind.Name, tx: tx, locks: []store.RecordID{store.IDOf(kind, key)}}
	return ask(ctx, tx.port, c, func(ctx context.Context) (int64, error) { return tx.real.Add(ctx, kind, key, delta) })
}

func (tx *gatedTx) Commit(ctx context.Context) error {
	return tx.port.gate.await(ctx, &call{port: tx.port, op: commits, tx: tx})
}

func (tx *gatedTx) Rollback(ctx context.Context) error {
	_ = tx.port.gate.await(ctx, &call{port: tx.port, op: rollsBack, tx: tx}) // it happens in the end, whoever waits
	return nil
}

// beginsFlush is true of the first statement of a lane's flush.
func (c *call) beginsFlush() bool {
	return len(c.writes) > 0 && c.writes[0].Op == store.Replace && strings.HasSuffix(c.writes[0].Kind.Name, "_lanes")
}
