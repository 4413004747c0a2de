package resource_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/enginetest"
	bp "github.com/mortise-engine/mortise/internal/sketch"
)

func TestResolvingOneConditionOffersNoOtherWaitAnEventAgain(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(bp.Process("p", bp.Start("start"), bp.Parallel("fork"),
			bp.Catch("fails", on("saved", "condition", "=armed")...), bp.Catch("declines", on("saved", "condition", "=left = 0")...),
			bp.Flow("start", "fork", "fails"), bp.Flow("fork", "declines")))
		key := s.Begin("p", `{"armed":"not yet","left":1}`)
		s.create("d", "")
		s.Advance(0)
		OK(t, s.SetVariables(t.Context(), key, mortise.Variables(`{"armed":true,"left":0}`)))
		OK(t, s.ResolveIncident(t.Context(), s.WantIncident(key, "expression-failed").Key))
		s.Advance(0)
		s.WantActive(key, "declines")
		s.update("d", "")
		s.Advance(0)
		s.WantState(key, mortise.Completed)
	})
}
