package calls_test

import (
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func TestLoopAroundACallMeetsTheLoopLimit(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithLimits(mortise.Limits{LoopElements: 600}))
		n.Models(bp.Line("child"), bp.Process("p", bp.Start("start"), bp.Call("call", "child"), bp.Exclusive("again", "call"), bp.Flow("start", "call", "again")))
		key := n.Begin("p", "")
		n.Advance(0)
		n.WantIncident(key, "loop-limit")
	})
}

func TestCallsPassResultsErrorsAndCancellation(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("leaf", bp.Service("work")), bp.Line("middle", bp.Call("inner", "leaf")),
			bp.Process("top", bp.Start("start"), bp.Call("outer", "middle"), bp.End("end"), bp.Boundary("caught", "outer", true, bp.Error("broken")),
				bp.User("repair"), bp.Flow("start", "outer", "end"), bp.Flow("caught", "repair")))
		other := n.Node(engine.Manual)

		done := n.Begin("top", `{"a":1}`)
		other.Do("work", `{"b":2}`)
		n.WantState(done, mortise.Completed)
		n.WantVariables(done, `{"a":1,"b":2}`)

		failed := n.Begin("top", "")
		OK(t, other.ThrowError(t.Context(), n.Job("work").Key, &mortise.BPMNError{Code: "broken"}))
		n.WantActive(failed, "repair")
		OK(t, n.Cancel(t.Context(), failed))

		canceled := n.Begin("top", "")
		Refused(t, n.Cancel(t.Context(), n.All("leaf")[2].Key), mortise.ErrInvalidRequest)
		OK(t, other.Cancel(t.Context(), canceled))

		for _, process := range []string{"middle", "leaf"} {
			for i, want := range []mortise.State{mortise.Completed, mortise.Canceled, mortise.Canceled} {
				Equal(t, n.All(process)[i].State, want)
			}
		}
		n.WantNothingLeft()
	})
}

func TestCallFailuresAreIncidents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Call("call", "later")), bp.Line("self", bp.Call("call", "self")))
		key := n.Begin("p", "")
		incident := n.WantIncident(key, "call-failed")
		n.Models(bp.Line("later"))
		OK(t, n.ResolveIncident(t.Context(), incident.Key))
		n.WantState(key, mortise.Completed)

		n.Begin("self", "")
		n.Advance(0)
		all := n.All("self")
		Equal(t, len(all), 101)
		n.WantIncident(all[100].Key, "limit-exceeded")
	})
}

// An output collection is one level deeper than its slots, and so may pass the limit.
func TestAChildsResultThatDoesNotFitIsAnIncidentAndTheLogGoesOn(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{Nesting: 16}))
	gather := bp.XML(`<multiInstanceLoopCharacteristics><extensionElements>
		<zeebe:loopCharacteristics inputCollection="=[1]" outputCollection="all" outputElement="=[[[[deep]]]]"/>
	</extensionElements></multiInstanceLoopCharacteristics>`)
	n.Models(bp.Line("child", bp.Element("task", "gather", "", gather)),
		bp.Process("p", bp.Start("start", bp.Signal("s")), bp.Call("call", "child"), bp.Flow("start", "call")))
	n.Signal("s", `{"deep":`+strings.Repeat("[", 12)+"1"+strings.Repeat("]", 12)+"}")
	n.Signal("s", `{"deep":1}`)
	n.Advance(0)
	stopped := n.All("p")[0].Key
	incident := n.WantIncident(stopped, "limit-exceeded")
	n.WantState(n.All("p")[1].Key, mortise.Completed)
	OK(t, n.SetVariables(t.Context(), stopped, mortise.Variables(`{"deep":1}`)))
	OK(t, n.ResolveIncident(t.Context(), incident.Key))
	n.WantState(stopped, mortise.Completed)
}

func TestChildEndsAfterItsCanceledCallersVersionIsDeleted(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.User("u", bp.XML(`<zeebe:taskListeners><zeebe:taskListener eventType="canceling" type="notify"/></zeebe:taskListeners>`))),
			bp.Line("p", bp.Call("call", "child")))
		OK(t, n.Cancel(t.Context(), n.Begin("p", "")))
		n.Models(bp.Line("p"))
		OK(t, n.DeleteDefinitionVersion(t.Context(), "p", 1))
		other := n.Node(engine.Manual)
		other.Do("notify", "")
		n.WantState(n.All("child")[0].Key, mortise.Canceled)
	})
}
