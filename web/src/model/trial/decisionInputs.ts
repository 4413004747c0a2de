import { parseXml } from "../../api/documents";
import { type Json, type JsonObject, isObject } from "../../api/json";

const children = (parent: Element, name: string) => [...parent.children].filter(({ localName }) => localName === name);
const variableOf = (element: Element) =>
  children(element, "variable")[0]?.getAttribute("name") ?? element.getAttribute("name") ?? element.id;

function sampleOf(type: string | null | undefined): Json {
  const name = type?.split(":").at(-1) ?? "";
  if (["number", "integer", "long", "double"].includes(name)) return 0;
  return name === "boolean" ? false : name === "string" ? "" : null;
}

/** The decisions of a DMN file, each as its id and its name. */
export const decisionsIn = (xml: string): [id: string, name: string][] =>
  children(parseXml(xml).documentElement, "decision").map((one) => [one.id, one.getAttribute("name") ?? one.id]);

/**
 * The inputs that a decision and those it requires seem to read, each with an empty value of its type:
 * the columns that test a plain name or path, and the input data that declares a variable.
 */
export function sampleInputs(xml: string, decision: string): JsonObject {
  const byId = new Map([...parseXml(xml).documentElement.children].map((element) => [element.id, element]));
  // A set's loop also visits what is added to it.
  const needed = new Set([byId.get(decision)]);
  for (const element of needed) {
    for (const link of element?.querySelectorAll("requiredDecision, requiredInput") ?? []) {
      needed.add(byId.get(link.getAttribute("href")?.split("#").at(-1) ?? ""));
    }
  }
  const elements = [...needed].filter((element) => !!element);
  const required = elements.slice(1).filter(({ localName }) => localName === "decision");
  const supplied = new Set(required.flatMap((one) => [one.id, variableOf(one)]));

  const inputs: JsonObject = {};
  const add = (path: string[], type: string | null | undefined) => {
    if (supplied.has(path[0]!) || path.includes("__proto__")) return;
    let holder = inputs;
    for (const name of path.slice(0, -1)) {
      const inner = holder[name];
      holder = holder[name] = isObject(inner) ? inner : {};
    }
    holder[path.at(-1)!] ??= sampleOf(type);
  };
  for (const element of elements) {
    for (const column of element.querySelectorAll("inputExpression")) {
      const text = children(column, "text")[0]?.textContent.trim() ?? "";
      if (/^[\p{L}_][\p{L}\d_]*(\.[\p{L}_][\p{L}\d_]*)*$/u.test(text))
        add(text.split("."), column.getAttribute("typeRef"));
    }
    const [variable] = element.localName === "inputData" ? children(element, "variable") : [];
    if (variable) add([variableOf(element)], variable.getAttribute("typeRef"));
  }
  return inputs;
}
