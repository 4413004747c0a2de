package commit_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise/internal/store/commit"
)

func TestNodesShareThePartitionsAndTakeOverWithinFiveSeconds(t *testing.T) {
	db, _ := startVague(t, commit.Options{})
	now := time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)
	holder := func(id int64, skew time.Duration) func() string {
		round := db.Leaseholder(id)
		return func() string {
			share, err := round(t.Context(), now.Add(skew))
			must(t, err)
			return fmt.Sprintf("{%d %d}", share.First, share.End)
		}
	}
	second := func(nodes ...func() string) (shares string) {
		now = now.Add(commit.LeaseEvery)
		for _, round := range nodes {
			shares += round()
		}
		return shares
	}
	want := func(within time.Duration, shares string, nodes ...func() string) {
		t.Helper()
		for began, got := now, ""; got != shares; got = second(nodes...) {
			if now.Sub(began) >= within {
				t.Fatalf("after %v the shares are %s, want %s", within, got, shares)
			}
		}
	}
	a, b, c := holder(1, 0), holder(2, time.Hour), holder(3, -time.Hour)
	want(time.Second, "{0 64}", a)
	now = now.Add(time.Minute)
	want(3*time.Second, "{0 21}{21 42}{42 64}", a, b, c)
	for range 20 {
		want(time.Second, "{0 21}{21 42}{42 64}", a, b, c)
	}
	want(4*time.Second, "{0 32}{32 64}", a, c) // b has died, and its clock was ahead
	for range 20 {
		want(time.Second, "{0 32}{32 64}", a, c)
	}
	want(2*time.Second, "{0 21}{21 42}{42 64}", a, b, c) // it was only stopped, and its lease was removed

	now = now.Add(time.Minute) // all have crashed, and a new node does not wait for them
	want(time.Second, "{0 64}", holder(4, 2*time.Hour))
}
