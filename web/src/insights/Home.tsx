import { Activity } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import type { Overview, ProcessCounts } from "../api/types";
import { insightsLink } from "../app/links";
import { href, useParams } from "../app/router";
import { ProcessName, useProcesses } from "../operate/names";
import { Page, Section } from "../ui/Page";
import { type Column, Table } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import { None, type Tone } from "../ui/text";
import { Causes, OverdueTasks, UnattendedQueues } from "./Attention";
import { Bars } from "./Bars";
import { Figure } from "./Figure";
import { whole } from "./format";
import { type Counted, listBehind } from "./lists";
import { recentOptions, recentRange } from "./range";

const charted = [
  ["started", "Started", "info"],
  ["completed", "Completed", "good"],
  ["canceled", "Canceled", "plain"],
  ["incidents", "Incidents raised", "bad"],
] as const satisfies [string, string, Tone][];

/** As many bars as a chart has room for. */
const BARS = 31;

const hours = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "2-digit", minute: "2-digit" });
const days = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", timeZone: "UTC" });

/** Joins neighbouring points, so that there are no more than there is room for. */
function periodsOf({ points, step, until: end }: Overview) {
  const size = Math.ceil(points.length / BARS);
  return [...Map.groupBy(points, (_, i) => Math.floor(i / size))].map(([i, some]) => {
    const [since, until] = [some[0]!.time, points[(i + 1) * size]?.time ?? end];
    const first = (step === "day" ? days : hours).format(new Date(since));
    const label = step === "day" ? `${first} (UTC)` : hours.formatRange(new Date(since), new Date(until));
    return { since, until, first, label, points: some };
  });
}

function Charts({ overview }: { overview: Overview }) {
  const periods = periodsOf(overview);
  return (
    <div class="figures charts">
      {charted.map(([count, label, tone]) => (
        <Figure
          label={label}
          tone={tone}
          value={whole(overview[count])}
          href={listBehind(count, { since: overview.since })}
        >
          <Bars
            label={`${label} over time`}
            ends={[periods[0]?.first ?? "", "now"]}
            bars={periods.map(({ since, until, label, points }) => ({
              label,
              value: points.reduce((sum, point) => sum + point[count], 0),
              href: listBehind(count, { since, until }),
            }))}
          />
        </Figure>
      ))}
    </div>
  );
}

function Processes({ overview: { processes, since }, range }: { overview: Overview; range: string }) {
  const counted = (title: string, count: Counted): Column<ProcessCounts> => ({
    title,
    class: "number",
    cell: (p) =>
      p[count] ? <a href={listBehind(count, { process: p.process, since })}>{whole(p[count])}</a> : <None />,
  });
  const none = useProcesses()?.length === 0;
  return (
    <Table
      label="Processes"
      rows={processes}
      id={({ process }) => process}
      empty={
        <Empty
          icon={Activity}
          title={none ? "No processes yet" : "Nothing ran in this time"}
          action={
            none && (
              <a class="button primary" href={href("models")}>
                Draw or import one
              </a>
            )
          }
        />
      }
      columns={[
        {
          title: "Process",
          cell: ({ process }) => (
            <a href={insightsLink({ process, range })}>
              <ProcessName id={process} />
            </a>
          ),
        },
        counted("Started", "started"),
        counted("Completed", "completed"),
        counted("Canceled", "canceled"),
        counted("Compensated", "compensated"),
        counted("Incidents raised", "incidents"),
      ]}
    />
  );
}

export function Home() {
  const { range: named = "" } = useParams();
  const range = recentRange(named) ? named : "day";
  const read = useGet<Overview>(inTenant("overview", { ...recentRange(range) }), CALM);
  return (
    <Page title="Home" actions={<Filter name="range" label="Time" options={recentOptions} initial="day" />}>
      <Loaded read={read}>
        {(overview) => (
          <>
            <Charts overview={overview} />
            <Causes overview={overview} />
            <div class="columns">
              <OverdueTasks overdue={overview.overdueTasks} />
              <UnattendedQueues />
            </div>
            <Section title="Processes">
              <Processes overview={overview} range={range} />
            </Section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
