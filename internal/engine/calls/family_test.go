package calls_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func callsItselfTwice() []byte {
	return bp.Process("twice", bp.Start("start"), bp.Parallel("fork"), bp.Call("left", "twice"), bp.Call("right", "twice"),
		bp.Flow("start", "fork", "left"), bp.Flow("fork", "right"))
}

func count(n *Node, state mortise.State) int64 {
	n.T.Helper()
	return Must(n.CountInstances(n.T.Context(), mortise.InstanceFilter{State: state}))(n.T)
}

func tick(n *Node) bool {
	n.T.Helper()
	return Must(n.Engine.Core.Tick(n.T.Context()))(n.T)
}

func TestAProcessThatCallsItselfTwiceStopsAtTheFamilyLimit(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithLimits(mortise.Limits{FamilySize: 300}))
		n.Models(callsItselfTwice())
		root := n.Begin("twice", "")
		for tick(n) {
			if active := count(n, mortise.Active); active > 301 {
				t.Fatalf("the family has %d instances", active)
			}
		}
		Equal(t, count(n, ""), 301)
		Equal(t, len(Must(n.Incidents(t.Context(), mortise.IncidentFilter{Code: "limit-exceeded"}, mortise.Paging{Limit: 500}))(t).Items), 302)
		OK(t, n.Cancel(t.Context(), root))
		n.Advance(0)
		Equal(t, count(n, mortise.Canceled), 301)
		n.WantNothingLeft()
	})
}

func TestTheFamilyLimitCountsOnlyActiveInstances(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{FamilySize: 2}))
	n.Models(bp.Line("leaf", bp.User("work")), bp.Line("middle", bp.Call("inner", "leaf", bp.ForEach("[1, 2]"))), bp.Line("top", bp.Call("outer", "middle")))
	root := n.Begin("top", "")
	incident := n.WantIncident(n.All("middle")[0].Key, "limit-exceeded")
	n.FinishTask()
	OK(t, n.ResolveIncident(t.Context(), incident.Key))
	n.FinishTask()
	n.WantState(root, mortise.Completed)
}

func TestAParallelCallOverMoreItemsThanTheLimitIsRefusedWithOneIncident(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{FamilySize: 3}))
	n.Models(bp.Line("leaf", bp.User("work")), bp.Line("p", bp.Call("each", "leaf", bp.ForEach("for i in 1..size return i"))))
	root := n.Begin("p", `{"size":10}`)
	Equal(t, count(n, ""), 1)
	Equal(t, len(n.Get(root).Incidents), 1)
	incident := n.WantIncident(root, "limit-exceeded")
	OK(t, n.SetVariables(t.Context(), root, map[string]int{"size": 3}))
	OK(t, n.ResolveIncident(t.Context(), incident.Key))
	Equal(t, count(n, mortise.Active), 4)
	Equal(t, len(n.Get(root).Incidents), 0)
}

// growingTree returns the root of a tree that four commits have made, and whose leaves are due to grow.
// The message "stop" withdraws the root's calls.
func growingTree(n *Node) mortise.Key {
	n.Models(callsItselfTwice(), bp.Process("top", bp.Start("start"), bp.User("after"), bp.Flow("start", "each"), bp.Flow("stop", "after"),
		bp.Sub("each", bp.ForEach("[1, 2, 3, 4]"), bp.Start("in"), bp.User("gate"), bp.Call("call", "twice"), bp.Flow("in", "gate", "call")),
		bp.Boundary("stop", "each", true, bp.Message("stop", `"k"`))))
	root := n.Begin("top", "")
	for range 4 {
		n.FinishTask()
	}
	return root
}

func TestCancelingTheRootStopsAllGrowthAndEndsTheTreeInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		root := growingTree(n)
		// Another node has decided to grow the tree, and commits after the cancellation.
		other := n.Node(engine.Manual)
		late := other.Stall("definition_releases", func() error { return Err(other.Engine.Core.Tick(t.Context())) })
		size := count(n, "")
		OK(t, n.Cancel(t.Context(), root))
		if count(n, mortise.Active) == 0 {
			t.Fatal("one commit canceled the whole tree")
		}
		OK(t, late())
		for restarted := n.Node(engine.Manual); tick(restarted); {
			Equal(t, count(n, ""), size)
		}
		Equal(t, count(n, mortise.Canceled), size)
		n.WantNothingLeft()
	})
}

func TestAWithdrawnCallStopsTheGrowthBelowIt(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	root := growingTree(n)
	size := count(n, "")
	n.Send("stop", "k", 0, "")
	for tick(n) {
		Equal(t, count(n, ""), size)
	}
	Equal(t, count(n, mortise.Active), 1)
	n.WantActive(root, "after")
}

func TestACallOverAHundredThousandItemsFitsTheDefaultLimit(t *testing.T) {
	items := testdb.Size(500, 100_000)
	n := NewCluster(t, "sqlite:"+t.TempDir()+"/db").Node(engine.Manual)
	n.Models(bp.Line("child", bp.Catch("wait", bp.After("PT1H"))), bp.Line("p", bp.Call("each", "child", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", items)))))
	n.Begin("p", "")
	n.Advance(0)
	Equal(t, count(n, mortise.Active), int64(items)+1)
}
