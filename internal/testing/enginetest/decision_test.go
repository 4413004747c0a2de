package enginetest

import (
	"fmt"
	"testing"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func discount(large int, tag string) mortise.Document {
	return mortise.Document{Name: "discount.dmn", Data: fmt.Appendf(nil, `
<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="d" name="d" namespace="http://camunda.org/schema/1.0/dmn">
  <decision id="discount" name="Discount">
    <extensionElements><zeebe:versionTag value="%s"/></extensionElements>
    <decisionTable id="table">
      <input id="in"><inputExpression typeRef="number"><text>total</text></inputExpression></input>
      <output id="out" name="percent" typeRef="number"/>
      <rule id="small"><inputEntry><text>&lt;= 100</text></inputEntry><outputEntry><text>0</text></outputEntry></rule>
      <rule id="large"><inputEntry><text>&gt;= 100</text></inputEntry><outputEntry><text>%d</text></outputEntry></rule>
    </decisionTable>
  </decision>
</definitions>`, tag, large)}
}

func rule(id, binding string) bp.Part {
	return bp.Element("businessRuleTask", id, "", bp.XML(`<zeebe:calledDecision decisionId="discount" resultVariable="%s" bindingType="%s" versionTag="two"/>`, id, binding))
}

func TestRuleTasksUseTheVersionTheyAreBoundTo(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		process := bp.Line("p", rule("latest", "latest"), rule("together", "deployment"), rule("tagged", "versionTag"))
		Must(n.Deploy(t.Context(), discount(1, "one"), mortise.Document{Name: "p.bpmn", Data: process}))(t)
		Must(n.Deploy(t.Context(), discount(2, "two")))(t)
		Must(n.Deploy(t.Context(), discount(3, "three")))(t)
		n.WantVariables(n.Begin("p", `{"total":500}`), `{"latest":3,"tagged":2,"together":1,"total":500}`)

		e := Must(n.EvaluateDecision(t.Context(), "discount", 2, map[string]int{"total": 500}))(t)
		Equal(t, string(e.Result)+" by "+e.Steps[0].Rules[0].ID, "2 by large")
	})
}

func TestFailedDecisionIsAnIncident(t *testing.T) {
	Each(t, func(t *testing.T, n *Node) {
		n.Models(bp.Line("p", rule("percent", "latest")))
		key := n.Begin("p", `{"total":100}`)
		missing := n.WantIncident(key, "decision-failed")
		Must(n.Deploy(t.Context(), discount(5, "")))(t)
		OK(t, n.ResolveIncident(t.Context(), missing.Key))

		twoRules := n.WantIncident(key, "decision-failed")
		OK(t, n.SetVariables(t.Context(), key, map[string]int{"total": 101}))
		OK(t, n.ResolveIncident(t.Context(), twoRules.Key))
		n.WantVariables(key, `{"percent":5,"total":101}`)
	})
}
