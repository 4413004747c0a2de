package decisions_test

import (
	"testing"

	"github.com/mortise-engine/mortise"
	. "github.com/mortise-engine/mortise/internal/testing/enginetest"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func TestMain(m *testing.M) { Main(m) }

func TestRuleTasksUseTheVersionTheyAreBoundTo(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		process := bp.Line("p", Rule("latest", "latest"), Rule("together", "deployment"), Rule("tagged", "versionTag"))
		Must(n.Deploy(t.Context(), Discount(1, "one"), mortise.Document{Name: "p.bpmn", Data: process}))(t)
		Must(n.Deploy(t.Context(), Discount(2, "two")))(t)
		Must(n.Deploy(t.Context(), Discount(3, "three")))(t)
		n.WantVariables(n.Begin("p", `{"total":500}`), `{"latest":3,"tagged":2,"together":1,"total":500}`)

		e := Must(n.EvaluateDecision(t.Context(), "discount", 2, map[string]int{"total": 500}))(t)
		Equal(t, string(e.Result)+" by "+e.Steps[0].Rules[0].ID, "2 by large")
	})
}

func TestFailedDecisionIsAnIncident(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", Rule("percent", "latest")))
		key := n.Begin("p", `{"total":100}`)
		missing := n.WantIncident(key, "decision-failed")
		Must(n.Deploy(t.Context(), Discount(5, "")))(t)
		OK(t, n.ResolveIncident(t.Context(), missing.Key))

		twoRules := n.WantIncident(key, "decision-failed")
		OK(t, n.SetVariables(t.Context(), key, map[string]int{"total": 101}))
		OK(t, n.ResolveIncident(t.Context(), twoRules.Key))
		n.WantVariables(key, `{"percent":5,"total":101}`)
	})
}
