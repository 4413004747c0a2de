import type { Durations } from "../api/types";

const compact = new Intl.NumberFormat("en", { notation: "compact" });
const digits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

export const whole = (n: number): string => n.toLocaleString("en");
export const short = (n: number): string => compact.format(n);
export const share = (part: number, all: number): string => percent.format(part / all);

const units = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

/** A number of milliseconds, in the largest unit that suits it. */
export function took(ms: number): string {
  const [unit, size] = units.find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${digits.format(ms / size)} ${unit}`;
}

/** One of the figures of some durations, unless nothing was timed. */
export const figure = (of: Durations | undefined, name: keyof Durations): string =>
  of?.count ? took(Number(of[name])) : "–";
