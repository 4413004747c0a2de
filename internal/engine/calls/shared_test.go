package calls_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	"github.com/mortise-engine/mortise/internal/engine/retention"
	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/store"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
	"github.com/mortise-engine/mortise/internal/testing/testdb"
)

func TestCallsOverACollectionAreLinear(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("leaf", bp.Script("use", "seen", "item")), bp.Line("child", bp.Call("inner", "leaf")),
			bp.Line("waits", bp.Sub("both", bp.Start("in"), bp.Service("job"), bp.User("task"), bp.Flow("in", "job"), bp.Flow("in", "task"))),
			bp.Line("p", bp.Call("each", "child", bp.ForEach("items")), bp.Call("again", "waits", bp.ForEach("items"))))
		storedFor := func(items int) int {
			before := n.StoredBytes()
			traffic := n.Measure(func() {
				key := n.Begin("p", `{"items":[`+strings.Repeat(`"`+strings.Repeat("x", 60)+`",`, items-1)+`"last"]}`)
				n.Advance(0)
				Equal(t, n.Completions(key, "each"), items)
			})
			stored := n.StoredBytes() - before
			t.Logf("%d items store %d bytes, with %+v", items, stored, traffic)
			// One copy of the larger collection has 25,000 bytes or more. A child's return may rewrite a page of its caller.
			if perItem := (traffic.BytesWritten + traffic.BytesRead) / items; perItem > 12_000 {
				t.Errorf("each of %d items moves %d bytes", items, perItem)
			}
			return stored / items
		}
		items := testdb.Size(400, 5000)
		if few, many := storedFor(items/10), storedFor(items); many > few*5/4 {
			t.Errorf("an item stores %d bytes among %d, and %d among a tenth of that", many, items, few)
		}
	})
}

func TestASharedValueOutlivesItsOwnerAndGoesWithItsLastUser(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("child", bp.Service("a")), bp.Line("p", bp.Call("each", "child", bp.ForEach("[1, 2, 3]"))))
		first, second := strings.Repeat("x", 1_100_000), strings.Repeat("y", 3000)
		textOf := func(key mortise.Key) string {
			var got struct{ Text string }
			OK(t, n.Get(key).Variables.Decode(&got))
			return got.Text
		}
		parent := n.Begin("p", fmt.Sprintf(`{"text":%q}`, first))
		n.Advance(0)
		jobs := n.Offered("a")
		Equal(t, strings.Contains(jobs[2].Variables.String(), first), true)
		Equal(t, n.Rows(engine.Kinds(), "shared_values"), 3) // its count and two pieces

		// One child's change reaches its caller and no sibling, whose result then undoes it.
		OK(t, n.CompleteJob(t.Context(), jobs[0].Key, map[string]string{"text": second}))
		Equal(t, []bool{textOf(parent) == second, textOf(jobs[1].Instance) == first}, []bool{true, true})
		OK(t, n.CompleteJob(t.Context(), jobs[1].Key, nil))
		Equal(t, textOf(parent) == first, true)

		sweep := func() {
			for _, sweeper := range retention.Sweepers(n.Engine.Core.Runner, retention.Periods{Instances: time.Hour}) {
				OK(t, sweeper.Exhaust(t.Context(), store.AllPartitions))
			}
		}
		n.Advance(2 * time.Hour)
		sweep()
		Refused(t, Err(n.Instance(t.Context(), jobs[1].Instance)), mortise.ErrNotFound)
		Equal(t, []bool{textOf(parent) == first, textOf(jobs[2].Instance) == first}, []bool{true, true})

		OK(t, n.CompleteJob(t.Context(), jobs[2].Key, nil))
		OK(t, store.Update(t.Context(), n.DB, func(b *store.Batch) error { // retention may delete the caller first
			step.Records.Remove(b, n.Name(), int64(parent))
			return nil
		}))
		Equal(t, textOf(jobs[2].Instance) == first, true)
		n.Advance(2 * time.Hour)
		sweep()
		Equal(t, n.Rows(engine.Kinds(), "shared_values"), 0)
	})
}
