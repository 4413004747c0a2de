package resource_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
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

func TestAReplayGivesNoElementAnEventTwice(t *testing.T) {
	eachShop(t, func(t *testing.T, s *shop) {
		s.Models(bp.Process("p", bp.Start("start"), bp.Sub("sub", bp.Start("s"), bp.Catch("a", on("saved", "id", "d", "condition", "=armed")...), bp.Flow("s", "a")),
			bp.Boundary("b", "sub", false, on("saved", "id", "e")...), bp.End("z"), bp.Flow("b", "z"), bp.Flow("start", "sub", "sub")))
		key := s.Begin("p", `{"armed":"not yet"}`)
		s.create("d", "")
		s.create("e", "")
		s.Advance(0)
		OK(t, s.SetVariables(t.Context(), key, mortise.Variables(`{"armed":true}`)))
		OK(t, s.ResolveIncident(t.Context(), s.WantIncident(key, "expression-failed").Key))
		s.Advance(0)
		Equal(t, s.Completions(key, "b"), 1)
	})
}
