// What comparing and merging must know of BPMN, DMN and forms.
import { type Part, field, textOf } from "./part";

const oneOf = (names: string) => {
  const set = new Set(names.split(" "));
  return (part: Part): boolean => part.type === "element" && set.has(part.name);
};

export const holdsElements = oneOf(
  "definitions process subProcess adHocSubProcess transaction collaboration laneSet childLaneSet",
);
export const isDiagram = oneOf("BPMNDiagram DMNDI");
export const isShape = oneOf("BPMNShape DMNShape");
export const isEdge = oneOf("BPMNEdge DMNEdge");
export const isLabel = oneOf("BPMNLabel DMNLabel");
export const isGeometry = oneOf("Bounds waypoint");
export const isColumn = oneOf("input output");
export const isCell = oneOf("inputEntry outputEntry");
/** An element whose text is another's id. */
export const isReference = oneOf("incoming outgoing flowNodeRef");

const holdsASet = oneOf("BPMNPlane DMNDiagram extensionElements lane");

/** Whether the order of a part's content means something. */
export const isOrdered = (part: Part): boolean =>
  part.type === "array" || (part.type === "element" && !holdsElements(part) && !holdsASet(part));

/** The element that a shape or an edge draws. */
export const drawnBy = (part: Part): string | undefined =>
  isShape(part) || isEdge(part) ? (field(part, "bpmnElement") ?? field(part, "dmnElementRef")) : undefined;

const isRequirement = oneOf("informationRequirement knowledgeRequirement authorityRequirement");

/** The ids of the elements without which a part makes no sense. */
export function needs(part: Part): string[] {
  if (part.type !== "element") return [];
  const ids = ["sourceRef", "targetRef", "attachedToRef"].map((name) => field(part, name));
  ids.push(drawnBy(part), isReference(part) ? textOf(part)?.trim() : undefined);
  if (isRequirement(part)) ids.push(...part.parts.map((child) => field(child, "href")?.replace(/^#/, "")));
  return ids.filter((id) => id !== undefined);
}

/** The ids of the message, error, signal or escalation that a part uses. */
export const uses = (part: Part): string[] =>
  part.parts
    .filter((child) => /^(message|error|signal|escalation)Ref$/.test(child.name))
    .map((child) => child.value ?? "");

/** What tells a part without an id from its like: a header's key, a mapping's target, an option's value. */
export function keyOf(part: Part): string | undefined {
  if (part.type === "comment" || (part.type === "value" && !part.name)) return part.value;
  if (part.type === "object") return part.name ? undefined : (field(part, "key") ?? field(part, "value"));
  if (isReference(part)) return textOf(part)?.trim();
  if (field(part, "eventType")) return `${field(part, "eventType")} ${field(part, "type")}`;
  return drawnBy(part) ?? field(part, "key") ?? field(part, "target") ?? field(part, "name") ?? field(part, "linkName");
}

const ranks: Partial<Record<string, number>> = {
  ...{ documentation: -5, description: -5, extensionElements: -4, incoming: -3, outgoing: -2, laneSet: -2 },
  ...{ input: -1, inputEntry: -1, rule: 1, textAnnotation: 1, association: 1, group: 1, BPMNDiagram: 2, DMNDI: 2 },
};

/** Where the XML schemas want a part among its siblings: lower comes first. */
export const rankOf = (part: Part): number => (part.type === "element" && ranks[part.name]) || 0;
