package bpmn_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

func TestEachPathThatNoTokenTakesGetsOneWarning(t *testing.T) {
	const zeebe = `xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"`
	flow := func(from, to string) string {
		return fmt.Sprintf(`<sequenceFlow id="%s_%s" sourceRef=%q targetRef=%q/>`, from, to, from, to)
	}
	link := func(tag, id string) string {
		return fmt.Sprintf(`<%s id=%q><linkEventDefinition name="l"/></%[1]s>`, tag, id)
	}
	timer := `<timerEventDefinition><timeDuration>PT1H</timeDuration></timerEventDefinition>`
	tasks := `<task id="b"/><task id="a"/>`
	for name, c := range map[string]struct{ namespace, body, want string }{
		"a sketch":                 {zeebe, tasks + flow("a", "b"), "a"},
		"two sketches":             {zeebe, tasks, "b a"},
		"a loop":                   {"", tasks + flow("a", "b") + flow("b", "a"), "b"},
		"what is a problem":        {"", tasks + flow("a", "b"), ""},
		"behind a boundary event":  {zeebe, `<task id="a"/><boundaryEvent id="t" attachedToRef="work">` + timer + `</boundaryEvent>` + flow("t", "a"), ""},
		"a sketch with a boundary": {zeebe, `<boundaryEvent id="t" attachedToRef="a">` + timer + `</boundaryEvent>` + tasks + flow("t", "b"), "a"},
		"behind a link":            {zeebe, link("intermediateThrowEvent", "out") + link("intermediateCatchEvent", "in") + `<task id="a"/>` + flow("work", "out") + flow("in", "a"), ""},
		"a link from nowhere":      {zeebe, link("intermediateCatchEvent", "in") + `<task id="a"/>` + flow("in", "a"), "in"},
		"in a sub-process":         {zeebe, `<subProcess id="s"><startEvent id="in"/><task id="a"/></subProcess>` + flow("work", "s"), "a"},
		"ad hoc":                   {zeebe, `<adHocSubProcess id="s">` + tasks + `</adHocSubProcess>` + flow("work", "s"), ""},
		"handlers":                 {zeebe, `<task id="a" isForCompensation="true"/><subProcess id="s" triggeredByEvent="true"><startEvent id="in">` + timer + `</startEvent></subProcess>`, ""},
		"a broken flow":            {zeebe, tasks + flow("work", "gone") + flow("gone", "a") + flow("a", "b"), "a"},
	} {
		doc, err := bpmn.Read(fmt.Appendf(nil, `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" %s><process id="p" isExecutable="true">
			<startEvent id="start"/><task id="work"/>%s</process></definitions>`, c.namespace, flow("start", "work")+c.body), limits.Limits{}.OrDefault())
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, w := range doc.Unreachable() {
			got = append(got, w.Element)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: warnings at %q, want %q", name, got, c.want)
		}
	}
}
