package enginetest

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// Crowd is how many other instances wait at each kind of wait while HotQueries works.
const Crowd = 300

// Sharing starts nodes that work in the background, and returns once each has its
// equal share of the partitions.
func (c *Cluster) Sharing(count int) (nodes []*Node) {
	for range count {
		nodes = append(nodes, c.Node())
	}
	for _, n := range nodes {
		n.AwaitShare(store.Partitions / int64(count))
	}
	return nodes
}

// AwaitShare returns once the node's share has so many partitions.
func (n *Node) AwaitShare(partitions int64) {
	woken, stop := n.DB.Watch("share")
	defer stop()
	for share := n.Engine.Core.Share(); share.End-share.First != partitions; share = n.Engine.Core.Share() {
		<-woken
	}
}

// BeginMany starts instances side by side. Each has the variable i, and that as its business id.
func (n *Node) BeginMany(process string, count int) {
	n.T.Helper()
	var group errgroup.Group
	group.SetLimit(128)
	for i := range count {
		group.Go(func() error {
			return Err(n.Start(mortise.WithIdempotencyKey(n.T.Context(), fmt.Sprint(process, i)), process, map[string]int{"i": i}, mortise.WithBusinessID(fmt.Sprint(i))))
		})
	}
	OK(n.T, group.Wait())
}

// HotQueries takes an instance through every kind of wait, on two nodes and among a crowd
// of others. It returns one of each form of query that the nodes sent for that and for
// their background work. A read by key is given as a query too.
func HotQueries(t *testing.T, url string) []store.Query {
	c := NewCluster(t, url)
	first := c.Node(engine.Manual, mortise.WithLogger(slog.New(slog.DiscardHandler)))
	gatherCrowd(first)
	// Otherwise a node would begin on this backlog while it still has all the partitions.
	OK(t, first.Engine.Core.Search.CaughtUp(t.Context()))
	nodes := c.Sharing(2)
	var mu sync.Mutex
	byForm := map[string]store.Query{}
	for _, n := range nodes {
		n.gates.onQuery.Store(new(func(q store.Query) {
			// On a busy machine a lease can lapse, and the other node then rightly asks for all partitions.
			if share := n.Engine.Core.Share(); share.End-share.First == store.Partitions {
				return
			}
			mu.Lock()
			defer mu.Unlock()
			byForm[Describe(q)] = q
		}))
	}
	passEveryWait(nodes[0], nodes[1])
	for _, n := range nodes {
		n.gates.onQuery.Store(nil)
		OK(t, n.Engine.Close())
	}
	mu.Lock()
	defer mu.Unlock()
	var queries []store.Query
	for _, form := range slices.Sorted(maps.Keys(byForm)) {
		queries = append(queries, byForm[form])
	}
	if len(queries) < 20 {
		t.Fatalf("only %d forms of query were seen", len(queries))
	}
	return queries
}

func gatherCrowd(n *Node) {
	waits := []bp.Part{
		bp.Start("start"), bp.Parallel("fork"), bp.Service("other"), bp.User("review"), bp.Catch("later", bp.After("P1D")),
		bp.Catch("mail", bp.Message("paid", "i")), bp.Catch("news", bp.Signal("other")), bp.Call("call", "idle"), bp.Script("broken", "x", `assert(1, false)`),
		bp.Flow("start", "fork"),
	}
	for _, id := range []string{"other", "review", "later", "mail", "news", "call", "broken"} {
		waits = append(waits, bp.Flow("fork", id))
	}
	n.Models(bp.Line("idle", bp.User("idle-task")), bp.Process("crowd", waits...))
	n.BeginMany("crowd", Crowd)
	var group errgroup.Group
	for i := range Crowd {
		group.Go(func() error {
			return Err(n.PublishMessage(n.T.Context(), mortise.Message{Name: "unwanted", Key: fmt.Sprint(i), TTL: time.Hour}))
		})
	}
	OK(n.T, group.Wait())
}

func passEveryWait(a, b *Node) {
	t, ctx := a.T, a.T.Context()
	// Each job is done on the node that did not create it, so that no cache answers.
	do := func(n *Node, jobType string, count int) {
		for done := 0; done < count; {
			for _, job := range Must(n.ActivateJobs(ctx, mortise.JobRequest{Type: jobType, Max: 10, Wait: time.Minute}))(t) {
				OK(t, n.CompleteJob(ctx, job.Key, nil))
				done++
			}
		}
	}
	const items = 70 // more than an instance's first range of keys has room for
	a.Models(bp.Line("child", bp.Service("inner")), bp.Line("hot",
		bp.Service("first"), bp.Catch("timer", bp.After("PT0S")), bp.Service("second"), bp.Catch("early", bp.Message("early", `"order"`)),
		bp.Catch("late", bp.Message("paid", `"order"`)), bp.Catch("signal", bp.Signal("go")), bp.Call("call", "child"),
		bp.Service("each", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", items))), bp.User("approve")))
	key := Must(a.Start(mortise.WithIdempotencyKey(ctx, "once"), "hot", nil, mortise.WithBusinessID("order")))(t).Key
	b.Send("early", "order", time.Hour, "")
	do(b, "first", 1)
	do(a, "second", 1)
	b.Send("paid", "order", 0, "")
	a.Signal("go", "")
	do(b, "inner", 1)
	do(a, "each", items)
	stop := a.gates.onQuery.Swap(nil) // a list is no hot query
	task := Must(a.Tasks(ctx, mortise.TaskFilter{Instance: key}, mortise.Paging{}))(t).Items[0]
	a.gates.onQuery.Store(stop)
	OK(t, b.CompleteTask(ctx, task.Key, nil))
	Equal(t, Must(a.Wait(ctx, key))(t).State, mortise.Completed)
}

// Describe returns the form of a query: its table, conditions and order, without values.
func Describe(q store.Query) string {
	return fmt.Sprint(q.Kind.Name, formOf(store.And(q.Where...)), q.Order)
}

func formOf(c store.Cond) (form string) {
	for _, sub := range c.Conds {
		form += formOf(sub)
	}
	if c.Column == "" {
		return "(" + form + ")"
	}
	return " " + c.Column + [...]string{store.OpEq: "=", store.OpNe: "≠", store.OpLt: "<", store.OpLe: "≤", store.OpGt: ">", store.OpGe: "≥", store.OpIn: " in", store.OpSet: " set", store.OpBetween: ""}[c.Op]
}
