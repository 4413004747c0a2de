// A model's file as a tree that remembers its source, so that it can be compared by meaning and
// written back with nothing changed but what was edited.

export interface Part {
  type: "file" | "element" | "attribute" | "namespace" | "text" | "comment" | "object" | "array" | "value";
  /** An XML name without its prefix, or a JSON member's name. An array's item has none. */
  name: string;
  /** The XML namespace of the name. */
  space: string;
  /** What a part without parts says, whichever way it is escaped. */
  value?: string;
  parts: Part[];
  /** The source is lead, head, open, the parts, tail and close. Lead and tail are white space. */
  lead: string;
  /** A JSON member's name and colon. */
  head?: string;
  open: string;
  tail: string;
  close: string;
  /** What ends an XML start tag, or the white space between a JSON value and its comma. */
  end: string;
  /** The XML prefixes that open uses, with the namespace that each must stand for. */
  prefixes?: [prefix: string, space: string][];
}

export function newPart(type: Part["type"], given: Partial<Part> = {}): Part {
  return { type, name: "", space: "", parts: [], lead: "", open: "", tail: "", close: "", end: "", ...given };
}

export const inTag = (part: Part): boolean => part.type === "attribute" || part.type === "namespace";

export const contentOf = (part: Part): Part[] => part.parts.filter((child) => !inTag(child));

export const rootOf = (file: Part): Part => file.parts.find((part) => part.type !== "comment")!;

/** The value of an XML attribute or a JSON member. */
export const field = (part: Part, name: string): string | undefined =>
  part.parts.find((child) => child.name === name && (child.type === "attribute" || child.type === "value"))?.value;

export const textOf = (part: Part): string | undefined => part.parts.find((child) => child.type === "text")?.value;

export const idOf = (part: Part): string | undefined => field(part, "id") || undefined;

/** Each part below one, with its ancestors from the outermost on. */
export function walk(part: Part, above: Part[] = []): [part: Part, above: Part[]][] {
  const found: [Part, Part[]][] = [];
  const visit = (parent: Part, path: Part[]) => {
    for (const child of parent.parts) {
      found.push([child, path]);
      if (child.parts.length > 0) visit(child, [...path, child]);
    }
  };
  visit(part, [...above, part]);
  return found;
}

/** Makes a function of a part work only once for each. Parts never change once they are read. */
export function remembering<T>(compute: (part: Part) => T): (part: Part) => T {
  const known = new WeakMap<Part, T>();
  return (part) => {
    if (!known.has(part)) known.set(part, compute(part));
    return known.get(part)!;
  };
}

/** A copy of a tree without the parts that drop picks. */
export const without = (part: Part, drop: (part: Part) => boolean): Part => ({
  ...part,
  parts: part.parts.filter((child) => !drop(child)).map((child) => without(child, drop)),
});

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;
