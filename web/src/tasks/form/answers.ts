// An unticked box and a default are answers, although the person has changed nothing. The server would
// supply them by itself, but only one that is sent can meet a conflict with somebody else's answer.
import { type Json, type JsonObject, isObject, parse } from "../../api/json";
import { readDay } from "./dates";
import { type Field, type Schema, isChoice, isMultiple } from "./fields";
import { bigOf, digitsOf } from "./numbers";
import { type Numbers, type Path, isTyped, itemsOf, same, valueAt } from "./values";

const plainNumber = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const plainClock = /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?(Z|[+-](0\d|1[0-4]):[0-5]\d)?$/;

/** Whether a value does not exist, and could be added without replacing another. */
export const isVacant = (at: Json | undefined, [name, ...rest]: Path): boolean =>
  at === undefined || (name !== undefined && isObject(at) && isVacant(valueAt(at, [name]), rest));

/**
 * The value that the server would supply for a field, if the field shows just that value and it is not empty.
 * The field is as it was saved, so that its default has all its digits.
 */
export function answerOf(field: Field, data: JsonObject, numbers: Numbers): Json | undefined {
  const { type, defaultValue: given = null } = field.schema;
  const held = valueAt(data, field.path);
  if (type === "checkbox") return held === (given === true) ? held : undefined;
  if (given === null || given === "") return undefined;
  if (type === "number") return numberAnswer(field.schema, given, held);
  if (isChoice(field)) {
    const isEmpty = isMultiple(field) && itemsOf(held).length === 0;
    return !isEmpty && same(held, numbers.toForm(given)) ? given : undefined;
  }
  if (typeof given !== "string") return undefined;
  if (type === "datetime") {
    return (isTyped(held) ? held.value : held) === given && fitsDate(field.schema, given) ? given : undefined;
  }
  const text = type === "textfield" ? given.replace(/[\r\n\t]/g, " ") : given;
  return type !== "filepicker" && held === text ? text : undefined;
}

function numberAnswer({ serializeToString }: Schema, given: Json, held: Json | undefined): Json | undefined {
  const digits = digitsOf(given);
  if (digits === null || !bigOf(held)?.eq(bigOf(given)!)) return undefined;
  if ((typeof given === "string") === Boolean(serializeToString)) return given;
  // The server may write another notation in its own way.
  if (!plainNumber.test(digits)) return undefined;
  // It makes a number of a text without the zeros at its end.
  return serializeToString ? digits : parse(bigOf(given)!.toFixed());
}

/** Whether the field could have produced this text. */
function fitsDate({ subtype }: Schema, text: string): boolean {
  if (subtype === "time") return plainClock.test(text);
  if (subtype !== "datetime") return readDay(text) === text;
  const day = text.slice(0, 10);
  return readDay(day) === day && text[10] === "T" && plainClock.test(text.slice(11));
}
