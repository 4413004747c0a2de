package storetest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
)

// earlierItem is item as a release writes it that knows no partitions.
type earlierItem struct {
	store.Meta
	ID   string `store:"id,key"`
	Name string `store:"name"`
	N    int64  `store:"n"`
	Flag bool   `store:"flag"`
	Data []byte `store:"data"`
}

var earlierItems = store.Declare[earlierItem]("test_items")

// laterItem is item as a later release declares it: with more columns, one more index
// and one less.
type laterItem struct {
	store.Meta
	ID     string `store:"id,key,partition"`
	Name   string `store:"name"`
	N      int64  `store:"n"`
	Flag   bool   `store:"flag"`
	Data   []byte `store:"data"`
	Label  string `store:"label"`
	Rank   int64  `store:"rank"`
	Urgent bool   `store:"urgent"`
}

var laterItems = store.Declare[laterItem]("test_items",
	store.On("tenant", "name"), store.On("tenant", "flag").Where("name"), store.On("n", "partition").Where("n"))

// laterSchema has a backfill that appends three events, one in each batch.
func laterSchema() upgrade.Schema {
	three := func(_ context.Context, b *store.Batch, cursor []byte) ([]byte, int, error) {
		events.Append(b, &event{Meta: in("backfill")})
		if len(cursor) == 2 {
			return nil, 1, nil
		}
		return append(cursor, 0), 1, nil
	}
	return upgrade.Schema{Version: 2, Kinds: []*store.Kind{laterItems.Kind, events.Kind}, Backfills: []store.Backfill{{Name: "append three events", Batch: three}}}
}

// olderItems stores records in three tenants, and returns their revisions by id.
func (e *env) olderItems(db *commit.DB, count int) map[string]int64 {
	e.Helper()
	revisions := map[string]int64{}
	for tenant := range 3 {
		e.ok(e.commit(db, func(b *store.Batch) {
			for i := tenant; i < count; i += 3 {
				rec := &item{Meta: in(fmt.Sprint("t", tenant)), ID: fmt.Sprint(i), N: int64(i), Data: fmt.Append(nil, "data ", i)}
				if db.Layout() == nil { // a sharded table never lacks its partitions
					earlierItems.Put(b, &earlierItem{Meta: rec.Meta, ID: rec.ID, N: rec.N, Data: rec.Data})
				} else {
					items.Put(b, rec)
				}
				revisions[rec.ID] = b.Rev()
			}
		}))
	}
	return revisions
}

// wantUpgraded checks that nothing is left to do, and that the records are whole.
func (e *env) wantUpgraded(db *commit.DB, revisions map[string]int64) {
	e.Helper()
	plan, err := laterSchema().Plan(e.ctx, db)
	e.ok(err)
	equal(e, "what is left", fmt.Sprint(plan.Steps, plan.Script), "[]")
	rows, err := db.Find(e.ctx, store.Query{Kind: laterItems.Kind, AllTenants: true, Where: []store.Cond{store.Eq("label", ""), store.Ge("partition", int64(0))}})
	e.ok(err)
	equal(e, "records", len(rows), len(revisions))
	for _, row := range rows {
		id := row.Values[1].(string)
		got := fmt.Sprintf("%d %s %d", row.Values[laterItems.Column("partition")], row.Values[laterItems.Column("data")], row.Rev)
		if want := fmt.Sprintf("%d data %s %d", laterItems.PartitionOf(row.Values), id, revisions[id]); got != want {
			e.Fatalf("record %s has the partition, data and revision %q, want %q", id, got, want)
		}
	}
	equal(e, "events of the backfill", e.head(db, "backfill"), 3)
}

func testUpgradeSteps(e *env) {
	older := e.node()
	_, d := e.tapped(commit.Options{})
	equal(e, "looks at the tables, at a start on a current schema", d.planned.Load(), 0)

	var ran [4]atomic.Int64
	next := schema()
	next.Version, next.Steps = 3, map[int]func(context.Context, store.Conn) error{}
	for version := 1; version <= 3; version++ {
		next.Steps[version] = func(ctx context.Context, c store.Conn) error {
			if ran[version].Add(1) == 1 && version == 3 {
				return errors.ErrUnsupported
			}
			return store.Update(ctx, c, func(b *store.Batch) error {
				items.Put(b, newItem("step", int64(version)))
				return nil
			})
		}
	}
	e.is(e.own(e.connect()).Start(e.ctx, next), errors.ErrUnsupported)
	e.is(e.commit(older, func(b *store.Batch) { items.Put(b, newItem("late", 1)) }), fault.StoreUnavailable)
	nodes := []*commit.DB{e.own(e.connect()), e.own(e.connect()), e.own(e.connect())}
	race(len(nodes), func(i int) { e.is(nodes[i].Start(e.ctx, next), nil) })
	equal(e, "the last step", e.n(nodes[0], "step"), 3)
	equal(e, "runs of each step", [3]int64{ran[1].Load(), ran[2].Load(), ran[3].Load()}, [3]int64{0, 1, 2})
	equal(e, "an older release", fmt.Sprint(e.own(e.connect()).Start(e.ctx, schema())),
		"the database has schema version 3, and this release of Mortise knows only up to 1; run a newer release")
}

// testUpgradeMeetsALock has a batch find its records busy, as one does while MongoDB moves their chunk.
func testUpgradeMeetsALock(e *env) {
	revisions, db, later := e.olderItems(e.node(), 3), e.own(e.connect()), laterSchema()
	batch, calls := later.Backfills[0].Batch, 0
	later.Backfills[0].Batch = func(ctx context.Context, b *store.Batch, cursor []byte) ([]byte, int, error) {
		calls++
		if calls == 2 {
			return nil, 0, store.ErrBusy
		}
		return batch(ctx, b, cursor)
	}
	e.ok(later.Run(e.ctx, db, func(upgrade.Step) {}))
	e.wantUpgraded(db, revisions)
}

// testUpgradeResumes ends an upgrade after each thing that it does, and begins it again.
func testUpgradeResumes(e *env) {
	older := e.node()
	revisions, db := e.olderItems(older, 1300), e.own(e.connect())
	seen, furthest := map[upgrade.Step]bool{}, map[string]int64{}
	var stages []string
	for attempt := 0; ; attempt++ {
		ctx, stop := context.WithCancel(e.ctx)
		err := laterSchema().Run(ctx, db, func(step upgrade.Step) {
			if step.Done < furthest[step.Description] {
				e.Errorf("%q went back from %d records to %d", step.Description, furthest[step.Description], step.Done)
			}
			furthest[step.Description] = step.Done
			if !seen[step] {
				seen[step], stages = true, append(stages, step.Stage+" "+strings.Fields(step.Description)[0])
				stop()
			}
		})
		stop()
		if err == nil {
			break
		}
		if !errors.Is(err, context.Canceled) || attempt > 40 {
			e.Fatalf("attempt %d: %v", attempt, err)
		}
		if last := stages[len(stages)-1]; strings.HasPrefix(last, upgrade.StagePrepare) {
			_, err := items.Find(e.ctx, older, store.Query{AllTenants: true, Where: []store.Cond{store.Set("n")}, Order: store.Asc("n"), Limit: 1})
			e.ok(errors.Join(err, e.commit(older, func(b *store.Batch) { events.Append(b, &event{Meta: in(acme)}) })))
		}
	}
	e.wantUpgraded(db, revisions)
	equal(e, "records that the backfill of partitions read", furthest["give older records their partition"] >= 1300, true)
	// Only some drivers add columns before the switch, and only the others write them after it.
	stages = slices.DeleteFunc(stages, func(s string) bool { return s == "prepare add" || s == "finish write" })
	equal(e, "the order", strings.Join(slices.Compact(stages), ", "), "prepare build, switch record, finish append, finish give, finish drop")
}

// testUpgradeBesideAWriter has an older node rewrite records between their reading and
// their backfill, and then three processes finish at once.
func testUpgradeBesideAWriter(e *env) {
	older := e.node()
	revisions := e.olderItems(older, 600)
	rewrite := func(id string) {
		rec := &item{Meta: in("t0"), ID: id, Data: []byte("data " + id)}
		e.ok(e.commit(older, func(b *store.Batch) { items.Put(b, rec) }))
		revisions[id] = rec.Rev
	}
	races := 0
	preparing := commit.New(&racingDriver{Driver: e.own(e.connect()).Driver(), beforeWrite: func() {
		if races < 3 {
			rewrite([]string{"0", "102", "105"}[races])
			races++
		}
	}}, commit.Options{})
	e.ok(laterSchema().Prepare(e.ctx, preparing, func(upgrade.Step) {}))
	placed, err := preparing.Count(e.ctx, store.Query{Kind: laterItems.Kind, AllTenants: true, Where: []store.Cond{store.Gt("partition", int64(0))}}, "")
	e.ok(err)
	equal(e, "most records have their partition before the switch", placed[nil] > 550, true)
	rewrite("a record that comes after that")

	nodes := []*commit.DB{e.own(e.connect()), e.own(e.connect()), e.own(e.connect())}
	race(len(nodes), func(i int) { e.is(laterSchema().Run(e.ctx, nodes[i], func(upgrade.Step) {}), nil) })
	e.wantUpgraded(nodes[0], revisions)
}

// racingDriver calls beforeWrite ahead of the first transaction after each reading of laterItems.
type racingDriver struct {
	store.Driver
	beforeWrite func()
	hasRead     bool
}

func (d *racingDriver) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	d.hasRead = d.hasRead || q.Kind == laterItems.Kind
	return d.Driver.Find(ctx, q)
}

func (d *racingDriver) Begin(ctx context.Context, mode store.Mode) (store.Tx, error) {
	if d.hasRead {
		d.hasRead = false
		d.beforeWrite()
	}
	return d.Driver.Begin(ctx, mode)
}

// testNewColumns asks about the new columns just after the switch, when no backfill has run.
func testNewColumns(e *env) {
	e.olderItems(e.node(), 6)
	db := e.own(e.connect())
	ctx, stop := context.WithCancel(e.ctx)
	defer stop()
	e.is(laterSchema().Run(ctx, db, func(step upgrade.Step) {
		if step.Stage == upgrade.StageFinish {
			stop()
		}
	}), context.Canceled)
	e.ok(e.commit(db, func(b *store.Batch) {
		for i := range int64(4) {
			laterItems.Put(b, &laterItem{Meta: in("t0"), ID: fmt.Sprint("new", i), Label: strings.Repeat("a", int(i)), Rank: i - 1, Urgent: i%2 == 0})
		}
	}))
	all, err := db.Find(e.ctx, store.Query{Kind: laterItems.Kind, AllTenants: true})
	e.ok(err)

	random := rand.New(rand.NewPCG(1, 2))
	values := map[string][]any{"label": {"", "a", "b"}, "rank": {int64(-1), int64(0), int64(1)}, "partition": {int64(0), int64(32)}}
	conds := []store.Cond{store.Eq("urgent", false), store.Ne("urgent", false), store.HasPrefix("label", ""), store.Contains("label", ""), store.Set("rank")}
	for _, column := range []string{"label", "rank", "partition"} {
		for _, value := range values[column] {
			conds = append(conds, store.Cond{Op: store.OpIn, Column: column, Values: []any{value}})
			for op := store.OpEq; op <= store.OpGe; op++ {
				conds = append(conds, store.Cond{Op: op, Column: column, Value: value})
			}
		}
	}
	for _, c := range conds {
		negated, want, where := random.IntN(3) == 0, 0, c
		for _, row := range all {
			if c.HoldsFor(row.Values[laterItems.Column(c.Column)]) != negated {
				want++
			}
		}
		if negated {
			where = store.Not(c)
		}
		found, err := laterItems.Find(e.ctx, db, store.Query{AllTenants: true, Where: []store.Cond{where}})
		e.ok(err)
		equal(e, fmt.Sprintf("records for %+v", where), len(found), want)
	}
	byRank, err := laterItems.CountBy(e.ctx, db, store.Query{AllTenants: true}, "rank")
	e.ok(err)
	equal(e, "records of rank 0", byRank[int64(0)], 7)
	e.ok(e.commit(db, func(b *store.Batch) { laterItems.Take(b, []store.Cond{store.Eq("rank", int64(0))}, "t0", "0") }))
}
