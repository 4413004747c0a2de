package messages_test

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func repeated(id string, times int) bp.Part {
	return bp.Element("task", id, "", bp.ForEach(fmt.Sprintf("for i in 1..%d return i", times)))
}

// None of the messages has a time to live, so one that comes before the loop waits again is lost.
func TestAResumedLoopTakesEveryDeferredMessage(t *testing.T) {
	for name, body := range map[string]bp.Part{"decision": Rule("body", "latest"), "slices": repeated("body", 300)} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				Must(n.Deploy(t.Context(), Discount(5, "one")))(t)
				n.Models(bp.Process("p", bp.Start("start"), bp.Catch("next", bp.Message("m", `"k"`)), bp.Script("note", "seen", "append(seen, number)"),
					body, bp.Flow("start", "next", "note", "body", "next")))
				key := n.Begin("p", `{"seen":[],"total":1}`)
				OK(t, n.Suspend(t.Context(), key))
				for i := range 6 {
					n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, i))
				}
				OK(t, n.Unsuspend(t.Context(), key))
				n.Advance(0)
				var got struct{ Seen []int }
				OK(t, n.Get(key).Variables.Decode(&got))
				Equal(t, got.Seen, []int{0, 1, 2, 3, 4, 5})
			})
		})
	}
}

func TestDeferredMessagesGoInSlicesAndNoneOvertakes(t *testing.T) {
	const count = 400
	n := NewCluster(t, "sqlite::memory:").Node(engine.Manual)
	n.Models(bp.Process("p", bp.Start("start"), bp.Catch("next", bp.Message("m", `"k"`)),
		bp.Script("note", "taken", "if number = taken then taken + 1 else taken"), bp.Flow("start", "next", "note", "next")))
	key := n.Begin("p", `{"taken":0}`)
	OK(t, n.Suspend(t.Context(), key))
	for i := range count {
		n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, i))
	}
	OK(t, n.Unsuspend(t.Context(), key))
	if n.Completions(key, "next") == count {
		t.Fatal("one commit took all the messages")
	}
	n.Send("m", "k", 0, fmt.Sprintf(`{"number":%d}`, count))
	n.Advance(0)
	n.WantVariables(key, `{"number":400,"taken":401}`)
	OK(t, n.Cancel(t.Context(), key))
	n.WantNothingLeft()
}
