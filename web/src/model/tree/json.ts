import { type Part, newPart } from "./part";

/** Reads JSON. It throws what JSON.parse throws. */
export function readJson(text: string): Part {
  JSON.parse(text);
  const tokens = /(\s*)("[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s{}[\],:]+)/y;
  const next = () => tokens.exec(text)!.slice(1) as [space: string, token: string];

  function member([lead, name]: [string, string]): Part {
    const colon = next().join("");
    const part = value(next());
    return { ...part, name: JSON.parse(name) as string, lead, head: name + colon + part.lead };
  }

  function value([lead, open]: [string, string]): Part {
    if (open !== "{" && open !== "[") {
      const quoted = open.startsWith('"');
      // The space tells the text "1" from the number 1.
      return newPart("value", {
        lead,
        open,
        value: quoted ? (JSON.parse(open) as string) : open,
        space: quoted ? '"' : "",
      });
    }
    const part = newPart(open === "{" ? "object" : "array", { lead, open, close: open === "{" ? "}" : "]" });
    let token = next();
    while (token[1] !== part.close) {
      if (token[1] === ",") part.parts.at(-1)!.end = token[0];
      else part.parts.push(open === "{" ? member(token) : value(token));
      token = next();
    }
    return { ...part, tail: token[0] };
  }

  const root = value(next());
  return newPart("file", { parts: [root], tail: text.slice(tokens.lastIndex) });
}

export const writeJson = ({ lead, head = "", open, parts, tail, close, end }: Part): string =>
  lead + head + open + parts.map(writeJson).join(",") + tail + close + end;
