import { Flame } from "lucide-preact";
import { get, inTenant } from "../api/http";
import { CALM, useRead } from "../api/read";
import type { Definition, Statistics } from "../api/types";
import { here, path, useParams } from "../app/router";
import { Chip } from "../operate/ConditionFilters";
import { getModel } from "../operate/model";
import { useProcesses } from "../operate/names";
import { OperatePage } from "../operate/OperatePage";
import { VersionFilter } from "../operate/ProcessMap";
import { getVersions, useVersions } from "../operate/versions";
import { Section } from "../ui/Page";
import { Filter, type Options } from "../ui/fields";
import { Empty, Loaded, Loading } from "../ui/states";
import { Figure } from "./Figure";
import { figure, whole } from "./format";
import { HeatMap, Legend, hottest, measures } from "./HeatMap";
import { listBehind } from "./lists";
import { type Range, RangeFilter, useRange } from "./range";
import { ComparedSteps, Outcomes, type Shown, Steps, Versions } from "./Tables";

/** The statistics of all versions go on the published one's diagram, as do those of a deleted one. */
const drawnFor = (versions: Definition[], version?: number) =>
  versions.find((one) => one.version === version) ?? versions.find(({ published }) => published) ?? versions[0];

async function getShown(process: string, range: Range, version?: number): Promise<Shown | null> {
  const [statistics, versions] = await Promise.all([
    get<Statistics>(inTenant(path`definitions/${process}/statistics`, { ...range, version })),
    getVersions(process),
  ]);
  const drawn = drawnFor(versions, version);
  const scope = { process, version, since: statistics.since, until: statistics.until };
  return drawn ? { scope, statistics, model: await getModel(drawn.key) } : null;
}

const counts = [
  ["started", "Started"],
  ["completed", "Completed"],
  ["canceled", "Canceled"],
  ["compensated", "Compensated"],
  ["incidents", "Incidents raised"],
] as const;

function Figures({ shown: { scope, statistics }, other }: { shown: Shown; other?: Shown }) {
  const beside = (write: (of: Statistics) => string) =>
    other && (
      <small>
        {write(other.statistics)} on version {other.scope.version}
      </small>
    );
  const timed = (label: string, name: "medianMs" | "p95Ms") => (
    <Figure label={label} value={figure(statistics.duration, name)}>
      {beside((of) => figure(of.duration, name))}
    </Figure>
  );
  return (
    <div class="figures">
      {counts.map(([count, label]) => (
        <Figure label={label} value={whole(statistics[count])} href={listBehind(count, scope)}>
          {beside((of) => whole(of[count]))}
        </Figure>
      ))}
      {timed("Median time", "medianMs")}
      {timed("95th percentile", "p95Ms")}
    </div>
  );
}

function Maps({ all }: { all: Shown[] }) {
  const params = useParams();
  const measure = measures.find(({ name }) => name === params.measure) ?? measures[0];
  const most = hottest(
    measure,
    all.map(({ statistics }) => statistics),
  );
  return (
    <section class={measure === measures[0] ? "card heat-maps counts" : "card heat-maps"} aria-label="Heat map">
      <div class="row between">
        <nav class="tabs" aria-label="Measure">
          {measures.map((each) => (
            <a href={here({ measure: each.name })} aria-current={each === measure ? "true" : undefined}>
              {each.text}
            </a>
          ))}
        </nav>
        {most > 0 && <Legend measure={measure} most={most} />}
      </div>
      {all.map(({ scope, model, statistics }) => (
        <figure key={scope.version}>
          {all.length > 1 && <figcaption>Version {scope.version}</figcaption>}
          <HeatMap model={model} statistics={statistics} measure={measure} most={most} chosen={params.element} />
        </figure>
      ))}
    </section>
  );
}

function Report({ shown, other }: { shown: Shown; other?: Shown }) {
  const { element } = useParams();
  const all = other ? [other, shown] : [shown];
  const narrowed = element && <Chip without={{ element: null }}>Only {shown.model.nameOf(element)}</Chip>;
  return (
    <>
      <Figures shown={shown} other={other} />
      <Maps all={all} />
      <Section title="Steps, by the time that they took" actions={narrowed}>
        {other ? (
          <ComparedSteps shown={shown} other={other} chosen={element} />
        ) : (
          <Steps shown={shown} chosen={element} />
        )}
      </Section>
      <div class="columns">
        {all.map((one) => (
          <Section title={other ? `Outcomes of version ${one.scope.version}` : "Outcomes"}>
            <Outcomes shown={one} />
          </Section>
        ))}
      </div>
      {!shown.scope.version && (
        <Section title="Versions">
          <Versions versions={shown.statistics.versions} />
        </Section>
      )}
    </>
  );
}

function OfProcess({ process, processes }: { process: string; processes: Options }) {
  const params = useParams();
  const range = useRange();
  const version = Number(params.version) || undefined;
  const others = (useVersions(process) ?? []).filter((one) => one.version !== version);
  const compare = version && Number(params.compare) !== version && Number(params.compare);
  const read = useRead(
    JSON.stringify([process, range, version, compare]),
    () => Promise.all([getShown(process, range, version), compare ? getShown(process, range, compare) : null]),
    CALM,
  );
  return (
    <>
      <div class="row">
        <Filter
          name="process"
          label="Process"
          options={processes}
          initial={process}
          resets={["version", "compare", "element"]}
        />
        <VersionFilter process={process} />
        {version && others.length > 0 && (
          <Filter
            name="compare"
            label="Compare with"
            options={[
              ["", "Not compared"],
              ...others.map((one): Options[0] => [String(one.version), `Compared with version ${one.version}`]),
            ]}
          />
        )}
        <RangeFilter />
      </div>
      <Loaded read={read}>
        {([shown, other]) =>
          shown ? (
            <Report shown={shown} other={other ?? undefined} />
          ) : (
            <div class="card">
              <Empty icon={Flame} title="This process has never been published" />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

export function Insights() {
  const processes = useProcesses();
  const first = processes?.find(({ publishedVersion }) => publishedVersion) ?? processes?.[0];
  const { process = first?.id } = useParams();
  return (
    <OperatePage tab="Insights">
      {process ? (
        <OfProcess process={process} processes={(processes ?? []).map(({ id, name }) => [id, name])} />
      ) : processes ? (
        <div class="card">
          <Empty icon={Flame} title="No processes yet">
            Once one runs, this page shows which paths it takes and which steps are slow.
          </Empty>
        </div>
      ) : (
        <Loading />
      )}
    </OperatePage>
  );
}
