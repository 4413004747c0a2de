// Variables as a form shows them. The server builds the same view, in internal/model/form/view.go.
import { buildExpressionContext } from "@bpmn-io/form-js-viewer";
import { type Json, type JsonObject, isObject } from "../../api/json";
import { type Field, isChoice, isExpression, isMultiple } from "./fields";
import { digitsOf, showNumber } from "./numbers";
import { type Numbers, ORIGIN, includes, itemsOf, same, valueAt, withValue } from "./values";

const MAX_ROUNDS = 50;
const MAX_FIRST_ROWS = 100;

/** What an expression sees, in the form library's shape. */
export interface Scope {
  data: JsonObject;
  this: JsonObject;
  parent: JsonObject | null;
  i: number[];
}

export interface Expressions {
  evaluate(expression: string, context: JsonObject): Json;
  evaluateUnaryTest(expression: string, context: JsonObject): boolean;
}

const contextOf = (scope: Scope) => buildExpressionContext(scope) as JsonObject;

export const rootScope = (data: JsonObject): Scope => ({ data, this: data, parent: null, i: [] });

export const rowsIn = (data: Json | undefined, list: Field): JsonObject[] =>
  itemsOf(valueAt(data, list.path)) as JsonObject[];

export const rowScope = (scope: Scope, list: Field, index: number): Scope => ({
  data: scope.data,
  this: rowsIn(scope.this, list)[index] ?? {},
  parent: contextOf({ ...scope, data: scope.this }),
  i: [...scope.i, index + 1],
});

/** The place of a row in the stored list. A row that the person added has none. */
export const originOf = (row: JsonObject): number => (row[ORIGIN] as number | undefined) ?? -1;

/** The rows that a list shows for a stored value. */
export function storedRows(list: Field, value: Json | undefined): Json[] {
  const length = Math.min(list.schema.defaultRepetitions ?? 1, MAX_FIRST_ROWS);
  return Array.isArray(value) ? value : Array.from({ length }, () => ({}));
}

function optionValues(item: Json): Json[] {
  const value = isObject(item) ? item.value : item;
  const isLabelled = isObject(item) && typeof item.label === "string" && item.label !== "";
  if (isObject(value)) return isLabelled && Object.keys(value).length > 0 ? [value] : [];
  return value === undefined || value === "" || typeof value === "object" ? [] : [value];
}

export class View {
  /** The stored variables, with a value of its own type for each field. */
  readonly plain: JsonObject;
  /** What the form starts with. */
  readonly initial: JsonObject;

  constructor(
    readonly fields: Field[],
    readonly variables: JsonObject,
    readonly numbers: Numbers,
    private readonly expressions: Expressions,
  ) {
    this.plain = this.plainOf(fields, variables);
    this.initial = this.settle(this.plain);
  }

  resolve = (setting: Json | undefined, scope: Scope): Json =>
    isExpression(setting) ? this.expressions.evaluate(setting, contextOf(scope)) : (setting ?? null);

  private holds = (setting: Json | undefined, scope: Scope): boolean =>
    isExpression(setting) ? this.expressions.evaluateUnaryTest(setting, contextOf(scope)) : Boolean(setting);

  isHidden = (field: Field, scope: Scope): boolean => field.hide.some((condition) => this.holds(condition, scope));

  isLocked = ({ schema }: Field, scope: Scope): boolean =>
    Boolean(schema.disabled) || this.holds(schema.readonly, scope);

  /** As much of a choice as the field offers. */
  offered(field: Field, value: Json | undefined, scope: Scope): Json {
    const { values, valuesKey, valuesExpression } = field.schema;
    const source =
      valuesKey === undefined ? (values ?? this.resolve(valuesExpression, scope)) : valueAt(this.plain, [valuesKey]);
    const options = itemsOf(source).flatMap(optionValues);
    if (isMultiple(field)) return itemsOf(value).filter((item) => includes(options, item));
    return includes(options, value) ? value! : null;
  }

  plainOf(fields: Field[], stored: Json | undefined): JsonObject {
    let view = isObject(stored) ? (this.numbers.toForm(stored) as JsonObject) : {};
    for (const field of fields) view = withValue(view, field.path, this.shown(field, valueAt(stored, field.path)));
    return view;
  }

  private shown(field: Field, stored: Json | undefined): Json {
    const { row, schema } = field;
    if (row) return storedRows(field, stored).map((item, i) => ({ ...this.plainOf(row, item), [ORIGIN]: i }));
    const value = stored === undefined ? (schema.defaultValue ?? null) : stored;
    const text = JSON.isRawJSON(value) ? value.rawJSON : typeof value === "object" ? "" : String(value);
    if (schema.type === "textfield") return text.replace(/[\r\n\t]/g, " ");
    if (schema.type === "textarea") return text;
    if (schema.type === "checkbox") return value === true;
    if (schema.type === "number") return showNumber(schema, digitsOf(value));
    if (schema.type === "datetime") return typeof value === "string" ? value : null;
    return this.numbers.toForm(isMultiple(field) ? itemsOf(value) : value);
  }

  /** The plain row that a row of the form started as. */
  plainRow = (list: Field, plain: JsonObject, row: JsonObject): JsonObject =>
    rowsIn(plain, list)[originOf(row)] ?? this.plainOf(list.row!, {});

  /**
   * Returns what the form holds as the server will see it. A hidden field has its stored value again,
   * a computed one has its result, and a choice that is not offered is empty.
   */
  settle(data: JsonObject): JsonObject {
    let view = data;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const next = this.derive(this.fields, data, this.plain, rootScope(view));
      if (same(next, view)) break;
      view = next;
    }
    return view;
  }

  private derive(fields: Field[], data: JsonObject, plain: JsonObject, scope: Scope): JsonObject {
    let view = data;
    for (const field of fields) {
      const [held, stored] = [valueAt(data, field.path), valueAt(plain, field.path)];
      let value: Json | undefined;
      if (this.isHidden(field, scope)) {
        value = stored;
      } else if (field.row) {
        value = rowsIn(data, field).map((row, i) =>
          this.derive(field.row!, row, this.plainRow(field, plain, row), rowScope(scope, field, i)),
        );
      } else if (field.schema.type === "expression") {
        // It reads its own key as it was stored, so that "=count + 1" counts once.
        const own = withValue(scope.this, field.path, stored);
        const result = this.resolve(field.schema.expression, scope.parent ? { ...scope, this: own } : rootScope(own));
        value = JSON.parse(JSON.stringify(result) ?? "null") as Json;
      } else if (isChoice(field)) {
        value = this.offered(field, held, scope);
      }
      if (value !== undefined) view = withValue(view, field.path, value);
    }
    return view;
  }
}
