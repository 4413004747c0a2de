package commit

import (
	"slices"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
)

func TestOnlyARequestThatWaitedForAFlushLosesToIt(t *testing.T) {
	db := New(nil, Options{})
	defer db.stop()
	replace := func(id, expect int64) *request {
		b := db.Begin()
		nodes.Replace(b, &nodeRecord{Meta: store.Meta{Rev: expect}, ID: id})
		r, err := newRequest(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		r.done = make(chan error, 1)
		db.pending.accept(r, nil)
		return r
	}
	replace(1, 5)
	loser := replace(1, 5)
	first := db.nextFlush()
	later := replace(1, 99) // another node has written the record since
	replace(2, 5)
	first.committed = first.group
	close(first.ended)
	if next := db.nextFlush(); next.group[0] != later || len(loser.done) == 0 || !store.IsConflict(<-loser.done) {
		t.Errorf("the next flush begins with request %d, want %d, and the loser's conflict", next.group[0].number, later.number)
	}
}

func TestAFlushHoldsOneShardAndASlowShardHoldsUpNoOther(t *testing.T) {
	db := New(nil, Options{})
	defer db.stop()
	layout := &store.Layout{1: 1, 2: 1}
	db.layout.Store(layout)
	var lane int64
	write := func(partitions ...int64) *request {
		b := db.Begin()
		for _, partition := range partitions {
			lane++
			lanes.Put(b, &laneRecord{Lane: lane, Partition: partition})
		}
		r, err := newRequest(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		db.pending.accept(r, layout)
		return r
	}
	want := func(home int64, group ...*request) {
		t.Helper()
		if f := db.nextFlush(); !slices.Equal(f.group, group) || group[0].shard != store.NoShard && group[0].home != home {
			t.Fatalf("the flush has %d requests from number %d on, with its record in partition %d", len(f.group), f.group[0].number, f.group[0].home)
		}
	}
	first, other, both, second := write(2), write(0), write(0, 1), write(1)
	want(1, first, second)
	write(1) // its shard's one lane is still busy
	later := write(3)
	want(0, other, later)
	want(0, both)
}
