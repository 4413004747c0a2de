import type { Json } from "../../api/json";
import type { Schema } from "./fields";
import { isTyped, textsOf, typed } from "./values";

const two = (n: number) => String(n).padStart(2, "0");

export const dayOf = (at: Date): string =>
  `${String(at.getFullYear()).padStart(4, "0")}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;

const clockOf = (hours: number, minutes: number, seconds: number) =>
  `${two(hours)}:${two(minutes)}${seconds ? `:${two(seconds)}` : ""}`;

const localClock = (at: Date) => clockOf(at.getHours(), at.getMinutes(), at.getSeconds());

export const hasDate = (field: Schema): boolean => field.subtype !== "time";
export const hasTime = (field: Schema): boolean => field.subtype === "time" || field.subtype === "datetime";

/** Writes a time of day with or without AM and PM, as the field is set. */
export function showClock(field: Schema, clock: string): string {
  const hours = Number(clock.slice(0, 2));
  return field.use24h ? clock : `${two(hours % 12 || 12)}${clock.slice(2)} ${hours < 12 ? "AM" : "PM"}`;
}

/** The date and the time that a field shows. An instant shows in the person's time zone. */
export function dateTexts(field: Schema, value: Json | undefined): [date: string, time: string] {
  if (isTyped(value)) return textsOf(value) as [string, string];
  if (typeof value !== "string") return ["", ""];
  const day = /^\d{4}-\d\d-\d\d/.exec(value)?.[0];
  if (!hasTime(field) || value === day) return hasDate(field) ? [day ?? value, ""] : ["", value];
  const withoutZoneName = value.replace(/[[@].*/, "");
  const at = new Date(day ? withoutZoneName : `${dayOf(new Date())}T${withoutZoneName}`);
  if (isNaN(at.getTime())) return hasDate(field) ? [value, ""] : ["", value];
  return [day ? dayOf(at) : "", showClock(field, localClock(at))];
}

const monthFirst = new Intl.DateTimeFormat()
  .formatToParts(new Date(2027, 2, 4))
  .filter(({ type }) => type === "month" || type === "day")
  .every(({ type }, i) => i > 0 || type === "month");

/** Reads a date with its year first, or with its year last in the order of the person's language. */
export function readDay(text: string): string | undefined {
  const [, a = "", b = "", c = ""] = /^(\d+)[-/.] ?(\d\d?)[-/.] ?(\d+)\.?$/.exec(text.trim()) ?? [];
  // Nobody writes the month first with points.
  const [year, month, day] = a.length === 4 ? [a, b, c] : monthFirst && !text.includes(".") ? [c, a, b] : [c, b, a];
  const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return year.length === 4 && dayOf(new Date(`${iso}T12:00`)) === iso ? iso : undefined;
}

function readClock(text: string): string | undefined {
  const [, h, minutes, seconds = "0", half] =
    /^(\d\d?)(?:[:.]([0-5]\d)(?::([0-5]\d))?)? ?([ap]m)?$/i.exec(text.trim()) ?? [];
  const hours = Number(h);
  if (half ? !(hours >= 1 && hours <= 12) : !(minutes && hours <= 23)) return undefined;
  return clockOf(half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours, Number(minutes ?? 0), Number(seconds));
}

function serialize(field: Schema, at: Date): string {
  const utc = field.timeSerializingFormat === "utc_normalized";
  const east = -Math.round(at.getTimezoneOffset());
  const offset = `${east < 0 ? "-" : "+"}${two(Math.floor(Math.abs(east) / 60))}:${two(Math.abs(east) % 60)}`;
  const time = utc
    ? `${clockOf(at.getUTCHours(), at.getUTCMinutes(), at.getUTCSeconds())}Z`
    : localClock(at) + (field.timeSerializingFormat === "utc_offset" ? offset : "");
  return hasDate(field) ? `${utc ? at.toISOString().slice(0, 10) : dayOf(at)}T${time}` : time;
}

function meaningOf(field: Schema, date: string, time: string): { value?: string; error?: string } {
  if (!date.trim() && !time.trim()) return {};
  if (field.subtype === "datetime" && !(date.trim() && time.trim())) return { error: "Enter both a date and a time." };
  const day = hasDate(field) ? readDay(date) : dayOf(new Date());
  if (!day) return { error: "Enter a date that exists, as year-month-day." };
  if (!hasTime(field)) return { value: day };
  const clock = readClock(time);
  if (!clock) return { error: `Enter a time, such as ${showClock(field, "14:30")}.` };
  const at = new Date(`${day}T${clock}`);
  if (localClock(at) !== clock) return { error: "The clocks skip this time on that day." };
  return { value: serialize(field, at) };
}

/** The value of a field whose boxes now hold these texts. The texts that it started with give the stored value back. */
export function readDate(field: Schema, before: Json | undefined, date: string, time: string): Json {
  const was = isTyped(before) ? before.was : (before ?? null);
  const [wasDate, wasTime] = dateTexts(field, was);
  return date === wasDate && time === wasTime ? was : typed([date, time], { was, ...meaningOf(field, date, time) });
}
