import type { ComponentChildren } from "preact";

export type Tone = "plain" | "info" | "good" | "warn" | "bad";

export const Badge = ({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) => (
  <span class={`badge ${tone}`}>{children}</span>
);

export const count = (n: number, noun: string, plural = `${noun}s`): string =>
  `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;

export const None = () => <span class="muted">–</span>;

const relative = new Intl.RelativeTimeFormat("en", { style: "short" });
const units = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function ago(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  if (Math.abs(seconds) > 14 * 86400) return date.toLocaleDateString(undefined, { dateStyle: "medium" });
  const unit = units.find(([, size]) => Math.abs(seconds) >= size);
  return unit ? relative.format(Math.trunc(seconds / unit[1]), unit[0]) : "just now";
}

/** A moment, relative to now or as its date and time. Its tooltip has it in full. */
export function Time({ at, clock }: { at?: string | null; clock?: boolean }) {
  if (!at) return <None />;
  const date = new Date(at);
  return (
    <time dateTime={at} title={date.toLocaleString(undefined, { dateStyle: "full", timeStyle: "long" })}>
      {clock
        ? date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" })
        : ago(date)}
    </time>
  );
}

/** Named facts in a row. One without a value is left out. */
export const Facts = ({ facts }: { facts: Record<string, ComponentChildren> }) => (
  <dl class="facts">
    {Object.entries(facts)
      .filter(([, value]) => value || value === 0)
      .map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);

const LINE = 140;

/** A message that may be a whole stack trace: its start, which unfolds to all of it. */
export function Message({ text }: { text: string }) {
  const first = text.trim().split("\n", 1)[0] ?? "";
  if (first === text.trim() && first.length <= LINE) return <span class="message">{text}</span>;
  return (
    <details class="message">
      <summary>{first.length > LINE ? `${first.slice(0, LINE)}…` : first}</summary>
      <pre class="code" tabIndex={0}>
        {text}
      </pre>
    </details>
  );
}
