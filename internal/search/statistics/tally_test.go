package statistics

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/internal/store/upgrade"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/internal/testing/teststore"
)

const noon = 1_900_000_800_000 + 2*hour

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eachStore(t *testing.T, test func(*testing.T, *commit.DB)) {
	testdb.Each(t, func(t *testing.T, url string) {
		db, err := teststore.Open(t.Context(), url)
		must(t, err)
		t.Cleanup(func() { _ = db.Close() })
		must(t, db.Start(t.Context(), upgrade.Schema{Version: 1, Kinds: Kinds()}))
		test(t, db)
	})
}

func write(t *testing.T, db *commit.DB, batch *tally, partition int64) {
	t.Helper()
	must(t, store.Update(t.Context(), db, func(b *store.Batch) error { return batch.write(t.Context(), b, partition) }))
}

func TestRangesRoundOutwardsToWholeHours(t *testing.T) {
	at := func(text string) time.Time {
		parsed, _ := time.Parse(time.RFC3339Nano, text) // the empty text gives the zero time
		return parsed
	}
	for _, c := range [][4]string{
		{"2030-03-17T10:00:00Z", "2030-03-17T11:00:00Z", "2030-03-17T10:00:00Z", "2030-03-17T11:00:00Z"},
		{"2030-03-17T10:59:59.999Z", "2030-03-17T11:00:00.000000001Z", "2030-03-17T10:00:00Z", "2030-03-17T12:00:00Z"},
		{"2030-03-17T00:00:00+05:30", "2030-03-18T00:00:00+05:30", "2030-03-16T18:00:00Z", "2030-03-17T19:00:00Z"},
		{"", "", "1970-01-01T00:00:00Z", "9999-12-31T23:00:00Z"},
		{"0000-01-01T00:00:00+10:00", "9999-12-31T23:59:59-10:00", "1970-01-01T00:00:00Z", "9999-12-31T23:00:00Z"},
	} {
		got, err := RangeOf(at(c[0]), at(c[1]))
		if want := (Range{at(c[2]).UnixMilli(), at(c[3]).UnixMilli()}); got != want || err != nil {
			t.Errorf("%s to %s gave %v, %v; want %v", c[0], c[1], got, err, want)
		}
	}
	if _, err := RangeOf(time.UnixMilli(noon+1), time.UnixMilli(noon+1)); !errors.Is(err, fault.InvalidRequest) {
		t.Errorf("a range that ends where it begins gave %v", err)
	}
}

func TestACoverHasEachHourOnceInFewPeriods(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		since := rapid.Int64Range(0, 3000).Draw(t, "since")
		r := Range{since * hour, (since + rapid.Int64Range(0, 5000).Draw(t, "hours")) * hour}
		covered, periods := map[int64]bool{}, map[int64]int64{}
		for _, run := range r.cover(block) {
			periods[run.length] += (run.Until - run.Since) / run.length
			for at := run.Since; at < run.Until; at += hour {
				if covered[at] || at < r.Since || at >= r.Until || run.Since%run.length+run.Until%run.length != 0 {
					t.Fatalf("%v is no part of a cover", run)
				}
				covered[at] = true
			}
		}
		if int64(len(covered))*hour != r.Until-r.Since || periods[hour] > 46 || periods[day] > 62 {
			t.Fatalf("%d hours are covered, by %v", len(covered), periods)
		}
	})
}

// happening is one thing to count, which the test's model keeps as it is.
type happening struct {
	of    Source
	time  int64
	count func(*tally)
}

func randomHappening(r *rand.Rand) happening {
	of := Source{fmt.Sprint("tenant", r.IntN(2)), fmt.Sprint("process", r.IntN(2)), 1 + r.IntN(2)}
	at, element, took, event := noon+r.Int64N(100*day), fmt.Sprint("e", r.IntN(3)), r.Int64N(1<<r.IntN(30)), Event(r.IntN(int(events)))
	ways := []func(*tally){
		func(t *tally) { t.instanceStarted(of, at) },
		func(t *tally) { t.instanceCompleted(of, element, at-took, at) },
		func(t *tally) { t.instanceCanceled(of, at) },
		func(t *tally) { t.instanceCompensated(of, at) },
		func(t *tally) { t.count(of, element, event, at) },
		func(t *tally) { t.ran(of, element, at-took, at) },
	}
	return happening{of, at, ways[r.IntN(len(ways))]}
}

// sumOf counts the chosen happenings without any rows or periods.
func sumOf(all []happening, within Range, chosen func(Source) bool) (sum Summary) {
	for _, h := range all {
		if h.time >= within.Since && h.time < within.Until && chosen(h.of) {
			var alone tally
			h.count(&alone)
			for _, s := range alone.hours {
				sum.Merge(s)
			}
		}
	}
	return sum
}

func TestAnyRangeHasWhatHappenedInIt(t *testing.T) {
	eachStore(t, func(t *testing.T, db *commit.DB) {
		r := rand.New(rand.NewPCG(18, 1))
		var all []happening
		for range 12 {
			var batch tally
			for range 80 {
				all = append(all, randomHappening(r))
				all[len(all)-1].count(&batch)
			}
			write(t, db, &batch, r.Int64N(3))
		}
		for range 25 {
			since := noon + r.Int64N(60*24)*hour - 10*day
			within := Range{since, since + (1+r.Int64N(1<<(4+r.IntN(9))))*hour}
			of := Source{Tenant: "tenant0", Process: "process1"}
			versions, err := ByVersion(t.Context(), db, of, within)
			must(t, err)
			for of.Version = 1; of.Version <= 2; of.Version++ {
				want, got := sumOf(all, within, func(s Source) bool { return s == of }), Summary{}
				if versions[of.Version] != nil {
					got = *versions[of.Version]
				}
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%v in %v has %+v, want %+v", of, within, got, want)
				}
			}
			series, err := OverTime(t.Context(), db, Source{Tenant: "tenant1"}, within, "")
			must(t, err)
			ofTenant, length := func(s Source) bool { return s.Tenant == "tenant1" }, map[Step]int64{Hourly: hour, Daily: day}[series.Step]
			for _, p := range series.Points {
				if want := sumOf(all, Range{max(p.Start, within.Since), min(p.Start+length, within.Until)}, ofTenant); p.Counts != want.Counts {
					t.Fatalf("in %v the point %+v should have %+v", within, p, want.Counts)
				}
			}
			total, first := sumOf(all, within, ofTenant), sumOf(all, within, func(s Source) bool { return ofTenant(s) && s.Process == "process0" })
			if series.Total != total.Counts || series.Processes["process0"] != first.Counts {
				t.Fatalf("%v has %+v and %+v, want %+v and %+v", within, series.Total, series.Processes, total.Counts, first.Counts)
			}
		}
	})
}

func TestWritersThatOverlapLoseNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, db *commit.DB) {
		of, ctx := Source{"acme", "order", 1}, t.Context()
		var one tally
		one.instanceStarted(of, noon)
		// overlap decides two batches before it commits either.
		overlap := func(first, second int64) error {
			a, b := db.Begin(), db.Begin()
			must(t, errors.Join(one.write(ctx, a, first), one.write(ctx, b, second), db.Commit(ctx, a)))
			if a.Len() != 3 {
				t.Fatalf("a batch wrote %d rows, want 3", a.Len())
			}
			return db.Commit(ctx, b)
		}
		must(t, overlap(0, 32))
		must(t, overlap(0, 32))
		if err := overlap(0, 0); !store.IsConflict(err) {
			t.Fatalf("the second writer of one row got %v", err)
		}
		must(t, overlap(5, 5))
		versions, err := ByVersion(ctx, db, of, Range{0, endOfTime})
		must(t, err)
		if got := versions[1].Started; got != 7 {
			t.Fatalf("seven commits counted %d", got)
		}
	})
}

// rowCounter counts the rows that are read through it.
type rowCounter struct {
	store.Reader
	read int
}

func (c *rowCounter) Find(ctx context.Context, q store.Query) ([]store.Row, error) {
	found, err := c.Reader.Find(ctx, q)
	c.read += len(found)
	return found, err
}

func TestALongRangeReadsFewRows(t *testing.T) {
	eachStore(t, func(t *testing.T, db *commit.DB) {
		const hours = 100 * 24
		of := Source{"acme", "order", 1}
		var batch tally
		for i := range int64(hours) {
			batch.instanceStarted(of, noon+i*hour)
		}
		write(t, db, &batch, 0)
		counter := &rowCounter{Reader: db}
		versions, err := ByVersion(t.Context(), counter, of, Range{noon + hour, noon + (hours-1)*hour})
		must(t, err)
		if versions[1].Started != hours-2 || counter.read > 46+62+3 {
			t.Fatalf("%d rows counted %d", counter.read, versions[1].Started)
		}
		if _, err := OverTime(t.Context(), db, of, Range{noon, noon + hours*hour}, Hourly); !errors.Is(err, fault.LimitExceeded) {
			t.Fatalf("a series of %d points gave %v", hours, err)
		}
	})
}

func TestALargeOrDamagedRowIsLeftForANewOne(t *testing.T) {
	eachStore(t, func(t *testing.T, db *commit.DB) {
		of, ctx, thisHour := Source{"acme", "order", 1}, t.Context(), Range{noon, noon + hour}
		var large, small tally
		for i := range closeAt / 16 {
			large.ran(of, fmt.Sprint("element", i), noon, noon+1000)
		}
		small.ran(of, "element0", noon, noon+3000)
		for _, batch := range []*tally{&large, &small, &small} {
			write(t, db, batch, 0)
		}
		versions, err := ByVersion(ctx, db, of, thisHour)
		must(t, err)
		open, err := rows.Find(ctx, db, store.Query{Where: []store.Cond{store.Tenant("acme"), store.Eq("hours", int64(1)), store.Eq("closed", false)}})
		must(t, err)
		if sum := versions[1].Elements["element0"].Runs.Sum; sum != 7000 || len(open) != 1 || len(open[0].Elements) > 100 {
			t.Fatalf("the sum is %v, and %d rows are open", sum, len(open))
		}

		b := db.Begin()
		open[0].Elements = open[0].Elements[:12]
		rows.Replace(b, open[0])
		must(t, db.Commit(ctx, b))
		write(t, db, &small, 0)
		if _, err := ByVersion(ctx, db, of, thisHour); !errors.Is(err, fault.Internal) {
			t.Fatalf("a damaged row gave %v", err)
		}
	})
}
