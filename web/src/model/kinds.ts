import { ClipboardList, Table2, Workflow } from "lucide-preact";
import { parseXml } from "../api/documents";
import { parseObject, pretty } from "../api/json";
import type { Kind, Problem } from "../api/types";
import { readFile } from "./tree/file";
import { type Part, field, idOf, rootOf } from "./tree/part";

export const kinds = {
  process: { label: "Process", icon: Workflow, extension: ".bpmn" },
  decision: { label: "Decision", icon: Table2, extension: ".dmn" },
  form: { label: "Form", icon: ClipboardList, extension: ".form" },
} as const;

export const isKind = (text = ""): text is Kind => Object.hasOwn(kinds, text);

const escape = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

const process = (id: string, name: string) => `<?xml version="1.0" encoding="UTF-8"?>
<bpmn:definitions xmlns:bpmn="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:bpmndi="http://www.omg.org/spec/BPMN/20100524/DI" xmlns:dc="http://www.omg.org/spec/DD/20100524/DC" xmlns:modeler="http://camunda.org/schema/modeler/1.0" id="Definitions_1" targetNamespace="http://bpmn.io/schema/bpmn" modeler:executionPlatform="Camunda Cloud" modeler:executionPlatformVersion="8.8.0">
  <bpmn:process id="${id}" name="${name}" isExecutable="true">
    <bpmn:startEvent id="StartEvent_1" />
  </bpmn:process>
  <bpmndi:BPMNDiagram id="BPMNDiagram_1">
    <bpmndi:BPMNPlane id="BPMNPlane_1" bpmnElement="${id}">
      <bpmndi:BPMNShape id="StartEvent_1_di" bpmnElement="StartEvent_1">
        <dc:Bounds x="182" y="162" width="36" height="36" />
      </bpmndi:BPMNShape>
    </bpmndi:BPMNPlane>
  </bpmndi:BPMNDiagram>
</bpmn:definitions>
`;

const decision = (id: string, name: string) => `<?xml version="1.0" encoding="UTF-8"?>
<definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" xmlns:dmndi="https://www.omg.org/spec/DMN/20191111/DMNDI/" xmlns:dc="http://www.omg.org/spec/DMN/20180521/DC/" id="Definitions_${id}" name="${name}" namespace="urn:mortise:${id}">
  <decision id="${id}" name="${name}">
    <decisionTable id="DecisionTable_1">
      <input id="Input_1"><inputExpression id="InputExpression_1" typeRef="string"><text>input</text></inputExpression></input>
      <output id="Output_1" name="output" typeRef="string" />
    </decisionTable>
  </decision>
  <dmndi:DMNDI>
    <dmndi:DMNDiagram id="DMNDiagram_1">
      <dmndi:DMNShape id="DMNShape_1" dmnElementRef="${id}"><dc:Bounds x="160" y="160" width="180" height="80" /></dmndi:DMNShape>
    </dmndi:DMNDiagram>
  </dmndi:DMNDI>
</definitions>
`;

/** The file that a new definition starts as. */
export function blank(kind: Kind, id: string, name: string): string {
  if (kind === "form") return pretty({ id, name, type: "default", components: [] });
  return { process, decision }[kind](escape(id), escape(name));
}

/** The definitions that a file holds. */
export function definitionsIn(text: string): { kind: Kind; id: string }[] {
  if (text.trimStart().startsWith("{")) {
    const { id } = parseObject(text);
    return typeof id === "string" ? [{ kind: "form", id }] : [];
  }
  const all = [...parseXml(text).querySelectorAll(":root > :is(process, decision)[id]")];
  const executable = all.filter((element) => element.getAttribute("isExecutable") === "true");
  return (executable.length > 0 ? executable : all).map(({ localName, id }) => ({ kind: localName as Kind, id }));
}

/** The other definitions in a model's file, which are published with it. */
export function siblingsIn(text: string, of: { kind: Kind; id: string }): { kind: Kind; id: string }[] {
  if (of.kind === "form") return [];
  const all = [...parseXml(text).querySelectorAll(":root > :is(process[isExecutable=true], decision)[id]")];
  return all.filter(({ id }) => id !== of.id).map(({ id }) => ({ kind: of.kind, id }));
}

/** Says so if a file has lost its definition's id. The engine's check does not know which one that is. */
export function idProblems(text: string, { kind, id }: { kind: Kind; id: string }): Problem[] {
  let root: Part;
  try {
    root = rootOf(readFile(text));
  } catch {
    return []; // the check reports that
  }
  const held = root.parts.filter((part) => part.type === "element" && part.name === kind);
  const ids = (held.length > 0 ? held : [root]).map((part) => idOf(part) ?? field(part, "name"));
  if (ids.includes(id)) return [];
  const message = `this cannot be saved, because the ${kind} must keep the id "${id}". For a new id, export the file and import it under Models.`;
  return [{ code: "id-mismatch", element: ids[0] ?? "", line: 0, message }];
}
