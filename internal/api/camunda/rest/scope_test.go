package rest_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestElementsAreFoundByTheirScope(t *testing.T) {
	s := onSQLite(t)
	twice := bp.XML(`<multiInstanceLoopCharacteristics><loopCardinality>2</loopCardinality></multiInstanceLoopCharacteristics>`)
	model := bp.Process("nested", bp.Start("start"), bp.Flow("start", "each"), bp.Sub("each", twice, bp.Start("begin"), bp.Service("work"), bp.Flow("begin", "work")))
	if _, err := s.engine.Tenant(mortise.DefaultTenant).Deploy(t.Context(), mortise.Document{Data: model}); err != nil {
		t.Fatal(err)
	}
	instance := s.begin("nested")
	s.begin("nested")
	within := func(scope string) answer {
		return s.do("POST element-instances/search", `{"filter":{"elementInstanceScopeKey":?},"sort":[{"field":"elementInstanceKey"}]}`, scope).is(200)
	}
	for range 2 { // while it runs, and after its end
		body := within(instance).has("items.*.elementId", "start", "each").at("items.1.elementInstanceKey")
		iterations := within(body).has("items.*.type", "SUB_PROCESS", "SUB_PROCESS")
		for _, path := range []string{"items.0.elementInstanceKey", "items.1.elementInstanceKey"} {
			within(iterations.at(path)).has("items.*.elementId", "begin", "work")
		}
		s.do("POST process-instances/"+instance+"/cancellation", `{}`)
	}
}
