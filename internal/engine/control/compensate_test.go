package control_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// saga completes the task "book" at once, and then waits at next. Its handler is undo, which has the id "undo".
func saga(process string, undo, next bp.Part) []byte {
	return bp.Process(process, bp.Start("start"), bp.Element("task", "book", ""), next, bp.Flow("start", "book", "next"), undo,
		bp.Boundary("undone", "book", true, bp.XML(`<compensateEventDefinition/>`)),
		bp.XML(`<association id="link" sourceRef="undone" targetRef="undo"/>`))
}

func undoJob(jobType string) bp.Part {
	return bp.Element("serviceTask", "undo", `isForCompensation="true"`, bp.XML(`<zeebe:taskDefinition type="%s"/>`, jobType))
}

func compensate(n *Node, key mortise.Key) error {
	return n.CancelWith(n.T.Context(), key, mortise.Cancellation{Compensate: true})
}

// beginTrip starts a trip, which calls a hotel, which calls a room.
func beginTrip(n *Node) mortise.Key {
	n.Models(saga("room", undoJob("free room"), bp.User("next")), saga("hotel", undoJob("free hotel"), bp.Call("next", "room")),
		saga("trip", undoJob("refund"), bp.Call("next", "hotel")))
	return n.Begin("trip", "{}")
}

func wantAllCanceled(n *Node, processes ...string) {
	n.T.Helper()
	n.Advance(0)
	for _, process := range processes {
		for _, in := range n.All(process) {
			Equal(n.T, fmt.Sprint(process, " ", in.State, " ", in.Compensating), process+" canceled false")
		}
	}
	n.WantNothingLeft()
}

func TestACancellationCompensatesFromTheInnermostCallOutwards(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key := beginTrip(n)
		OK(t, n.Suspend(t.Context(), n.All("room")[0].Key))
		OK(t, n.Suspend(t.Context(), key))
		Refused(t, compensate(n, n.All("hotel")[0].Key), mortise.ErrInvalidRequest)
		OK(t, compensate(n, key))
		order := []string{"free room", "free hotel", "refund"}
		for i, jobType := range order {
			OK(t, compensate(n, key))
			for _, later := range order[i+1:] {
				Equal(t, len(n.Offered(later)), 0)
			}
			Equal(t, n.Get(key).Compensating, true)
			n.Node(engine.Manual).Do(jobType, "{}")
		}
		wantAllCanceled(n, "trip", "hotel", "room")
	})
}

func TestAnIncidentHoldsACompensationUpUntilItIsResolvedOrCanceled(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key := beginTrip(n)
		OK(t, compensate(n, key))
		n.FailForGood("free room")
		n.WantState(key, mortise.Active)
		OK(t, n.ResolveIncident(t.Context(), n.WantIncident(n.All("room")[0].Key, "job-failed").Key))
		n.Do("free room", "{}")
		n.FailForGood("free hotel")
		OK(t, n.Cancel(t.Context(), key))
		wantAllCanceled(n, "trip", "hotel", "room")
	})
}

func TestACompensationHandlerMayCallAProcess(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		undo := bp.Element("callActivity", "undo", `isForCompensation="true"`, bp.XML(`<zeebe:calledElement processId="refund"/>`))
		n.Models(bp.Line("refund", bp.Service("pay")), saga("hotel", undo, bp.User("next")), saga("trip", undo, bp.Call("next", "hotel")))
		OK(t, compensate(n, n.Begin("trip", "{}")))
		n.Do("pay", "{}")
		n.Do("pay", "{}")
		wantAllCanceled(n, "trip", "hotel")
	})
}

func TestACancellationDoesNotRestartAHandlerThatIsRunning(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(saga("trip", undoJob("refund"), bp.Throw("next", bp.XML(`<compensateEventDefinition/>`))))
		key := n.Begin("trip", "{}")
		running := n.Job("refund")
		OK(t, compensate(n, key))
		OK(t, n.CompleteJob(t.Context(), running.Key, nil))
		wantAllCanceled(n, "trip")
	})
}

func TestACancellationWaitsForTheRunningHandlerOfACalledInstance(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(saga("hotel", undoJob("free hotel"), bp.Throw("next", bp.XML(`<compensateEventDefinition/>`))),
			saga("trip", undoJob("refund"), bp.Call("next", "hotel")))
		key := n.Begin("trip", "{}")
		running := n.Job("free hotel")
		OK(t, compensate(n, key))
		Equal(t, len(n.Offered("free hotel"))+len(n.Offered("refund")), 0)
		OK(t, n.Node(engine.Manual).CompleteJob(t.Context(), running.Key, nil))
		n.Do("refund", "{}")
		wantAllCanceled(n, "trip", "hotel")
		Equal(t, n.Completions(running.Instance, "undo"), 1)
	})
}

func TestAHandlerThatIsRunningKeepsTheProcessThatItHasCalled(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		undo := bp.Element("callActivity", "undo", `isForCompensation="true"`, bp.XML(`<zeebe:calledElement processId="refund"/>`))
		n.Models(bp.Line("refund", bp.Service("pay"), bp.Service("tell")), saga("hotel", undo, bp.Throw("next", bp.XML(`<compensateEventDefinition/>`))),
			bp.Line("trip", bp.Call("next", "hotel")))
		key := n.Begin("trip", "{}")
		n.Do("pay", "{}")
		OK(t, compensate(n, key))
		n.Do("tell", "{}")
		wantAllCanceled(n, "trip", "hotel")
		Equal(t, len(n.All("refund")), 1)
	})
}

// The first iterations are compensating and the last are not, so that the slices meet both kinds.
func TestManyRunningHandlersOutlastACancellationInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		const width, undoing = 300, 200
		n.Models(bp.Line("trip", bp.Element("subProcess", "each", "", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", width)),
			bp.Start("begin"), bp.Element("task", "book", ""), bp.Service("check"), bp.Throw("next", bp.XML(`<compensateEventDefinition/>`)),
			bp.Flow("begin", "book", "check", "next"), undoJob("refund"), bp.Boundary("undone", "book", true, bp.XML(`<compensateEventDefinition/>`)),
			bp.XML(`<association id="link" sourceRef="undone" targetRef="undo"/>`))))
		key := n.Begin("trip", "{}")
		n.Advance(0)
		for _, job := range n.Offered("check")[:undoing] {
			OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		}
		running := n.Offered("refund")
		Equal(t, len(running), undoing)
		OK(t, compensate(n, key))
		for _, job := range running {
			OK(t, n.CompleteJob(t.Context(), job.Key, nil))
		}
		n.Advance(0)
		for range width - undoing {
			n.Do("refund", "{}")
		}
		wantAllCanceled(n, "trip")
		Equal(t, n.Completions(key, "undo"), width)
	})
}

func TestAWideFamilyIsCompensatedOrStoppedInSlices(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		const width = 160
		n.Models(saga("room", undoJob("free room"), bp.User("next")),
			saga("trip", undoJob("refund"), bp.Call("next", "room", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", width)))))
		key := n.Begin("trip", "{}")
		n.Advance(0)
		OK(t, compensate(n, key))
		n.Advance(0)
		jobs := n.Offered("free room")
		Equal(t, len(jobs), width)
		OK(t, n.CompleteJob(t.Context(), jobs[0].Key, nil))
		Equal(t, len(n.Offered("refund")), 0)
		OK(t, n.Cancel(t.Context(), key))
		wantAllCanceled(n, "trip", "room")
	})
}

func TestADamagedInstanceIsNotCompensatedAndHoldsUpNoCaller(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		key := beginTrip(n)
		head := n.SetHead(key, []byte("damaged"))
		Refused(t, compensate(n.Node(engine.Manual), key), mortise.ErrInvalidRequest)
		n.SetHead(key, head)
		n.SetHead(n.All("room")[0].Key, []byte("damaged"))
		other := n.Node(engine.Manual)
		OK(t, compensate(other, key))
		other.Do("free hotel", "{}")
		other.Do("refund", "{}")
		wantAllCanceled(other, "trip", "hotel", "room")
	})
}
