package storetest

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func testOneWinner(e *env) {
	nodes := []*commit.DB{e.node(), e.node()}
	for round := range testdb.Size(8, 1000) {
		id := fmt.Sprint(round)
		take := func(b *store.Batch, _ *item) { items.Take(b, nil, acme, id) }
		for step, write := range []func(*store.Batch, *item){items.Insert, items.Replace, items.Delete, items.Insert, take} {
			read := newItem(id, 0)
			if stored := e.get(nodes[0], id); stored != nil {
				read = stored
			}
			var winners atomic.Int64
			race(8, func(i int) {
				rec := *read
				if err := e.commit(nodes[i%2], func(b *store.Batch) { write(b, &rec) }); err == nil {
					winners.Add(1)
				} else if !store.IsConflict(err) {
					e.Error(err)
				}
			})
			equal(e, fmt.Sprint("winners of step ", step), winners.Load(), 1)
		}
	}
}

// testCheckLocks has two writers each check what the other replaces.
func testCheckLocks(e *env) {
	first, firstTap := e.tapped(commit.Options{})
	second, secondTap := e.tapped(commit.Options{})
	x, y := newItem("x", 0), newItem("y", 0)
	e.put(first, x, y)
	sameX, sameY := *x, *y
	release := e.stall(first, firstTap, func(b *store.Batch) { items.Check(b, x); items.Replace(b, y) })
	done := e.blocked(secondTap, "a write to a checked record", func() error {
		return e.commit(second, func(b *store.Batch) { items.Replace(b, &sameX) })
	})
	release()
	e.ok(<-done)
	equal(e, "a check of the replaced record", outcome(e.commit(second, func(b *store.Batch) { items.Check(b, &sameY) })), "conflict")
}

func testNeighbours(e *env) {
	db, d := e.tapped(commit.Options{})
	shared, contested := newItem("shared", 1), newItem("contested", 1)
	e.put(db, shared, contested, newItem("taken", 1))
	var fills []func(*store.Batch)
	var want []string
	add := func(outcome string, fill func(*store.Batch)) {
		id := fmt.Sprint(len(fills))
		want = append(want, outcome)
		fills = append(fills, func(b *store.Batch) {
			items.Insert(b, newItem(id, 1))
			events.Append(b, &event{Meta: in(acme), Writer: id})
			fill(b)
		})
	}
	for range 10 {
		add("committed", func(b *store.Batch) { items.Check(b, shared) })
		add("committed", func(b *store.Batch) { items.Verify(b, 0, acme, "missing") })
	}
	before := db.Stats()
	for _, err := range e.together(db, d, fills...) {
		e.ok(err)
	}
	after := db.Stats()
	equal(e, "commits", after.Commits-before.Commits, 21)
	if flushes := after.Flushes - before.Flushes; flushes > 10 {
		e.Errorf("20 batches that queued together took %d flushes", flushes)
	}

	done := len(fills)
	for range 3 {
		add("committed", func(b *store.Batch) { items.Check(b, shared) })
		add("conflict", func(b *store.Batch) { items.Verify(b, 0, acme, "shared") })
		add("conflict", func(b *store.Batch) { items.Replace(b, newItem("missing", 1)) })
		add("committed", func(b *store.Batch) { items.Put(b, newItem("blind", 1)) })
		add("error", func(b *store.Batch) { items.InsertFresh(b, newItem("taken", 1)) })
		add("race", func(b *store.Batch) { rec := *contested; items.Replace(b, &rec) })
	}
	committed, raced := int64(done), map[string]int{}
	for i, err := range e.together(db, d, fills[done:]...) {
		id := fmt.Sprint(done + i)
		if want[done+i] == "race" {
			raced[outcome(err)]++
		} else {
			equal(e, fmt.Sprintf("batch %s (%v)", id, err), outcome(err), want[done+i])
		}
		equal(e, "batch "+id+" was written", e.get(db, id) != nil, err == nil)
		if err == nil {
			committed++
		}
	}
	equal(e, "the race", fmt.Sprint(raced), "map[committed:1 conflict:2]")
	equal(e, "conflicts", db.Stats().Conflicts, 8)
	equal(e, "head", e.head(db, acme), committed)
}

func (e *env) head(r store.Reader, tenant string) int64 {
	e.Helper()
	head, err := store.Head(e.ctx, r, tenant)
	e.is(err, nil)
	return head
}

// testLog follows two logs while two nodes append to both. A follower that only
// ever asks for later positions must miss nothing.
func testLog(e *env) {
	nodes, tenants := []*commit.DB{e.node(), e.node()}, []string{acme, "other"}
	const writers = 8
	each := testdb.Size(12, 500)
	var written sync.Map
	var active atomic.Int64
	active.Store(writers)
	seen := map[string][]*event{}
	follow := func() {
		for _, tenant := range tenants {
			head := e.head(nodes[0], tenant)
			more, err := events.Find(e.ctx, nodes[1], store.Query{
				Where: []store.Cond{store.Tenant(tenant), store.Gt("position", int64(len(seen[tenant])))}, Order: store.Asc("position"),
			})
			e.is(err, nil)
			seen[tenant] = append(seen[tenant], more...)
			if int64(len(seen[tenant])) < head {
				e.Errorf("the head is %d, but only %d events can be read", head, len(seen[tenant]))
			}
		}
	}
	race(writers+1, func(w int) {
		if w == writers {
			for active.Load() > 0 {
				follow()
			}
			return
		}
		defer active.Add(-1)
		for i := range each {
			var batch []*event
			for j, tenant := range []string{tenants[w%2], tenants[1-w%2], tenants[w%2]} {
				batch = append(batch, &event{Meta: in(tenant), Writer: fmt.Sprint(w, i, j)})
			}
			e.is(e.commit(nodes[w/2%2], func(b *store.Batch) {
				for _, ev := range batch {
					events.Append(b, ev)
				}
			}), nil)
			equal(e, "the distance of one batch's events", batch[2].Position-batch[0].Position, 1)
			for _, ev := range batch {
				written.Store(ev.Writer, ev.Position)
			}
		}
	})
	follow()
	heads, err := store.Heads(e.ctx, nodes[0], store.AllPartitions())
	e.ok(err)
	equal(e, "heads", fmt.Sprint(heads), fmt.Sprintf("map[acme:%[1]d other:%[1]d]", writers*each*3/2))
	for _, tenant := range tenants {
		equal(e, "events", int64(len(seen[tenant])), heads[tenant])
		for i, ev := range seen[tenant] {
			reported, _ := written.Load(ev.Writer)
			if ev.Position != int64(i+1) || reported != ev.Position {
				e.Fatalf("event %d of %s has position %d, and its writer was told %v", i+1, tenant, ev.Position, reported)
			}
		}
	}
}

func testStamps(e *env) {
	db, d := e.tapped(commit.Options{})
	e.ok(e.commit(db, func(b *store.Batch) { items.PutStamped(b, newItem("empty", 9), "n") }))
	equal(e, "a stamp of an empty log", e.n(db, "empty"), 0)
	appended := make([]*event, 6)
	var fills []func(*store.Batch)
	for i := range appended {
		appended[i] = &event{Meta: in(acme)}
		fills = append(fills, func(b *store.Batch) {
			items.PutStamped(b, newItem(fmt.Sprint("before", i), 0), "n")
			events.Append(b, &event{Meta: in("other")})
			events.Append(b, appended[i])
			items.PutStamped(b, newItem(fmt.Sprint("after", i), 0), "n")
			events.Append(b, &event{Meta: in(acme)})
		})
	}
	for i, err := range e.together(db, d, fills...) {
		e.ok(err)
		equal(e, "a stamp before an event", e.n(db, fmt.Sprint("before", i)), appended[i].Position-1)
		equal(e, "a stamp after an event", e.n(db, fmt.Sprint("after", i)), appended[i].Position)
	}
}

func testKeys(e *env) {
	nodes := []*commit.DB{e.node(), e.node()}
	var mu sync.Mutex
	var ranges [][2]int64
	reserve := func(c store.Conn, n int64) {
		first, err := c.Keys(e.ctx, n)
		if err != nil || first <= 0 || first%store.KeyAlign != 0 {
			e.Errorf("%d keys start at %d: %v", n, first, err)
		}
		mu.Lock()
		defer mu.Unlock()
		ranges = append(ranges, [2]int64{first, first + n})
	}
	e.ok(e.Transact(e.ctx, nodes[0], func(l *commit.Lent) error {
		for range 5 { // more than the node has in hand
			reserve(l, 1<<19)
		}
		return nil
	}))
	race(6, func(i int) {
		for _, n := range []int64{1, 64, 65, 1 << 19, 1 << 19, 3, 1 << 20, 300_000, 5 << 20, 1} {
			reserve(nodes[i%2], n)
		}
	})
	slices.SortFunc(ranges, func(a, b [2]int64) int { return slices.Compare(a[:], b[:]) })
	for i := 1; i < len(ranges); i++ {
		if ranges[i][0] < ranges[i-1][1] {
			e.Errorf("the keys %v and %v overlap", ranges[i-1], ranges[i])
		}
	}
}
