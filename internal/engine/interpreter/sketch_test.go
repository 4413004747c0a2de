package interpreter

import (
	"fmt"
	"html"
	"regexp"
	"strings"

	"github.com/mortise-engine/mortise/internal/limits"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
)

// A sketch is a model in a few lines, which tests turn into BPMN. Each line is an
// element or a chain of flows, and what is indented belongs to the scope above:
//
//	start s; service a in=x:=1; boundary late on=a timer=PT1H continue
//	s > a > e
//	g > b if x > 1
//	g > c default
//
// A value with spaces goes in backquotes.
type sketch struct {
	lines []string
	// shared holds the messages, signals, errors and escalations.
	shared strings.Builder
}

func compile(text string) (*bpmn.Process, error) {
	s := &sketch{}
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			s.lines = append(s.lines, strings.TrimRight(line, "\n"))
		}
	}
	var own string
	if options, ok := strings.CutPrefix(strings.TrimSpace(s.lines[0]), "process "); ok {
		s.lines = s.lines[1:]
		own = s.node("process p " + options).extensions()
	}
	body := s.scope(indentOf(s.lines[0]))
	doc, err := bpmn.Read([]byte(`<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:z="http://camunda.org/schema/zeebe/1.0" id="d" targetNamespace="t">`+
		s.shared.String()+`<process id="p" isExecutable="true">`+own+body+`</process></definitions>`), limits.Default())
	if err != nil {
		return nil, err
	}
	if len(doc.Problems) > 0 {
		return nil, fmt.Errorf("the sketch has problems: %v", doc.Problems)
	}
	return doc.Processes[0], nil
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func (s *sketch) scope(indent int) string {
	var nodes []*sketchNode
	var flows strings.Builder
	defaults := map[string]string{}
	for len(s.lines) > 0 && indentOf(s.lines[0]) >= indent {
		if inner := indentOf(s.lines[0]); inner > indent {
			last := nodes[len(nodes)-1]
			last.content += s.scope(inner)
			continue
		}
		line := s.lines[0]
		s.lines = s.lines[1:]
		for statement := range strings.SplitSeq(line, ";") {
			if words := strings.Fields(statement); words[1] == ">" {
				flows.WriteString(chain(statement, defaults))
			} else {
				nodes = append(nodes, s.node(statement))
			}
		}
	}
	var xml string
	for _, n := range nodes {
		if flow, ok := defaults[n.id]; ok {
			n.attributes += ` default="` + flow + `"`
		}
		xml += fmt.Sprintf(`<%s id="%s"%s>%s%s%s</%[1]s>%[7]s`, n.tag, n.id, n.attributes, n.extensions(), n.content, n.last, n.after)
	}
	return xml + flows.String()
}

// chain writes flows, of which the first takes the condition or is the default.
func chain(statement string, defaults map[string]string) (xml string) {
	statement, condition, _ := strings.Cut(statement, " if ")
	statement, isDefault := strings.CutSuffix(strings.TrimSpace(statement), " default")
	ids := strings.Split(statement, " > ")
	if isDefault {
		defaults[ids[0]] = ids[0] + "-" + ids[1]
	}
	for i := range len(ids) - 1 {
		xml += fmt.Sprintf(`<sequenceFlow id="%s-%s" sourceRef="%[1]s" targetRef="%[2]s">`, ids[i], ids[i+1])
		if i == 0 && condition != "" {
			xml += "<conditionExpression>=" + html.EscapeString(condition) + "</conditionExpression>"
		}
		xml += "</sequenceFlow>"
	}
	return xml
}

type sketchNode struct {
	tag, id, attributes, content, last, after string
	zeebe, mappings, listeners, taskListeners string
}

func (n *sketchNode) extensions() string {
	wrap := func(tag, content string) string {
		if content == "" {
			return ""
		}
		return "<" + tag + ">" + content + "</" + tag + ">"
	}
	return wrap("extensionElements", n.zeebe+wrap("z:ioMapping", n.mappings)+
		wrap("z:executionListeners", n.listeners)+wrap("z:taskListeners", n.taskListeners))
}

var sketchWord = regexp.MustCompile("(?:[^\\s`]|`[^`]*`)+")

func (s *sketch) node(statement string) *sketchNode {
	words := sketchWord.FindAllString(statement, -1)
	n := &sketchNode{id: words[1], tag: map[string]string{
		"start": "startEvent", "end": "endEvent", "catch": "intermediateCatchEvent", "throw": "intermediateThrowEvent", "boundary": "boundaryEvent",
		"task": "task", "service": "serviceTask", "user": "userTask", "script": "scriptTask", "rule": "businessRuleTask",
		"send": "sendTask", "receive": "receiveTask", "call": "callActivity",
		"sub": "subProcess", "eventsub": "subProcess", "transaction": "transaction", "adhoc": "adHocSubProcess",
		"xor": "exclusiveGateway", "and": "parallelGateway", "or": "inclusiveGateway", "race": "eventBasedGateway",
	}[words[0]]}
	o := map[string]string{}
	for _, word := range words[2:] {
		key, v, _ := strings.Cut(html.EscapeString(strings.ReplaceAll(word, "`", "")), "=")
		o[key] = v
		target, source, _ := strings.Cut(v, ":=")
		switch key {
		case "in", "out":
			n.mappings += fmt.Sprintf(`<z:%sput source="=%s" target="%s"/>`, key, source, target)
		case "listen":
			listener := fmt.Sprintf(`Listener eventType="%s" type="%s"/>`, v, v)
			if isTaskEvent(v) {
				n.taskListeners += "<z:task" + listener
			} else {
				n.listeners += "<z:execution" + listener
			}
		}
	}
	if _, ok := o["job"]; words[0] == "service" && !ok {
		o["job"] = n.id
	}
	if words[0] == "eventsub" {
		n.attributes += ` triggeredByEvent="true"`
	}
	s.event(n, o)
	n.activity(o)
	return n
}

// attrs writes the options that are present, given as pairs of option and attribute.
func attrs(o map[string]string, pairs ...string) (xml string) {
	for i := 0; i < len(pairs); i += 2 {
		if v, ok := o[pairs[i]]; ok {
			xml += fmt.Sprintf(` %s="%s"`, pairs[i+1], v)
		}
	}
	return xml
}

// when returns format with $ as the option's value, if the option is present.
func when(o map[string]string, option, format string) string {
	if v, ok := o[option]; ok {
		return strings.ReplaceAll(format, "$", v)
	}
	return ""
}

func (s *sketch) event(n *sketchNode, o map[string]string) {
	n.attributes += attrs(o, "on", "attachedToRef") + when(o, "instantiate", ` instantiate="true"`)
	if n.tag == "startEvent" {
		n.attributes += when(o, "continue", ` isInterrupting="false"`)
	} else {
		n.attributes += when(o, "continue", ` cancelActivity="false"`)
	}
	for _, kind := range []string{"message", "signal", "error", "escalation"} {
		name, ok := o[kind]
		if !ok {
			continue
		}
		ref := ""
		if name != "" {
			ref = fmt.Sprintf(` %sRef="%s.ref"`, kind, n.id)
			code := map[string]string{"error": ` errorCode="` + name + `"`, "escalation": ` escalationCode="` + name + `"`}[kind]
			fmt.Fprintf(&s.shared, `<%s id="%s.ref" name="%s"%s>%s</%[1]s>`, kind, n.id, name, code,
				when(o, "key", `<extensionElements><z:subscription correlationKey="=$"/></extensionElements>`))
		}
		if strings.HasSuffix(n.tag, "Task") {
			n.attributes += ref
		} else {
			n.content += "<" + kind + "EventDefinition" + ref + "/>"
		}
	}
	s.shared.WriteString(when(o, "shout", fmt.Sprintf(`<signal id="%s.signal" name="$"/><signalEventDefinition id="%[1]s.event" signalRef="%[1]s.signal"/>`, n.id)))
	n.zeebe += when(o, "filter", `<z:properties><z:property name="id" value="=$"/></z:properties>`) +
		when(o, "publish", `<z:publishMessage correlationKey="=$" timeToLive="PT1M"/>`)
	n.content += when(o, "timer", "<timerEventDefinition><timeDuration>$</timeDuration></timerEventDefinition>") +
		when(o, "date", "<timerEventDefinition><timeDate>$</timeDate></timerEventDefinition>") +
		when(o, "cycle", "<timerEventDefinition><timeCycle>$</timeCycle></timerEventDefinition>") +
		when(o, "when", "<conditionalEventDefinition><condition>=$</condition></conditionalEventDefinition>") +
		when(o, "link", `<linkEventDefinition name="$"/>`) +
		when(o, "terminate", "<terminateEventDefinition/>") + when(o, "cancel", "<cancelEventDefinition/>") +
		when(o, "compensate", "<compensateEventDefinition"+attrs(o, "only", "activityRef", "wait", "waitForCompletion")+"/>")
}

func (n *sketchNode) activity(o map[string]string) {
	n.attributes += when(o, "handler", ` isForCompensation="true"`)
	n.after = when(o, "undo", fmt.Sprintf(`<boundaryEvent id="%s.undo" attachedToRef="%[1]s"><compensateEventDefinition/></boundaryEvent>`+
		`<association id="%[1]s.to" sourceRef="%[1]s.undo" targetRef="$"/>`, n.id))
	target, source, _ := strings.Cut(o["set"], ":=")
	n.zeebe += when(o, "job", `<z:taskDefinition type="$"`+attrs(o, "retries", "retries")+"/>") +
		when(o, "header", `<z:taskHeaders><z:header key="h" value="$"/></z:taskHeaders>`) +
		when(o, "set", fmt.Sprintf(`<z:script expression="=%s" resultVariable="%s"/>`, source, target)) +
		when(o, "decision", `<z:calledDecision decisionId="$" resultVariable="verdict"/>`) +
		when(o, "process", `<z:calledElement processId="$"`+attrs(o, "down", "propagateAllParentVariables", "up", "propagateAllChildVariables",
			"binding", "bindingType", "tag", "versionTag")+"/>") +
		when(o, "assignee", "<z:assignmentDefinition"+attrs(o, "assignee", "assignee", "users", "candidateUsers", "groups", "candidateGroups")+"/>") +
		when(o, "due", `<z:taskSchedule dueDate="$"/>`) + when(o, "priority", `<z:priorityDefinition priority="$"/>`) +
		when(o, "form", `<z:formDefinition formId="$"/>`)
	output := when(o, "gather", ` outputCollection="outputs" outputElement="=$"`)
	until := when(o, "until", "<completionCondition>=$</completionCondition>")
	if n.tag == "adHocSubProcess" {
		n.attributes += when(o, "sequential", ` ordering="Sequential"`) + when(o, "patient", ` cancelRemainingInstances="false"`)
		n.zeebe += "<z:adHoc" + when(o, "activate", ` activeElementsCollection="=$"`) + output + "/>"
		n.last = until
		return
	}
	multi := "<multiInstanceLoopCharacteristics" + when(o, "sequential", ` isSequential="true"`) + attrs(o, "behavior", "behavior") +
		when(o, "shout", fmt.Sprintf(` %sBehaviorEventRef="%s.event"`, strings.ToLower(o["behavior"]), n.id)) + ">%s" +
		when(o, "complex", `<complexBehaviorDefinition><condition>=$</condition><event><signalEventDefinition signalRef="b.ref"/></event></complexBehaviorDefinition>`) + until + "</multiInstanceLoopCharacteristics>"
	n.content += when(o, "each", fmt.Sprintf(multi, `<extensionElements><z:loopCharacteristics inputCollection="=$" inputElement="item"`+output+"/></extensionElements>")) +
		when(o, "times", fmt.Sprintf(multi, "<loopCardinality>=$</loopCardinality>")) +
		when(o, "while", "<standardLoopCharacteristics"+attrs(o, "max", "loopMaximum")+when(o, "before", ` testBefore="true"`)+
			"><loopCondition>=$</loopCondition></standardLoopCharacteristics>")
}
