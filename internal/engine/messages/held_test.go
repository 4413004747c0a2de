package messages_test

import (
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestResumeAppliesMessagesInOrderWithAFreshTimeToLive(t *testing.T) {
	Scopes(t, func(t *testing.T, n *Node, pause, resume func()) {
		n.Models(Collector(bp.Message("m", `"k"`)), Paid("p"))
		key := n.Begin("collect", `{"seen":[]}`)
		pause()
		Equal(t, n.Send("m", "k", 0, `{"n":1}`).Held, true)
		n.Send("m", "k", 0, `{"n":2}`)
		n.Send("paid", "r", time.Minute, "")
		n.Advance(time.Hour)
		n.WantSeen(key)

		resume()
		n.Send("m", "k", 0, `{"n":3}`) // it must not overtake
		n.Advance(59 * time.Second)
		Equal(t, n.Send("m", "k", 0, `{"n":4}`).Held, false)
		n.WantSeen(key, 1, 2, 3, 4)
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

func TestAPauseHoldsALargeMessageOfMarkup(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(Ordered())
		OK(t, n.Pause(t.Context(), "", ""))
		n.Send("order", "k", 0, `{"page":"`+strings.Repeat("<", 3<<20)+`"}`)
		OK(t, n.Resume(t.Context()))
		n.Advance(0)
		Equal(t, len(n.All("p")), 1)
	})
}
