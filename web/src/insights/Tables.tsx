// The tables of a process's insights.
import type { Durations, ElementStatistics, EndEventStatistics, Statistics, VersionStatistics } from "../api/types";
import { here } from "../app/router";
import { between } from "../operate/conditions";
import type { Model } from "../operate/model";
import { ElementName } from "../operate/names";
import { type Column, Table } from "../ui/Table";
import { Empty } from "../ui/states";
import { Badge, None } from "../ui/text";
import { figure, share, whole } from "./format";
import { type Scope, listOf } from "./lists";

/** The statistics of one version or of all, with the diagram that they are shown on. */
export interface Shown {
  scope: Scope;
  statistics: Statistics;
  model: Model;
}

const Name = ({ of: { model, statistics }, element }: { of: Shown; element: string }) =>
  model.has(element) ? <>{model.nameOf(element)}</> : <ElementName process={statistics.process} element={element} />;

const counted = <T,>(title: string, of: (row: T) => number): Column<T> => ({
  title,
  class: "number",
  cell: (row) => (of(row) ? whole(of(row)) : <None />),
});

const timed = (title: string, name: keyof Durations): Column<{ duration: Durations }> => ({
  title,
  class: "number",
  cell: ({ duration }) => figure(duration, name),
});

const percentiles = [timed("Median", "medianMs"), timed("95th percentile", "p95Ms")];

const Share = ({ part, all, text }: { part: number; all: number; text: string }) => (
  <span class="share">
    {text}
    <i>
      <i style={{ width: `${all ? (100 * part) / all : 0}%` }} />
    </i>
  </span>
);

const nothing = <Empty title="Nothing ran in this time" />;

export function Steps({ shown, chosen }: { shown: Shown; chosen?: string }) {
  const { scope, statistics } = shown;
  const longest = statistics.elements[0]?.duration.totalMs ?? 0;
  return (
    <Table<ElementStatistics>
      label="Steps"
      rows={statistics.elements.filter(({ element }) => element === (chosen ?? element))}
      id={({ element }) => element}
      empty={nothing}
      columns={[
        {
          title: "Step",
          cell: ({ element }) => (
            <a href={listOf(scope, [{ field: "elements", contains: element }, ...between("started", scope)])}>
              <Name of={shown} element={element} />
            </a>
          ),
        },
        counted("Runs", (e) => e.activated),
        counted("Completed", (e) => e.completed),
        counted("Terminated", (e) => e.terminated),
        counted("Compensated", (e) => e.compensated),
        counted("Failed tries", (e) => e.failures),
        counted("Incidents", (e) => e.incidents),
        ...percentiles,
        {
          title: "Time in all",
          class: "number",
          cell: ({ duration }) => <Share part={duration.totalMs} all={longest} text={figure(duration, "totalMs")} />,
        },
      ]}
    />
  );
}

/** The percentiles are within 1.6% each, so a smaller difference may be none. */
const NOTICEABLE = 0.04;

function Change({ now, before, name }: { now?: Durations; before?: Durations; name: "medianMs" | "p95Ms" }) {
  if (!now?.count || !before?.count) return <None />;
  const [to, from] = [now[name], before[name]];
  if (Math.abs(to - from) <= NOTICEABLE * from) return <Badge>same</Badge>;
  if (to < from) return <Badge tone="good">{share(from - to, from)} faster</Badge>;
  return <Badge tone="bad">{from ? `${share(to - from, from)} slower` : "slower"}</Badge>;
}

export function ComparedSteps({ shown, other, chosen }: { shown: Shown; other: Shown; chosen?: string }) {
  const [now, before] = [shown, other].map(({ statistics }) => new Map(statistics.elements.map((e) => [e.element, e])));
  const both = (title: string, cell: (e?: ElementStatistics) => string): Column<string>[] => [
    { title: `${title}, v${other.scope.version}`, class: "number", cell: (id) => cell(before!.get(id)) },
    { title: `${title}, v${shown.scope.version}`, class: "number", cell: (id) => cell(now!.get(id)) },
  ];
  const compared = (title: string, name: "medianMs" | "p95Ms"): Column<string>[] => [
    ...both(title, (e) => figure(e?.duration, name)),
    {
      title: "Change",
      cell: (id) => <Change name={name} now={now!.get(id)?.duration} before={before!.get(id)?.duration} />,
    },
  ];
  return (
    <Table
      label="Steps"
      rows={[...new Set([...now!.keys(), ...before!.keys()])].filter((id) => id === (chosen ?? id))}
      id={(id) => id}
      empty={nothing}
      columns={[
        { title: "Step", cell: (id) => <Name of={now!.has(id) ? shown : other} element={id} /> },
        ...both("Runs", (e) => (e ? whole(e.activated) : "–")),
        ...compared("Median", "medianMs"),
        ...compared("95th", "p95Ms"),
      ]}
    />
  );
}

export function Outcomes({ shown }: { shown: Shown }) {
  const { scope, statistics } = shown;
  return (
    <Table<EndEventStatistics>
      label={scope.version ? `Outcomes of version ${scope.version}` : "Outcomes"}
      rows={statistics.endEvents}
      id={({ element }) => element}
      empty={<Empty title="No instance completed in this time" />}
      columns={[
        {
          title: "End event",
          cell: ({ element }) => {
            const reached = element ? { equals: element } : { exists: false };
            return (
              <a href={listOf(scope, [{ field: "endEvent", ...reached }, ...between("ended", scope)], "completed")}>
                {element ? <Name of={shown} element={element} /> : "No end event"}
              </a>
            );
          },
        },
        counted("Instances", (end) => end.completed),
        {
          title: "Share",
          class: "number",
          cell: ({ completed }) => (
            <Share part={completed} all={statistics.completed} text={share(completed, statistics.completed)} />
          ),
        },
        ...percentiles,
      ]}
    />
  );
}

export const Versions = ({ versions }: { versions: VersionStatistics[] }) => (
  <Table<VersionStatistics>
    label="Versions"
    rows={versions}
    id={({ version }) => version}
    empty={nothing}
    columns={[
      { title: "Version", cell: ({ version }) => <a href={here({ version, compare: null })}>Version {version}</a> },
      counted("Started", (v) => v.started),
      counted("Completed", (v) => v.completed),
      counted("Canceled", (v) => v.canceled),
      counted("Compensated", (v) => v.compensated),
      counted("Incidents raised", (v) => v.incidents),
      ...percentiles,
      {
        title: "Actions",
        class: "actions",
        cell: (row) => {
          const [version, compare] = [row.version, versions[versions.indexOf(row) + 1]?.version];
          return (
            compare && (
              <a class="button small" href={here({ version, compare })}>
                Compare with version {compare}
              </a>
            )
          );
        },
      },
    ]}
  />
);
