// The values that a form holds while a person works. The form library copies them as JSON
// and computes with doubles, so they hold no exact numbers.
import { type Json, type JsonObject, isObject } from "../../api/json";

export type Path = string[];

/** Names that no key of a form has, since a key holds no dot. */
const TEXTS = ".texts";
export const ORIGIN = ".origin";

/** What is typed in a number or date field, and what it means. */
export type Typed = {
  [TEXTS]: string[];
  /** The digits or the ISO text to store. It is null if the field is empty or has an error. */
  value: string | null;
  error: string | null;
  isNumber: boolean;
  /** For a date, the value that it had before anything was typed. */
  was: Json;
};

export const typed = (texts: string[], meaning: Partial<Typed>): Typed => ({
  [TEXTS]: texts,
  value: null,
  error: null,
  isNumber: false,
  was: null,
  ...meaning,
});

export const isTyped = (value: unknown): value is Typed => isObject(value) && TEXTS in value;

export const textsOf = (value: Typed): string[] => value[TEXTS];

export const valueAt = (value: Json | undefined, path: Path): Json | undefined =>
  path.reduce((at, name) => (isObject(at) && Object.hasOwn(at, name) ? at[name] : undefined), value);

/** Whether two paths are the same, or one leads into the value of the other. */
export const overlap = (a: Path, b: Path): boolean => a.slice(0, b.length).every((name, i) => name === b[i]);

/** A copy of old that has value at path, or nothing there if value is undefined. */
export function withValue(old: Json | undefined, [name, ...rest]: Path, value: Json | undefined): JsonObject {
  const members = isObject(old) ? old : {};
  if (name === undefined || (value === undefined && valueAt(old, [name, ...rest]) === undefined)) return members;
  const copy = { ...members, [name]: (rest.length ? withValue(valueAt(old, [name]), rest, value) : value) ?? null };
  if (value === undefined && rest.length === 0) delete copy[name];
  return copy;
}

export function same(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (JSON.isRawJSON(a)) return JSON.isRawJSON(b) && a.rawJSON === b.rawJSON;
  if (!isObject(a) || !isObject(b) || Object.keys(a).length !== Object.keys(b).length) return false;
  return Object.entries(a).every(([name, member]) => same(member, valueAt(b, [name])));
}

export const includes = (items: Json[], value: Json | undefined): boolean => items.some((item) => same(item, value));

export const itemsOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

export function mapLeaves(value: Json, leaf: (value: Json) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, leaf));
  if (!isObject(value)) return leaf(value);
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, mapLeaves(member, leaf)]));
}

const isRounded = (digits: string) => digits.replace(/\D/g, "").replace(/^0+|0+$/g, "").length > 15;

/** Carries numbers through the form library. One that a double would round travels as its digits. */
export class Numbers {
  private readonly long = new Set<string>();

  toForm = (value: Json): Json =>
    mapLeaves(value, (leaf) => {
      if (!JSON.isRawJSON(leaf)) return leaf;
      if (!isRounded(leaf.rawJSON)) return Number(leaf.rawJSON);
      this.long.add(leaf.rawJSON);
      return leaf.rawJSON;
    });

  fromForm = (value: Json): Json =>
    mapLeaves(value, (leaf) => (typeof leaf === "string" && this.long.has(leaf) ? JSON.rawJSON(leaf) : leaf));

  /** What a condition sees. Every number is one that it can compare. */
  forCondition = converter(Number, (text) => (this.long.has(text) ? Number(text) : text));
  /** What another expression sees. It may hand a stored number on, as an option or a table's cell. */
  forExpression = converter(Number);
  /** What a template sees. It shows every digit. */
  forTemplate = converter((digits) => (isRounded(digits) ? digits : Number(digits)));
}

/** Returns what replaces each typed text with its meaning. It converts an object only once. */
function converter(number: (digits: string) => Json, text = (value: string): Json => value) {
  const done = new WeakMap<object, Json>();
  const convert = (value: Json): Json => {
    if (typeof value === "string") return text(value);
    if (isTyped(value)) return value.isNumber && value.value !== null ? number(value.value) : value.value;
    if (typeof value !== "object" || value === null) return value;
    if (!done.has(value)) {
      const members = () => Object.entries(value).filter(([name]) => name !== ORIGIN) as [string, Json][];
      done.set(
        value,
        Array.isArray(value) ? value.map(convert) : Object.fromEntries(members().map(([k, v]) => [k, convert(v)])),
      );
    }
    return done.get(value)!;
  };
  return convert;
}
