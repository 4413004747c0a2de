package bpmn_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/model/feel"
)

func read(t testing.TB, xml string) *bpmn.Document {
	t.Helper()
	doc, err := bpmn.Read([]byte(xml), limits.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

func file(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestCompiledModel(t *testing.T) {
	doc := read(t, file(t, "testdata/everything.bpmn"))
	if len(doc.Problems) > 0 {
		t.Fatal(doc.Problems)
	}
	p := doc.Process("p")
	e := p.Element
	value := func(x *bpmn.Expr) feel.Value {
		v, err := x.Eval(feel.Env{})
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
	charge, review := e("charge"), e("review")
	for want, got := range map[string][]any{
		"[v2 false start]":               {p.VersionTag, doc.Process("partner").Executable, p.Root.Starts[0].ID},
		"[serviceTask 8 charge 3 EUR]":   {charge.Kind, charge.Line, value(charge.Job.Type), value(charge.Job.Retries), charge.Headers["currency"]},
		"[<nil> 2 [order a.b]]":          {value(charge.Inputs[0].Source), value(charge.Outputs[0].Source), charge.Outputs[0].Path},
		"[audit true 3]":                 {value(charge.EndListeners[0].Type), charge.MultiInstance.Sequential, value(charge.MultiInstance.Cardinality)},
		"[7]":                            {value(charge.Job.Priority)},
		"[refund charge]":                {charge.Compensation.ID, e("rollback").Event.Activity.ID},
		"[=total > 100 otherwise]":       {e("route").Outgoing[0].Condition.Source(), e("route").Default.ID},
		`[{"components":[]} completing]`: {doc.Forms[review.Form.Embedded], review.UserTask.Listeners[0].Event},
		"[=owner false cycle]":           {review.UserTask.Assignee.Source(), review.Boundaries[0].Interrupting, e("remind").Event.Timer.Kind},
		"[land paid =order.id]":          {e("jump").Link.ID, value(e("payment").Event.Name), e("payment").Event.Key.Source()},
		"[resource.saved order]":         {e("edited").Event.Filter.Kind, e("edited").Event.Filter.Type},
		"[1 Looks it up.]":               {len(e("agent").AdHoc.Activatable), e("agent").AdHoc.Activatable[0].Documentation},
		"[true false {versionTag v1}]":   {e("child").Call.PropagateAllParent, e("child").Call.PropagateAllChild, e("child").Call.Binding},
	} {
		if fmt.Sprint(got) != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

// model wraps the contents of a process that starts at s and goes on to x.
func model(body string) string {
	namespaces := `xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:c7="http://camunda.org/schema/1.0/bpmn"`
	if strings.Contains(body, "<z:") {
		namespaces += ` xmlns:z="http://camunda.org/schema/zeebe/1.0"`
	}
	body = strings.NewReplacer("[[", "<extensionElements>", "]]", "</extensionElements>").Replace(body)
	return `<definitions ` + namespaces + `><message id="m" name="m"/><signal id="typo" name="mortise:resource.save"/>
<process id="p" isExecutable="true"><startEvent id="s"/><sequenceFlow id="f" sourceRef="s" targetRef="x"/>
` + body + `</process></definitions>`
}

func problemCases() map[string]string {
	const catchAll = `<boundaryEvent id="%s" attachedToRef="x"><errorEventDefinition/></boundaryEvent><sequenceFlow sourceRef="%[1]s" targetRef="x"/>`
	const ends = `<endEvent id="e"/><sequenceFlow id="g" sourceRef="x" targetRef="e"`
	handler := func(trigger, marker string) string {
		return `<task id="x"/><subProcess id="v" triggeredByEvent="true">` + marker + `<startEvent id="t">` + trigger + "</startEvent></subProcess>"
	}
	return map[string]string{
		`<task id="x" c7:asyncBefore="true"/>`:                                                               "",
		`<task id="x"/><task id="sketch">[[<z:properties/>]]</task>`:                                         "",
		`<serviceTask id="x" c7:class="Old">[[<z:taskDefinition type="t"/>]]</serviceTask>`:                  "",
		`<task id="x"/><task id="y"/><task/>`:                                                                "missing-id@ unreachable@y unreachable@",
		`<task id="x"/><dataObject id="x"/>`:                                                                 "duplicate-id@x",
		`<task id="x" default="f"/>`:                                                                         "bad-reference@x",
		`<task id="x"/><sequenceFlow id="g" sourceRef="x" targetRef="s"/>`:                                   "flow-not-allowed@g",
		`<subProcess id="x"/>`:                                                                               "start-events@x",
		`<exclusiveGateway id="x"/>`:                                                                         "missing-flow@x",
		`<eventBasedGateway id="x"/>` + ends + `/>`:                                                          "event-gateway@x event-gateway@x",
		`<complexGateway id="x"/>` + ends + `/>`:                                                             "unsupported@x",
		`<endEvent id="x"><cancelEventDefinition/></endEvent>`:                                               "event-not-allowed@x",
		`<intermediateThrowEvent id="x"><linkEventDefinition name="l"/></intermediateThrowEvent>`:            "link@x",
		`<task id="x"/><boundaryEvent id="b" attachedToRef="x"><compensateEventDefinition/></boundaryEvent>`: "compensation@b",
		`<task id="x"/>` + fmt.Sprintf(catchAll, "a") + fmt.Sprintf(catchAll, "b"):                           "ambiguous-event@b",
		`<subProcess id="x"><task id="t"/><sequenceFlow id="g" sourceRef="t" targetRef="s"/></subProcess>`:   "flow-across-scopes@g",

		`<receiveTask id="x" messageRef="m" instantiate="true"/>`:                                             "flow-not-allowed@x",
		handler("<compensateEventDefinition/>", ""):                                                           "unsupported@v",
		handler(`<messageEventDefinition messageRef="m"/>`, `<standardLoopCharacteristics loopMaximum="2"/>`): "unsupported@v",

		`<serviceTask id="x" c7:class="Old"/>`:                                                                                "missing-implementation@x camunda7-attribute@x",
		`<userTask id="x" c7:assignee="${boss}"/>`:                                                                            "camunda7-attribute@x",
		`<userTask id="x" xmlns:a="http://activiti.org/bpmn" a:assignee="boss" a:async="true"/>`:                              "camunda7-attribute@x",
		`<userTask id="x" xmlns:f="http://flowable.org/bpmn" f:skipExpression="${done}">[[<f:formProperty/>]]</userTask>`:     "camunda7-attribute@x camunda7-attribute@x",
		`<callActivity id="x" calledElement="q" xmlns:f="http://flowable.org/bpmn">[[<f:in/><f:in/><f:out/>]]</callActivity>`: "camunda7-attribute@x camunda7-attribute@x",
		`<scriptTask id="x" scriptFormat="groovy"><script>1</script></scriptTask>`:                                            "unsupported-script@x",
		`<serviceTask id="x">[[<z:taskDefinition type="t " retries="many"/>]]</serviceTask>`:                                  "invalid-value@x invalid-value@x",
		`<serviceTask id="x">[[<z:taskDefinition type="mortise:resource.drop"/>]]</serviceTask>`:                              "unknown-builtin@x",
		`<endEvent id="x"><signalEventDefinition signalRef="typo"/></endEvent>`:                                               "unknown-builtin@x",
		`<scriptTask id="x">[[<z:script expression="=1 +" resultVariable="r"/>]]</scriptTask>`:                                "invalid-feel@x",
		`<receiveTask id="x" messageRef="m">[[<z:properties/>]]</receiveTask>`:                                                "missing-value@x",
		`<userTask id="x">[[<z:taskSchedule dueDate="soon"/>]]</userTask>`:                                                    "invalid-timer@x",
		`<exclusiveGateway id="x"/>` + ends + `><conditionExpression>${a}</conditionExpression></sequenceFlow>`:               "camunda7-expression@g",
		`<exclusiveGateway id="x"/>` + ends + `><conditionExpression>a</conditionExpression></sequenceFlow>`:                  "not-feel@g",
	}
}

func TestProblems(t *testing.T) {
	for body, want := range problemCases() {
		var got []string
		for _, p := range read(t, model(body)).Problems {
			got = append(got, p.Code+"@"+p.Element)
			if p.Line != 3 {
				t.Errorf("%s: %v is not on line 3", body, p)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s:\n got %v\nwant %s", body, got, want)
		}
	}
}

func TestWhatIsDrawnMustRunAsDrawn(t *testing.T) {
	const pools = `<collaboration><participant id="them"/><messageFlow id="g" sourceRef="%s" targetRef="%s"/></collaboration><process`
	for _, c := range []struct{ process, want string }{
		{`<process processType="Public"`, "[not-executable]"},
		{fmt.Sprintf(pools, "them", "s"), "[flow-not-allowed]"},
		{fmt.Sprintf(pools, "x", "them"), "[flow-not-allowed]"},
		{`<process processType="Private"`, "[]"},
	} {
		var got []string
		for _, p := range read(t, strings.Replace(model(`<endEvent id="x"/>`), "<process", c.process, 1)).Problems {
			got = append(got, p.Code)
		}
		if fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", c.process, got, c.want)
		}
	}
}

func TestWithNoExecutableProcessAllAreJudged(t *testing.T) {
	problems := read(t, strings.Replace(model(`<serviceTask id="x"/>`), ` isExecutable="true"`, "", 1)).Problems
	if len(problems) != 2 || problems[0].Code != "not-executable" || problems[1].Code != "missing-implementation" {
		t.Errorf("got %v", problems)
	}
}

func TestOtherXMLIsNotBPMN(t *testing.T) {
	_, err := bpmn.Read([]byte(`<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/"/>`), limits.Limits{})
	if e, ok := errors.AsType[*fault.Error](err); !ok || e.Code != fault.ModelInvalid || e.Problems[0].Code != "not-bpmn" {
		t.Errorf("got %v", err)
	}
}

func TestEveryCodeIsDocumented(t *testing.T) {
	manual := file(t, "../../../docs/models.md")
	codes := regexp.MustCompile(`[cC]ode\w+ += "(.+)"`).FindAllStringSubmatch(file(t, "codes.go")+file(t, "../xmldoc/parse.go"), -1)
	if len(codes) == 0 {
		t.Fatal("found no codes")
	}
	for _, code := range codes {
		if !strings.Contains(manual, "| `"+code[1]+"` |") {
			t.Errorf("docs/models.md does not explain %s", code[1])
		}
	}
}

// checkGuarantees holds a deployable model to what the interpreter relies on.
func checkGuarantees(t *testing.T, data []byte) {
	doc, err := bpmn.Read(data, limits.Limits{})
	if err != nil {
		if code := fault.CodeOf(err); code != fault.ModelInvalid && code != fault.LimitExceeded {
			t.Fatalf("the error has the code %s: %v", code, err)
		}
		return
	}
	for _, p := range doc.Processes {
		if !p.Executable || len(doc.Problems) > 0 {
			continue
		}
		for i, e := range p.Elements {
			catches := e.Kind == bpmn.KindBoundaryEvent || e.Kind == bpmn.KindIntermediateCatchEvent || e.Kind == bpmn.KindReceiveTask
			switch {
			case e.Index != i || p.Element(e.ID) != e,
				catches && e.Event == nil,
				e.Kind == bpmn.KindBoundaryEvent && e.AttachedTo == nil,
				e.Kind == bpmn.KindServiceTask && (e.Job == nil || e.Job.Type == nil),
				e.EventType() == bpmn.EventTimer && e.Event.Timer == nil,
				e.EventType() == bpmn.EventLink && e.Kind.IsThrow() && e.Link == nil,
				e.TriggeredByEvent && (len(e.Starts) != 1 || e.Starts[0].Event == nil):
				t.Fatalf("no problem was reported for %+v in\n%s", e, data)
			}
		}
	}
}

// TestDamagedModels removes each attribute and each empty element in turn, and
// points each reference at every id.
func TestDamagedModels(t *testing.T) {
	xml := file(t, "testdata/everything.bpmn")
	replace := func(pattern, with string) {
		for _, at := range regexp.MustCompile(pattern).FindAllStringIndex(xml, -1) {
			checkGuarantees(t, []byte(xml[:at[0]]+with+xml[at[1]:]))
		}
	}
	replace(` \w+="[^"]*"`, "")
	replace(`<[^<>]*/>`, "")
	for _, id := range regexp.MustCompile(` id="(\w+)"`).FindAllStringSubmatch(xml, -1) {
		replace(`Ref="\w+"`, `Ref="`+id[1]+`"`)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(file(f, "testdata/everything.bpmn")))
	for body := range problemCases() {
		f.Add([]byte(model(body)))
	}
	f.Fuzz(checkGuarantees)
}

func BenchmarkRead(b *testing.B) {
	xml := file(b, "testdata/everything.bpmn")
	for b.Loop() {
		read(b, xml)
	}
}
