package resource_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func onEachStore(b *testing.B, fn func(*testing.B, *Cluster)) {
	for _, name := range testdb.Stores() {
		b.Run(name, func(b *testing.B) { fn(b, NewCluster(b, testdb.URL(b, name))) })
	}
}

func starter() []byte {
	return bp.Process("p", bp.Start("start", on("saved")...), bp.End("end"), bp.Flow("start", "end"))
}

// latency returns the time from a write's call to the delivery of its event.
func (s *shop) latency() time.Duration {
	began := time.Now()
	OK(s.T, s.WaitDelivered(s.T.Context(), s.create("", "").Position))
	return time.Since(began)
}

func median(samples []time.Duration) float64 {
	slices.Sort(samples)
	return float64(samples[len(samples)/2]) / float64(time.Millisecond)
}

// BenchmarkQuietTenant compares a tenant's latency on an idle node with that while
// another tenant has at least 100,000 events waiting, each of which starts an instance.
func BenchmarkQuietTenant(b *testing.B) {
	onEachStore(b, func(b *testing.B, c *Cluster) {
		ctx, n := b.Context(), c.Node()
		quiet, loud := openShop(n), openShop(n.As("loud"))
		quiet.Models(starter())
		loud.Models(starter())
		var idle, loaded []time.Duration
		for range 200 {
			idle = append(idle, quiet.latency())
		}
		topUp := func() {
			if Must(loud.Backlog(ctx))(b).Depth >= 102_000 {
				return
			}
			OK(b, loud.Pause(ctx, "", ""))
			for Must(loud.Backlog(ctx))(b).Depth < 120_000 {
				OK(b, store.Update(ctx, n.DB, func(batch *store.Batch) error {
					for range 2000 {
						eventlog.Append(batch, &eventlog.Event{Meta: store.Meta{Tenant: "loud"}, Kind: eventlog.KindSaved, Type: "doc", ID: "d", Version: 1})
					}
					return nil
				}))
			}
			OK(b, loud.Resume(ctx))
		}
		for b.Loop() {
			b.StopTimer()
			topUp()
			b.StartTimer()
			loaded = append(loaded, quiet.latency())
		}
		Equal(b, Must(quiet.CountInstances(ctx, mortise.InstanceFilter{Process: "p"}))(b), int64(len(idle)+len(loaded)))
		b.ReportMetric(median(idle), "idle-ms")
		b.ReportMetric(median(loaded), "loaded-ms")
		b.ReportMetric(median(loaded)/median(idle), "ratio")
		b.ReportMetric(float64(Must(loud.Backlog(ctx))(b).Delivered), "loud-events")
	})
}

// BenchmarkEventAmongWaits writes and delivers an event beside waits on other ids.
func BenchmarkEventAmongWaits(b *testing.B) {
	onEachStore(b, func(b *testing.B, c *Cluster) {
		s := openShop(c.Node(engine.Manual))
		const perInstance = 100
		wait := bp.Process("waits", bp.Start("start"), bp.Flow("start", "each"), bp.Sub("each", bp.ForEach(fmt.Sprintf("for i in 1..%d return base + i", perInstance)),
			bp.Start("begin"), bp.Catch("wait", on("saved", "id", `="other" + string(item)`)...), bp.Flow("begin", "wait")))
		s.Models(starter(), wait)
		open := 0
		for _, waits := range []int{1000, 10_000, 100_000} {
			b.Run(fmt.Sprint(waits), func(b *testing.B) {
				for ; open < waits; open += 10 * perInstance {
					var starts []func() error
					for base := open; base < open+10*perInstance; base += perInstance {
						starts = append(starts, func() error { return Err(s.Start(b.Context(), "waits", map[string]int{"base": base})) })
					}
					OK(b, errors.Join(Race(starts...)...))
				}
				Equal(b, len(s.All("waits")[0].Active), perInstance)
				started := func() int64 { return Must(s.CountInstances(b.Context(), mortise.InstanceFilter{Process: "p"}))(b) }
				before := started()
				for b.Loop() {
					Must(s.docs.Create(b.Context(), "doc", "", nil))(b)
					OK(b, s.Engine.Settle(b.Context()))
				}
				Equal(b, started()-before, int64(b.N))
			})
		}
	})
}

// BenchmarkQuery finds ten of 20,000 resources, by a marked field and by another.
func BenchmarkQuery(b *testing.B) {
	onEachStore(b, func(b *testing.B, c *Cluster) {
		s := shopOn(c.Node(engine.Manual))
		s.define("doc", `{"aspects": {"marked": true, "unmarked": true}, "indexes": ["aspects.marked"]}`)
		var export strings.Builder
		for i := range 20_000 {
			fmt.Fprintf(&export, `{"resource":{"id":"%d","type":"doc","versions":[{"typeVersion":1,"aspects":{"marked":%[1]d,"unmarked":%[1]d}}]}}`+"\n", i)
		}
		Must(s.load(export.String()))(b)
		for _, field := range []mortise.Field{"aspects.marked", "aspects.unmarked"} {
			b.Run(string(field), func(b *testing.B) {
				for b.Loop() {
					Equal(b, len(s.find(mortise.ResourceQuery{Type: "doc", Where: mortise.And(field.AtLeast(15_000), field.Below(15_010))}, 50)), 10)
				}
			})
		}
	})
}
