// Finds which parts of two versions of a file are the same thing.
import { type Part, idOf, inTag, remembering, rootOf, walk } from "./part";
import { drawnBy, isCell, isOrdered, isReference, keyOf } from "./schema";

/** A part's name, which is the same in every version of DMN. */
const nameOf = (part: Part) =>
  part.type === "object" || part.type === "array" || part.type === "value"
    ? part.name
    : `${part.type} ${part.space.includes("/spec/DMN/") ? "DMN" : part.space} ${part.name}`;

/** A text that is equal for parts that differ only in how they are written. */
const meaningOf: (part: Part) => string = remembering((part) => {
  const parts = partsOf(part);
  const inOrder = isOrdered(part) ? parts.filter((child) => !inTag(child)) : [];
  const inAnyOrder = isOrdered(part) ? parts.filter(inTag) : parts;
  const inner = [...inAnyOrder.map(meaningOf).sort(), ...inOrder.map(meaningOf)];
  return `${JSON.stringify([part.type, part.space, part.name, part.value])}(${inner.join("")})`;
});

export const same = (a?: Part, b?: Part): boolean => (a && b ? meaningOf(a) === meaningOf(b) : a === b);

export interface Located {
  part: Part;
  above: Part[];
}

/** The parts of a file by id. An id that several parts have is left out. */
export const indexOf = remembering((file): Map<string, Located> => {
  const index = new Map<string, Located>();
  const repeated: string[] = [];
  for (const [part, above] of walk(file)) {
    const id = idOf(part);
    if (id === undefined) continue;
    if (index.has(id)) repeated.push(id);
    index.set(id, { part, above });
  }
  for (const id of repeated) index.delete(id);
  return index;
});

const isRenamedProcess = (a: Part, b: Part) =>
  a.name === "process" && a.parts.some((part) => idOf(part) && b.parts.some((other) => idOf(other) === idOf(part)));

/**
 * Pairs the parts of one list with those of another: by id, then those that are equal, then by key,
 * and the rest by their order. Cells go by position. In lists that were both added, differing keys are never paired.
 */
export function match(from: Part[], to: Part[], bothAdded = false): Map<Part, Part> {
  const pairs = new Map<Part, Part>();
  const taken = new Set<Part>();
  function pairBy(keyFor: (part: Part) => string | undefined, fits: (a: Part, b: Part) => boolean = () => true) {
    if (pairs.size === from.length || taken.size === to.length) return;
    const waiting = new Map<string | undefined, Part[]>();
    for (const part of to.filter((candidate) => !taken.has(candidate))) {
      const key = keyFor(part);
      if (key === undefined) continue;
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)!.push(part);
    }
    for (const part of from.filter((candidate) => !pairs.has(candidate))) {
      const found = waiting.get(keyFor(part))?.find((candidate) => !taken.has(candidate) && fits(part, candidate));
      if (!found) continue;
      pairs.set(part, found);
      taken.add(found);
    }
  }
  // An editor gives an id to a part that has none. Two ids mean two things, unless there is room for only one.
  const single = (part: Part) => /^(definitions|BPMNDiagram|BPMNPlane|DMNDiagram)$|EventDefinition$/.test(part.name);
  const fits = (a: Part, b: Part) =>
    !idOf(a) || !idOf(b) || single(a) || !!drawnBy(a) || (a.type === "object" && !!a.name) || isRenamedProcess(a, b);
  const unique = (part: Part) => part.type === "comment" || isReference(part) || !!drawnBy(part);
  pairBy(idOf);
  pairBy((part) => (isCell(part) && from.length === to.length ? undefined : meaningOf(part)));
  pairBy((part) => (keyOf(part) ? `${nameOf(part)} ${keyOf(part)}` : undefined), fits);
  pairBy(
    (part) => (unique(part) || (bothAdded && (keyOf(part) || idOf(part)) && !single(part)) ? undefined : nameOf(part)),
    fits,
  );
  return pairs;
}

/** The parts of two matched parts that can differ. A file's one root always matches the other's. */
export function matchParts(from?: Part, to?: Part): Map<Part, Part> {
  const pairs = match(partsOf(from), partsOf(to));
  if (from?.type === "file" && to) pairs.set(rootOf(from), rootOf(to));
  return pairs;
}

export const partsOf = (part?: Part): Part[] => part?.parts.filter((child) => child.type !== "namespace") ?? [];
