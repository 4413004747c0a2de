// The rules that a value must meet. The server has the same, in internal/model/form/rules.go.
import Big from "big.js";
import type { Json } from "../../api/json";
import { dayOf, hasDate, readDay } from "./dates";
import type { Schema } from "./fields";
import { filesIn, isUnstored } from "./files";
import { bigOf } from "./numbers";
import { isTyped, textsOf } from "./values";

/** Gives a setting's value, which may be that of an expression. */
type Resolve = (setting: Json | undefined) => Json;

/** The first rule that a value breaks, in words for the person. */
export function brokenRule(field: Schema, held: Json | undefined, resolve: Resolve): string | undefined {
  if (isTyped(held) && held.error) return held.error;
  const waiting = field.type === "filepicker" ? filesIn(held).find(isUnstored) : undefined;
  if (waiting) return `${waiting.name} is not stored. Wait for its upload, or remove it.`;
  const value = isTyped(held) ? held.value : (held ?? null);
  const isEmpty = value === null || value === "" || (Array.isArray(value) && value.length === 0);
  if (isEmpty || (field.type === "checkbox" && value === false)) {
    return field.validate?.required ? "Field is required." : undefined;
  }
  if (field.type === "number") return brokenByNumber(field, bigOf(value)!, resolve);
  if (field.type === "textfield" || field.type === "textarea") return brokenByText(field, value as string, resolve);
  if (field.disallowPassedDates && hasDate(field) && isTyped(held) && readDay(textsOf(held)[0]!)! < dayOf(new Date())) {
    return "The date must not be in the past.";
  }
  return undefined;
}

function brokenByNumber({ decimalDigits, increment, validate }: Schema, n: Big, resolve: Resolve): string | undefined {
  const digits = bigOf(decimalDigits)?.toFixed();
  if (digits && /^\d{1,3}$/.test(digits) && !n.mod(new Big(`1e-${digits}`)).eq(0)) {
    return digits === "0" ? "Enter a whole number." : `Enter at most ${digits} digits after the decimal point.`;
  }
  const [step, min, max] = [increment, resolve(validate?.min), resolve(validate?.max)].map(bigOf);
  if (step?.gt(0) && !n.mod(step).eq(0)) return `Enter a multiple of ${step.toFixed()}.`;
  if (min?.gt(n)) return `Enter at least ${min.toFixed()}.`;
  if (max?.lt(n)) return `Enter at most ${max.toFixed()}.`;
  return undefined;
}

const emailAddress = /^[\w.!#$%&'*+/=?^`{|}~-]+@[a-zA-Z\d-]+(\.[a-zA-Z\d-]+)*$/;
const phoneNumber = /^(\+|00)[1-9]\d{5,19}$/;

/** A pattern that cannot be read is no rule. */
function matches(text: string, pattern: string): boolean {
  try {
    return new RegExp(pattern).test(text);
  } catch {
    return true;
  }
}

function brokenByText({ validate = {} }: Schema, text: string, resolve: Resolve): string | undefined {
  const { pattern, patternErrorMessage, validationType } = validate;
  if (pattern && !matches(text, pattern)) return patternErrorMessage || `Field must match pattern ${pattern}.`;
  const [min, max] = [validate.minLength, validate.maxLength].map((limit) => bigOf(resolve(limit)));
  if (min?.gt(text.trim().length)) return `Enter at least ${min.toFixed()} characters.`;
  if (max?.lt(text.trim().length)) return `Enter at most ${max.toFixed()} characters.`;
  if (validationType === "email" && !emailAddress.test(text)) return "Enter an email address.";
  if (validationType === "phone" && !phoneNumber.test(text)) {
    return "Enter an international phone number, such as +4930123456.";
  }
  return undefined;
}
