package workload

import (
	"path/filepath"
	"strings"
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

func onDisk(tb testing.TB, w Workload, options ...sqlite.Option) (*mortise.Engine, *commit.DB) {
	s := must(sqlite.Open(tb.Context(), filepath.Join(tb.TempDir(), "bench.db"), options...))(tb)
	tb.Cleanup(func() { _ = s.Close() })
	engine := must(mortise.New(tb.Context(), s))(tb)
	tb.Cleanup(func() { _ = engine.Close() })
	if err := (Load{Workload: w, Callers: callers}).Prepare(tb.Context(), engine); err != nil {
		tb.Fatal(err)
	}
	return engine, commit.Unwrap(s)
}

func TestWhatIsCountedIsStored(t *testing.T) {
	for _, w := range []Workload{Tasks, Order} {
		engine, _ := onDisk(t, w)
		for runs := range int64(2) { // the second finds the first's instances there
			result := must(Load{Workload: w, Callers: callers, Instances: 100}.Run(t.Context(), engine))(t)
			stored := must(engine.Tenant(Tenant).CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Completed}))(t)
			if result.Completed != 100 || stored != 100*(runs+1) {
				t.Errorf("%s, run %d: counted %d and stored %d completed instances, want 100 a run", w, runs+1, result.Completed, stored)
			}
		}
	}
}

func TestOrdersThatGoWrongFailTheRun(t *testing.T) {
	for _, c := range []struct{ file, model, old, wrong, want string }{
		{"shipping.dmn", Decision, `"gold"<`, `"tin"<`, "should be completed with {Shipping:express"},
		{"order.bpmn", orderModel, `= "express"`, `= "standard"`, "search finds 0 orders"},
		{"order.bpmn", orderModel, `"=orderId"`, `"=tier"`, "reached the instances []"},
		{"order.bpmn", orderModel, `"bench-invoice"`, `"bench-reserve"`, "Invoice: Parcel:"},
	} {
		engine, _ := onDisk(t, Order)
		must(engine.Tenant(Tenant).Deploy(t.Context(), mortise.Document{Name: c.file, Data: []byte(strings.Replace(c.model, c.old, c.wrong, 1))}))(t)
		if _, err := (Load{Workload: Order, Callers: 8, Instances: 30}).Run(t.Context(), engine); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s for %s: got %v, want an error with %q", c.wrong, c.old, err, c.want)
		}
	}
}

func TestSamplesHaveTwoKilobytesAndTakeBothPaths(t *testing.T) {
	ends := map[string]int{}
	for _, s := range Samples() {
		ends[s.Shipping]++
		if len(s.Variables) < 1900 || len(s.Variables) > 2200 {
			t.Fatalf("an order has %d bytes", len(s.Variables))
		}
	}
	if ends["express"] < 300 || ends["standard"] < 300 {
		t.Errorf("the orders' ends are %v", ends)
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

func benchmark(w Workload, options ...sqlite.Option) func(*testing.B) {
	return func(b *testing.B) {
		engine, db := onDisk(b, w, options...)
		before := db.Stats()
		b.ResetTimer()
		result := must(Load{Workload: w, Callers: callers, Instances: b.N}.Run(b.Context(), engine))(b)
		b.StopTimer()
		after := db.Stats()
		b.ReportMetric(result.PerSecond(), "instances/s")
		b.ReportMetric(float64(after.Commits-before.Commits)/float64(after.Flushes-before.Flushes), "commits/flush")
	}
}

func BenchmarkThreeTasks(b *testing.B) {
	b.Run("group-commit=on", benchmark(Tasks))
	b.Run("group-commit=off", benchmark(Tasks, func(o *commit.Options) { o.MaxGroup = 1 }))
}

func BenchmarkOrder(b *testing.B) { benchmark(Order)(b) }
