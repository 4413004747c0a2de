package enginetest

import (
	"testing"
	"time"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/sketch"
	"github.com/mortise-engine/mortise/internal/virtual"
)

func TestANodeThatCannotReadAVersionStillRetractsItsStartEvents(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Process("p", bp.Start("signal", bp.Signal("s")), bp.Start("timer", bp.After("PT1M"))))
		strict := n.Node(virtual.Manual, mortise.WithLimits(mortise.Limits{Nesting: 2}))
		Must(strict.RetractDefinition(t.Context(), "p", Must(n.Definition(t.Context(), "p"))(t).ETag))(t)
		n.Signal("s", "")
		n.Advance(time.Hour)
		Equal(t, len(n.All("p")), 0)
	})
}
