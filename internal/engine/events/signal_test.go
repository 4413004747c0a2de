package events_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func TestSignalReachesTheWaitsThatAreOpen(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Catch("go", bp.Signal("s"))))
		var open []mortise.Key
		for range 300 { // more than one commit takes
			open = append(open, n.Begin("p", ""))
		}
		n.Signal("s", `{"x":1}`)
		tooLate := n.Begin("p", "")
		n.Models(bp.Process("q", bp.Start("start", bp.Signal("s")), bp.End("end"), bp.Flow("start", "end")))
		other := n.Node(engine.Manual)
		OK(t, errors.Join(Race(func() error { return n.Engine.Settle(t.Context()) }, func() error { return other.Engine.Settle(t.Context()) })...))

		Equal(t, Must(n.CountInstances(t.Context(), mortise.InstanceFilter{State: mortise.Completed}))(t), 300)
		n.WantVariables(open[299], `{"x":1}`)
		n.WantActive(tooLate, "go")
		Equal(t, len(n.All("q")), 0)
	})
}

func TestSignalIsDeliveredOnceAndDoesNotResumeWhatItStarted(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start", bp.Signal("s")), bp.Catch("again", bp.Signal("s")), bp.Flow("start", "again")))
		other := n.Node(engine.Manual)
		n.Signal("s", "")
		late := other.Stall("events", func() error { return other.Engine.Settle(t.Context()) })
		n.Advance(0)
		OK(t, late())
		Equal(t, len(n.All("p")), 1)
		n.WantActive(n.All("p")[0].Key, "again")
	})
}

func TestLoopSeesEverySignalHoweverFarDeliveryLags(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		// Each round is too long for one commit, so the wait opens behind the cursor.
		n.Models(bp.Process("collect", bp.Start("start"), bp.Catch("next", bp.Signal("s")), bp.Script("add", "seen", "append(seen, n)"),
			bp.Element("task", "long", "", bp.ForEach("for i in 1..1500 return i")), bp.Flow("start", "next", "add", "long", "next")))
		key := n.Begin("collect", `{"seen":[]}`)
		for i := range 3 {
			n.Signal("s", fmt.Sprintf(`{"n":%d}`, i))
		}
		n.Advance(0)
		n.WantSeen(key, 0, 1, 2)
	})
}

func TestRunawaySignalsStopAtTheCausationLimit(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start", bp.Signal("s")), bp.End("end", bp.Signal("s")), bp.Flow("start", "end")))
		n.Signal("s", "")
		n.Advance(0)
		all := n.All("p")
		Equal(t, len(all), 65)
		n.WantIncident(all[64].Key, "causation-limit")
	})
}

func TestBackgroundDeliversWithoutSettle(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node()
		n.Models(bp.Line("p", bp.Catch("go", bp.Signal("s")), bp.Catch("soon", bp.After("PT0S"))))
		key := n.Begin("p", "")
		n.Node(engine.Manual).Signal("s", "")
		Equal(t, Must(n.Wait(t.Context(), key))(t).State, mortise.Completed)
	})
}

func TestAChildOfALateInstanceCatchesUpToo(t *testing.T) {
	long := bp.Element("task", "long", "", bp.ForEach("for i in 1..1500 return i"))
	for name, between := range map[string][]bp.Part{"suspended": nil, "sliced": {long}} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("child", bp.Catch("second", bp.Signal("b"))),
					bp.Line("p", slices.Concat([]bp.Part{bp.Catch("first", bp.Signal("a"))}, between, []bp.Part{bp.Call("call", "child")})...))
				key := n.Begin("p", "")
				if between == nil {
					OK(t, n.Suspend(t.Context(), key))
				}
				n.Signal("a", "")
				n.Signal("b", "")
				n.Advance(0)
				if between == nil {
					OK(t, n.Unsuspend(t.Context(), key))
					n.Advance(0)
				}
				n.WantState(key, mortise.Completed)
			})
		})
	}
}

func TestARedeployLosesNoUndeliveredEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		for _, task := range []string{"old", "new"} {
			n.Models(bp.Process("p", bp.Start("start", bp.Signal("s")), bp.User(task), bp.Flow("start", task)))
			n.Signal("s", "")
		}
		n.Advance(0)
		Equal(t, Must(n.CountInstances(t.Context(), mortise.InstanceFilter{Version: 2}))(t), 2)
	})
}

func TestAnOversizedSignalIsAnIncidentAndTheLogGoesOn(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node(engine.Manual, mortise.WithLimits(mortise.Limits{PayloadBytes: 1000}))
		n.Models(bp.Process("p", bp.Start("start", bp.Signal("s")), bp.Throw("echo", bp.Signal("echo"), bp.Inputs("twice", "text + text")), bp.Flow("start", "echo")))
		n.Signal("s", fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 900)))
		n.Signal("s", `{"text":"x"}`)
		n.Advance(0)
		n.WantIncident(n.All("p")[0].Key, "limit-exceeded")
		n.WantState(n.All("p")[1].Key, mortise.Completed)
	})
}
