package e2e_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/client"
	"github.com/mortise-engine/mortise/internal/sleep"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/testing/e2e"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

var waitingInstances = flag.Int("waiting", 1_000_000, "how many instances wait during BenchmarkUpgrade")

// BenchmarkUpgrade starts a server of this release on a PostgreSQL database that the first
// release is serving. Four callers start instances all the while, on the old server until
// it refuses and then on the new one. Any 100 ms or more without a confirmed start is a stop.
func BenchmarkUpgrade(b *testing.B) {
	ctx, url := b.Context(), testdb.StartPostgres(b, "max_wal_size=4GB").URL
	old := e2e.ServeFirstRelease(b, url, "--log-level", "warn")
	first := old.Client.Tenant("default")
	must(first.Deploy(plainly(ctx), mortise.Document{Data: bp.Line("job", bp.Service("work"))}, mortise.Document{Data: bp.Line("timer", bp.Catch("wait", bp.After("P1D")))}))(b)
	must(first.Start(ctx, "job", map[string]string{"customer": strings.Repeat("x", 100)}))(b)
	must(first.Start(ctx, "timer", map[string]string{"customer": strings.Repeat("x", 100)}))(b)
	conn := must(pgx.Connect(ctx, url))(b)
	defer func() { check(b, conn.Close(ctx)) }()
	multiply(b, conn, *waitingInstances/2-1)

	var (
		target          atomic.Pointer[client.Tenant]
		stops           stopwatch
		upgrading, done atomic.Bool
		callers         sync.WaitGroup
	)
	target.Store(first)
	stops.last = time.Now()
	for range 4 {
		callers.Go(func() {
			for !done.Load() && sleep.For(ctx, 10*time.Millisecond) == nil {
				asked := target.Load()
				if _, err := asked.Start(ctx, "job", nil); err == nil {
					stops.confirm()
				} else if ctx.Err() == nil && (asked != first || !upgrading.Load()) {
					b.Error("a start failed, which only the old server's may during the upgrade: ", err)
					return
				}
			}
		})
	}
	check(b, sleep.For(ctx, min(20*time.Second, time.Duration(*waitingInstances)*time.Millisecond/4)))
	stops.report(b, "before")
	upgrading.Store(true)
	fresh := e2e.Start(b, "serve", "--db", url, "--listen", "127.0.0.1:0")
	await := func(text string) {
		for !strings.Contains(fresh.Output(), text) {
			if match := regexp.MustCompile(`(?m)^(mortise: |.*level=ERROR).*`).FindString(fresh.Output()); match != "" {
				b.Fatal(match)
			}
			check(b, sleep.For(ctx, 20*time.Millisecond))
		}
	}
	await("listening on")
	second := must(client.New(fresh.Await(`listening on (\S+)\s`)[1]))(b).Tenant("default")
	must(second.Start(ctx, "job", nil))(b)
	target.Store(second)
	stops.confirm()
	stops.report(b, "until-serving")
	await("the upgrade of the database is finished")
	must(second.Start(ctx, "job", nil))(b) // so that a stop which lasts until now counts
	stops.confirm()
	stops.report(b, "finishing")
	done.Store(true)
	callers.Wait()

	peak := regexp.MustCompile(`VmHWM:\s+(\d+)`).FindSubmatch(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", fresh.PID())))(b))
	b.ReportMetric(must(strconv.ParseFloat(string(peak[1]), 64))(b)/1024, "peak-MiB")
	b.ReportMetric(float64(stops.confirmed), "starts")
	b.ReportMetric(0, "ns/op")
	var stored, misplaced int
	check(b, conn.QueryRow(ctx, "SELECT count(*), count(*) FILTER (WHERE partition <> key / $1 % $2) FROM mortise_instances", store.KeyAlign, store.Partitions).Scan(&stored, &misplaced))
	et.Equal(b, []int{stored, misplaced}, []int{*waitingInstances/2*2 + stops.confirmed, 0})
	check(b, second.CompleteJob(ctx, must(second.ActivateJobs(ctx, mortise.JobRequest{Type: "work", Max: 3}))(b)[2].Key, nil))
}

// multiply adds copies of each instance and its wait, under keys that no node will reach.
func multiply(b *testing.B, conn *pgx.Conn, copies int) {
	for _, table := range []string{"mortise_instances", "mortise_jobs", "mortise_timers"} {
		var columns string
		check(b, conn.QueryRow(b.Context(), `SELECT string_agg(format(CASE
			WHEN attname IN ('key', 'instance', 'root', 'token') THEN 'CASE WHEN %1$I > 0 THEN %1$I + (1::bigint << 36) + n * 192 ELSE 0 END'
			WHEN attname = 'arrival' THEN '%I + n' ELSE '%I' END, attname), ', ' ORDER BY attnum)
			FROM pg_attribute WHERE attrelid = $1::regclass AND attnum > 0`, table).Scan(&columns))
		must(conn.Exec(b.Context(), fmt.Sprintf("INSERT INTO %s SELECT %s FROM generate_series(1, %d) n, %[1]s", table, columns, copies)))(b)
	}
	must(conn.Exec(b.Context(), "VACUUM ANALYZE"))(b)
	must(conn.Exec(b.Context(), "CHECKPOINT"))(b)
}

// stopwatch measures the gaps between confirmed writes.
type stopwatch struct {
	mu                      sync.Mutex
	last                    time.Time
	elapsed, total, longest time.Duration
	confirmed               int
}

func (s *stopwatch) confirm() {
	s.mu.Lock()
	defer s.mu.Unlock()
	gap := time.Since(s.last)
	s.last, s.elapsed, s.longest, s.confirmed = s.last.Add(gap), s.elapsed+gap, max(s.longest, gap), s.confirmed+1
	if gap >= 100*time.Millisecond {
		s.total += gap
	}
}

// report ends a phase, and prints it at once, since the next may take many minutes.
func (s *stopwatch) report(b *testing.B, phase string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Printf("%s: %.1f s, of which writes stopped for %.2f s, and at most %.2f s at once\n", phase, s.elapsed.Seconds(), s.total.Seconds(), s.longest.Seconds())
	b.ReportMetric(s.total.Seconds(), phase+"-stopped-s")
	s.elapsed, s.total, s.longest = 0, 0, 0
}
