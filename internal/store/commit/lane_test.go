package commit_test

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/store/sqlite"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

type entry struct {
	store.Meta
	ID int64 `store:"id,key"`
}

var (
	entries = store.Declare[entry]("entries")
	journal = store.Declare[entry]("journal")
)

// vague is the least helpful driver that the contract allows. It never names a
// culprit, and while held is set, every record of the tenant "held" is locked.
type vague struct {
	store.Driver
	held atomic.Bool
}

func (d *vague) Close() error { return nil }

func (d *vague) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	tx, err := d.Driver.Begin(ctx, mode)
	return vagueTx{tx, d}, err
}

type vagueTx struct {
	store.Tx
	d *vague
}

func (t vagueTx) Apply(ctx context.Context, writes []*store.Write) error {
	if t.d.held.Load() && slices.ContainsFunc(writes, func(w *store.Write) bool { return w.Key()[0] == "held" }) {
		return store.ErrBusy
	}
	err := t.Tx.Apply(ctx, writes)
	if store.IsConflict(err) {
		return &store.ConflictError{Writes: writes}
	}
	return err
}

func (t vagueTx) Add(ctx context.Context, kind *store.Kind, key []any, delta int64) (int64, error) {
	if t.d.held.Load() && key[0] == "held" {
		return 0, store.ErrBusy
	}
	return t.Tx.Add(ctx, kind, key, delta)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startVague(t *testing.T, o commit.Options) (*commit.DB, *vague) {
	s, err := sqlite.Open(t.Context(), ":memory:")
	must(t, err)
	d := &vague{Driver: commit.Unwrap(s).Driver()}
	db := commit.New(d, o)
	t.Cleanup(func() { must(t, db.Close()); must(t, s.Close()) })
	must(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: []*store.Kind{entries.Kind, journal.Kind}}))
	return db, d
}

func TestCulpritsAreFoundWithoutHelp(t *testing.T) {
	for _, lanes := range []int{1, 3} {
		db, d := startVague(t, commit.Options{Lanes: lanes})
		d.held.Store(true)
		var held, free sync.WaitGroup
		send := func(group *sync.WaitGroup, conflict bool, write func(*store.Batch, *entry), tenant string, id int64) {
			group.Go(func() {
				b := db.Begin()
				write(b, &entry{store.Meta{Tenant: tenant}, id})
				if err := db.Commit(t.Context(), b); (err != nil) != conflict || store.IsConflict(err) != conflict {
					t.Errorf("%s %d: %v", tenant, id, err)
				}
			})
		}
		const n = 10
		for i := range int64(n) {
			send(&held, false, entries.Put, "held", i%3)
			send(&held, false, journal.Append, "held", 0)
			send(&free, false, entries.Insert, "free", i)
			send(&free, false, journal.Append, "free", 0)
			send(&free, true, entries.Replace, "free", -i-1)
		}
		free.Wait() // while the others are still blocked
		d.held.Store(false)
		held.Wait()
		heads, err := store.Heads(t.Context(), db, store.AllPartitions())
		must(t, err)
		if got := fmt.Sprint(heads, db.Stats().Commits); got != "map[free:10 held:10] 40" {
			t.Errorf("heads and commits with %d lanes: %s", lanes, got)
		}
	}
}

func TestSweptNodeJoinsAgainWithoutHelp(t *testing.T) {
	db, d := startVague(t, commit.Options{})
	other := commit.New(d, commit.Options{})
	defer func() { must(t, other.Close()) }()
	must(t, other.Start(t.Context(), upgrade.Schema{Version: 1}))
	must(t, other.Sweep(t.Context(), time.Now().Add(time.Hour)))
	b := db.Begin()
	entries.Insert(b, &entry{})
	must(t, db.Commit(t.Context(), b))
}

func TestLentWithoutSavepoints(t *testing.T) {
	db, d := startVague(t, commit.Options{})
	tx, err := d.Begin(t.Context(), store.Edit)
	must(t, err)
	lent := db.Lend(tx)
	b := lent.Begin()
	entries.Insert(b, &entry{ID: 1})
	entries.Replace(b, &entry{ID: 2})
	err = lent.Commit(t.Context(), b)
	must(t, tx.Commit(t.Context()))
	if left, _ := entries.Get(t.Context(), db, "", 1); !store.IsConflict(err) || left != nil {
		t.Errorf("the commit ended with %v, and left %v", err, left)
	}
}
