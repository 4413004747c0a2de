package statistics

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

// BenchmarkStatistics asks about a process of ten steps, whose instances are spread over 90 days.
// The range begins and ends in the middle of a day, so it needs rows of every length.
func BenchmarkStatistics(b *testing.B) {
	const days = 90
	for _, name := range testdb.Stores() {
		for _, instances := range []int64{100_000, 1_000_000} {
			b.Run(fmt.Sprint(name, "/", instances), func(b *testing.B) {
				db, err := teststore.Open(b.Context(), testdb.URL(b, name))
				must(b, err)
				defer func() { must(b, db.Close()) }()
				must(b, db.Start(b.Context(), upgrade.Schema{Version: 1, Kinds: Kinds()}))
				of, r := Source{"acme", "order", 1}, rand.New(rand.NewPCG(1, 2))
				for d := range int64(days) {
					var batch tally
					for range instances / days {
						at := noon + d*day + r.Int64N(day)
						batch.instanceStarted(of, at)
						for _, element := range []string{"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"} {
							batch.count(of, element, Completed, at)
							batch.ran(of, element, at-int64(math.Exp(8+1.5*r.NormFloat64())), at)
						}
					}
					must(b, store.Update(b.Context(), db, func(into *store.Batch) error { return batch.write(b.Context(), into, 0) }))
				}
				for b.Loop() {
					versions, err := ByVersion(b.Context(), db, of, Range{noon, noon + days*day})
					must(b, err)
					if s, want := versions[1], instances/days*days; s == nil || s.Started != want || len(s.Elements) != 10 {
						b.Fatalf("the summary is %+v, want %d instances and 10 elements", s, want)
					}
				}
			})
		}
	}
}
