package jobs

import (
	"slices"
	"testing"
)

func TestDistrustGrowsOnlyWhileConflictsKeepComing(t *testing.T) {
	var last *distrust
	var lengths []int64
	fail := func(now int64) {
		last = last.after(now)
		lengths = append(lengths, last.until-last.from)
	}
	fail(0)
	fail(50)
	for range 8 {
		fail(last.until)
	}
	fail(last.until + maxDistrust.Milliseconds() + 1)
	if want := []int64{100, 100, 200, 400, 800, 1600, 3200, 6400, 10000, 10000, 100}; !slices.Equal(lengths, want) {
		t.Errorf("got %v, want %v", lengths, want)
	}
}
