package workload

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/store/commit"
	"github.com/mortise-engine/mortise/store/sqlite"
)

const callers = 64

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return value
	}
}

func onDisk(tb testing.TB, options ...sqlite.Option) (*mortise.Engine, *commit.DB) {
	s := must(sqlite.Open(tb.Context(), filepath.Join(tb.TempDir(), "bench.db"), options...))(tb)
	tb.Cleanup(func() { _ = s.Close() })
	engine := must(mortise.New(tb.Context(), s))(tb)
	tb.Cleanup(func() { _ = engine.Close() })
	if err := Prepare(tb.Context(), engine, callers); err != nil {
		tb.Fatal(err)
	}
	return engine, commit.Unwrap(s)
}

func TestWhatIsCountedIsStored(t *testing.T) {
	engine, _ := onDisk(t)
	result := must(Load{Callers: callers, Instances: 200}.Run(t.Context(), engine))(t)
	stored := must(engine.Tenant(Tenant).CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Completed}))(t)
	if result.Completed != 200 || stored != 200 {
		t.Errorf("counted %d and stored %d completed instances, want 200", result.Completed, stored)
	}
}

func TestPercentiles(t *testing.T) {
	var latencies []time.Duration
	for i := range time.Duration(200) {
		latencies = append(latencies, 200-i)
	}
	got := summarize(4*time.Second, latencies)
	if want := (Result{Completed: 200, Elapsed: 4 * time.Second, P50: 100, P99: 198}); got != want || got.PerSecond() != 50 {
		t.Errorf("got %+v at %v a second, want %+v at 50", got, got.PerSecond(), want)
	}
}

func BenchmarkThreeTasks(b *testing.B) {
	run := func(options ...sqlite.Option) func(*testing.B) {
		return func(b *testing.B) {
			engine, db := onDisk(b, options...)
			before := db.Stats()
			b.ResetTimer()
			result := must(Load{Callers: callers, Instances: b.N}.Run(b.Context(), engine))(b)
			b.StopTimer()
			after := db.Stats()
			b.ReportMetric(result.PerSecond(), "instances/s")
			b.ReportMetric(float64(after.Commits-before.Commits)/float64(after.Flushes-before.Flushes), "commits/flush")
		}
	}
	b.Run("group-commit=on", run())
	b.Run("group-commit=off", run(func(o *commit.Options) { o.MaxGroup = 1 }))
}
