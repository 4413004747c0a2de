// Names the parts of a file as its author knows them.
import type { Located } from "./match";
import { type Part, contentOf, field, idOf, textOf, walk } from "./part";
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

export function elementName({ part, above }: Located): string {
  const parent = above.at(-1)!;
  if (parent.type === "file") return part.type === "object" ? "Form" : "File";
  if (parent.name === "decisionTable") {
    const own = columnName(part) ?? siblingsOf(part, parent).indexOf(part) + 1;
    return `${capital(part.name)} ${own} of ${elementName({ part: above.at(-2)!, above: above.slice(0, -2) })}`;
  }
  const own = field(part, "name") || field(part, "label") || field(part, "key");
  const type = capital(words(part.name || (field(part, "type") ?? "field")));
  if (own && /^(message|error|signal|escalation)$/.test(part.name)) return `${type} “${own}”`;
  return own || `${type} ${idOf(part) ?? ""}`.trim();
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
