import { type Part, contentOf, inTag, lineAt, newPart } from "./part";

type Scope = ReadonlyMap<string, string>;

const outermost: Scope = new Map([
  ["", ""],
  ["xml", "http://www.w3.org/XML/1998/namespace"],
]);

const entities: Partial<Record<string, string>> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };

const unescape = (text: string) =>
  text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(\w+));/g, (whole, hex?: string, decimal?: string, name?: string) => {
    if (name) return entities[name] ?? whole;
    const code = hex ? parseInt(hex, 16) : Number(decimal);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });

const withPlainLineEnds = (text: string) => text.replace(/\r\n?/g, "\n");

function split(name: string): [prefix: string, local: string] {
  const colon = name.indexOf(":");
  return [name.slice(0, Math.max(colon, 0)), name.slice(colon + 1)];
}

const declaredIn = (element: Part, scope: Scope): Scope => {
  const declared = element.parts.filter((part) => part.type === "namespace");
  return declared.length > 0
    ? new Map([...scope, ...declared.map(({ name, value }) => [name, value!] as const)])
    : scope;
};

/** Reads XML. It throws, naming the line, if the tags do not make one tree. */
export function readXml(text: string): Part {
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const failure = (what: string) => new Error(`line ${lineAt(text, at)}: ${what}`);

  function attribute([source, lead = "", written = "", quoted = ""]: RegExpExecArray): Part {
    const [prefix, name] = split(written);
    const given = { lead, open: source.slice(lead.length), value: unescape(withPlainLineEnds(quoted.slice(1, -1))) };
    if (written === "xmlns" || prefix === "xmlns") return newPart("namespace", { ...given, name: prefix && name });
    return newPart("attribute", { ...given, name, prefixes: prefix ? [[prefix, ""]] : undefined });
  }

  function resolve(part: Part, scope: Scope): void {
    if (!part.prefixes) return;
    const used = part.prefixes.map(([prefix]) => prefix);
    part.space = scope.get(used[0]!) ?? "";
    if (part.name === "type" && part.space.endsWith("/XMLSchema-instance")) {
      const [prefix, name] = split(part.value ?? "");
      used.push(prefix);
      part.value = name;
    }
    part.prefixes = used.filter((prefix) => scope.has(prefix)).map((prefix) => [prefix, scope.get(prefix)!]);
  }

  function element(written: string, outer: Scope): Part {
    const [prefix, name] = split(written);
    const part = newPart("element", { name, open: `<${written}`, close: `</${written}>`, prefixes: [[prefix, ""]] });
    const next = () => take(/(\s+)([^\s<>/="']+)\s*=\s*("[^"<]*"|'[^'<]*')/y);
    for (let found = next(); found; found = next()) part.parts.push(attribute(found));
    const scope = declaredIn(part, outer);
    for (const named of [part, ...part.parts]) resolve(named, scope);
    part.end = take(/\s*\/?>/y)?.[0] ?? "";
    if (!part.end) throw failure(`the tag <${written}> is not complete`);
    if (part.end.endsWith("/>")) return part;
    content(part, scope);
    const closing = take(/<\/([^\s<>]+)\s*>/y);
    if (closing?.[1] !== written) throw failure(`<${written}> is not closed`);
    part.close = closing[0];
    return part;
  }

  function content(parent: Part, scope: Scope): void {
    const start = at;
    const parts: Part[] = [];
    let lead = "";
    const next = () => take(/([^<]+)|<!\[CDATA\[(.*?)\]\]>|(<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>]*>)|<([^\s<>/!?]+)/sy);
    for (let found = next(); found; found = next()) {
      const [open, plain, data, comment, tag] = found;
      if (plain?.trim() === "") {
        lead += plain;
        continue;
      }
      if (tag) parts.push({ ...element(tag, scope), lead });
      else if (comment) parts.push(newPart("comment", { lead, open, value: withPlainLineEnds(comment) }));
      else {
        const value = plain ? unescape(withPlainLineEnds(plain)) : withPlainLineEnds(data ?? "");
        parts.push(newPart("text", { open: lead + open, value }));
      }
      lead = "";
    }
    const texts = parts.filter((part) => part.type === "text");
    if (texts.length > 0 && !parts.some((part) => part.type === "element")) {
      // However it is cut into sections, an element's text is one value.
      const value = texts.map((part) => part.value).join("");
      parent.parts.push(newPart("text", { open: text.slice(start, at), value }));
    } else {
      parent.parts = parent.parts.concat(parts);
      parent.tail = lead;
    }
  }

  const file = newPart("file");
  content(file, outermost);
  const roots = file.parts.filter((part) => part.type !== "comment");
  if (at < text.length || roots.length !== 1 || roots[0]?.type !== "element") {
    throw failure("the file must hold exactly one element, and nothing but comments beside it");
  }
  return file;
}

const declaration = (prefix: string, space: string) =>
  ` xmlns${prefix && ":"}${prefix}="${space.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;

/** Writes a file, and declares the prefixes that parts from another file need. */
export function writeXml(file: Part): string {
  const onRoot = new Map<string, string>();
  function write(part: Part, outer: Scope): string {
    if (part.type !== "element") return part.lead + part.open;
    const tag = part.parts.filter(inTag);
    let scope = declaredIn(part, outer);
    let declared = "";
    for (const [prefix, space] of [part, ...tag].flatMap((named) => named.prefixes ?? [])) {
      const bound = scope.get(prefix) ?? onRoot.get(prefix);
      if (bound === undefined) onRoot.set(prefix, space);
      else if (bound !== space) {
        declared += declaration(prefix, space);
        scope = new Map([...scope, [prefix, space]]);
      }
    }
    const join = (parts: Part[]) => parts.map((child) => write(child, scope)).join("");
    const content = join(contentOf(part));
    if (file.parts.includes(part)) {
      for (const [prefix, space] of onRoot) declared += declaration(prefix, space);
    }
    const start = part.lead + part.open + join(tag) + declared;
    if (!part.end.endsWith("/>")) return start + part.end + content + part.tail + part.close;
    return content ? `${start}>${content}${part.tail}${part.close}` : start + part.end;
  }
  return file.parts.map((part) => write(part, outermost)).join("") + file.tail;
}
