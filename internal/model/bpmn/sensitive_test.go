package bpmn_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	bp "github.com/mortise-engine/mortise/internal/testing/sketch"
)

func readMarked(t *testing.T, properties []string, elements ...bp.Part) *bpmn.Document {
	t.Helper()
	doc, err := bpmn.Read(bp.Line("p", append(elements, bp.Service("marked", bp.Properties(properties...)))...), limits.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func TestWhatIsComputedFromASensitiveVariableIsSensitive(t *testing.T) {
	doc := readMarked(t, []string{"sensitiveVariables", "customer, cards", "sensitiveVariables.except", "id"},
		bp.Script("late", "greeting", `"Dear " + name`),
		bp.Service("a", bp.Inputs("name", "customer.name", "id", "customer.id", "label", "id", "other", "1")),
		bp.Service("b", bp.ForEach("cards")),
		bp.Catch("paid", bp.Message("paid", "id")))
	want := []string{"cards", "customer", "greeting", "item", "name"}
	if got := doc.Processes[0].Sensitive; !slices.Equal(got, want) || len(doc.Problems) > 0 {
		t.Errorf("got %v and the problems %v, want %v", got, doc.Problems, want)
	}
}

func TestTheMarksInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/sensitive-variables.md")
	if err != nil {
		t.Fatal(err)
	}
	_, sample, _ := strings.Cut(string(page), "```xml\n")
	sample, _, _ = strings.Cut(sample, "```")
	doc, err := bpmn.Read([]byte(`<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0">`+
		sample+`</bpmn:definitions>`), limits.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	if p := doc.Process("payment"); !slices.Equal(p.Sensitive, []string{"card", "customer"}) || p.MayDeriveSensitive("customerId") {
		t.Errorf("the sample marks %v", p.Sensitive)
	}
}

func TestAMarkThatCannotHoldIsAProblem(t *testing.T) {
	card := []string{"sensitiveVariables", "card"}
	for want, doc := range map[string]*bpmn.Document{
		"cannot read the sensitive variable card": readMarked(t, card, bp.Catch("paid", bp.Message("paid", "card"))),
		"cannot read the sensitive variable kind": readMarked(t, card, bp.Script("s", "kind", "card.kind"), bp.Job("a", "=kind")),
		"not the name of a whole variable":        readMarked(t, []string{"sensitiveVariables", "customer.card"}),
		"names no variable":                       readMarked(t, []string{"sensitiveVariables", " "}),
		"is unknown":                              readMarked(t, []string{"sensitiveVariable", "card"}),
		"is in both":                              readMarked(t, append(card, "sensitiveVariables.except", "card")),
	} {
		if len(doc.Problems) != 1 || !strings.Contains(doc.Problems[0].Message, want) {
			t.Errorf("the problems are %v, want one that says %q", doc.Problems, want)
		}
	}
}
