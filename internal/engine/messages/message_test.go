package messages_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func TestMessageAndSubscriptionThatRaceMeet(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Paid("p"))
		other := n.Node(engine.Manual)

		key := n.Begin("p", `{"ref":"message stalls"}`)
		late := other.Stall("triggers", func() error {
			return Err(other.PublishMessage(t.Context(), mortise.Message{Name: "paid", Key: "message stalls", TTL: time.Hour}))
		})
		n.Do("invoice", "")
		OK(t, late())
		n.WantState(key, mortise.Completed)

		key = n.Begin("p", `{"ref":"subscription stalls"}`)
		job := n.Job("invoice")
		late = other.Stall("mailboxes", func() error { return other.CompleteJob(t.Context(), job.Key, nil) })
		n.Send("paid", "subscription stalls", time.Hour, "")
		OK(t, late())
		n.WantState(key, mortise.Completed)

		n.Advance(time.Hour)
		n.WantNothingLeft()
	})
}

func TestMessageReachesTheLongestWaiterOfEachProcess(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Paid("p"), Paid("q"))
		var keys []mortise.Key
		for _, process := range []string{"p", "q", "p"} {
			keys = append(keys, n.Begin(process, `{"ref":42}`))
			n.Do("invoice", "")
		}
		Equal(t, n.Send("paid", "42", time.Hour, "").Instances, keys[:2])
		n.WantActive(keys[2], "payment")

		// It is still buffered, but not for a process that has had it.
		again := n.Begin("q", `{"ref":42}`)
		n.Do("invoice", "")
		n.WantActive(again, "payment")
	})
}

func TestMessageIDDropsATwinWhileBuffered(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Collector(bp.Message("m", `"k"`)))
		key := n.Begin("collect", `{"seen":[]}`)
		for i, wait := range []time.Duration{0, time.Minute - time.Millisecond, time.Millisecond} {
			n.Advance(wait)
			Must(n.PublishMessage(t.Context(), mortise.Message{Name: "m", Key: "k", ID: "once", TTL: time.Minute, Variables: map[string]int{"n": i}}))(t)
		}
		n.WantSeen(key, 0, 2)
	})
}

func TestBufferedMessagesComeInOrder(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Collector(bp.Message("m", `"k"`)))
		for i := range 4 {
			n.Send("m", "k", time.Hour, fmt.Sprintf(`{"n":%d}`, i))
		}
		n.WantSeen(n.Begin("collect", `{"seen":[]}`), 0, 1, 2, 3)
	})
}

func TestMessageThatRacesAnInstancesEndStartsTheNext(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Ordered())
		other := n.Node(engine.Manual)
		n.Send("order", "k", 0, "")

		job := n.Job("work")
		late := other.Stall("mailboxes", func() error { return other.CompleteJob(t.Context(), job.Key, nil) })
		n.Send("order", "k", time.Hour, "")
		OK(t, late())
		Equal(t, len(n.All("p")), 2)

		late = other.Stall("start_locks", func() error {
			return Err(other.PublishMessage(t.Context(), mortise.Message{Name: "order", Key: "k", TTL: time.Hour}))
		})
		n.Do("work", "")
		OK(t, late())
		Equal(t, len(n.All("p")), 3)
	})
}

// A sender repeats a message whose answer it lost. The repeat finds no wait, and must not be kept for the next.
func TestMessageIDDropsARepeatOfOneThatWasTaken(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		pay := bp.Message("pay", `"k"`)
		n.Models(bp.Line("p", bp.Catch("first", pay), bp.Service("a"), bp.Catch("second", bp.Message("pay", `"k"`))))
		n.Models(bp.Line("q", bp.Catch("other", pay)))
		publish := func() mortise.MessageResult {
			return Must(n.PublishMessage(t.Context(), mortise.Message{Name: "pay", Key: "k", ID: "1"}))(t)
		}
		key := n.Begin("p", "")
		Equal(t, publish(), mortise.MessageResult{Instances: []mortise.Key{key}})
		Equal(t, publish(), mortise.MessageResult{Duplicate: true})
		n.Do("a", "")
		n.WantActive(key, "second")
		other := n.Begin("q", "")
		n.WantActive(other, "other")

		n.Advance(time.Hour)
		Equal(t, publish().Instances, []mortise.Key{key, other})
		n.Advance(time.Hour)
		n.WantNothingLeft()
	})
}

func TestAMessageThatNobodyTookIsKeptForAnHour(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		ctx := t.Context()
		n.Models(bp.Line("p", bp.Catch("wait", bp.Message("m", "k"))), bp.Line("q", bp.Catch("wait", bp.Message("m", "k"))))
		publish := func(m mortise.Message) mortise.MessageResult {
			m.Name = "m"
			return Must(n.PublishMessage(ctx, m))(t)
		}
		inAnHour := n.Clock.Now().Add(time.Hour)
		Equal(t, publish(mortise.Message{Key: "early"}), mortise.MessageResult{KeptUntil: inAnHour})
		Equal(t, publish(mortise.Message{Key: "too early"}), mortise.MessageResult{KeptUntil: inAnHour})
		Equal(t, publish(mortise.Message{Key: "dropped", DropUnmatched: true}), mortise.MessageResult{Dropped: true})
		Equal(t, publish(mortise.Message{Key: "brief", TTL: time.Second}), mortise.MessageResult{KeptUntil: n.Clock.Now().Add(time.Second)})
		Refused(t, Err(n.PublishMessage(ctx, mortise.Message{Name: "m", TTL: time.Second, DropUnmatched: true})), mortise.ErrInvalidRequest)

		// One that was taken is not kept, or a later wait would have it too.
		waiting := n.Begin("p", `{"k": "taken"}`)
		Equal(t, publish(mortise.Message{Key: "taken"}), mortise.MessageResult{Instances: []mortise.Key{waiting}})
		n.WantActive(n.Begin("q", `{"k": "taken"}`), "wait")

		n.Advance(time.Hour - time.Second)
		n.WantState(n.Begin("p", `{"k": "early"}`), mortise.Completed)
		n.WantActive(n.Begin("p", `{"k": "early"}`), "wait")
		n.WantActive(n.Begin("p", `{"k": "dropped"}`), "wait")
		n.Advance(time.Second)
		n.WantActive(n.Begin("p", `{"k": "too early"}`), "wait")

		// The hour of a message that a pause held counts from the resume.
		OK(t, n.Pause(ctx, "test", ""))
		Equal(t, publish(mortise.Message{Key: "held"}), mortise.MessageResult{Held: true})
		n.Advance(2 * time.Hour)
		OK(t, n.Resume(ctx))
		n.Advance(time.Minute)
		n.WantState(n.Begin("p", `{"k": "held"}`), mortise.Completed)
	})
}

// The paths behind the messages are together longer than a step may run.
func TestEachBufferedMessagesPathSeesItsOwnVariables(t *testing.T) {
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.Models(bp.Process("p", bp.Start("start"), bp.User("u"), bp.Boundary("b", "u", false, bp.Message("m", `"k"`)),
		bp.Script("note", "taken", "if number = taken then taken + 1 else taken"), repeated("more", 25), bp.Flow("start", "u"), bp.Flow("b", "note", "more")))
	for i := range 400 {
		n.Send("m", "k", time.Hour, fmt.Sprintf(`{"number":%d}`, i))
	}
	key := n.Begin("p", `{"taken":0}`)
	n.Advance(0)
	n.WantVariables(key, `{"number":399,"taken":400}`)
}
