package commit

import (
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
