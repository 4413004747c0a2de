// Durations as people type them ("90s", "1h 30m") and as the API has them ("PT1M30S").

const seconds: Record<string, number> = { d: 86400, h: 3600, m: 60, s: 1, ms: 0.001 };

/** Returns an ISO 8601 duration for people. */
export function durationText(iso: string): string {
  const parts = [...iso.matchAll(/([\d.]+)([DHMS])/g)].map(([, n = "", unit = ""]) => n + unit.toLowerCase());
  return parts.join(" ");
}

/** Returns what was typed in a field as an ISO 8601 duration, or undefined if it is empty. */
export function parseDuration(label: string, typed: string): string | undefined {
  const text = typed.trim();
  if (!text) return undefined;
  if (/^P/i.test(text)) return text.toUpperCase();
  const part = /(\d+(?:\.\d+)?)\s*(ms|[dhms])\s*/g;
  if (text.replace(part, "")) throw new Error(`${label} is "${text}". Write it like 30s, 5m or 1h 30m.`);
  const total = [...text.matchAll(part)].reduce((sum, [, n, unit = ""]) => sum + Number(n) * (seconds[unit] ?? 0), 0);
  return `PT${Number(total.toFixed(9))}S`;
}
