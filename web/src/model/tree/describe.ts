// Names the parts of a file as its author knows them.
import { unnamed } from "../../diagram/unnamed";
import type { Located } from "./match";
import { type Part, contentOf, field, idOf, remembering, textOf, walk } from "./part";
import { drawnBy, holdsElements, isCell, isColumn, isGeometry, keyOf } from "./schema";

/** A property of an element, or with no property the element itself. */
export interface Place {
  element: string;
  name: string;
  property: string;
}

const words = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Whether people think of a part as a thing of its own, and not as a property of another. */
export function isElement({ part, above }: Located): boolean {
  const parent = above.at(-1);
  if (!parent || part.type === "comment") return false;
  if (parent.type === "file") return true;
  if (part.type === "object") return parent.name === "components";
  if (parent.name === "decisionTable") return part.name === "rule" || isColumn(part);
  return holdsElements(parent) && !!idOf(part) && !/^(BPMNDiagram|documentation)$|LoopCharacteristics$/.test(part.name);
}

const siblingsOf = (part: Part, parent: Part) => contentOf(parent).filter((other) => other.name === part.name);

function columnName(column?: Part): string | undefined {
  const expression = column?.parts.find((part) => part.name === "inputExpression");
  const text = expression?.parts.find((part) => part.name === "text");
  return column && (field(column, "label") || field(column, "name") || (text && textOf(text)));
}

/** What an element is called where its container is known. */
export function shortName(located: Located): string {
  const { part, above } = located;
  const parent = above.at(-1)!;
  if (parent.name !== "decisionTable") return elementName(located);
  return `${capital(part.name)} ${columnName(part) ?? siblingsOf(part, parent).indexOf(part) + 1}`;
}

const neighboursIn = remembering((parent) => ({
  byId: new Map(parent.parts.map((part) => [idOf(part), part])),
  flowTo: new Map(
    parent.parts.filter(({ name }) => name === "sequenceFlow").map((flow) => [field(flow, "targetRef"), flow]),
  ),
}));

/** Names an element of a process that has no label by its kind and its neighbours. */
function byNeighbours(part: Part, parent: Part): string {
  const { byId, flowTo } = neighboursIn(parent);
  const at = (from: Part, reference: string) => byId.get(field(from, reference) ?? "");
  const label = (other?: Part) => other && field(other, "name");
  const end = (reference: string) => label(at(part, reference)) || words(at(part, reference)?.name ?? "nothing");
  if (part.name === "sequenceFlow") return `Flow from ${end("sourceRef")} to ${end("targetRef")}`;
  const flow = flowTo.get(idOf(part));
  return unnamed(part.name, {
    trigger: part.parts.find(({ name }) => name.endsWith("EventDefinition"))?.name,
    on: label(at(part, "attachedToRef")),
    after: flow && (label(at(flow, "sourceRef")) || label(flow)),
  });
}

export function elementName({ part, above }: Located): string {
  const parent = above.at(-1)!;
  if (parent.type === "file") return part.type === "object" ? "Form" : "File";
  if (parent.name === "decisionTable") {
    return `${shortName({ part, above })} of ${elementName({ part: above.at(-2)!, above: above.slice(0, -2) })}`;
  }
  const own = field(part, "name") || field(part, "label") || field(part, "key");
  const type = capital(words(part.name || (field(part, "type") ?? "field")));
  if (own && /^(message|error|signal|escalation)$/.test(part.name)) return `${type} “${own}”`;
  if (own) return own;
  if (/(Flow|Event|Gateway|[tT]ask|Activity|[sS]ubProcess)$/.test(part.name) && part.name !== "messageFlow")
    return byNeighbours(part, parent);
  const text = (field(part, "dateLabel") ?? field(part, "text"))?.replace(/^[#\s]+/, "").split("\n", 1)[0];
  return text ? `${type} “${text.length > 40 ? `${text.slice(0, 40)}…` : text}”` : `${type} ${idOf(part) ?? ""}`.trim();
}

const shortNames: Partial<Record<string, string>> = {
  ...{ extensionElements: "", text: "", BPMNLabel: "label", ioMapping: "mapping", Bounds: "position" },
  ...{ conditionExpression: "condition", sourceRef: "from", targetRef: "to", incoming: "incoming flow" },
};

function stepName(part: Part, above: Part[]): string {
  const parent = above.at(-1)!;
  if (part.type === "comment") return "comment";
  if (part.type === "text") return "";
  const position = siblingsOf(part, parent).indexOf(part);
  if (isCell(part)) {
    const columns = above.at(-2)?.parts.filter((column) => `${column.name}Entry` === part.name);
    return columnName(columns?.[position]) ?? `${words(part.name)} ${position + 1}`;
  }
  if (parent.type === "array")
    return part.type === "object" && keyOf(part) ? `“${keyOf(part)}”` : `item ${position + 1}`;
  const short = parent.type === "element" && Object.hasOwn(shortNames, part.name) ? shortNames[part.name] : undefined;
  const name = short ?? words(part.name.replace(/(EventDefinition|Ref)$/, ""));
  return part.type === "element" && keyOf(part) ? `${name} “${keyOf(part)}”` : name;
}

/** Says where a part is. What a diagram holds about an element counts as that element's. */
export function placeOf({ part, above }: Located, index: Map<string, Located>): Place {
  const path = [...above, part];
  const at = (i: number): Located => ({ part: path[i]!, above: path.slice(0, i) });
  const depth = path.findLastIndex((step, i) => index.has(drawnBy(step) ?? "") || isElement(at(i)));
  const steps = path.map((step, i) => (i > Math.max(depth, 0) ? stepName(step, path.slice(0, i)) : ""));
  const property = capital(steps.filter(Boolean).join(" › "));
  if (depth < 0) return { element: "", name: "File", property };
  const owner = index.get(drawnBy(path[depth]!) ?? "") ?? at(depth);
  return { element: idOf(owner.part) ?? "", name: elementName(owner), property };
}

/** A part's value as a text. An id that it refers to is shown as that element's name. */
export function valueOf(part: Part, index: Map<string, Located>): string {
  if (part.value !== undefined) {
    const target = part.type === "attribute" && /Ref$|^default$/.test(part.name) && index.get(part.value);
    return target ? elementName(target) : part.value;
  }
  if (isGeometry(part)) return part.parts.map(({ name, value }) => `${name} ${value}`).join(", ");
  const leaves = walk(part).filter(([leaf]) => leaf.value && leaf.type !== "namespace" && leaf.name !== "id");
  return leaves.map(([leaf]) => (leaf.name ? `${words(leaf.name)}: ${leaf.value}` : leaf.value)).join(", ");
}
