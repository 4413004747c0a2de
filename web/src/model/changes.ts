import { type Place, isElement, placeOf, shortName, valueOf } from "./tree/describe";
import { readFile } from "./tree/file";
import { type Located, indexOf, matchParts, partsOf, same } from "./tree/match";
import { type Part, idOf, inTag, textOf, walk } from "./tree/part";
import { drawnBy, isDiagram, isGeometry, isLabel, isOrdered, isReference, uses } from "./tree/schema";

export interface Change extends Place {
  /** An element is added or removed, a property is changed, and a shape is moved. */
  type: "added" | "removed" | "changed" | "moved";
  /** A property's values. One is missing where the property is not set. */
  before?: string;
  after?: string;
  /** The elements that use the one that changed, if that is a message, an error or a signal. */
  users: Place[];
}

const below = ({ part, above }: Located, child: Part): Located => ({ part: child, above: [...above, part] });

/** How two versions of a BPMN, DMN or form file differ, property by property. It throws if one cannot be read. */
export function changesBetween(beforeText: string, afterText: string): Change[] {
  const files = { before: readFile(beforeText), after: readFile(afterText) };
  const index = { before: indexOf(files.before), after: indexOf(files.after) };
  const users = walk(files.after).filter(([part]) => uses(part).length > 0);
  const changes: Change[] = [];
  type When = keyof typeof files;

  function report(type: Change["type"], when: When, located: Located, values: Partial<Change> = {}): void {
    const place = placeOf(located, index[when]);
    const using = users.filter(([part]) => uses(part).includes(place.element));
    const property = [place.property, values.property].filter(Boolean).join(" › ");
    changes.push({
      ...place,
      type,
      ...values,
      property,
      users: using.map(([part, above]) => placeOf({ part, above }, index.after)),
    });
  }

  /** Reports a part that only one version has here. */
  function lone(when: When, located: Located): void {
    const { part } = located;
    const other = index[when === "after" ? "before" : "after"];
    const elsewhere = index[when].has(idOf(part) ?? "") && other.get(idOf(part) ?? "");
    if (elsewhere) return when === "after" ? moved(elsewhere, located) : undefined;
    const subject = drawnBy(part) ?? (isReference(part) ? textOf(part) : undefined);
    // An element's shape, and its mention by its neighbours, come and go with it.
    if (subject && index[when].has(subject) && !other.has(subject)) return;
    if (isDiagram(part)) return report("changed", when, located, { [when]: "Drawn" });
    if (isGeometry(part) || isLabel(part) || drawnBy(part)) return report("moved", when, located);
    if (isElement(located)) {
      report(when === "after" ? "added" : "removed", when, located);
      const inner = walk(part, located.above).map(([child, above]) => ({ part: child, above }));
      const existing = inner.filter(
        (child) => when === "after" && isElement(child) && other.has(idOf(child.part) ?? ""),
      );
      for (const child of existing) moved(other.get(idOf(child.part)!)!, child);
      return;
    }
    const parts = partsOf(part).filter((child) => child.name !== "id" || child.value === undefined);
    if (parts.length === 0)
      report("changed", when, located, { [when]: part.value === undefined ? "Present" : valueOf(part, index[when]) });
    for (const child of parts) lone(when, below(located, child));
  }

  function moved(before: Located, after: Located): void {
    const [from, to] = [before, after].map(({ above }, i) =>
      placeOf({ part: above.at(-1)!, above: above.slice(0, -1) }, index[i ? "after" : "before"]),
    );
    if (from!.element !== to!.element)
      report("changed", "after", after, { property: "Container", before: from!.name, after: to!.name });
    compare(before, after);
  }

  function compare(before: Located, after: Located): void {
    const [a, b] = [before.part, after.part];
    if (same(a, b)) return;
    if (isGeometry(b)) return report("moved", "after", after);
    if (a.value !== undefined || a.type !== b.type) {
      const shown = { before: valueOf(a, index.before), after: valueOf(b, index.after) };
      const raw = {
        before: (a.value ?? a.type) + (a.space === '"' ? " (text)" : ""),
        after: (b.value ?? b.type) + (b.space === '"' ? " (text)" : ""),
      };
      return report("changed", "after", after, shown.before === shown.after ? raw : shown);
    }
    if (a.name !== b.name) report("changed", "after", after, { property: "Type", before: a.name, after: b.name });
    else if (a.space !== b.space && after.above.length === 1) {
      report("changed", "after", after, { property: "Format", before: a.space, after: b.space });
    }
    const pairs = matchParts(a, b);
    const origins = new Map([...pairs].map(([from, to]) => [to, from]));
    for (const part of partsOf(a)) if (!pairs.has(part)) lone("before", below(before, part));
    for (const part of partsOf(b)) {
      const origin = origins.get(part);
      if (origin) compare(below(before, origin), below(after, part));
      else lone("after", below(after, part));
    }
    if (!isOrdered(b)) return;
    const kept = partsOf(b).filter((part) => origins.has(part) && !inTag(part) && part.type !== "comment");
    for (const name of new Set(kept.map((part) => part.name))) {
      const now = kept.filter((part) => part.name === name).map((part) => origins.get(part)!);
      const then = a.parts.filter((part) => now.includes(part));
      if (now.every((part, i) => part === then[i])) continue;
      const title = (part: Part) =>
        isElement(below(before, part)) ? shortName(below(before, part)) : valueOf(part, index.before);
      const values = { property: "Order", before: then.map(title).join("; "), after: now.map(title).join("; ") };
      report(isGeometry(now[0]!) ? "moved" : "changed", "after", after, values);
    }
  }

  compare({ part: files.before, above: [] }, { part: files.after, above: [] });
  return changes;
}
