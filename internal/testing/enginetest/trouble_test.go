package enginetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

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

func TestRacingIncidentsAreAConflictAndNoError(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("each", bp.ForEach("[1, 2]"))))
		key, jobs := n.Begin("p", ""), n.Offered("each")
		other, last := n.Node(engine.Manual), mortise.JobFailure{Retries: new(0)}
		late := other.Stall("jobs", func() error { return other.FailJob(t.Context(), jobs[0].Key, last) })
		OK(t, n.FailJob(t.Context(), jobs[1].Key, last))
		OK(t, late())
		Equal(t, len(n.Get(key).Incidents), 2)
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

// setHead overwrites an instance's state, as a newer node or a careless script might.
func (n *Node) setHead(key mortise.Key, head []byte) (former []byte) {
	n.T.Helper()
	table := store.Declare[step.Record]("instances")
	OK(n.T, store.Update(n.T.Context(), n.DB, func(b *store.Batch) error {
		rec := Must(table.Get(n.T.Context(), b, n.Name(), int64(key)))(n.T)
		former, rec.Head = rec.Head, head
		table.Replace(b, rec)
		return nil
	}))
	return former
}

func TestAnUnreadableInstanceHoldsUpNoOtherAndLosesNoEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("a"), bp.Catch("go", bp.Signal("s")), bp.Flow("start", "fork", "a"), bp.Flow("fork", "go")))
		broken, sound := n.Begin("p", ""), n.Begin("p", "")
		n = n.Node(engine.Manual)
		head := n.setHead(broken, []byte{126})
		n.Signal("s", "")
		n.Advance(0)
		n.WantActive(sound, "a")
		jobs := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Minute}))(t)
		Equal(t, jobs[0].Instance, sound)

		n.setHead(broken, head)
		n.Advance(0)
		n.WantActive(broken, "a")
	})
}

func TestCancelingASuspendedInstanceKeepsToAPause(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Catch("next", bp.Message("m", `"k"`))))
		first, second := n.Begin("p", ""), n.Begin("p", "")
		OK(t, n.Suspend(t.Context(), first))
		n.Send("m", "k", 0, "")
		OK(t, n.Engine.Pause(t.Context(), "", ""))
		OK(t, n.Cancel(t.Context(), first))
		n.WantActive(second, "next")
		OK(t, n.Engine.Resume(t.Context()))
		n.Advance(0)
		n.WantState(second, mortise.Completed)
	})
}

func TestAStuckTimerHoldsUpNoOtherTenants(t *testing.T) {
	testdb.Each(t, func(t *testing.T, url string) {
		n := NewCluster(t, url).Node()
		n.As("*").Models(bp.Line("stuck", bp.Catch("t", bp.After("PT1M")), bp.Catch("m", bp.Message("m", `"k"`))), bp.Line("p", bp.Catch("t", bp.After("PT0S"))))
		n.Begin("stuck", "")
		finish := n.Stall("mailboxes", func() error {
			n.Clock.Set(n.Clock.Now().Add(time.Minute))
			return n.WaitDelivered(t.Context(), 1)
		})
		Equal(t, Must(n.As("other").Run(t.Context(), "p", nil))(t).State, mortise.Completed)
		n.Signal("any", "")
		OK(t, finish())
	})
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
