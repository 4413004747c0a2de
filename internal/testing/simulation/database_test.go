package simulation

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const (
	inMemory = "memory"
	// memoryBytes is what each node plans with, whatever the machine has.
	memoryBytes = 1 << 30
)

// epoch is when each run begins.
var epoch = time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)

func quiet() *slog.Logger { return slog.New(slog.DiscardHandler) }

// database serves one seed after another. It notes what each writes, and puts that back.
type database struct {
	store.Driver
	store string
	// kinds are the engine's, and template has the records with which each seed begins.
	kinds    []*store.Kind
	template map[store.RecordID]store.Row
	// parsed has the models that any node has read, so that not each reads them again.
	parsed *definition.Service
	// work and worked lead to a goroutine outside every bubble of synctest, where a real driver has
	// the real clock. Virtual time stands still while a caller waits for it.
	work   chan func() error
	worked chan error

	mu      sync.Mutex
	written map[store.RecordID]*store.Write
}

func newMemory() *memory { return &memory{tables: map[string]*table{}} }

// connect opens the database at a URL from package testdb.
func connect(t *testing.T, name, url string) *database {
	d := &database{store: name, Driver: newMemory(), written: map[store.RecordID]*store.Write{}}
	d.parsed = definition.New(definition.Config{Limits: limits.Limits{MemoryBytes: memoryBytes}})
	if name == inMemory {
		return d
	}
	if name == testdb.Postgres {
		url += "&pool_max_conns=40" // all nodes share the pool, and nobody could wait for it
	}
	db, err := teststore.Open(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	d.Driver, d.work, d.worked = db.Driver(), make(chan func() error), make(chan error)
	go func() {
		for fn := range d.work {
			d.worked <- fn()
		}
	}()
	t.Cleanup(func() {
		close(d.work)
		ok(db.Close())
	})
	return d
}

// prepare returns a database with the engine's tables, and what fill writes.
func prepare(t *testing.T, name string, fill func(*mortise.Engine)) *database {
	url := "sqlite::memory:"
	if name != inMemory && name != testdb.SQLite {
		url = testdb.URL(t, name)
	}
	d := connect(t, name, url)
	db := commit.New(&link{Driver: d, world: &world{calm: true}}, commit.Options{Logger: quiet(), Seed: 1})
	e := must(mortise.New(t.Context(), commit.Wrap(db), func(s *engine.Settings) {
		s.Manual, s.Logger, s.Now = true, quiet(), func() time.Time { return epoch.Add(-time.Minute) }
	}))
	fill(e)
	ok(e.Close())
	ok(db.Close())
	d.template = map[store.RecordID]store.Row{}
	for id, w := range d.written {
		if row, found, err := d.Get(t.Context(), w.Kind, w.Key()); must(found, err) {
			d.template[id] = row
		}
	}
	clear(d.written)
	return d
}

// reset brings back the template.
func (d *database) reset() {
	for id, w := range d.written {
		if row, found := d.template[id]; found {
			w.Op, w.Row = store.Put, row
		}
	}
	tx := must(d.Driver.Begin(context.Background(), store.Edit))
	ok(tx.Apply(context.Background(), slices.SortedFunc(maps.Values(d.written), store.ByKey)))
	ok(tx.Commit(context.Background()))
	clear(d.written)
}

// outside runs fn, which may use the driver, from within a bubble.
func (d *database) outside(fn func(context.Context) error) error {
	if d.work == nil {
		return fn(context.Background())
	}
	d.work <- func() error { return fn(context.Background()) }
	return <-d.worked
}

// rows reads a table past the gate.
func (d *database) rows(kind *store.Kind, where ...store.Cond) (rows []store.Row) {
	ok(d.outside(func(ctx context.Context) (err error) {
		rows, err = d.Find(ctx, store.Query{Kind: kind, AllTenants: true, Where: where})
		return err
	}))
	return rows
}

func (d *database) Plan(ctx context.Context, kinds []*store.Kind) ([]store.Change, error) {
	if len(kinds) > len(d.kinds) {
		d.kinds = kinds
	}
	return d.Driver.Plan(ctx, kinds)
}

func (d *database) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	tx, err := d.Driver.Begin(ctx, mode)
	return notedTx{tx, d}, err
}

func (d *database) note(kind *store.Kind, key []any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if id := store.IDOf(kind, key); d.written[id] == nil {
		d.written[id] = &store.Write{Op: store.Remove, Kind: kind, Row: store.Row{Values: slices.Clone(key)}}
	}
}

type notedTx struct {
	store.Tx
	database *database
}

func (tx notedTx) Apply(ctx context.Context, writes []*store.Write) error {
	for _, w := range writes {
		if !w.Op.Reads() {
			tx.database.note(w.Kind, w.Key())
		}
	}
	return tx.Tx.Apply(ctx, writes)
}

func (tx notedTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	tx.database.note(kind, key)
	return tx.Tx.Add(ctx, kind, key, delta)
}
