package triggers

import (
	"slices"
	"sort"
)

// span is the times from its first to its second, both included, in milliseconds.
type span [2]int64

// spans is a set of times. They are in order, and none overlaps another.
type spans []span

// maxSpans bounds a schedule's record. Past it the oldest gaps close, which errs towards
// a run that cannot be backfilled, and never towards one that is repeated.
const maxSpans = 1000

// search returns the index of the first span that does not end before a time.
func (set spans) search(at int64) int {
	return sort.Search(len(set), func(i int) bool { return set[i][1] >= at })
}

// gaps returns the parts of want that the set lacks.
func (set spans) gaps(want span) (gaps []span) {
	for _, have := range set[set.search(want[0]):] {
		if have[0] > want[1] {
			break
		}
		if have[0] > want[0] {
			gaps = append(gaps, span{want[0], have[0] - 1})
		}
		want[0] = have[1] + 1
	}
	if want[0] <= want[1] {
		gaps = append(gaps, want)
	}
	return gaps
}

// add adds a span that lies in a gap. It joins a neighbour if empty says so of the times
// between them, so that a timer which misses nothing keeps one span for ever.
func (set spans) add(added span, empty func(span) bool) spans {
	i := set.search(added[0])
	set = slices.Insert(set, i, added)
	for _, at := range []int{i, i - 1} {
		if at >= 0 && at+1 < len(set) && empty(span{set[at][1] + 1, set[at+1][0] - 1}) {
			set[at][1] = set[at+1][1]
			set = slices.Delete(set, at+1, at+2)
		}
	}
	return set
}

// bounded closes the oldest gaps, until maxSpans are left.
func (set spans) bounded() spans {
	if extra := len(set) - maxSpans; extra > 0 {
		set[extra][0] = set[0][0]
		return set[extra:]
	}
	return set
}

// without returns the set less a span.
func (set spans) without(gone span) (left spans) {
	for _, have := range set {
		left = append(left, spans{gone}.gaps(have)...)
	}
	return left
}
