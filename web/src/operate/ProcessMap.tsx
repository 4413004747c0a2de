import { inTenant } from "../api/http";
import { CALM, NEVER, useGet, useRead } from "../api/read";
import type { Definition, ElementCounts } from "../api/types";
import { incidentsLink } from "../app/links";
import { here, navigate, path } from "../app/router";
import type { Mark } from "../diagram/canvas";
import { Diagram } from "../diagram/Diagram";
import { Table } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Loaded } from "../ui/states";
import { None, count } from "../ui/text";
import { type Model, useModel } from "./model";
import { locate, useVersions, versionOptions } from "./versions";

export const VersionFilter = ({ process }: { process: string }) => (
  <Filter name="version" label="Version" options={[["", "All versions"], ...versionOptions(useVersions(process))]} />
);

/** The counts that the diagram has no element for. */
function Elsewhere(props: { process: string; versions: Definition[]; drawn: Model; counts: ElementCounts }) {
  const { process, versions, drawn } = props;
  const waiting = new Map(Object.entries(props.counts.waiting ?? {}));
  const incidents = new Map(Object.entries(props.counts.incidents ?? {}));
  const missing = [...waiting.keys(), ...incidents.keys()].filter((element) => !drawn.has(element));
  const key = missing.length > 0 ? JSON.stringify([versions.map((version) => version.key), missing]) : null;
  const read = useRead(key, () => locate(versions, missing, [...incidents.keys()]), NEVER);
  const link = (n: number | undefined, noun: string, href: string) =>
    n ? <a href={href}>{count(n, noun)}</a> : <None />;
  if (!key) return null;
  return (
    <Loaded read={read}>
      {(places) =>
        places.length > 0 && (
          <Table
            label="Elements of other versions"
            rows={places}
            id={({ element }) => element}
            empty={null}
            columns={[
              { title: "Not on this diagram", cell: ({ name }) => <strong>{name}</strong> },
              { title: "Last in", cell: ({ version }) => <a href={here({ version })}>Version {version}</a> },
              { title: "Waiting", cell: ({ element }) => link(waiting.get(element), "instance", here({ element })) },
              {
                title: "Incidents",
                cell: ({ element }) => link(incidents.get(element), "incident", incidentsLink({ process, element })),
              },
            ]}
          />
        )
      }
    </Loaded>
  );
}

const short = new Intl.NumberFormat("en", { notation: "compact" });

function marksOf(process: string, model: Model, counts?: ElementCounts): Mark[] {
  // A boundary event waits for as long as its activity does, and would repeat that count.
  const waiting = Object.entries(counts?.waiting ?? {}).filter(([element]) => !model.isBoundary(element));
  return [
    ...waiting.map(([element, n]): Mark => {
      const title = `${count(n, "instance")} waiting at ${model.nameOf(element)}`;
      return {
        element,
        class: "waiting",
        pin: { text: short.format(n), title, tone: "info", href: here({ element }) },
      };
    }),
    ...Object.entries(counts?.incidents ?? {}).map(([element, n]): Mark => {
      const title = `${count(n, "incident")} at ${model.nameOf(element)}`;
      return {
        element,
        class: "failing",
        pin: { text: short.format(n), title, tone: "bad", href: incidentsLink({ process, element }) },
      };
    }),
  ];
}

/** A process's diagram, with how many instances wait at each element. */
export function ProcessMap({ process, version, chosen }: { process: string; version?: number; chosen?: string }) {
  const versions = useVersions(process) ?? [];
  const shown = version
    ? versions.find((other) => other.version === version)
    : (versions.find(({ published }) => published) ?? versions[0]);
  const read = useModel(shown?.key);
  const counts = useGet<ElementCounts>(inTenant(path`definitions/${process}/element-counts`, { version }), CALM).data;
  if (!shown) return null;
  return (
    <Loaded read={read}>
      {(model) => (
        <>
          <Diagram
            class="card inset"
            xml={model.xml}
            marks={[...marksOf(process, model, counts), { element: chosen ?? "", class: "chosen" }]}
            onPick={(element) => element && navigate(here({ element }))}
          />
          {counts && <Elsewhere process={process} versions={versions} drawn={model} counts={counts} />}
        </>
      )}
    </Loaded>
  );
}
