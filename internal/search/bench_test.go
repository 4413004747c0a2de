package search_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

var crowdSize = flag.Int("instances", 1_000_000, "the most instances that BenchmarkFirstPages stores; it starts with a tenth")

// median returns the middle one of the times that call takes.
func median(b *testing.B, times int, call func() error) time.Duration {
	took := make([]time.Duration, times)
	for i := range took {
		began := time.Now()
		OK(b, call())
		took[i] = time.Since(began)
	}
	slices.Sort(took)
	return took[times/2].Round(time.Microsecond)
}

// BenchmarkFirstPages prints what each first page takes at two sizes, and what a start takes beside a heavy search.
// The sizes have a database each, and take turns, so that a busy machine slows both alike.
func BenchmarkFirstPages(b *testing.B) {
	for _, kind := range testdb.Stores() {
		b.Run(kind, func(b *testing.B) {
			fill := func(size int) (*Node, []FirstPage) {
				n := NewCluster(b, testdb.Fresh(b, kind)).Node(engine.Manual)
				crowd := n.NewCrowd()
				crowd.GrowTo(size)
				return n, crowd.Searches()
			}
			_, few := fill(max(*crowdSize/10, 1000))
			n, many := fill(*crowdSize)
			fmt.Printf("%-28s %12d %12d\n", kind, *crowdSize/10, *crowdSize)
			for i, page := range many {
				small, large := time.Hour, time.Hour
				for range 5 {
					small, large = min(small, median(b, 5, few[i].Read)), min(large, median(b, 5, page.Read))
				}
				fmt.Printf("%-28s %12s %12s %6.2f x\n", page.Name, small, large, float64(large)/float64(small))
			}
			start := func() error { return Err(n.Start(b.Context(), "order", nil)) }
			idle := median(b, 501, start)
			ctx, stop := context.WithCancel(b.Context())
			var searching errgroup.Group
			searching.Go(func() error {
				for { // no index serves it, and nothing matches
					_, err := n.QueryInstances(ctx, mortise.InstanceQuery{Where: mortise.Field("variables.orderId").Contains("none")}, mortise.Paging{})
					if ctx.Err() != nil {
						return nil
					}
					if err != nil { // a search that is refused would be no load
						return err
					}
				}
			})
			beside := median(b, 501, start)
			stop()
			OK(b, searching.Wait())
			fmt.Printf("%-28s %12s %12s %6.2f x\n", "start: idle, beside a scan", idle, beside, float64(beside)/float64(idle))
		})
	}
}
