/** A number that a double cannot hold as it was written. JSON.stringify writes its digits. */
export interface ExactNumber {
  readonly rawJSON: string;
}

export type Json = null | boolean | number | string | ExactNumber | Json[] | JsonObject;
export interface JsonObject {
  [name: string]: Json;
}

declare global {
  interface JSON {
    rawJSON(text: string): ExactNumber;
    isRawJSON(value: unknown): value is ExactNumber;
  }
}

export const keepsDigits = "rawJSON" in JSON;

/** Parses JSON so that JSON.stringify gives every number back digit for digit. */
export function parse<T = Json>(text: string): T {
  return JSON.parse(text, (_, value: unknown, context?: { source: string }) =>
    typeof value === "number" && context && String(value) !== context.source ? JSON.rawJSON(context.source) : value,
  ) as T;
}

export const pretty = (value: unknown): string => JSON.stringify(value, null, 2);

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !JSON.isRawJSON(value);

/** Parses what a person typed where an object belongs. Blank text is the empty object. */
export function parseObject(text: string): JsonObject {
  const value = parse(text.trim() || "{}");
  if (!isObject(value)) throw new Error('Expected a JSON object, such as {"name": 1}.');
  return value;
}

/** The members of after that before lacks, or has with another value. */
export const changedMembers = (before: JsonObject, after: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(after).filter(([name, value]) => pretty(value) !== pretty(before[name])));
