package enginetest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// scopes are the two things that can be paused as a whole.
func scopes(t *testing.T, fn func(t *testing.T, n *Node, pause, resume func())) {
	for _, scope := range []string{"cluster", "tenant"} {
		t.Run(scope, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				operator := n.Node(engine.Manual)
				var target interface {
					Pause(ctx context.Context, reason, by string) error
					Resume(ctx context.Context) error
				} = operator.Engine
				if scope == "tenant" {
					target = operator.Tenant
				}
				fn(t, n, func() { OK(t, target.Pause(t.Context(), "upgrade", "ops")) }, func() { OK(t, target.Resume(t.Context())) })
			})
		})
	}
}

func TestPauseStopsNewWorkOnEveryNode(t *testing.T) {
	scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
		n.Models(bp.Line("jobs", bp.Service("a"), bp.Service("b")), bp.Line("timer", bp.Catch("t", bp.After("PT1M"))),
			bp.Line("signal", bp.Catch("s", bp.Signal("s"))), bp.Line("stored", bp.Service("c")), ordered())
		jobs, timer, signal := n.Begin("jobs", ""), n.Begin("timer", ""), n.Begin("signal", "")
		n.Begin("stored", "")
		n.Send("order", "k", 0, "")
		n.Send("order", "k", 24*time.Hour, "")
		running, b := []mortise.Job{n.Job("a"), n.Job("work")}, block(n, "b")
		close(b.proceed)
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
		Equal(t, fmt.Sprint(len(b.called), len(n.Offered("c")), len(n.All("p"))), "0 0 1")

		resume()
		n.Advance(0)
		for _, key := range []mortise.Key{jobs, timer, signal} {
			n.WantState(key, mortise.Completed)
		}
		Equal(t, fmt.Sprint(len(b.called), len(n.Offered("c")), len(n.All("p"))), "1 1 2")
	})
}

func TestWorkDecidedBeforeAPauseDoesNotCommitAfterIt(t *testing.T) {
	scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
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

func TestResumeAppliesMessagesInOrderWithAFreshTimeToLive(t *testing.T) {
	scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
		n.Models(collector(bp.Message("m", `"k"`)), paid("p"))
		key := n.Begin("collect", `{"seen":[]}`)
		pause()
		Equal(t, n.Send("m", "k", 0, `{"n":1}`).Held, true)
		n.Send("m", "k", 0, `{"n":2}`)
		n.Send("paid", "r", time.Minute, "")
		n.Advance(time.Hour)
		n.wantSeen(key)

		resume()
		n.Send("m", "k", 0, `{"n":3}`) // it must not overtake
		n.Advance(59 * time.Second)
		Equal(t, n.Send("m", "k", 0, `{"n":4}`).Held, false)
		n.wantSeen(key, 1, 2, 3, 4)
		late := n.Begin("p", `{"ref":"r"}`)
		n.Do("invoice", "")
		n.WantState(late, mortise.Completed)
	})
}

func TestMessagesStopWaitingInLineEvenIfTheLastDeliveryMetAConflict(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	OK(t, n.Pause(t.Context(), "", ""))
	n.Send("m", "k", 0, "")
	OK(t, n.Resume(t.Context()))
	finish := n.Stall("message_holds", func() error { return n.Engine.Settle(t.Context()) })
	OK(t, n.As("other").Pause(t.Context(), "", ""))
	OK(t, finish())
	n.Advance(0)
	Equal(t, n.Send("m", "k", 0, "").Held, false)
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
				n.Models(collector(c.event))
				key := n.Begin("collect", `{"seen":[]}`)
				OK(t, n.Node(engine.Manual).Suspend(t.Context(), key))
				c.send(n, `{"n":1}`)
				c.send(n, `{"n":2}`)
				n.Advance(time.Hour)
				n.wantSeen(key)
				OK(t, n.Unsuspend(t.Context(), key))
				c.send(n, `{"n":3}`)
				n.Advance(0)
				n.wantSeen(key, 1, 2, 3)
				OK(t, n.Cancel(t.Context(), key))
				n.WantNothingLeft()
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

func TestAPauseHoldsALargeMessageOfMarkup(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(ordered())
		OK(t, n.Pause(t.Context(), "", ""))
		n.Send("order", "k", 0, `{"page":"`+strings.Repeat("<", 3<<20)+`"}`)
		OK(t, n.Resume(t.Context()))
		n.Advance(0)
		Equal(t, len(n.All("p")), 1)
	})
}
