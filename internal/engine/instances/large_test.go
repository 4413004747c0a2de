package instances_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestReadingALargeInstanceIsFlat(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach("for i in 1..n return i"))))
		rowsFor := func(tokens int) (key mortise.Key, rows int) {
			key = n.Begin("p", fmt.Sprintf(`{"n":%d}`, tokens))
			n.Advance(0)
			return key, n.Measure(func() {
				in := Must(n.Instances(ctx, mortise.InstanceFilter{}, mortise.Paging{Limit: 1}))(t).Items[0]
				Equal(t, []any{len(in.Active), in.ActiveCut, in.ActiveCounts, len(n.Get(key).Incidents)}, []any{1000, true, map[string]int{"a": tokens}, 0})
				deep := mortise.Paging{Cursor: fmt.Sprint(tokens)}
				Equal(t, len(Must(n.TokenPage(ctx, key, deep))(t).Items), 50)
				Equal(t, len(Must(n.Waits(ctx, key, deep))(t).Items), 50)
			}).RowsRead
		}
		key, few := rowsFor(1001)
		_, many := rowsFor(testdb.Size(4000, 110_000))
		t.Logf("reading 1,001 tokens takes %d rows, and many %d", few, many)
		if many > few*5/4 {
			t.Error("reading is not flat")
		}
		var keys []mortise.Key
		for _, token := range Must(n.Tokens(ctx, key))(t) {
			keys = append(keys, token.Key)
		}
		Equal(t, len(slices.Compact(slices.Sorted(slices.Values(keys)))), 1002)
		OK(t, n.CancelIf(ctx, key, mortise.Precondition{Tokens: keys}))
	})
}

func TestAWideParallelActivityRunsToItsEnd(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		width := testdb.Size(600, 101_000) // the larger is past the loop limit
		n.Models(bp.Line("p", bp.Service("a", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", width)))))
		key, done := n.Begin("p", ""), 0
		n.Advance(0)
		for jobs := n.Offered("a"); len(jobs) > 0; jobs = n.Offered("a") {
			var calls []func() error
			for _, job := range jobs {
				calls = append(calls, func() error { return n.CompleteJob(t.Context(), job.Key, nil) })
			}
			OK(t, errors.Join(Race(calls...)...))
			done += len(jobs)
		}
		n.Advance(0)
		Equal(t, done, width)
		n.WantState(key, mortise.Completed)
		n.WantNothingLeft()
	})
}

func TestPagesOfManyJobsAreWholeAndInOrder(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		both := func(id, collection string) []byte {
			return bp.Line(id, bp.Sub("each", bp.ForEach(collection), bp.Start("in"), bp.Job("a", "=kind"), bp.Job("b", "y"), bp.Flow("in", "a"), bp.Flow("in", "b")))
		}
		n.Models(both("p", "for i in 1..260 return i"), both("q", "[1, 2]"))
		var instances []mortise.Key
		for i, process := range []string{"q", "p", "q", "p", "q"} {
			instances = append(instances, n.Begin(process, fmt.Sprintf(`{"kind":"%c"}`, "xyxxz"[i])))
			n.Advance(time.Second)
		}
		list := func(by mortise.JobFilter) (jobs []mortise.Job) {
			for paging := (mortise.Paging{Limit: 173}); ; {
				page := Must(n.Jobs(t.Context(), by, paging))(t)
				jobs, paging.Cursor = append(jobs, page.Items...), page.Next
				if page.Next == "" {
					return jobs
				}
			}
		}
		var all []mortise.Job
		for _, key := range instances {
			all = append(all, list(mortise.JobFilter{Instance: key})...)
		}
		Equal(t, len(all), 1052)
		for _, by := range []mortise.JobFilter{{}, {Type: "x"}, {Type: "z"}, {Process: "q"}, {Element: "a"}, {Process: "p", Type: "y"}, {Type: "none"}} {
			var got, want []mortise.Key
			for _, job := range all {
				if (by.Type == "" || by.Type == job.Type) && (by.Process == "" || by.Process == job.Process) && (by.Element == "" || by.Element == job.Element) {
					want = append(want, job.Key)
				}
			}
			for _, job := range list(by) {
				got = append(got, job.Key)
			}
			Equal(t, got, want)
		}
	})
}

// BenchmarkAPageAmongMany reports how many times as long the first page of each list takes among
// many records as among 1,100: with MORTISE_TEST_LONG, 100,000. The filters ask for the crowd,
// or for what came after it.
func BenchmarkAPageAmongMany(b *testing.B) {
	for _, store := range testdb.Stores() {
		b.Run(store, func(b *testing.B) {
			n := NewCluster(b, testdb.URL(b, store)).Node(engine.Manual)
			few := pageTimes(n.As("few"), 1100)
			for i, page := range pageTimes(n.As("many"), testdb.Size(2000, 100_000)) {
				b.ReportMetric(float64(page.took)/float64(few[i].took), page.name+"-ratio")
				b.ReportMetric(page.took.Seconds()*1000, page.name+"-ms")
			}
		})
	}
}

type pageTime struct {
	name string
	took time.Duration
}

func pageTimes(n *Node, size int) (times []pageTime) {
	pages := n.FirstPages(size)
	crowd := n.All("crowd")[0].Key
	for _, page := range append(pages, FirstPage{Name: "instance", Read: func() error { return Err(n.Instance(n.T.Context(), crowd)) }}) {
		best := time.Hour
		for range 7 {
			began := time.Now()
			OK(n.T, page.Read())
			best = min(best, time.Since(began))
		}
		times = append(times, pageTime{page.Name, best})
	}
	return times
}
