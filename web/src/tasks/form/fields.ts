// Reads a form's fields as the server does, in internal/model/form.
import type { Json } from "../../api/json";
import type { Path } from "./values";

/** A component as the form's editor saves it. */
export interface Schema {
  id?: string;
  type?: string;
  key?: string;
  path?: string;
  label?: string;
  description?: string;
  components?: Schema[];
  conditional?: { hide?: Json };
  disabled?: boolean;
  readonly?: Json;
  defaultValue?: Json;
  appearance?: { prefixAdorner?: string; suffixAdorner?: string };
  validate?: {
    required?: boolean;
    min?: Json;
    max?: Json;
    minLength?: Json;
    maxLength?: Json;
    pattern?: string;
    patternErrorMessage?: string;
    validationType?: string;
  };
  values?: Json;
  valuesKey?: string;
  valuesExpression?: Json;
  expression?: Json;
  serializeToString?: boolean;
  decimalDigits?: Json;
  increment?: Json;
  subtype?: string;
  dateLabel?: string;
  timeLabel?: string;
  use24h?: boolean;
  timeInterval?: number;
  timeSerializingFormat?: string;
  disallowPassedDates?: boolean;
  multiple?: Json;
  accept?: string;
  dataSource?: string;
  maxHeight?: number;
  isRepeating?: boolean;
  defaultRepetitions?: number;
}

/** A component that holds a value, or a dynamic list. The paths and conditions of groups are those of their fields. */
export interface Field {
  schema: Schema;
  /** Leads from the variables, or from the row of the nearest list, to the value. */
  path: Path;
  hide: string[];
  /** The fields of a list's rows. */
  row?: Field[];
}

export const isExpression = (value: unknown): value is string => typeof value === "string" && value.startsWith("=");

export const isMultiple = ({ schema }: Field): boolean => schema.type === "checklist" || schema.type === "taglist";

export const isChoice = (field: Field): boolean =>
  isMultiple(field) || field.schema.type === "radio" || field.schema.type === "select";

const keyed = "textfield textarea number datetime checkbox radio select checklist taglist filepicker expression".split(
  " ",
);

export function fieldsOf(parent: Schema, above: Path = [], conditions: string[] = []): Field[] {
  return (parent.components ?? []).flatMap((schema): Field[] => {
    const isList = schema.type === "dynamiclist";
    const isContainer = isList || schema.type === "group";
    const name = isContainer ? schema.path : keyed.includes(schema.type ?? "") && schema.key;
    const path = name ? [...above, ...name.split(".")] : above;
    const hide = [...conditions, schema.conditional?.hide].filter(isExpression);
    if (isContainer && (!isList || schema.isRepeating === false)) return fieldsOf(schema, path, hide);
    return name ? [{ schema, path, hide, row: isList ? fieldsOf(schema) : undefined }] : [];
  });
}

/** Gives each component an id, which is what its errors are kept under. */
export const withIds = (schema: Schema, place = "unnamed"): Schema => ({
  ...schema,
  id: schema.id || place,
  ...(schema.components && { components: schema.components.map((child, i) => withIds(child, `${place}-${i}`)) }),
});
