package store

import (
	"testing"

	"pgregory.net/rapid"
)

type note struct {
	Meta
	ID   int64  `store:"id,key"`
	Text string `store:"text"`
}

var notes = Declare[note]("notes")

// Whatever else a batch does to a record, each revision that it read from the
// store must still guard the commit.
func TestMergeKeepsEveryCondition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const own = 100
		b := NewBatch(nil, own)
		read := map[int64]bool{}
		for range rapid.IntRange(1, 5).Draw(t, "writes") {
			rec := &note{Meta: Meta{Rev: rapid.Int64Range(5, 6).Draw(t, "revision")}}
			op := rapid.SampledFrom([]Op{Replace, ReplaceSnapshot, Delete, Check, Verify, Put, Remove}).Draw(t, "op")
			read[rec.Rev] = read[rec.Rev] || op != Put && op != Remove
			if op.Stores() {
				b.add(notes.write(b, op, rec))
			} else {
				b.add(notes.keyed(op, rec))
			}
		}
		w := b.writes[IDOf(notes.Kind, []any{"", int64(0)})]
		for stored := int64(5); stored <= 6; stored++ {
			commits := b.err == nil && w.Holds(Row{Rev: stored}, true)
			if want := !read[11-stored]; commits != want {
				t.Fatalf("having read %v, with revision %d stored: commits is %t", read, stored, commits)
			}
		}
	})
}

func TestMerge(t *testing.T) {
	take := func(b *Batch, _ *note) { notes.Take(b, []Cond{Eq("text", "other")}, "", 0) }
	type step = func(*Batch, *note)
	for name, c := range map[string]struct {
		steps []step
		want  Op // 0 for a conflict
	}{
		"a check does not weaken a snapshot":     {[]step{notes.Check, notes.ReplaceSnapshot}, ReplaceSnapshot},
		"a second write keeps the snapshot":      {[]step{notes.ReplaceSnapshot, notes.Replace}, ReplaceSnapshot},
		"an insert that is deleted stays a test": {[]step{notes.Insert, notes.Delete}, Verify},
		"a deleted record cannot be taken":       {[]step{notes.Delete, take}, 0},
		"a take tests the batch's own values":    {[]step{notes.Put, take}, 0},
	} {
		b, rec := NewBatch(nil, 100), &note{Meta: Meta{Rev: 5}}
		for _, step := range c.steps {
			step(b, rec)
		}
		var got Op
		if !IsConflict(b.err) {
			got = b.writes[IDOf(notes.Kind, []any{"", int64(0)})].Op
		}
		if got != c.want {
			t.Errorf("%s: got op %d, want %d", name, got, c.want)
		}
	}
}
