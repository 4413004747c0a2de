// Carries variables into a form and back without losing a digit. The form library computes with
// doubles, so a number field works on text wherever it can, and is made a number again on the way out.
import { type Json, type JsonObject, isObject, parse } from "../api/json";

export interface Schema {
  type?: string;
  key?: string;
  path?: string;
  serializeToString?: boolean;
  components?: Schema[];
}

/** The path of a variable. It passes through lists as if they were not there. */
type Path = string;

const within = (parent: Path, name?: string): Path => [parent, name].filter(Boolean).join(".");

function mapLeaves(value: Json, at: Path, leaf: (value: Json, at: Path) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, at, leaf));
  if (!isObject(value)) return leaf(value, at);
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, mapLeaves(member, within(at, name), leaf)]),
  );
}

/** Lays a result over the stored value: members that the form lacks stay, and so do the digits of what it left alone. */
function merge(stored: Json | undefined, result: Json): Json {
  if (JSON.isRawJSON(stored) && (result === Number(stored.rawJSON) || result === stored.rawJSON)) return stored;
  if (Array.isArray(stored) && Array.isArray(result) && stored.length === result.length)
    return result.map((item, i) => merge(stored[i], item));
  if (!isObject(stored) || !isObject(result)) return result;
  return {
    ...stored,
    ...Object.fromEntries(Object.entries(result).map(([name, member]) => [name, merge(stored[name], member)])),
  };
}

const isRounded = (value: Json) =>
  JSON.isRawJSON(value) && value.rawJSON.replace(/\D/g, "").replace(/^0+/, "").length > 15;

export function bind(original: Schema, variables: JsonObject) {
  const long = new Set<Path>();
  mapLeaves(variables, "", (value, at) => (isRounded(value) && long.add(at), value));
  // An expression that computes with a field needs it as a number, unless that would round it.
  const expressions = JSON.stringify(original).match(/"=(?:[^"\\]|\\.)*"|\{\{.*?\}\}/g) ?? [];
  const computed = new Set(expressions.join(" ").split(/[^\p{L}\p{N}_]+/u));

  const asText = new Set<Path>();
  const prepare = (field: Schema, parent: Path): Schema => {
    const at = within(parent, field.key ?? field.path);
    if (field.components) return { ...field, components: field.components.map((child) => prepare(child, at)) };
    if (field.type !== "number" || field.serializeToString) return field;
    if (computed.has(at.split(".").at(-1) ?? "") && !long.has(at)) return field;
    asText.add(at);
    return { ...field, serializeToString: true };
  };
  const schema = prepare(original, "");

  const toForm = (value: Json, at: Path) =>
    !JSON.isRawJSON(value) ? value : asText.has(at) || isRounded(value) ? value.rawJSON : Number(value.rawJSON);
  const fromForm = (value: Json, at: Path) =>
    typeof value === "string" && asText.has(at) ? parse(value || "null") : value;
  return {
    schema,
    data: mapLeaves(variables, "", toForm) as JsonObject,
    /** The variables to complete the task with, given what the form submitted. */
    resultOf: (submitted: JsonObject): JsonObject =>
      Object.fromEntries(
        Object.entries(submitted).map(([name, value]) => [
          name,
          merge(variables[name], mapLeaves(value, name, fromForm)),
        ]),
      ),
  };
}
