package enginetest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	goruntime "runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/service/definition"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/service/idempotency"
	"github.com/mortise-engine/mortise/internal/service/kv"
	"github.com/mortise-engine/mortise/internal/store"
	"github.com/mortise-engine/mortise/internal/store/commit"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
	"github.com/mortise-engine/mortise/store/sqlite"
)

// soakRound starts orders that leave every kind of record behind, and sees them to their end.
func (n *Node) soakRound(round, orders int) {
	ctx := n.T.Context()
	calls := make([]func() error, orders)
	for i := range calls {
		id := fmt.Sprintf("%04d-%04d", round, i)
		calls[i] = func() error {
			variables := map[string]any{"id": id, "text": strings.Repeat("x", 20_000)}
			if err := Err(n.Start(idempotency.With(ctx, idempotency.Claim{Key: id}), "order", variables, mortise.WithBusinessID(id))); err != nil {
				return err
			}
			return Err(n.PublishMessage(ctx, mortise.Message{Name: "paid", Key: id, ID: id, TTL: time.Hour}))
		}
	}
	for _, err := range Race(calls...) {
		OK(n.T, err)
	}
	n.Begin("stuck", "")
	n.Signal("go", "")
	n.Advance(0)
	Must(n.StartOperation(ctx, mortise.OperationRequest{Action: mortise.ActionCancel, Filter: mortise.InstanceFilter{Process: "stuck"}}))(n.T)
	n.Advance(13 * time.Hour)
	Equal(n.T, Must(n.CountInstances(ctx, mortise.InstanceFilter{State: mortise.Active}))(n.T), 1) // the endless one
	OK(n.T, n.Engine.Core.Sweep(ctx))
}

// footprint is what must level off. Only SQLite has a file.
type footprint struct {
	rows       map[string]int64
	file, heap int64
}

func (n *Node) footprint() footprint {
	f := footprint{rows: map[string]int64{}}
	kinds := slices.Concat(commit.Kinds(), engine.Kinds(), eventlog.Kinds(), idempotency.Kinds(), definition.Kinds(), kv.Kinds())
	for _, kind := range kinds {
		f.rows[kind.Name] = n.Rows(kinds, strings.TrimPrefix(kind.Name, store.Prefix))
	}
	if path, isFile := strings.CutPrefix(n.URL, "sqlite:"); isFile {
		// The page count includes the pages that are still in the write-ahead log.
		db := openStore(n.T, "sqlite:"+path)
		OK(n.T, db.(*sqlite.Store).DB().QueryRowContext(n.T.Context(), "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").Scan(&f.file))
		OK(n.T, db.Close())
	}
	var memory goruntime.MemStats
	goruntime.GC()
	goruntime.GC() // empties the pools
	goruntime.ReadMemStats(&memory)
	f.heap = int64(memory.HeapAlloc)
	return f
}

func TestSizeAndMemoryLevelOffUnderRetention(t *testing.T) {
	const warmUp = 4
	rounds, orders := testdb.Size(9, 60), testdb.Size(6, 100)
	testdb.Each(t, func(t *testing.T, url string) {
		slack := int64(1 << 20)
		if strings.HasPrefix(url, "postgres") {
			// Each connection has buffers that come and go, and a cache that takes more rounds than these to fill.
			slack *= 3
			url += "&statement_cache_capacity=8&description_cache_capacity=8"
		}
		day := 24 * time.Hour
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: day, History: day, Events: day}))
		n.Models(
			bp.Line("order", bp.Catch("open", bp.Signal("go")), bp.Element("task", "each", "", bp.ForEach("for i in 1..20 return i")), bp.Service("work"),
				bp.Catch("paid", bp.Message("paid", "id")), bp.Call("call", "child")),
			bp.Line("child", bp.Catch("pause", bp.After("PT1M"))),
			bp.Line("stuck", bp.User("never")),
			bp.Process("endless", bp.Start("start"), bp.Catch("tick", bp.Signal("go")), bp.Element("task", "each", "", bp.ForEach("for i in 1..300 return i")),
				bp.Flow("start", "tick", "each", "tick")),
		)
		Must(mortise.Handle(n.Tenant, "work", func(context.Context, struct{}) (struct{}, error) { return struct{}{}, nil }))(t)
		n.Begin("endless", "")

		var warm footprint
		for round := range rounds {
			if round == warmUp {
				warm = n.footprint()
			}
			n.soakRound(round, orders)
		}
		end := n.footprint()
		t.Logf("after %d and %d rounds: file %d and %d bytes, heap %d and %d", warmUp, rounds, warm.file, end.file, warm.heap, end.heap)
		for _, table := range slices.Sorted(maps.Keys(end.rows)) {
			if table == store.Prefix+"statistics" { // they outlast retention, and grow with the hours that pass
				continue
			}
			if was, is := warm.rows[table], end.rows[table]; is > was+was/10+4 { // an endless instance takes a range of keys each time that its age doubles
				t.Errorf("%s grew from %d to %d records", table, was, is)
			}
		}
		if end.file > warm.file+warm.file/5 || end.heap > warm.heap+slack {
			t.Error("the file or the heap kept growing")
		}
	})
}

// BenchmarkRetentionUnderLoad runs instances from 512 callers, while retention deletes as many older
// ones. It reports how long that took, as a share of the load's time. It fails if a sweep fails, if
// deletion falls behind, or if it takes an instance that is not due.
func BenchmarkRetentionUnderLoad(b *testing.B) {
	for _, name := range testdb.Stores() {
		b.Run(name, func(b *testing.B) {
			ctx, n := b.Context(), NewCluster(b, testdb.URL(b, name)).Node(engine.Manual)
			n.Models(bp.Line("p", bp.Script("add", "x", "1 + 1")))
			// As in the benchmarks of speed, a load lasts until search has caught up.
			load := func() {
				var started atomic.Int64
				OK(b, errors.Join(Race(slices.Repeat([]func() error{func() (err error) {
					for i := started.Add(1); err == nil && i <= int64(b.N); i = started.Add(1) {
						err = Err(n.Start(ctx, "p", nil))
						if i%1024 == 0 && err == nil { // in place of the projector's loop
							err = n.Engine.Core.Search.CaughtUp(ctx)
						}
					}
					return err
				}}, 512)...)...))
				OK(b, n.Engine.Core.Search.CaughtUp(ctx))
			}
			load()
			n.Clock.Set(n.Clock.Now().Add(2 * time.Hour))

			b.ResetTimer()
			began := time.Now()
			var sweeping errgroup.Group
			var swept time.Duration
			sweeping.Go(func() error {
				defer func() { swept = time.Since(began) }()
				return retention.Sweepers(n.Engine.Core.Runner, retention.Periods{Instances: time.Hour})[0].Exhaust(ctx, store.AllPartitions)
			})
			load()
			loaded := time.Since(began)
			OK(b, sweeping.Wait())
			b.StopTimer()
			b.ReportMetric(100*swept.Seconds()/loaded.Seconds(), "%-of-the-load")
			if b.N >= 10_000 && swept > loaded { // a shorter load may end before the first sweep does
				b.Errorf("the load took %v, and deleting as many instances took %v", loaded, swept)
			}
			Equal(b, n.Rows(engine.Kinds(), "instances"), int64(b.N))
		})
	}
}
