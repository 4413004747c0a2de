import { here, navigate, useParams } from "../app/router";
import { Filter, type Options } from "../ui/fields";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** From since on and before until, as the API writes times. Either may be open. */
export interface Range {
  since?: string;
  until?: string;
}

/** The steps that end with the present one. They stay the same until the next step begins. */
function last(steps: number, step: number): Range {
  return { since: new Date((Math.floor(Date.now() / step) + 1 - steps) * step).toISOString() };
}

const recent: Record<string, [text: string, range: () => Range]> = {
  day: ["Last 24 hours", () => last(24, HOUR)],
  week: ["Last 7 days", () => last(7 * 24, HOUR)],
  month: ["Last 30 days", () => last(30, DAY)],
};

export const recentOptions: Options = Object.entries(recent).map(([name, [text]]) => [name, text]);

export const recentRange = (name: string): Range | undefined =>
  Object.hasOwn(recent, name) ? recent[name]![1]() : undefined;

/** When a day of the browser's calendar begins, or a later one. It gives nothing for what is no date. */
export function startOf(date: string | undefined, daysLater = 0): string | undefined {
  const start = new Date(`${date}T00:00`);
  start.setDate(start.getDate() + daysLater);
  return Number.isNaN(start.getTime()) ? undefined : start.toISOString();
}

/** The range that the address names. */
export function useRange(): Range {
  const { range = "week", from, to } = useParams();
  if (range === "dates") return { since: startOf(from), until: startOf(to, 1) };
  return recentRange(range) ?? {};
}

const DateFilter = ({ name, label }: { name: string; label: string }) => (
  <input
    type="date"
    aria-label={label}
    max="9998-12-31"
    defaultValue={useParams()[name]}
    onChange={({ currentTarget }) => navigate(here({ [name]: currentTarget.value }), "replaceState")}
  />
);

export const RangeFilter = () => (
  <>
    <Filter
      name="range"
      label="Time"
      initial="week"
      options={[...recentOptions, ["all", "All time"], ["dates", "Between dates"]]}
      resets={["from", "to"]}
    />
    {useParams().range === "dates" && (
      <>
        <DateFilter name="from" label="First day" /> to <DateFilter name="to" label="Last day" />
      </>
    )}
  </>
);
