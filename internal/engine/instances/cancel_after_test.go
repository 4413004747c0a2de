package instances_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine/instances"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func startUntil(n *Node, process, element string) mortise.Key {
	return Must(n.Start(n.T.Context(), process, nil, func(r *instances.StartRequest) { r.CancelAfter = []string{element} }))(n.T).Key
}

func TestAnInstanceIsCanceledAfterTheElementThatItsStartNames(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("b"), bp.Service("c")))
		key := startUntil(n, "p", "b")
		n.Do("a", `{}`)
		n.WantActive(key, "b")
		n.Do("b", `{"result":1}`)
		n.WantState(key, mortise.Canceled)
		n.WantVariables(key, `{"result":1}`)
		for _, entry := range n.Log(key) {
			if entry.Element == "c" {
				t.Errorf("the next element was reached: %+v", entry)
			}
		}

		// An element that is terminated counts too, here in favour of another.
		key = startUntil(n, "p", "a")
		OK(t, n.Modify(t.Context(), key, mortise.Modification{EndElements: []string{"a"}, Start: []mortise.TokenStart{{Element: "c"}}}))
		n.WantState(key, mortise.Canceled)
		Equal(t, len(n.Offered("c")), 0)

		// The instruction follows its element through a migration, also one that has yet to be reached.
		key = startUntil(n, "p", "b")
		n.Models(bp.Line("p", bp.Service("a"), bp.Service("renamed"), bp.Service("c")))
		OK(t, n.Migrate(t.Context(), key, mortise.Migration{Version: 2, Mapping: map[string]string{"b": "renamed"}}))
		n.Do("a", `{}`)
		n.Do("renamed", `{}`)
		n.WantState(key, mortise.Canceled)
	})
}

func TestARepeatedActivityCancelsOnlyAfterItsLastIteration(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", bp.Service("each", bp.ForEach("[1,2]")), bp.Service("next")))
		key := startUntil(n, "p", "each")
		jobs := n.Offered("each")
		OK(t, n.CompleteJob(t.Context(), jobs[0].Key, nil))
		n.WantActive(key, "each")
		OK(t, n.CompleteJob(t.Context(), jobs[1].Key, nil))
		n.WantState(key, mortise.Canceled)
	})
}
