// Compares what a form holds with what it started with.
import { type Json, type JsonObject, isObject, parse } from "../../api/json";
import type { Change } from "../../api/types";
import { type Field, isChoice, isMultiple } from "./fields";
import { bigOf } from "./numbers";
import { brokenRule } from "./rules";
import { type Path, includes, isTyped, itemsOf, same, valueAt, withValue } from "./values";
import { type Scope, type View, originOf, rootScope, rowScope, rowsIn, storedRows } from "./View";

/** A visible field, in one row of each list around it. */
export interface Place {
  id: string;
  indexes: number[];
  /** What the server calls it, such as rows[2].qty. */
  name: string;
  error?: string;
}

/** All variables, or one row. */
interface Part {
  prefix: string;
  stored: Json | undefined;
  plain: JsonObject;
  /** A row that the person added has no scope before. */
  before?: Scope;
  after: Scope;
}

/** Returns what the person changed, each with the value that it replaces, and the visible fields with their errors. */
export function review(view: View, data: JsonObject): { changes: Change[]; places: Place[] } {
  const places: Place[] = [];

  const edits = (fields: Field[], part: Part): [Path, Json][] =>
    fields.flatMap((field): [Path, Json][] => {
      const { schema, path } = field;
      const { before, after } = part;
      if (schema.type === "expression" || view.isHidden(field, after)) return [];
      const place: Place = { id: schema.id!, indexes: after.i.map((i) => i - 1), name: part.prefix + path.join(".") };
      places.push(place);
      const value = field.row ? editedRows(field, part, place.name) : editedValue(view, field, part);
      const isChanged = value !== undefined && !same(value, valueAt(part.stored, path));
      if (!field.row) {
        const isLocked = view.isLocked(field, after);
        if (isChanged && isLocked && (!before || view.isLocked(field, before))) {
          place.error = "This field is read-only now, so your change to it cannot be stored.";
        } else if (isChanged || !isLocked) {
          place.error = brokenRule(schema, valueAt(after.this, path), (setting) => view.resolve(setting, after));
        }
      }
      return isChanged ? [[path, value]] : [];
    });

  /** Each row is the stored one that it came from, with the person's changes to it. */
  function editedRows(list: Field, part: Part, name: string): Json | undefined {
    const stored = storedRows(list, valueAt(part.stored, list.path));
    const rows = rowsIn(part.after.this, list).map((row, i) => {
      const origin = originOf(row);
      const old = origin < 0 ? {} : stored[origin]!;
      return edits(list.row!, {
        prefix: `${name}[${i + 1}].`,
        stored: old,
        plain: view.plainRow(list, part.plain, row),
        before: origin < 0 ? undefined : part.before && rowScope(part.before, list, origin),
        after: rowScope(part.after, list, i),
      }).reduce<Json>((edited, [path, value]) => withValue(edited, path, value), old);
    });
    return same(rows, stored) ? undefined : rows;
  }

  const { fields, variables, plain, initial } = view;
  const all = { prefix: "", stored: variables, plain, before: rootScope(initial), after: rootScope(view.settle(data)) };
  return { changes: changesOf(variables, edits(fields, all)), places };
}

/** The value to store for a field, or undefined if the person left it as it was shown. */
function editedValue(view: View, field: Field, { stored, plain, before, after }: Part): Json | undefined {
  const [shown, value = null] = [valueAt(plain, field.path), valueAt(after.this, field.path)];
  if (isChoice(field)) {
    const offered = view.offered(field, shown, before ?? after);
    if (same(value, offered) || (view.isLocked(field, after) && same(value, view.offered(field, shown, after)))) {
      return undefined;
    }
    if (!isMultiple(field)) return view.numbers.fromForm(value);
    // Items that the field does not offer were never shown, so they stay.
    const old = itemsOf(valueAt(stored, field.path));
    const known = old.map(view.numbers.toForm);
    const kept = old.filter((_, i) => includes(itemsOf(value), known[i]) || !includes(itemsOf(offered), known[i]));
    const added = itemsOf(value).filter((item) => !includes(known, item));
    return [...kept, ...added.map(view.numbers.fromForm)];
  }
  if (!isTyped(value)) return same(value, shown) ? undefined : value;
  if (field.schema.type !== "number") return value.value === shown ? undefined : value.value;
  const [was, is] = [bigOf(shown), bigOf(value)];
  if (!value.isNumber) return isTyped(shown) && value.value === shown.value ? undefined : value.value;
  return (was && is ? was.eq(is) : was === is) ? undefined : parse(value.value ?? "null");
}

export function changesOf(variables: JsonObject, edits: [Path, Json][]): Change[] {
  const edited = edits.reduce((all, [path, value]) => withValue(all, path, value), variables);
  const changes = new Map<string, Change>();
  for (const [full] of edits) {
    // A field whose key leads through a value that is no object replaces that whole value.
    const blocked = full.findIndex((_, i) => !isObject(valueAt(variables, full.slice(0, i + 1)) ?? {}));
    const path = blocked < 0 ? full : full.slice(0, blocked + 1);
    changes.set(path.join("."), { path, from: valueAt(variables, path) ?? null, to: valueAt(edited, path) ?? null });
  }
  return [...changes.values()];
}
