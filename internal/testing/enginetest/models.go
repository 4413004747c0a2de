package enginetest

import (
	"fmt"

	"github.com/mortise-engine/mortise"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

// ResourceSaved defines an event that waits for any resource to be saved.
func ResourceSaved() bp.Part { return bp.Signal("mortise:resource.saved") }

// Discount is a decision table with a version tag, which gives large for a total from 100 on.
func Discount(large int, tag string) mortise.Document {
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

// Rule is a task that evaluates [Discount] under a binding, into the variable id.
func Rule(id, binding string) bp.Part {
	return bp.Element("businessRuleTask", id, "", bp.XML(`<zeebe:calledDecision decisionId="discount" resultVariable="%s" bindingType="%s" versionTag="two"/>`, id, binding))
}

// Paid is a process that does the job "invoice", and then waits for the message "paid" with the key ref.
func Paid(process string) []byte {
	return bp.Line(process, bp.Service("invoice"), bp.Catch("payment", bp.Message("paid", "ref")))
}

// Collector gathers the variable n of each message or signal in the list "seen".
func Collector(event bp.Part) []byte {
	return bp.Process("collect", bp.Start("start"), bp.Catch("next", event), bp.Script("add", "seen", "append(seen, n)"),
		bp.Exclusive("again", "next"), bp.Flow("start", "next", "add", "again"))
}

// Ordered is the process "p", which the message "order" starts.
func Ordered() []byte {
	return bp.Process("p", bp.Start("start", bp.Message("order", "")), bp.Service("work"), bp.Flow("start", "work"))
}
