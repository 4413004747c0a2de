package events_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestADamagedPartHoldsUpNoOtherAndLosesNoEvent(t *testing.T) {
	for name, event := range map[string]bp.Part{"signal": bp.Signal("s"), "held message": bp.Message("m", "key")} {
		t.Run(name, func(t *testing.T) {
			Each(t, func(t *testing.T, n *Node) {
				n.Models(bp.Line("p", bp.Catch("go", event), bp.Script("read", "length", "string length(text)")))
				damaged := n.Begin("p", fmt.Sprintf(`{"key":"a","text":%q}`, strings.Repeat("x", 4000)))
				sound := n.Begin("p", `{"key":"b","text":""}`)
				n = n.Node(engine.Manual)
				table := StoredParts()
				part := Must(table.First(t.Context(), n.DB, store.Query{AllTenants: true}))(t)
				whole := part.Data
				set := func(data []byte) {
					part.Data = data
					OK(t, store.Update(t.Context(), n.DB, func(b *store.Batch) error { table.Put(b, part); return nil }))
				}
				set(whole[:10])
				OK(t, n.Engine.Pause(t.Context(), "", ""))
				n.Signal("s", "")
				n.Send("m", "a", 0, "")
				n.Send("m", "b", 0, "")
				OK(t, n.Engine.Resume(t.Context()))
				// Settling reports the failure of the damaged instance's own slice, if it has one.
				for range 3 {
					_ = n.Engine.Advance(t.Context(), 0)
				}
				n.WantState(sound, mortise.Completed)

				set(whole)
				n.Advance(time.Hour)
				n.WantState(damaged, mortise.Completed)
				n.WantNothingLeft()
			})
		})
	}
}

func TestAnUnreadableInstanceHoldsUpNoOtherAndLosesNoEvent(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"), bp.Service("a"), bp.Catch("go", bp.Signal("s")), bp.Flow("start", "fork", "a"), bp.Flow("fork", "go")))
		broken, sound := n.Begin("p", ""), n.Begin("p", "")
		n = n.Node(engine.Manual)
		head := n.SetHead(broken, []byte{126})
		n.Signal("s", "")
		n.Advance(0)
		n.WantActive(sound, "a")
		jobs := Must(n.ActivateJobs(t.Context(), mortise.JobRequest{Type: "a", Wait: time.Minute}))(t)
		Equal(t, jobs[0].Instance, sound)

		n.SetHead(broken, head)
		n.Advance(0)
		n.WantActive(broken, "a")
	})
}
