package retention_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/service/eventlog"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func retain(n *Node, keep retention.Periods) {
	n.T.Helper()
	for _, sweep := range retention.Sweepers(n.Engine.Core.Runner, keep) {
		for Must(sweep(n.T.Context(), store.AllPartitions()))(n.T) {
		}
	}
}

func TestRetentionRemovesEndedInstancesWhole(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Element("task", "many", "", bp.ForEach("for i in 1..300 return i")), bp.Service("a")))
		large := fmt.Sprintf(`{"text":%q}`, strings.Repeat("x", 100_000))
		old := n.Begin("p", large)
		n.Do("a", "")
		running := n.Begin("p", large)
		n.Advance(2 * time.Hour)

		retain(n, retention.Periods{Instances: time.Hour, History: time.Hour})
		Refused(t, Err(n.Instance(t.Context(), old)), mortise.ErrNotFound)
		Equal(t, n.Completions(running, "many"), 0)
		job := n.Job("a")
		Equal(t, job.Variables.String(), large)
		OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		retain(n, retention.Periods{Instances: time.Hour})
		Equal(t, n.Completions(running, "a"), 1)

		n.Advance(2 * time.Hour)
		retain(n, retention.Periods{Instances: time.Hour})
		for _, table := range []string{"instances", "instance_parts", "history", "key_ranges"} {
			Equal(t, n.Rows(engine.Kinds(), table), 0)
		}
	})
}

func TestRetentionKeepsTheEventsThatAnInstanceNeeds(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Collector(bp.Signal("s")))
		key := n.Begin("collect", `{"seen":[]}`)
		n.Signal("s", `{"n":1}`)
		n.Advance(0)
		OK(t, n.Suspend(t.Context(), key))
		n.Signal("s", `{"n":2}`)
		n.Advance(2 * time.Hour)
		retain(n, retention.Periods{Events: time.Hour})
		Equal(t, n.Rows(eventlog.Kinds(), "events"), 1)

		OK(t, n.Unsuspend(t.Context(), key))
		n.Advance(0)
		n.WantSeen(key, 1, 2)
		retain(n, retention.Periods{Events: time.Hour})
		Equal(t, n.Rows(eventlog.Kinds(), "events")+n.Rows(engine.Kinds(), "event_effects"), 0)
	})
}

func TestRetentionKeepsACallerWhoseChildrenAreStillEnding(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Element("userTask", "u", "", bp.ForEach("for i in 1..20 return i"))), bp.Line("p", bp.Call("call", "child", bp.ForEach("for i in 1..80 return i"))))
		key := n.Begin("p", "")
		n.Advance(0)
		OK(t, n.Cancel(t.Context(), key))
		active := mortise.InstanceFilter{Process: "child", State: mortise.Active}
		for n.Get(key).State == mortise.Active {
			Must(n.Engine.Core.Tick(t.Context()))(t)
		}
		if Must(n.CountInstances(t.Context(), active))(t) == 0 {
			t.Fatal("one commit canceled all the children; the test needs more of them")
		}
		n.Clock.Set(n.Clock.Now().Add(2 * time.Hour))
		retain(n, retention.Periods{Instances: time.Hour})
		n.Advance(0)
		Equal(t, Must(n.CountInstances(t.Context(), active))(t), 0)
		retain(n, retention.Periods{Instances: time.Hour})
		Refused(t, Err(n.Instance(t.Context(), key)), mortise.ErrNotFound)
	})
}
