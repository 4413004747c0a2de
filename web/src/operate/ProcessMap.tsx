import { useMemo } from "preact/hooks";
import { definitionRoute, useDocument } from "../api/documents";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import type { Definition, ElementCounts, List } from "../api/types";
import { incidentsLink } from "../app/links";
import { here, navigate, path } from "../app/router";
import type { Mark } from "../diagram/canvas";
import { Diagram } from "../diagram/Diagram";
import { outlineOf } from "../diagram/outline";
import { Filter, type Options } from "../ui/fields";
import { Loaded } from "../ui/states";
import { count } from "../ui/text";

/** The versions of a process that instances can run on, newest first. */
export function useVersions(id: string): Definition[] | undefined {
  const read = useGet<List<Definition>>(definitionRoute({ kind: "process", id }, "/versions", { limit: 500 }));
  return read.data?.items.filter((version) => !version.draft);
}

export const versionDocument = (id: string, version: number): string =>
  definitionRoute({ kind: "process", id }, path`/versions/${version}/document`);

export const versionOptions = (versions: Definition[] = []): Options =>
  versions.map(({ version, published }) => [String(version), `Version ${version}${published ? " (published)" : ""}`]);

export const VersionFilter = ({ process }: { process: string }) => (
  <Filter name="version" label="Version" options={[["", "All versions"], ...versionOptions(useVersions(process))]} />
);

const short = new Intl.NumberFormat("en", { notation: "compact" });

/** A process's diagram, with how many instances wait at each element. */
export function ProcessMap({ process, version, chosen }: { process: string; version?: number; chosen?: string }) {
  const versions = useVersions(process);
  const shown = version ?? (versions?.find(({ published }) => published) ?? versions?.[0])?.version;
  const file = useDocument(shown ? versionDocument(process, shown) : null);
  const counts = useGet<ElementCounts>(inTenant(path`definitions/${process}/element-counts`, { version }), CALM).data;
  const outline = useMemo(() => file.data && outlineOf(file.data.text), [file.data]);
  if (!shown) return null;
  // A boundary event waits for as long as its activity does, and would repeat that count.
  const waiting = Object.entries(counts?.waiting ?? {}).filter(([element]) => !outline?.isBoundary(element));
  const marks: Mark[] = [
    ...waiting.map(([element, n]): Mark => {
      const title = `${count(n, "instance")} waiting at ${element}`;
      return {
        element,
        class: "waiting",
        pin: { text: short.format(n), title, tone: "info", href: here({ element }) },
      };
    }),
    ...Object.entries(counts?.incidents ?? {}).map(([element, n]): Mark => {
      const title = `${count(n, "incident")} at ${element}`;
      return {
        element,
        class: "failing",
        pin: { text: short.format(n), title, tone: "bad", href: incidentsLink({ process, element }) },
      };
    }),
    { element: chosen ?? "", class: "chosen" },
  ];
  return (
    <Loaded read={file}>
      {({ text }) => (
        <Diagram
          class="card inset"
          xml={text}
          marks={marks}
          onPick={(element) => element && navigate(here({ element }))}
        />
      )}
    </Loaded>
  );
}
