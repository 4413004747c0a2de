package store

import "testing"

func TestOnlyARequestThatWaitedForAFlushLosesToIt(t *testing.T) {
	db := New(nil, Options{})
	defer db.stop()
	replace := func(id, expect int64) *request {
		b := db.Begin()
		nodes.Replace(b, &nodeRecord{Meta: Meta{Rev: expect}, ID: id})
		r, err := newRequest(t.Context(), b)
		if err != nil {
			t.Fatal(err)
		}
		r.done = make(chan error, 1)
		db.line.accept(r)
		return r
	}
	replace(1, 5)
	loser := replace(1, 5)
	first := db.board()
	later := replace(1, 99) // another node has written the record since
	replace(2, 5)
	first.won = first.group
	close(first.ended)
	if next := db.board(); next.group[0] != later || len(loser.done) == 0 || !IsConflict(<-loser.done) {
		t.Errorf("the next flush begins with request %d, want %d, and the loser's conflict", next.group[0].number, later.number)
	}
}
