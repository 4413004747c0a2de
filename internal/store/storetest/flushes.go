package storetest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

// testChangedColumns keeps records across commits, and changes other fields of
// each, since a Replace sends only what has changed.
func testChangedColumns(e *env) {
	db, r := e.node(), rand.New(rand.NewPCG(5, 5))
	kept := []*item{newItem("a", 0), newItem("b", 0), newItem("c", 0)}
	show := func(x *item) string { return fmt.Sprintf("%q %d %t %x", x.Name, x.N, x.Flag, x.Data) }
	e.put(db, kept...)
	for range testdb.Size(60, 2000) {
		e.ok(e.commit(db, func(b *store.Batch) {
			for range 1 + r.IntN(4) {
				i := r.IntN(len(kept))
				rec := kept[i]
				switch r.IntN(6) {
				case 0:
					rec.Name = oneOf(r, "", "x", "y")
				case 1:
					rec.N = r.Int64N(3)
				case 2:
					rec.Flag = !rec.Flag
				case 3:
					rec.Data = append(rec.Data[:0], 0)
					if r.IntN(2) == 0 { // in place
						rec.Data[0] = byte(r.Int())
					}
				case 4: // a copy of another record, which this batch may have given the same revision
					other := *oneOf(r, kept...)
					other.ID, other.Rev, other.Data = rec.ID, rec.Rev, slices.Clone(other.Data)
					kept[i], rec = &other, &other
				}
				items.Replace(b, rec)
			}
		}))
		for _, want := range kept {
			got := e.get(db, want.ID)
			equal(e, "the record", show(got), show(want))
		}
	}
}

// testLanes has two lanes work side by side, and take turns where they would meet.
func testLanes(e *env) {
	if e.OneWriter {
		return
	}
	db, d := e.tapped(commit.Options{Lanes: 2})
	release := e.stall(db, d, func(b *store.Batch) { items.Put(b, newItem("stalled", 1)) })
	e.put(db, newItem("beside", 1))
	release()

	const writers, each = 8, 10
	for _, write := range []func(*store.Batch){
		func(b *store.Batch) { items.Put(b, newItem("shared", 1)) },
		func(b *store.Batch) { events.Append(b, &event{Meta: in(acme)}) },
	} {
		race(writers, func(int) {
			for range each {
				e.is(e.commit(db, write), nil)
			}
		})
	}
	equal(e, "flushes that met a lock", len(d.busy), 0)
	heads, err := store.Heads(e.ctx, db, store.AllPartitions())
	e.ok(err)
	equal(e, "the head", heads[acme], writers*each)
}
