package functions

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mortise-engine/mortise/internal/engine/step"
	"github.com/mortise-engine/mortise/internal/fault"
	"github.com/mortise-engine/mortise/internal/model/bpmn"
	"github.com/mortise-engine/mortise/internal/service/definition"
)

// Declaration is what the engine needs to know of a function besides its name.
type Declaration struct {
	Schedule string `json:"schedule,omitempty" doc:"A cycle, as of a timer start event: cron, or a repeating interval such as R/PT1H."`
	Missed   string `json:"missed,omitempty" doc:"What follows occurrences that were missed: once, each or none."`
	Overlap  string `json:"overlap,omitempty" doc:"What an occurrence does while the last one runs: allow, skip or queue."`
}

// Declare publishes the process that stands for a function, unless it is published already. It never
// takes the place of a diagram, so a worker may do it.
func Declare(ctx context.Context, r *step.Runner, tenant, name string, d Declaration) error {
	if err := r.Limits.Identifier("function's name", name); err != nil {
		return err
	}
	if d.Schedule == "" && d != (Declaration{}) {
		return fault.New(fault.InvalidRequest, "the function %q says what its schedule does, and has none", name)
	}
	if d.Schedule != "" && r.Limits.RunningTenant(tenant) != nil {
		return fault.New(fault.InvalidRequest, "the function %q has a schedule, so it needs a tenant to run in; give Workflow a tenant, and not the engine", name)
	}
	published, err := r.Defs.Lookup(ctx, tenant, definition.Ref{Kind: definition.Process, ID: name})
	switch {
	case err == nil && !published.Process.IsFunction():
		return fault.New(fault.Conflict, "%q is the id of a published diagram; give the function another name, or retract that definition", name)
	case err != nil && !errors.Is(err, fault.NotFound):
		return err
	}
	// The program that started last decides. Without a rollback, taking a schedule away would leave it running.
	_, err = r.Defs.Deploy(definition.WithRollback(ctx), tenant, definition.Document{Name: "function.bpmn", Data: model(name, d)})
	return err
}

func escape(text string) string {
	var escaped bytes.Buffer
	_ = xml.EscapeText(&escaped, []byte(text)) // a buffer takes everything
	return escaped.String()
}

// model returns a function's process, with a layout for Studio.
func model(name string, d Declaration) []byte {
	var schedule, scheduleLayout string
	if d.Schedule != "" {
		var properties strings.Builder
		policies := map[string]string{"schedule.missed": d.Missed, "schedule.overlap": d.Overlap}
		for _, key := range slices.Sorted(maps.Keys(policies)) {
			if policies[key] != "" {
				fmt.Fprintf(&properties, `<zeebe:property name="%s" value="%s"/>`, key, escape(policies[key]))
			}
		}
		schedule, scheduleLayout = fmt.Sprintf(scheduleXML, properties.String(), escape(d.Schedule)), scheduleLayoutXML
	}
	return fmt.Appendf(nil, modelXML, escape(name), bpmn.FunctionElement, bpmn.FunctionJobPrefix, schedule, scheduleLayout)
}

const modelXML = `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0"
    xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC"
    xmlns:di="http://www.omg.org/spec/DD/20100524/DI" id="function.definitions" targetNamespace="urn:mortise:function">
  <process id="%[1]s" name="%[1]s" isExecutable="true">
    <documentation>This process stands for a workflow function. Its program publishes it at each start, so change the code and not this.</documentation>
    <startEvent id="function.start"/>
    <sequenceFlow id="function.started" sourceRef="function.start" targetRef="%[2]s"/>
    <serviceTask id="%[2]s" name="%[1]s">
      <extensionElements><zeebe:taskDefinition type="%[3]s%[1]s"/></extensionElements>
    </serviceTask>
    <sequenceFlow id="function.returned" sourceRef="%[2]s" targetRef="function.end"/>
    <endEvent id="function.end"/>%[4]s
  </process>
  <bpmndi:BPMNDiagram id="function.diagram">
    <bpmndi:BPMNPlane id="function.plane" bpmnElement="%[1]s">
      <bpmndi:BPMNShape id="function.shape1" bpmnElement="function.start"><dc:Bounds x="152" y="102" width="36" height="36"/></bpmndi:BPMNShape>
      <bpmndi:BPMNShape id="function.shape2" bpmnElement="%[2]s"><dc:Bounds x="240" y="80" width="100" height="80"/></bpmndi:BPMNShape>
      <bpmndi:BPMNShape id="function.shape3" bpmnElement="function.end"><dc:Bounds x="392" y="102" width="36" height="36"/></bpmndi:BPMNShape>
      <bpmndi:BPMNEdge id="function.edge1" bpmnElement="function.started"><di:waypoint x="188" y="120"/><di:waypoint x="240" y="120"/></bpmndi:BPMNEdge>
      <bpmndi:BPMNEdge id="function.edge2" bpmnElement="function.returned"><di:waypoint x="340" y="120"/><di:waypoint x="392" y="120"/></bpmndi:BPMNEdge>%[5]s
    </bpmndi:BPMNPlane>
  </bpmndi:BPMNDiagram>
</definitions>
`

const scheduleXML = `
    <startEvent id="schedule">
      <extensionElements><zeebe:properties>%s</zeebe:properties></extensionElements>
      <timerEventDefinition><timeCycle>%s</timeCycle></timerEventDefinition>
    </startEvent>
    <sequenceFlow id="function.scheduled" sourceRef="schedule" targetRef="` + bpmn.FunctionElement + `"/>`

const scheduleLayoutXML = `
      <bpmndi:BPMNShape id="function.shape4" bpmnElement="schedule"><dc:Bounds x="152" y="202" width="36" height="36"/></bpmndi:BPMNShape>
      <bpmndi:BPMNEdge id="function.edge3" bpmnElement="function.scheduled"><di:waypoint x="188" y="220"/><di:waypoint x="290" y="220"/><di:waypoint x="290" y="160"/></bpmndi:BPMNEdge>`
