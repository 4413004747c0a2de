package timers_test

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestMain(m *testing.M) { Main(m) }

func TestTimerFiresOnceAcrossNodes(t *testing.T) {
	hourly, next := bp.Every("R/PT1H"), bp.Catch("next", bp.Message("m", `"k"`))
	for name, model := range map[string][]byte{
		"start":    bp.Process("p", bp.Start("start", hourly), next, bp.Flow("start", "next")),
		"boundary": bp.Process("p", bp.Start("start"), bp.User("u"), bp.Boundary("remind", "u", false, hourly), next, bp.Flow("start", "u"), bp.Flow("remind", "next")),
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(model)
				if name == "boundary" {
					n.Begin("p", "")
				}
				other := n.Node(engine.Manual)
				n.Clock.Set(n.Clock.Now().Add(time.Hour))
				late := other.Stall("mailboxes", func() error { return other.Engine.Settle(t.Context()) }) // it has fired, and not committed
				n.Advance(0)
				Equal(t, len(n.Send("m", "k", 0, "").Instances), 1)
				OK(t, late())
				Equal(t, len(n.Send("m", "k", 0, "").Instances), 0)
			})
		})
	}
}

func TestSuspensionStopsTimersAndJobs(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("running"), bp.Service("next"), bp.Service("waiting"),
			bp.Catch("timer", bp.After("PT1M")), bp.Flow("start", "fork", "running", "next"), bp.Flow("fork", "waiting"), bp.Flow("fork", "timer")))
		key := n.Begin("p", "")
		running := n.Job("running")
		OK(t, n.Suspend(t.Context(), key))
		OK(t, n.CompleteJob(t.Context(), running.Key, nil))
		n.Advance(time.Hour)
		n.WantActive(key, "next", "waiting", "timer")
		Equal(t, len(n.Offered("next"))+len(n.Offered("waiting")), 0)

		OK(t, n.Unsuspend(t.Context(), key))
		n.Do("next", "")
		n.Do("waiting", "")
		n.Advance(0)
		n.WantState(key, mortise.Completed)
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
