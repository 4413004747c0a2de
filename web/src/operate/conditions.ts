// The conditions of the instance list beyond its fixed filters. The address holds them as the API takes them.
import { type Json, isObject, parse } from "../api/json";

export type Condition = {
  field: string;
  equals?: Json;
  in?: Json[];
  contains?: Json;
  startsWith?: string;
  exists?: boolean;
  range?: Partial<Record<"gt" | "gte" | "lt" | "lte", Json>>;
};

export const whereOf = (conditions: Condition[]): string | undefined =>
  conditions.length > 0 ? JSON.stringify(conditions) : undefined;

/** Reads the address's conditions. It gives nothing if they are damaged, as when an address was cut short. */
export function conditionsOf(where = "[]"): Condition[] | undefined {
  try {
    const list = parse(where);
    const whole = Array.isArray(list) && list.every((one) => isObject(one) && typeof one.field === "string");
    return whole ? (list as Condition[]) : undefined;
  } catch {
    return undefined;
  }
}

export const between = (field: string, { since, until }: { since?: string; until?: string }): Condition[] =>
  since || until ? [{ field, range: { gte: since, lt: until } }] : [];

function literal(text: string): Json | undefined {
  try {
    const value = parse(text);
    return isObject(value) || Array.isArray(value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** The test that a list has an item, which may be stored as a number or as its text. */
export function listHas(field: string, text: string): Condition {
  const typed = literal(text);
  return { field, contains: typed === undefined ? text : typed };
}

/** The tests of a variable. What is typed as 42 or true may be stored as that or as text, unless it is in quotes. */
export function variableIs(name: string, test: string, text: string): Condition {
  const field = `variables.${name}`;
  const typed = literal(text);
  const value = typed === undefined ? text : typed;
  switch (test) {
    case "equals":
      return typeof value === "string" ? { field, equals: value } : { field, in: [value, text] };
    case "contains":
      return { field, contains: typeof value === "string" ? value : text };
    case "startsWith":
      return { field, startsWith: typeof value === "string" ? value : text };
    case "gte":
    case "lte":
      return { field, range: { [test]: value } };
    default:
      return { field, exists: test === "exists" };
  }
}
