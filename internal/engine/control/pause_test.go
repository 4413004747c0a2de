package control_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestPauseStopsNewWorkOnEveryNode(t *testing.T) {
	Scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
		n.Models(bp.Line("jobs", bp.Service("a"), bp.Service("b")), bp.Line("timer", bp.Catch("t", bp.After("PT1M"))),
			bp.Line("signal", bp.Catch("s", bp.Signal("s"))), bp.Line("stored", bp.Service("c")), Ordered())
		jobs, timer, signal := n.Begin("jobs", ""), n.Begin("timer", ""), n.Begin("signal", "")
		n.Begin("stored", "")
		n.Send("order", "k", 0, "")
		n.Send("order", "k", 24*time.Hour, "")
		running, b := []mortise.Job{n.Job("a"), n.Job("work")}, Block(n, "b")
		close(b.Proceed)
		pause()

		for _, job := range running {
			OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		}
		Refused(t, Err(n.Start(t.Context(), "jobs", nil)), mortise.ErrPaused)
		n.Signal("s", "")
		n.Advance(time.Hour)
		n.WantActive(jobs, "b")
		n.WantActive(timer, "t")
		n.WantActive(signal, "s")
		Equal(t, fmt.Sprint(len(b.Called), len(n.Offered("c")), len(n.All("p"))), "0 0 1")

		resume()
		n.Advance(0)
		for _, key := range []mortise.Key{jobs, timer, signal} {
			n.WantState(key, mortise.Completed)
		}
		Equal(t, fmt.Sprint(len(b.Called), len(n.Offered("c")), len(n.All("p"))), "1 1 2")
	})
}

func TestWorkDecidedBeforeAPauseDoesNotCommitAfterIt(t *testing.T) {
	Scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
		n.Models(bp.Line("p", bp.Service("a")))
		n.Begin("p", "")
		late := n.Stall("business_ids", func() error { return Err(n.Start(t.Context(), "p", nil, mortise.WithBusinessID("late"))) })
		pause()
		Refused(t, late(), mortise.ErrPaused)
		resume()

		var jobs []mortise.Job
		late = n.Stall("jobs", func() (err error) { jobs, err = n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a"}); return err })
		pause()
		OK(t, late())
		Equal(t, len(jobs), 0)
	})
}

func TestPauseSurvivesARestartAndSparesOtherTenants(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.As("*").Models(bp.Line("p", bp.Catch("t", bp.After("PT1M"))))
		paused, spared := n.Begin("p", ""), n.As("other").Begin("p", "")
		OK(t, n.Pause(t.Context(), "audit", "ops"))
		since := n.Clock.Now()
		OK(t, n.Engine.Close())

		n = n.Node(engine.Manual)
		n.Advance(time.Hour)
		n.WantActive(paused, "t")
		n.As("other").WantState(spared, mortise.Completed)
		Equal(t, Must(n.Engine.Status(t.Context()))(t).PausedTenants, map[string]mortise.Pause{"default": {Reason: "audit", By: "ops", Since: since}})
	})
}

func TestSuspendedInstanceGetsAllThatItMissed(t *testing.T) {
	for name, c := range map[string]struct {
		event bp.Part
		send  func(n *Node, variables string)
	}{
		"messages": {bp.Message("m", `"k"`), func(n *Node, variables string) { n.Send("m", "k", 0, variables) }},
		"signals":  {bp.Signal("s"), func(n *Node, variables string) { n.Signal("s", variables) }},
	} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(Collector(c.event))
				key := n.Begin("collect", `{"seen":[]}`)
				OK(t, n.Node(engine.Manual).Suspend(t.Context(), key))
				c.send(n, `{"n":1}`)
				c.send(n, `{"n":2}`)
				n.Advance(time.Hour)
				n.WantSeen(key)
				OK(t, n.Unsuspend(t.Context(), key))
				c.send(n, `{"n":3}`)
				n.Advance(0)
				n.WantSeen(key, 1, 2, 3)
				OK(t, n.Cancel(t.Context(), key))
				n.WantNothingLeft()
			})
		})
	}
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
