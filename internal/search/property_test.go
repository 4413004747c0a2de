package search_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/search"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func indexOf(n *Node) *search.Index { return n.Engine.Core.Search }

// tally counts how often each history entry was in a batch that committed.
type tally struct {
	mu   sync.Mutex
	seen map[[2]int64]int
}

func (c *tally) hook(_ context.Context, b *store.Batch, _ int64, changes []search.Change) error {
	b.OnCommit(func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, change := range changes {
			for _, e := range change.Entries {
				c.seen[[2]int64{change.Record.Key, e.Number}]++
			}
		}
	})
	return nil
}

// world is some nodes, and what their instances must be.
type world struct {
	dice
	t *testing.T
	// writer starts every instance, so that the order of keys is that of starts.
	writer *Node
	nodes  []*Node
	all    []*modeled
	tally  tally
}

func (w *world) join(c *Cluster) *Node {
	n := c.Node(engine.Manual, mortise.WithLogger(slog.New(slog.DiscardHandler)))
	indexOf(n).AddHook(w.tally.hook)
	if len(w.nodes)%2 == 1 {
		indexOf(n).SetWindows(1, 4)
	}
	w.nodes = append(w.nodes, n)
	return n
}

func (w *world) start() {
	n, now := w.writer, w.writer.Clock.Now()
	m := &modeled{process: "order", state: "active", started: now, active: []string{"review"}, elements: []string{"start", "review"}, variables: w.variables()}
	m.businessID, m.tags = pick(w.dice, "", fmt.Sprint("o-", len(w.all), "-", now.Unix()%1000), fmt.Sprint("o-", w.Uint32())), pick(w.dice, nil, nil, []string{"eu"}, []string{"europe", "rush"})
	if w.IntN(8) == 0 {
		m.process, m.active, m.elements = "outer", []string{"call"}, []string{"start", "call"}
	}
	if slices.ContainsFunc(w.all, func(other *modeled) bool { return other.businessID == m.businessID }) {
		m.businessID = ""
	}
	m.key = Must(n.Start(w.t.Context(), m.process, m.variables, mortise.WithBusinessID(m.businessID), mortise.WithTags(m.tags...)))(w.t).Key
	w.all = append(w.all, m)
	if m.process == "outer" {
		child := Must(n.Instances(w.t.Context(), mortise.InstanceFilter{Parent: m.key, OmitVariables: true}, mortise.Paging{}))(w.t).Items[0].Key
		w.all = append(w.all, &modeled{key: child, parent: m.key, process: "inner", state: "active", started: now,
			active: []string{"hold"}, elements: []string{"start", "hold"}, variables: maps.Clone(m.variables)})
	}
}

func (w *world) end(m *modeled, state, endEvent string) {
	m.state, m.endEvent, m.ended, m.active, m.incidents, m.suspended = state, endEvent, w.writer.Clock.Now(), nil, 0, false
}

// change does something to one instance, on any node.
func (w *world) change() {
	n, m, ctx := pick(w.dice, w.nodes...), pick(w.dice, w.all...), w.t.Context()
	action := w.IntN(10)
	switch {
	case m.parent != 0:
	case m.state != "active":
		if action == 0 && len(w.all) > 10 {
			OK(w.t, n.Erase(ctx, m.key))
			w.all = slices.DeleteFunc(w.all, func(other *modeled) bool { return other == m || other.parent == m.key })
		}
	case action == 0:
		OK(w.t, n.Cancel(ctx, m.key))
		for _, other := range w.all {
			if other == m || other.parent == m.key {
				w.end(other, "canceled", "")
			}
		}
	case m.suspended:
		OK(w.t, n.Unsuspend(ctx, m.key))
		m.suspended = false
	case action <= 2 || m.process == "outer":
		changed := w.variables()
		changed["a"] = w.plain()
		OK(w.t, n.SetVariables(ctx, m.key, changed))
		maps.Copy(m.variables, changed)
	case action == 3:
		OK(w.t, n.Suspend(ctx, m.key))
		m.suspended = true
	case m.incidents > 0:
		OK(w.t, n.ResolveIncident(ctx, n.Get(m.key).Incidents[0].Key))
		m.incidents = 0
	default:
		w.work(n, m, action == 4)
	}
}

func (w *world) work(n *Node, m *modeled, fails bool) {
	ctx := w.t.Context()
	job := Must(n.Jobs(ctx, mortise.JobFilter{Instance: m.key}, mortise.Paging{}))(w.t).Items[0].Key
	if fails {
		OK(w.t, n.FailJob(ctx, job, mortise.JobFailure{Message: "broken", Retries: new(0)}))
		m.incidents = 1
		return
	}
	m.variables["approved"] = w.IntN(3) > 0
	OK(w.t, n.CompleteJob(ctx, job, where{"approved": m.variables["approved"]}))
	switch {
	case m.active[0] == "ship":
		m.elements = append(m.elements, "shipped")
		w.end(m, "completed", "shipped")
	case m.variables["approved"] == true:
		m.active, m.elements = []string{"ship"}, append(m.elements, "choice", "ship")
	default:
		m.elements = append(m.elements, "choice", "rejected")
		w.end(m, "completed", "rejected")
	}
}

// interrupt stops a projector between its reads and its commit, while the others go on. Then it dies, or commits late.
func (w *world) interrupt() {
	w.start() // so that there is something to project
	n, ctx := w.join(w.writer.Cluster), w.t.Context()
	w.nodes = w.nodes[:len(w.nodes)-1]
	finish := n.Stall(pick(w.dice, "search_instances", "instances"), func() error { return indexOf(n).CaughtUp(ctx) })
	for range w.IntN(8) {
		w.change()
	}
	if w.IntN(2) == 0 {
		w.compare()
	}
	if w.IntN(2) == 0 {
		n.Kill()
		_ = finish() // it fails, unless others have left it nothing to write
	} else {
		OK(w.t, finish())
	}
	OK(w.t, n.Engine.Close())
	OK(w.t, n.DB.Close())
}

func (w *world) compare() {
	filter, n := w.filter(w.all, 3), pick(w.dice, w.nodes...)
	sort := pick(w.dice, nil, nil, nil, []string{"started"}, []string{"-ended"}, []string{"businessId"}, []string{"state", "-key"},
		[]string{"-suspended", "started"}, []string{"variables.amount"}, []string{"-variables.customer.tier", "ended"})
	expected := slices.DeleteFunc(slices.Clone(w.all), func(m *modeled) bool { return !m.meets(filter) })
	slices.SortFunc(expected, compareBy(append([]string{"-started"}[:max(1-len(sort), 0)], sort...)))
	var got, want []mortise.Key
	for _, m := range expected {
		want = append(want, m.key)
	}
	q := mortise.InstanceQuery{Where: filterOf(filter), Sort: sort, OmitVariables: true}
	text, _ := json.Marshal(q)
	for paging := (mortise.Paging{Limit: max(pick(w.dice, 1, 2, 7, 50), len(want)/5)}); ; {
		q.Count = w.IntN(3) == 0
		page, err := n.QueryInstances(w.t.Context(), q, paging)
		if err != nil || q.Count && *page.Total != int64(len(want)) || page.Next != "" && len(page.Items) != paging.Limit {
			w.t.Fatalf("%s\ngives %d items of %v and the error %v, want %d in all", text, len(page.Items), page.Total, err, len(want))
		}
		for _, in := range page.Items {
			got = append(got, in.Key)
		}
		paging.Cursor = page.Next
		if page.Next == "" || len(got) > len(want) {
			break
		}
	}
	if !slices.Equal(got, want) {
		w.t.Fatalf("%s\ngives %v\nwant  %v", text, got, want)
	}
}

func rebuild(t *testing.T, n *Node) (instances int) {
	for progress := (mortise.SearchRebuild{}); ; {
		progress = Must(n.RebuildSearch(t.Context(), progress.Next))(t)
		instances += progress.Instances
		if progress.Next == "" {
			return instances
		}
	}
}

// rowsOf returns what search has stored about instances, without revisions.
func rowsOf(n *Node) (rows []string) {
	OK(n.T, indexOf(n).CaughtUp(n.T.Context()))
	for _, kind := range indexOf(n).Cleanup().Kinds {
		for _, row := range Must(n.DB.Find(n.T.Context(), store.Query{Kind: kind, AllTenants: true}))(n.T) {
			rows = append(rows, fmt.Sprintf("%s %q", kind.Name, row.Values))
		}
	}
	return slices.Sorted(slices.Values(rows))
}

// dropRows empties the tables of search, as a careless administrator might.
func dropRows(n *Node, kinds ...*store.Kind) {
	var writes []*store.Write
	for _, kind := range kinds {
		for _, row := range Must(n.DB.Find(n.T.Context(), store.Query{Kind: kind, AllTenants: true}))(n.T) {
			writes = append(writes, &store.Write{Op: store.Remove, Kind: kind, Row: store.Row{Values: row.Values[:kind.KeyLen]}})
		}
	}
	slices.SortFunc(writes, store.ByKey)
	for some := range slices.Chunk(writes, 1000) {
		OK(n.T, n.DB.Apply(n.T.Context(), some...))
	}
}

func TestQueriesAgreeWithAModelThroughKillsAndRebuilds(t *testing.T) {
	for seed := range uint64(testdb.Size(1, 25)) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			testdb.Each(t, func(t *testing.T, url string) { runWorld(t, url, seed) })
		})
	}
}

func runWorld(t *testing.T, url string, seed uint64) {
	c := NewCluster(t, url)
	w := &world{dice: dice{rand.New(rand.NewPCG(seed, 18))}, t: t, tally: tally{seen: map[[2]int64]int{}}}
	w.writer = w.join(c)
	w.join(c)
	w.writer.Models(Orders(), bp.Line("inner", bp.User("hold")), bp.Line("outer", bp.Call("call", "inner")))
	stranger := w.writer.As("stranger")
	stranger.Models(Orders())
	for round := range 16 {
		for range 5 {
			// On a sharded database, keys do not rise with time.
			c.Clock.Set(c.Clock.Now().Add(pick(w.dice, time.Millisecond, time.Second)))
			w.start()
		}
		Must(stranger.Start(t.Context(), "order", w.variables(), mortise.WithTags("eu")))(t)
		for range 14 {
			w.change()
		}
		if round%3 == 1 {
			c.Clock.Set(c.Clock.Now().Add(time.Millisecond))
			w.interrupt()
		}
		if round%8 == 6 {
			Equal(t, rebuild(t, pick(w.dice, w.nodes...)), len(w.all))
		}
		for range round {
			w.compare()
		}
	}
	for _, m := range w.all {
		for _, e := range w.writer.Log(m.key) {
			if times := w.tally.seen[[2]int64{int64(m.key), e.Number}]; times != 1 {
				t.Fatalf("the hook got entry %d of instance %d %d times", e.Number, m.key, times)
			}
		}
	}
	before := rowsOf(w.writer)
	rebuild(t, w.writer)
	Equal(t, rowsOf(w.writer), before)
	dropRows(w.writer, search.Kinds()...)
	rebuild(t, w.writer)
	rebuild(t, stranger)
	Equal(t, rowsOf(w.writer), before)
	w.compare()
}
