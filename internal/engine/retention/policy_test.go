package retention_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

type policy = mortise.RetentionPolicy

func sweepAfter(n *Node, d time.Duration) {
	n.T.Helper()
	n.Advance(d)
	OK(n.T, n.Engine.Core.Sweep(n.T.Context()))
}

func TestTheNearestPolicyDecidesHowLongAnInstanceIsKept(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		c := NewCluster(t, url)
		sweeper, n := c.Node(engine.Manual, mortise.WithRetention(mortise.Retention{Instances: 3 * time.Hour})), c.Node(engine.Manual)
		tenants := []*Node{n.As("plain"), n.As("short"), n.As("long")}
		for _, tenant := range tenants {
			tenant.Models(bp.Line("a"), bp.Line("b"), bp.Line("waits", bp.Service("work")))
			tenant.Begin("a", "")
			tenant.Begin("b", "")
			tenant.Begin("waits", "")
			Must(tenant.StartOperation(t.Context(), mortise.OperationRequest{Action: mortise.ActionRetry, All: true}))(t)
		}
		n.Advance(0)
		OK(t, tenants[1].SetRetention(t.Context(), "", policy{Instances: time.Hour}))
		OK(t, tenants[1].SetRetention(t.Context(), "b", policy{Instances: 5 * time.Hour}))
		OK(t, tenants[2].SetRetention(t.Context(), "", policy{Instances: mortise.KeepForever}))
		OK(t, tenants[2].SetRetention(t.Context(), "a", policy{History: time.Hour}))
		left := func() (all []string) {
			for _, tenant := range tenants {
				operations := Must(tenant.Operations(t.Context(), mortise.Paging{}))(t).Items
				all = append(all, fmt.Sprint(len(tenant.All("a")), len(tenant.All("b")), len(tenant.All("waits")), len(operations)))
			}
			return all
		}
		sweepAfter(sweeper, 2*time.Hour)
		Equal(t, left(), []string{"1 1 1 1", "0 1 1 0", "1 1 1 1"})
		sweepAfter(sweeper, 2*time.Hour)
		Equal(t, left(), []string{"0 0 1 0", "0 1 1 0", "1 1 1 1"})
		sweepAfter(sweeper, 2*time.Hour)
		Equal(t, left(), []string{"0 0 1 0", "0 0 1 0", "1 1 1 1"})

		OK(t, tenants[2].SetRetention(t.Context(), "", policy{}))
		sweepAfter(sweeper, 0)
		Equal(t, left()[2], "0 0 1 0")
	})
}

func TestHistoryIsKeptByItsProcess(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		long := func(id string) []byte {
			return bp.Line(id, bp.Element("task", "many", "", bp.ForEach("for i in 1..300 return i")), bp.Service("a"))
		}
		n.Models(long("plain"), long("kept"))
		plain, kept := n.Begin("plain", ""), n.Begin("kept", "")
		OK(t, n.SetRetention(t.Context(), "", policy{History: time.Hour}))
		OK(t, n.SetRetention(t.Context(), "kept", policy{History: 5 * time.Hour}))
		sweepAfter(n, 2*time.Hour)
		Equal(t, []int{n.Completions(plain, "many"), n.Completions(kept, "many")}, []int{0, 300})

		// It does not read past the kept pages again.
		pages := 0
		stop := n.AfterEachFind(func(q store.Query, rows []store.Row) {
			if q.Kind == step.HistoryPages.Kind {
				pages += len(rows)
			}
		})
		sweepAfter(n, time.Hour)
		stop()
		Equal(t, pages, 0)

		// A shorter period applies to what it has passed, too.
		OK(t, n.SetRetention(t.Context(), "kept", policy{}))
		sweepAfter(n, 0)
		Equal(t, n.Completions(kept, "many"), 0)
	})
}

func TestEventsAreKeptByTheirTenant(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Signal("s", "")
		n.As("other").Signal("s", "")
		OK(t, n.SetRetention(t.Context(), "", policy{Events: time.Hour}))
		sweepAfter(n, 2*time.Hour)
		Equal(t, n.Rows(eventlog.Kinds(), "events"), 1)
		Must(n.As("other").Event(t.Context(), 1))(t)
	})
}

func TestAPolicyThatCouldNotWorkIsRefused(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p"))
		Refused(t, n.SetRetention(t.Context(), "", policy{History: -1}), mortise.ErrInvalidRequest)
		Refused(t, n.SetRetention(t.Context(), "p", policy{Events: time.Hour}), mortise.ErrInvalidRequest)
		Refused(t, n.SetRetention(t.Context(), "q", policy{Instances: time.Hour}), mortise.ErrNotFound)
		Refused(t, n.As("other").SetRetention(t.Context(), "p", policy{Instances: time.Hour}), mortise.ErrNotFound)
		Refused(t, n.As("*").SetRetention(t.Context(), "", policy{Instances: time.Hour}), mortise.ErrTenantScopeInvalid)
		OK(t, n.SetRetention(t.Context(), "p", policy{Instances: time.Hour}))
		forever := policy{Instances: mortise.KeepForever, History: mortise.KeepForever, Events: mortise.KeepForever}
		Equal(t, Must(n.Retention(t.Context()))(t), &mortise.RetentionPolicies{Default: forever, Processes: map[string]policy{"p": {Instances: time.Hour}}})
		Equal(t, Must(n.As("other").Retention(t.Context()))(t), &mortise.RetentionPolicies{Default: forever})
	})
}

func TestRetentionWaitsForSearchAndDeletesItsRows(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		Must(n.Deploy(t.Context(), Discount(10, "two")))(t)
		n.Models(bp.Line("p", Rule("percent", "latest"), bp.Element("task", "many", "", bp.ForEach("for i in 1..300 return i")), bp.Service("a")))
		// The clock is set, and nothing is settled, so only retention can have had search read them.
		expire := func(keep policy) {
			OK(t, n.SetRetention(t.Context(), "", keep))
			n.Clock.Set(n.Clock.Now().Add(2 * time.Hour))
			for _, sweep := range retention.Sweepers(n.Engine.Core.Runner, retention.Periods{}) {
				OK(t, sweep.Exhaust(t.Context(), store.AllPartitions))
			}
		}
		key := n.Begin("p", `{"total":5}`)
		expire(policy{History: time.Hour})
		Equal(t, n.Completions(key, "many"), 0)

		n.FailForGood("a")
		OK(t, n.Cancel(t.Context(), key))
		Must(n.EvaluateDecision(t.Context(), "discount", 0, map[string]int{"total": 5}))(t)
		expire(policy{Instances: time.Hour})
		counted := Must(n.Statistics(t.Context(), "p", mortise.StatisticsFilter{}))(t)
		many := slices.IndexFunc(counted.Elements, func(e mortise.ElementStatistics) bool { return e.Element == "many" })
		Equal(t, []int64{counted.Started, counted.Canceled, counted.Elements[many].Completed}, []int64{1, 1, 300})
		for _, table := range []string{"instances", "standalone_history", "search_instances", "search_terms", "search_pages", "search_incidents", "search_evaluations"} {
			Equal(t, fmt.Sprint(table, " ", n.Rows(engine.Kinds(), table)), table+" 0")
		}
	})
}
