package rest_test

import (
	"fmt"
	"log/slog"
	"testing"

	"github.com/mortise-engine/mortise/internal/testing/enginetest"
	"github.com/mortise-engine/mortise/server"
)

func TestAKeyLeadsToItsTenant(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, n *enginetest.Node) {
		on := func(n *enginetest.Node) *site {
			return &site{TB: t, handler: server.New(n.Engine.Engine, server.WithLogger(slog.New(slog.DiscardHandler)))}
		}
		s := on(n)
		version := s.deploy("zulu", "echo.bpmn").is(200).at("deployments.0.processDefinition.processDefinitionKey")
		instance := s.do("POST process-instances", `{"processDefinitionId":"echo","tenantId":"zulu"}`).is(200).at("processInstanceKey")
		job := s.do("POST jobs/activation", `{"type":"echo","timeout":60000,"maxJobsToActivate":1,"tenantIds":["zulu"]}`).at("jobs.0.jobKey")
		reads := func() int {
			other := n.Node() // which has nothing in its caches
			s := on(other)
			return other.Measure(func() {
				s.do("GET process-instances/"+instance, "").is(200).has("tenantId", "zulu")
				s.do("GET process-definitions/"+version+"/xml", "").is(200)
				s.do("PATCH jobs/"+job, `{"changeset":{"retries":2}}`).is(204)
			}).RowsRead
		}
		alone := reads()
		const others = 12
		for i := range others {
			s.deploy(fmt.Sprint("tenant", i), "echo.bpmn").is(200)
		}
		if among := reads(); among >= alone+others { // a node's first commit also reads a few rows that vary
			t.Errorf("%d rows are read with one tenant, and %d with %d more", alone, among, others)
		}
	})
}
