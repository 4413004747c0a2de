package enginetest

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func paid(process string) []byte {
	return bp.Line(process, bp.Service("invoice"), bp.Catch("payment", bp.Message("paid", "ref")))
}

// collector gathers the variable n of each message or signal in the list "seen".
func collector(event bp.Part) []byte {
	return bp.Process("collect", bp.Start("start"), bp.Catch("next", event), bp.Script("add", "seen", "append(seen, n)"),
		bp.Exclusive("again", "next"), bp.Flow("start", "next", "add", "again"))
}

func (n *Node) wantSeen(key mortise.Key, want ...int) {
	n.T.Helper()
	var got struct{ Seen []int }
	OK(n.T, n.Get(key).Variables.Decode(&got))
	Equal(n.T, got.Seen, want)
}

func TestMessageAndSubscriptionThatRaceMeet(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(paid("p"))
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
		n.Models(paid("p"), paid("q"))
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
		n.Models(collector(bp.Message("m", `"k"`)))
		key := n.Begin("collect", `{"seen":[]}`)
		for i, wait := range []time.Duration{0, time.Minute - time.Millisecond, time.Millisecond} {
			n.Advance(wait)
			Must(n.PublishMessage(t.Context(), mortise.Message{Name: "m", Key: "k", ID: "once", TTL: time.Minute, Variables: map[string]int{"n": i}}))(t)
		}
		n.wantSeen(key, 0, 2)
	})
}

func TestBufferedMessagesComeInOrder(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(collector(bp.Message("m", `"k"`)))
		for i := range 4 {
			n.Send("m", "k", time.Hour, fmt.Sprintf(`{"n":%d}`, i))
		}
		n.wantSeen(n.Begin("collect", `{"seen":[]}`), 0, 1, 2, 3)
	})
}

func ordered() []byte {
	return bp.Process("p", bp.Start("start", bp.Message("order", "")), bp.Service("work"), bp.Flow("start", "work"))
}

func TestMessageThatRacesAnInstancesEndStartsTheNext(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(ordered())
		other := n.Node(engine.Manual)
		n.Send("order", "k", 0, "")

		job := n.Job("work")
		late := other.Stall("messages", func() error { return other.CompleteJob(t.Context(), job.Key, nil) })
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
		n.wantSeen(key, 0, 1, 2)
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
