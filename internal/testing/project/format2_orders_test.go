package project

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	et "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// The subject "orders" has a job type with keys and limits, and all that search, the statistics
// and the export keep of instances. The subject "durations" has a histogram.

func shipping() mortise.JobTypeSettings {
	return mortise.JobTypeSettings{
		Concurrency: 3, Key: "=customer.id", ConcurrencyPerKey: 1, Rate: mortise.Rate{Count: 100, Per: time.Minute},
		Timeout: 2 * time.Hour, Retry: mortise.RetryPolicy{Tries: 4, Backoff: time.Second},
	}
}

func startOrder(t *testing.T, n *et.Node, id, customer string, total int, options ...mortise.StartOption) mortise.Key {
	variables := fmt.Sprintf(`{"customer":{"id":%q},"total":%d,"items":[{"sku":"sku-%s"}]}`, customer, total, id)
	return et.Must(n.Start(t.Context(), "order", mortise.Variables(variables), append(options, mortise.WithUniqueBusinessID(id))...))(t).Key
}

func writeOrders(t *testing.T, n *et.Node) {
	ctx := t.Context()
	et.Must(n.Deploy(ctx, et.Discount(15, "two")))(t)
	n.Models(bp.Line("order", et.Rule("percent", "latest"), bp.Service("ship")))
	et.Must(n.PutJobType(ctx, "ship", shipping()))(t)

	ended := startOrder(t, n, "o-1", "c-17", 250, mortise.WithTags("rush"))
	n.FailForGood("ship")
	n.Advance(5 * time.Minute)
	et.OK(t, n.ResolveIncident(ctx, n.WantIncident(ended, "job-failed").Key))
	n.Do("ship", `{"parcel":"p-1"}`)
	et.Must(n.EvaluateDecision(ctx, "discount", 0, mortise.Variables(`{"total":7}`)))(t)
	for line, err := range n.ExportHistory(ctx, mortise.ExportRequest{}) {
		et.OK(t, err)
		if line.Type == "job-completed" {
			remember(t, n, "cursor", line.Cursor)
		}
	}

	startOrder(t, n, "o-2", "c-17", 20)
	startOrder(t, n, "o-3", "c-17", 300) // waits for its key
	leased := et.Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: "ship", Max: 9, Lease: time.Hour, Worker: "packer"}))(t)
	et.Equal(t, len(leased), 1)
	et.OK(t, n.HeartbeatJob(ctx, leased[0].Key, mortise.JobHeartbeat{Lease: time.Hour, Progress: 40}))
	// No handler runs yet, which would be stored under the name of the host.
	et.OK(t, n.Engine.Core.Dispatcher.StoreSightings(ctx, n.Engine.Core.Runner))
}

// interruptOrders leaves a new instance and a change of an older one in the outbox.
func interruptOrders(t *testing.T, n *et.Node) {
	startOrder(t, n, "o-4", "c-9", 40)
	et.OK(t, n.SetVariables(t.Context(), named(t, n, "order", "o-3"), mortise.Variables(`{"total":330}`)))
}

func checkOrders(t *testing.T, n *et.Node) {
	checkSearch(t, n)
	checkPast(t, n)
	checkJobKeys(t, n)

	counted := et.Must(n.Statistics(t.Context(), "order", mortise.StatisticsFilter{}))(t)
	et.Equal(t, counted.InstanceCounts, mortise.InstanceCounts{Started: 5, Completed: 5, Failures: 1, Incidents: 1})
	// An instance's terms are found by computing them again, so these go only if that gives the stored ones.
	first := named(t, n, "order", "o-1")
	et.Equal(t, searchRows(t, n, "search_terms", store.Eq("key", int64(first))) > 0, true)
	et.OK(t, n.Erase(t.Context(), first))
	et.Equal(t, searchRows(t, n, "search_terms", store.Eq("key", int64(first))), 0)
}

func searchRows(t *testing.T, n *et.Node, table string, where ...store.Cond) int {
	kinds := search.Kinds()
	kind := kinds[slices.IndexFunc(kinds, func(k *store.Kind) bool { return k.Name == store.Prefix+table })]
	return len(et.Must(n.DB.Find(t.Context(), store.Query{Kind: kind, Where: append(where, store.Tenant(n.Name()))}))(t))
}

// matching returns the business ids of the instances that a filter selects.
func matching(t *testing.T, n *et.Node, where mortise.Filter) []string {
	page := et.Must(n.QueryInstances(t.Context(), mortise.InstanceQuery{Where: where}, mortise.Paging{}))(t)
	return slices.Sorted(slices.Values(each(page.Items, func(in mortise.Instance) string { return in.BusinessID })))
}

// searchBox returns the business id and the field of each instance that has a text.
func searchBox(t *testing.T, n *et.Node, text string) []string {
	matches := et.Must(n.FindInstances(t.Context(), text, 0))(t)
	return slices.Sorted(slices.Values(each(matches, func(m mortise.InstanceMatch) string { return m.Instance.BusinessID + " " + m.Field })))
}

func checkSearch(t *testing.T, n *et.Node) {
	et.Equal(t, matching(t, n, mortise.Field("variables.customer.id").Equals("c-17")), []string{"o-1", "o-2", "o-3"})
	et.Equal(t, matching(t, n, mortise.Field("variables.customer.id").Equals("c-9")), []string{"o-4"})
	et.Equal(t, matching(t, n, mortise.Field("variables.total").Above(100)), []string{"o-1", "o-3"})
	et.Equal(t, matching(t, n, mortise.Field("variables.total").Equals(330)), []string{"o-3"})
	et.Equal(t, matching(t, n, mortise.Field("variables.items.sku").Contains("sku-o-2")), []string{"o-2"})
	et.Equal(t, matching(t, n, mortise.Field("tags").Contains("rush")), []string{"o-1"})
	et.Equal(t, matching(t, n, mortise.Field("endEvent").Equals("end")), []string{"o-1"})
	et.Equal(t, matching(t, n, mortise.Field("active").Contains("ship")), []string{"o-2", "o-3", "o-4"})
	et.Equal(t, searchBox(t, n, "p-1"), []string{"o-1 variables.parcel"})
	et.Equal(t, searchBox(t, n, "250"), []string{"o-1 variables.total"})
	et.Equal(t, searchBox(t, n, "rush"), []string{"o-1 tags"})
	et.Equal(t, searchBox(t, n, "o-2"), []string{"o-2 businessId"})
	// The shape of o-4 was computed just now, and must be the one that is stored for o-2 and o-3.
	et.Equal(t, searchRows(t, n, "search_shapes", store.Eq("state", "active")), 1)
}

func checkPast(t *testing.T, n *et.Node) {
	ctx, first := t.Context(), named(t, n, "order", "o-1")
	counted := et.Must(n.Statistics(ctx, "order", mortise.StatisticsFilter{}))(t)
	et.Equal(t, counted.InstanceCounts, mortise.InstanceCounts{Started: 4, Completed: 1, Failures: 1, Incidents: 1})
	const took = 300_000
	et.Equal(t, counted.Duration, mortise.Durations{Count: 1, MinMs: took, MaxMs: took, MeanMs: took, MedianMs: took, P95Ms: took, P99Ms: took, TotalMs: took})
	et.Equal(t, counted.Flows, map[string]int64{"start_percent": 4, "percent_ship": 4, "ship_end": 1})

	evaluations := et.Must(n.Evaluations(ctx, mortise.EvaluationFilter{Decision: "discount"}, mortise.Paging{}))(t).Items
	et.Equal(t, slices.Sorted(slices.Values(each(evaluations, func(e mortise.PastEvaluation) string { return fmt.Sprintf("%s %s", e.Inputs, e.Result) }))),
		[]string{`{"total":20} 0`, `{"total":250} 15`, `{"total":300} 15`, `{"total":40} 0`, `{"total":7} 0`})
	resolved := et.Must(n.Incidents(ctx, mortise.IncidentFilter{Instance: first, State: "resolved"}, mortise.Paging{}))(t).Items
	et.Equal(t, each(resolved, func(i mortise.Incident) string { return i.Code + " " + i.Message }), []string{"job-failed broken"})
	done := et.Must(n.Jobs(ctx, mortise.JobFilter{Instance: first, State: "completed"}, mortise.Paging{}))(t).Items
	et.Equal(t, each(done, func(j mortise.Job) string { return fmt.Sprint(j.Type, " ", len(j.Tries)) }), []string{"ship 2"})

	var exported []string
	for line, err := range n.ExportHistory(ctx, mortise.ExportRequest{Cursor: recall[string](t, n, "cursor")}) {
		et.OK(t, err)
		if line.Type == "completed" && line.Element != "start" {
			exported = append(exported, line.BusinessID+" "+line.Element)
		}
	}
	slices.Sort(exported)
	et.Equal(t, exported, []string{"o-1 end", "o-1 order", "o-1 ship", "o-2 percent", "o-3 percent", "o-4 percent"})
}

func checkJobKeys(t *testing.T, n *et.Node) {
	ctx := t.Context()
	ship := et.Must(n.JobType(ctx, "ship"))(t)
	et.Equal(t, ship.Set, shipping())
	et.Equal(t, slices.ContainsFunc(ship.Workers, func(w mortise.JobWorker) bool { return w.Name == "packer" }), true)
	running := et.Must(n.Jobs(ctx, mortise.JobFilter{Instance: named(t, n, "order", "o-2")}, mortise.Paging{}))(t).Items[0]
	et.Equal(t, []string{running.Worker, string(running.Progress)}, []string{"packer", "40"})
	et.Refused(t, et.Err(n.Start(ctx, "order", nil, mortise.WithUniqueBusinessID("o-1"))), mortise.ErrDuplicateBusinessID)

	// A new job of the same customer must get the stored hash, and so wait behind the two stored ones.
	startOrder(t, n, "o-5", "c-17", 50)
	ships := func(want string) {
		t.Helper()
		offered := n.Offered("ship")
		et.Equal(t, each(offered, func(j mortise.Job) string { return j.BusinessID }), []string{want})
		et.OK(t, n.CompleteJob(ctx, offered[0].Key, nil))
	}
	ships("o-4")
	et.OK(t, n.CompleteJob(ctx, running.Key, nil))
	ships("o-3")
	ships("o-5")
}

// writeDurations starts instances that end while the subject "orders" moves the clock.
func writeDurations(_ *testing.T, n *et.Node) {
	n.Models(bp.Process("p", bp.Start("s"), bp.Catch("w", bp.After("=d")), bp.Flow("s", "w")))
	for _, seconds := range []int{100, 200, 290} {
		n.Begin("p", fmt.Sprintf(`{"d":"PT%dS"}`, seconds))
	}
}

func checkDurations(t *testing.T, n *et.Node) {
	took := et.Must(n.Statistics(t.Context(), "p", mortise.StatisticsFilter{}))(t).Duration
	// The median is the middle of a bucket, whose number is stored.
	et.Equal(t, []int64{took.Count, took.MinMs, took.MedianMs, took.MaxMs}, []int64{3, 100_000, 198_656, 290_000})
}
