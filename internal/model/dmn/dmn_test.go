package dmn

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func file(namespace, body string) []byte {
	return fmt.Appendf(nil, `<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" namespace=%q>%s</definitions>`, namespace, body)
}

func read(t *testing.T, namespace, body string) *Model {
	t.Helper()
	m, err := Read(file(namespace, body), limits.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func lit(text string) string {
	return "<literalExpression><text>" + text + "</text></literalExpression>"
}

func in(tag, text string) string { return "<" + tag + ">" + lit(text) + "</" + tag + ">" }

func decision(id, body string) string { return `<decision id="` + id + `">` + body + "</decision>" }

func needs(href string) string {
	return `<informationRequirement><requiredDecision href="` + href + `"/></informationRequirement>`
}

// grid is a table on x: >0 gives 2, >1 gives 3 and >2 gives 1.
func grid(attributes string) string {
	text := "<decisionTable " + attributes + "><input><inputExpression><text>x</text></inputExpression></input><output><outputValues><text>1,3,2</text></outputValues></output>"
	for i, out := range []int{2, 3, 1} {
		text += fmt.Sprintf(`<rule id="r%d"><inputEntry><text>>%d</text></inputEntry><outputEntry><text>%d</text></outputEntry></rule>`, i+1, i, out)
	}
	return decision("d", text+"</decisionTable>")
}

func typedInput(definition string) string {
	return `<itemDefinition name="t">` + definition + `</itemDefinition><inputData id="i" name="x"><variable name="x" typeRef="t"/></inputData>` +
		decision("d", `<informationRequirement><requiredInput href="#i"/></informationRequirement>`+lit("x"))
}

// java is a knowledge model f(a, b) that calls a method.
func java(class, signature string) string {
	return `<businessKnowledgeModel id="f" name="f"><encapsulatedLogic kind="Java"><formalParameter name="a"/><formalParameter name="b"/><context>` +
		`<contextEntry><variable name="class"/>` + lit(`"`+class+`"`) + `</contextEntry><contextEntry><variable name="method signature"/>` + lit(`"`+signature+`"`) +
		"</contextEntry></context></encapsulatedLogic></businessKnowledgeModel>"
}

// examples give the value of the decision d, or its error, for an input x in JSON.
func examples() []struct{ name, body, x, want string } {
	const knows = `<knowledgeRequirement><requiredKnowledge href="#f"/></knowledgeRequirement>`
	return []struct{ name, body, x, want string }{
		{"unique", grid(""), "1", "2"},
		{"no match", grid(""), "0", "null"},
		{"unique violated", grid(""), "2", `decision "d": the hit policy UNIQUE allows one match, and the rules 1 (r1) and 2 (r2) match`},
		{"any violated", grid(`hitPolicy="ANY"`), "2", `decision "d": the hit policy ANY needs equal outputs, and the rules 1 (r1) and 2 (r2) give 2 and 3`},
		{"first", grid(`hitPolicy="FIRST"`), "3", "2"},
		{"priority", grid(`hitPolicy="PRIORITY"`), "2", "3"},
		{"rule order", grid(`hitPolicy="RULE ORDER"`), "3", "[2, 3, 1]"},
		{"output order", grid(`hitPolicy="OUTPUT ORDER"`), "3", "[1, 3, 2]"},
		{"collect nothing", grid(`hitPolicy="COLLECT"`), "0", "[]"},
		{"sum", grid(`hitPolicy="COLLECT" aggregation="SUM"`), "3", "6"},
		{"count", grid(`hitPolicy="COLLECT" aggregation="COUNT"`), "2", "2"},
		{"min", grid(`hitPolicy="COLLECT" aggregation="MIN"`), "3", "1"},
		{"max", grid(`hitPolicy="COLLECT" aggregation="MAX"`), "3", "3"},
		{"conditional", decision("d", "<conditional>"+in("if", "x > 1")+in("then", "1")+in("else", "2")+"</conditional>"), "0", "2"},
		{"filter", decision("d", "<filter>"+in("in", "x")+in("match", "a > 1")+"</filter>"), `[{"a":1},{"a":2}]`, "[{a: 2}]"},
		{"for", decision("d", `<for iteratorVariable="i">`+in("in", "1..x")+in("return", "i * i")+"</for>"), "3", "[1, 4, 9]"},
		{"some", decision("d", `<some iteratorVariable="i">`+in("in", "x")+in("satisfies", "i > 1")+"</some>"), "[1,2]", "true"},
		{"every", decision("d", `<every iteratorVariable="i">`+in("in", "x")+in("satisfies", "i > 1")+"</every>"), "[1,2]", "false"},
		{"relation", decision("d", `<relation><column name="a"/>`+in("row", "x")+"</relation>"), "1", "[{a: 1}]"},
		{"context", decision("d", `<context><contextEntry><variable name="x+1"/>`+lit("x+1")+"</contextEntry>"+in("contextEntry", "x+1 * 3")+"</context>"), "1", "6"},
		{"recursion", `<businessKnowledgeModel id="f" name="f"><encapsulatedLogic><formalParameter name="n"/>` + lit("if n > 1 then n * f(n - 1) else 1") + "</encapsulatedLogic></businessKnowledgeModel>" +
			decision("d", knows+"<invocation>"+lit("f")+`<binding><parameter name="n"/>`+lit("x")+"</binding></invocation>"), "5", "120"},
		{"service", `<decisionService id="f" name="f"><outputDecision href="#b"/><inputDecision href="#a"/></decisionService>` +
			decision("a", "") + decision("b", needs("#a")+lit("a + 1")) + decision("d", knows+lit("[f(x), f(7)]")), "1", "[2, 8]"},
		{"date as text", typedInput("<typeRef>feel:date</typeRef>"), `"2024-02-29"`, `@"2024-02-29"`},
		{"range type", decision("d", `<variable typeRef="range&lt;long>"/>`+lit("[1..x]")), "2", "[1..2]"},
		{"range of another type", decision("d", `<variable typeRef="range&lt;date>"/>`+lit("[1..x]")), "2", `decision "d": the result: [1..2] is not of type range<date>`},
		{"context type", typedInput("<typeRef>list&lt;context&lt;day: date, n: number>></typeRef>"), `[{"day":"2024-02-29","n":1}]`, `[{day: @"2024-02-29", n: 1}]`},
		{"constraint in a context type", typedInput("<typeRef>context&lt;a: later></typeRef>") +
			`<itemDefinition name="later"><typeRef>number</typeRef><typeConstraint><text>>0</text></typeConstraint></itemDefinition>`, `{"a":0}`,
			`decision "d": the input "x": a: 0 is not among the allowed values >0`},
		{"function type", `<businessKnowledgeModel id="f" name="f"><variable name="f" typeRef="function&lt;number> -> list&lt;number>"/><encapsulatedLogic><formalParameter name="n"/>` +
			lit("n") + "</encapsulatedLogic></businessKnowledgeModel>" + decision("d", knows+lit("f(x)")), "1", "[1]"},
		{"Java", java("java.lang.Math", "pow(double, double)") + decision("d", knows+lit("f(b: 3, a: x)")), "2", "8"},
		{"allowed values", typedInput(`<itemComponent name="a"><typeRef>long</typeRef><allowedValues><text>[1..5]</text></allowedValues></itemComponent>`), `{"a":6}`,
			`decision "d": the input "x": a: 6 is not among the allowed values [1..5]`},
	}
}

func TestEvaluate(t *testing.T) {
	for _, c := range examples() {
		t.Run(c.name, func(t *testing.T) {
			m := read(t, "n", c.body)
			inputs, err := feel.FromJSON([]byte(`{"x":`+c.x+"}"), 0)
			if err != nil || len(m.Problems) > 0 {
				t.Fatal(err, m.Problems)
			}
			result, err := m.Evaluate("d", inputs.(*feel.Context), Env{})
			got := feel.Format(result.Value)
			if err != nil {
				got = err.Error()
			}
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestCamundaReadsADecisionByID(t *testing.T) {
	tag := `<extensionElements><versionTag xmlns="` + zeebeSpace + `" value="v2"/></extensionElements>`
	m := read(t, camundaSpace, strings.Replace(grid(""), `id="d"`, `id="d" name="x"`, 1)+decision("top", tag+needs("#d")+lit("[d, x]")))
	inputs := feel.NewContext()
	inputs.Set("x", feel.Int(1))
	r, err := m.Evaluate("top", inputs, Env{})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(feel.Format(r.Value), " ", m.Decisions[1].VersionTag, " ", r.Steps)
	if want := "[2, 1] v2 [{d x decisionTable 2 [{ x 1}] [{r1 1 [{   2}]}]} {top top literalExpression [2 1] [] []}]"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestProblemsStopOnlyWhatNeedsThem(t *testing.T) {
	m := read(t, "n", strings.Join([]string{
		decision("bad", lit("1 +")), decision("lost", needs("#none")+lit("1")), decision("loop", needs("#loop")+lit("1")),
		decision("old", lit("${x}")), typedInput("<typeRef>t</typeRef>"), decision("user", needs("#bad")+lit("1")), decision("good", lit("1")),
	}, "\n"))
	var got []string
	for _, p := range m.Problems {
		got = append(got, fmt.Sprint(p.Line, " ", p.Element, " ", p.Code))
	}
	if want := []string{"1 bad invalid-expression", "2 lost unknown-reference", "3 loop cycle", "4 old unsupported", "5 t cycle"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for _, d := range m.Decisions {
		if _, err := m.Evaluate(d.ID, nil, Env{}); errors.Is(err, fault.ModelInvalid) == (d.ID == "good") {
			t.Errorf("%s: the error is %v", d.ID, err)
		}
	}
}

func TestImportsAreFoundAtEachEvaluation(t *testing.T) {
	m := read(t, "n", `<import name="Rate Card" namespace="rates"/>`+decision("d", `<variable name="d" typeRef="Rate Card.t"/>`+needs("rates#r")+lit("Rate Card.r * 2")))
	for rate, want := range map[string]string{"1": "[2]", "4": "[8]"} {
		other := read(t, "rates", `<itemDefinition name="t" isCollection="true"><typeRef>number</typeRef></itemDefinition>`+decision("r", lit(rate)))
		r, err := m.Evaluate("d", nil, Env{Import: func(string) (*Model, error) { return other, nil }})
		if err != nil || feel.Format(r.Value) != want {
			t.Errorf("got %v, %v, want %s", r, err, want)
		}
	}
	if _, err := m.Evaluate("d", nil, Env{}); !errors.Is(err, fault.NotFound) {
		t.Errorf("a missing import gave %v", err)
	}
	if _, err := m.Evaluate("d", nil, Env{Import: func(string) (*Model, error) { return m, nil }}); !errors.Is(err, fault.ModelInvalid) {
		t.Errorf("a cycle of imports gave %v", err)
	}
}

func TestAnImportedTypeEndsAtAKeyword(t *testing.T) {
	m := read(t, "n", `<import name="m" namespace="types"/>`+decision("d", lit("if 1 instance of m.t then 1 else 2")))
	other := read(t, "types", `<itemDefinition name="t"><typeRef>string</typeRef></itemDefinition>`)
	r, err := m.Evaluate("d", nil, Env{Import: func(string) (*Model, error) { return other, nil }})
	if err != nil || len(m.Problems) > 0 || feel.Format(r.Value) != "2" {
		t.Errorf("got %v, %v, %v", r, err, m.Problems)
	}
}

func TestAnUnknownJavaMethodIsAProblemAndFailsItsCall(t *testing.T) {
	m := read(t, "n", java("com.acme.Rates", "of(int, int)")+decision("d", `<knowledgeRequirement><requiredKnowledge href="#f"/></knowledgeRequirement>`+lit("f(1, 2)")))
	if len(m.Problems) != 1 || m.Problems[0].Code != CodeUnsupported || m.Problems[0].Element != "f" {
		t.Errorf("the problems are %v", m.Problems)
	}
	if _, err := m.Evaluate("d", nil, Env{}); !errors.Is(err, fault.InvalidRequest) || !strings.Contains(err.Error(), "com.acme.Rates.of(int, int)") {
		t.Errorf("the error is %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range examples() {
		f.Add(file("n", c.body))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Read(data, limits.Limits{})
		if err != nil {
			return
		}
		for _, d := range m.Decisions {
			if _, err := m.Evaluate(d.ID, nil, Env{Limits: limits.Limits{ExpressionSteps: 10_000}}); err != nil && fault.CodeOf(err) == fault.Internal {
				t.Errorf("%s: %v has no code", d.ID, err)
			}
		}
	})
}
