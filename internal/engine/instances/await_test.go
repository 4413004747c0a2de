package instances_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestAWaitLearnsOfAnEndThatItsNodeDidNotSee(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		other := n.Node()
		n.Models(bp.Line("p", bp.Service("a")))
		key := n.Begin("p", "")
		other.Do("a", "")
		Equal(t, Must(n.Wait(t.Context(), key))(t).State, mortise.Completed)
		Refused(t, Err(n.As("other").Wait(t.Context(), n.Begin("p", ""))), mortise.ErrNotFound)
	})
}
