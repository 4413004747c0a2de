// Package storetest is the one suite that every driver passes.
package storetest

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// Target is a kind of database under test.
type Target struct {
	// Open makes an empty database. Each call of its result returns one more
	// DB on that database, not started. The suite closes them.
	Open func(t *testing.T) func() *commit.DB
	// Transact begins a native transaction and lends it to db. It commits if fn
	// returns nil, and else rolls back and returns fn's error.
	Transact func(ctx context.Context, db *commit.DB, fn func(*commit.Lent) error) error
	// OneWriter is true if a transaction that writes locks the whole database.
	OneWriter bool
	// Only, if set, names the tests to run.
	Only []string
}

// Run runs the suite.
func Run(t *testing.T, target Target) {
	for _, test := range []struct {
		name string
		run  func(*env)
	}{
		{"Conditions", testConditions},
		{"Values", testValues},
		{"Refusals", testRefusals},
		{"Snapshot", testSnapshot},
		{"Queries", testQueries},
		{"LongText", testLongText},
		{"LargePage", testLargePage},
		{"Page", testPage},
		{"BatchModel", testBatchModel},
		{"ChangedColumns", testChangedColumns},
		{"Lanes", testLanes},
		{"OneWinner", testOneWinner},
		{"CheckLocks", testCheckLocks},
		{"Neighbours", testNeighbours},
		{"Log", testLog},
		{"Stamps", testStamps},
		{"Keys", testKeys},
		{"KeysAfterARestore", testKeysAfterARestore},
		{"KeysWithAWrongClock", testKeysWithAWrongClock},
		{"KeysInAPartition", testKeysInAPartition},
		{"Partitions", testPartitions},
		{"VerifyNearest", testVerifyNearest},
		{"Edit", testEdit},
		{"GuardedFreshKey", testGuardedFreshKey},
		{"EditAndLog", testEditAndLog},
		{"LostAnswer", testLostAnswer},
		{"Barrier", testBarrier},
		{"BarrierUnderLoad", testBarrierUnderLoad},
		{"Nodes", testNodes},
		{"Lending", testLending},
		{"HeldRecords", testHeldRecords},
		{"UpgradeSteps", testUpgradeSteps},
		{"UpgradeResumes", testUpgradeResumes},
		{"UpgradeMeetsALock", testUpgradeMeetsALock},
		{"UpgradeBesideAWriter", testUpgradeBesideAWriter},
		{"NewColumns", testNewColumns},
		{"WakeUps", testWakeUps},
	} {
		if target.Only != nil && !slices.Contains(target.Only, test.name) {
			continue
		}
		t.Run(test.name, func(t *testing.T) {
			test.run(&env{T: t, Target: target, ctx: t.Context(), connect: target.Open(t)})
		})
	}
}

type item struct {
	store.Meta
	ID   string `store:"id,key,partition"`
	Name string `store:"name"`
	N    int64  `store:"n"`
	Flag bool   `store:"flag"`
	Data []byte `store:"data"`
}

type event struct {
	store.Meta `store:",partition"`
	Position   int64  `store:"position,key"`
	Writer     string `store:"writer"`
}

var (
	items = store.Declare[item]("test_items",
		store.On("tenant", "name"), store.On("tenant", "flag").Where("name"), store.On("n").Where("n"))
	events = store.Declare[event]("test_events")
)

func schema() upgrade.Schema {
	return upgrade.Schema{Version: 1, Kinds: []*store.Kind{items.Kind, events.Kind, followers.Kind, copies.Kind}}
}

// acme is the tenant of most tests.
const acme = "acme"

func in(tenant string) store.Meta { return store.Meta{Tenant: tenant} }

func newItem(id string, n int64) *item { return &item{Meta: in(acme), ID: id, N: n} }

// env is one test, with its own database.
type env struct {
	*testing.T
	Target
	ctx     context.Context
	connect func() *commit.DB
}

func (e *env) own(db *commit.DB) *commit.DB {
	e.Cleanup(func() {
		if err := db.Close(); err != nil {
			e.Errorf("closing: %v", err)
		}
	})
	return db
}

// node starts one more node.
func (e *env) node() *commit.DB {
	e.Helper()
	db := e.own(e.connect())
	e.ok(db.Start(e.ctx, schema()))
	return db
}

func (e *env) ok(err error) {
	e.Helper()
	if err != nil {
		e.Fatal(err)
	}
}

// is may be called from any goroutine.
func (e *env) is(err, want error) {
	e.Helper()
	if !errors.Is(err, want) {
		e.Errorf("got the error %v, want %v", err, want)
	}
}

func equal[T comparable](e *env, what string, got, want T) {
	e.Helper()
	if got != want {
		e.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (e *env) commit(c store.Conn, fill func(*store.Batch)) error {
	b := c.Begin()
	fill(b)
	return c.Commit(e.ctx, b)
}

func (e *env) put(c store.Conn, records ...*item) {
	e.Helper()
	e.ok(e.commit(c, func(b *store.Batch) {
		for _, rec := range records {
			items.Put(b, rec)
		}
	}))
}

func (e *env) get(r store.Reader, id string) *item {
	e.Helper()
	rec, err := items.Get(e.ctx, r, acme, id)
	e.ok(err)
	return rec
}

// absent is what n returns for a record that does not exist.
const absent = -1

func (e *env) n(r store.Reader, id string) int64 {
	e.Helper()
	if rec := e.get(r, id); rec != nil {
		return rec.N
	}
	return absent
}

// race runs n functions, which start together.
func race(n int, fn func(i int)) {
	var all sync.WaitGroup
	start := make(chan struct{})
	for i := range n {
		all.Go(func() {
			<-start
			fn(i)
		})
	}
	close(start)
	all.Wait()
}

func async(fn func() error) <-chan error {
	done := make(chan error, 1)
	go func() { done <- fn() }()
	return done
}

// hold opens a lent transaction, and keeps it open after fill's batch. The
// result commits it.
func (e *env) hold(db *commit.DB, fill func(*store.Batch)) (release func()) {
	e.Helper()
	holding, proceed := make(chan error, 1), make(chan struct{})
	ended := async(func() error {
		return e.Transact(context.WithoutCancel(e.ctx), db, func(l *commit.Lent) error {
			err := e.commit(l, fill)
			holding <- err
			<-proceed
			return err
		})
	})
	release = sync.OnceFunc(func() {
		close(proceed)
		e.is(<-ended, nil)
	})
	select {
	case err := <-holding:
		e.Cleanup(release)
		e.ok(err)
	case err := <-ended:
		e.Fatal(err)
	}
	return release
}
