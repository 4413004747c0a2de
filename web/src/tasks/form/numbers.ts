import Big from "big.js";
import type { Json } from "../../api/json";
import type { Schema } from "./fields";
import { type Typed, isTyped, typed } from "./values";

/** The decimal separator of the person's language. */
const point = new Intl.NumberFormat().format(1.5).includes(",") ? "," : ".";

const digitsOnly = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i;

/** The digits of a stored number, or of the text of one. */
export function digitsOf(value: Json | undefined): string | null {
  if (isTyped(value)) return value.value;
  const text = JSON.isRawJSON(value) ? value.rawJSON : typeof value === "number" ? String(value) : value;
  return typeof text === "string" && digitsOnly.test(text) ? text : null;
}

export function bigOf(value: Json | undefined): Big | null {
  const digits = digitsOf(value);
  return digits === null ? null : new Big(digits.replace(/^\+/, ""));
}

export const showNumber = (field: Schema, digits: string | null): Typed =>
  typed([digits?.replace(".", point) ?? ""], { value: digits, isNumber: !field.serializeToString });

/** Reads what a person typed or pasted. It refuses what could mean two numbers, and never guesses. */
export function readNumber(field: Schema, text: string): Typed {
  const meaning = (of: Partial<Typed>) => typed([text], { isNumber: !field.serializeToString, ...of });
  if (!text.trim()) return meaning({});
  const [, sign, body = "", exponent = ""] = /^([+\-−]?)([\d.,'’\s]*)(e[+-]?\d{1,3})?$/i.exec(text.trim()) ?? [];

  // The last point or comma is the decimal separator, unless it occurs twice.
  const last = /[.,](?=[^.,]*$)/.exec(body);
  const at = last && body.indexOf(last[0]) === last.index ? last.index : body.length;
  const [whole, fraction] = [body.slice(0, at), body.slice(at + 1)];
  const isGrouped = /^[1-9]\d{0,2}([.,'’\s])(\d{2,3}\1)*\d{3}$/.test(whole);
  if (!(isGrouped || /^\d*$/.test(whole)) || !/^\d*$/.test(fraction) || !(whole + fraction)) {
    return meaning({ error: `Enter a number, such as 1250${point}50.` });
  }
  if (body[at] !== point && /^[1-9]\d{0,2}$/.test(whole) && fraction.length === 3) {
    return meaning({ error: `Write ${whole}${fraction} or ${whole}${point}${fraction}.` });
  }
  const integer = whole.replace(/\D/g, "").replace(/^0+/, "") || "0";
  return meaning({ value: (sign && sign !== "+" ? "-" : "") + integer + (fraction && `.${fraction}`) + exponent });
}

/** The next number up or down that the field allows. */
export function stepped(field: Schema, value: Json | undefined, direction: 1 | -1): Typed {
  const increment = bigOf(field.increment);
  const step = increment?.gt(0)
    ? increment
    : new Big(`1e-${Math.max(Math.trunc(Number(field.decimalDigits)) || 0, 0)}`);
  const from = bigOf(value) ?? new Big(0);
  const towardsZero = from.minus(from.mod(step));
  const next = towardsZero.cmp(from) === direction ? towardsZero : towardsZero.plus(step.times(direction));
  return showNumber(field, next.toFixed());
}
