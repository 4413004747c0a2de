import { readJson, writeJson } from "./json";
import { type Part, contentOf, inTag, rootOf } from "./part";
import { readXml, writeXml } from "./xml";

/** Reads a BPMN, DMN or form file, or throws. */
export const readFile = (text: string): Part => (text.trimStart().startsWith("{") ? readJson(text) : readXml(text));

export const writeFile = (file: Part): string => (rootOf(file).type === "element" ? writeXml(file) : writeJson(file));

/** Gives a file the indentation and the line ends of another, into which its parts may be put. */
export function indentedLike(file: Part, model: Part): Part {
  const sample = contentOf(rootOf(model))[0]?.lead ?? "\n  ";
  const [, lineEnd = "", step = ""] = /(\r?\n)([ \t]*)$/.exec(sample) ?? [];
  function indent(part: Part, depth: number): Part {
    if (inTag(part)) return part;
    const space = (old: string) => (old.includes("\n") ? lineEnd + step.repeat(Math.max(depth, 0)) : old);
    return {
      ...part,
      lead: space(part.lead),
      open: part.type === "text" && lineEnd ? part.open.replace(/\r?\n/g, lineEnd) : part.open,
      tail: space(part.tail),
      parts: part.parts.map((child) => indent(child, depth + 1)),
    };
  }
  return indent(file, -1);
}
