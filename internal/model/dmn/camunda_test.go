package dmn

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

// oneCell is a table on x whose only rule gives "hit".
func oneCell(inputAttributes, typeRef, cell string) string {
	return decision("d", fmt.Sprintf(`<decisionTable><input %s><inputExpression typeRef=%q><text>x</text></inputExpression></input><output/>`+
		`<rule><inputEntry><text>%s</text></inputEntry><outputEntry><text>"hit"</text></outputEntry></rule></decisionTable>`, inputAttributes, typeRef, cell))
}

// outcome gives the value of d, the code of the first problem, or "error".
func outcome(t *testing.T, platform, body, x string) string {
	t.Helper()
	if platform != "" {
		platform = fmt.Sprintf(`xmlns:m=%q m:executionPlatform=%q `, modelerSpace, platform)
	}
	m, err := Read([]byte(strings.Replace(string(file("n", body)), "namespace=", platform+`xmlns:c="`+camundaSpace+`" namespace=`, 1)), limits.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	if len(m.Problems) > 0 {
		return m.Problems[0].Code
	}
	inputs, err := feel.FromJSON([]byte(`{"x":`+x+"}"), 0)
	if err != nil {
		t.Fatal(err)
	}
	result, err := m.Evaluate("d", inputs.(*feel.Context), Env{})
	if err != nil {
		return "error"
	}
	return feel.Format(result.Value)
}

func TestCamundaFilesAndOthers(t *testing.T) {
	const hit = `"hit"`
	needsInput := func(href string) string {
		return `<informationRequirement><requiredInput href="` + href + `"/></informationRequirement>`
	}
	for _, c := range []struct{ name, body, x, camunda, standard string }{
		{"cellInput", oneCell("", "number", "cellInput > 1"), "2", hit, "null"},
		{"cellInput that is false", oneCell("", "boolean", "cellInput = false"), "false", hit, hit},
		{"cellInput that is true", oneCell("", "boolean", "cellInput = false"), "true", "null", "null"},
		{"cellInput in a function", oneCell("", "boolean", "is defined(cellInput)"), "false", hit, hit},
		{"cellInput alone", oneCell("", "boolean", "cellInput"), "false", hit, "null"},
		{"inputVariable", oneCell(`c:inputVariable="code"`, "string", `starts with(code, "A")`), `"AB"`, hit, "null"},
		{"text in a column of dates", oneCell("", "date", `"2026-12-25"`), `"2026-12-25"`, hit, "null"},
		{"text in input data of dates", typedInput("<typeRef>date</typeRef>"), `"2026-12-25"`, `"2026-12-25"`, `@"2026-12-25"`},
		{"input data of another type", typedInput("<typeRef>string</typeRef>"), "1", "1", "error"},
		{"a list of one as input data", typedInput("<typeRef>number</typeRef>"), "[1]", "[1]", "1"},
		{"input data of an unknown type", `<inputData id="i" name="x"><variable name="x" typeRef="Order"/></inputData>` + decision("d", needsInput("#i")+lit("x")), "1", "1", CodeReference},
		{"input data named like a decision", `<inputData id="i" name="a"/>` + decision("a", lit("5")) + decision("d", needs("#a")+needsInput("#i")+lit("a")), "1", "5", "null"},
		{"input data that is gone", decision("d", needsInput("#gone")+lit("x")), "1", "1", CodeReference},
		{"a decision that is gone", decision("d", needs("#gone")+lit("x")), "1", CodeReference, CodeReference},
		{"a result of another type", decision("d", `<variable name="d" typeRef="string"/>`+lit("x")), "1", "error", "error"},
		{"collect", grid(`hitPolicy="COLLECT"`), "1", "[2]", "[2]"},
		{"collect nothing", grid(`hitPolicy="COLLECT"`), "0", "null", "[]"},
		{"count nothing", grid(`hitPolicy="COLLECT" aggregation="COUNT"`), "0", "null", "0"},
		{"nothing in rule order", grid(`hitPolicy="RULE ORDER"`), "0", "null", "[]"},
	} {
		if got := outcome(t, "Camunda Cloud", c.body, c.x); got != c.camunda {
			t.Errorf("%s: a Camunda file gives %s, want %s", c.name, got, c.camunda)
		}
		if got := outcome(t, "", c.body, c.x); got != c.standard {
			t.Errorf("%s: a standard file gives %s, want %s", c.name, got, c.standard)
		}
	}
}

func TestCamunda7CollectsAnEmptyList(t *testing.T) {
	if got := outcome(t, "Camunda Platform", grid(`hitPolicy="COLLECT"`), "0"); got != "[]" {
		t.Errorf("got %s", got)
	}
}
