package messages_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	"github.com/mortise-engine/mortise/internal/engine"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestInstancesThatStartEachOtherWithoutWaitingComeToAnEnd(t *testing.T) {
	const limit = 200
	send := func(id string, more ...bp.Part) bp.Part {
		return bp.Throw(id, append(more, bp.Message("m", ""), bp.XML(`<zeebe:publishMessage correlationKey=""/>`))...)
	}
	begun := func(flow []string, parts ...bp.Part) []byte {
		return bp.Process("p", append(parts, bp.Start("start", bp.Message("m", "")), bp.Flow(append([]string{"start"}, flow...)...))...)
	}
	for name, models := range map[string][][]byte{
		"once":          {begun([]string{"a"}, send("a"))},
		"twice":         {begun([]string{"a", "b"}, send("a"), send("b"))},
		"under one key": {begun([]string{"a"}, bp.Throw("a", bp.Message("m", ""), bp.XML(`<zeebe:publishMessage correlationKey="k" timeToLive="PT1H"/>`)))},
		"through calls": {bp.Line("sender", send("a")), begun([]string{"call"}, bp.Call("call", "sender", bp.ForEach("[1, 2, 3]")))},
	} {
		t.Run(name, func(t *testing.T) {
			n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{FamilySize: limit}))
			n.Models(models...)
			n.Send("m", "", 0, "")
			for moved := true; moved; moved = Must(n.Engine.Core.Tick(t.Context()))(t) {
				if started := len(n.All("p")); started > 4*limit {
					t.Fatalf("%d instances have started", started)
				}
			}
			Equal(t, Must(n.Incidents(t.Context(), mortise.IncidentFilter{}, mortise.Paging{}))(t).Items[0].Code, "causation-limit")
		})
	}
	t.Run("a wait renews the allowance", func(t *testing.T) {
		n := NewCluster(t, "sqlite::memory:").Node(engine.Manual, mortise.WithLimits(mortise.Limits{FamilySize: 4}))
		n.Models(begun([]string{"work", "a"}, bp.Service("work"), send("a")))
		n.Send("m", "", 0, "")
		for range 10 {
			n.Do("work", "")
		}
		Equal(t, len(n.All("p")), 11)
	})
}
