import { ScrollText } from "lucide-preact";
import { inTenant } from "../api/http";
import { pretty } from "../api/json";
import { CALM, LIVE, type Read, useGet } from "../api/read";
import type { Backlog, List, LogEvent } from "../api/types";
import { eventLink, instanceLink, resourceLink } from "../app/links";
import { href, path, useParams } from "../app/router";
import { ElementName, ProcessName } from "../operate/names";
import { Page, Section } from "../ui/Page";
import { PagedTable } from "../ui/Table";
import { Filter, type Options } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import { Badge, Facts, None, Time } from "../ui/text";

const subject = ({ kind, type, id }: LogEvent) => (
  <>
    <span class={id && "muted"}>{type}</span>{" "}
    {id && kind.startsWith("resource.") ? <a href={resourceLink(id)}>{id}</a> : id}
  </>
);

const detail = (e: LogEvent) =>
  [e.version && `v${e.version}`, e.channel && `in ${e.channel}`, e.transition && `${e.transition}: ${e.from} → ${e.to}`]
    .filter(Boolean)
    .join(" ");

const writer = ({ instance }: LogEvent) => instance && <a href={instanceLink(instance)}>#{instance}</a>;

export const EventTable = ({ read }: { read: Read<List<LogEvent>> }) => (
  <PagedTable
    label="Events"
    read={read}
    id={(e) => e.position}
    empty={
      <Empty icon={ScrollText} title="No events">
        Each change to a resource, each transition of an entity and each signal is recorded here.
      </Empty>
    }
    columns={[
      {
        title: "Event",
        cell: (e) => (
          <a href={eventLink(e.position)}>
            #{e.position} {e.kind}
          </a>
        ),
      },
      { title: "Subject", cell: subject },
      { title: "Detail", cell: detail },
      { title: "Written by instance", cell: (e) => writer(e) || <None /> },
      { title: "Time", cell: (e) => <Time at={e.time} /> },
    ]}
  />
);

const kinds = ["saved", "activated", "deactivated", "archived", "deleted", "restored"].map(
  (kind) => `resource.${kind}`,
);
const kindOptions: Options = [...kinds, "entity.transitioned", "signal"].map((kind) => [kind, kind]);

export function Events() {
  const { kind, type, id, cursor } = useParams();
  const read = useGet<List<LogEvent>>(inTenant("events", { kind, type, id, cursor, newestFirst: true }), CALM);
  return (
    <Page title="Events">
      <div class="row">
        <Filter name="kind" label="Kind" options={[["", "All kinds"], ...kindOptions]} />
        <Filter name="type" label="Type" />
        <Filter name="id" label="Id" />
      </div>
      <EventTable read={read} />
    </Page>
  );
}

interface Effect {
  instance: string;
  process: string;
  element: string;
  started: boolean;
}

function Effects({ position }: { position: number }) {
  const read = useGet<List<Effect>>(
    inTenant(path`events/${position}/instances`, { cursor: useParams().cursor }),
    2 * LIVE,
  );
  const backlog = useGet<Backlog>(inTenant("events/backlog"), 2 * LIVE).data;
  return (
    <PagedTable
      label="Instances"
      read={read}
      id={(e) => `${e.instance} ${e.element}`}
      empty={
        <Empty
          title={
            backlog && backlog.delivered < position ? "It has not been delivered yet" : "No instance took this event"
          }
        />
      }
      columns={[
        {
          title: "Instance",
          cell: (e) => (
            <a href={instanceLink(e.instance)}>
              <ProcessName id={e.process} /> #{e.instance}
            </a>
          ),
        },
        {
          title: "Effect",
          cell: (e) => (e.started ? <Badge tone="good">Started</Badge> : <Badge tone="info">Resumed</Badge>),
        },
        { title: "Element", cell: (e) => <ElementName process={e.process} element={e.element} /> },
      ]}
    />
  );
}

export function EventView({ position }: { position: string }) {
  const read = useGet<LogEvent>(inTenant(path`events/${position}`));
  return (
    <Page
      title={`Event #${position}`}
      back={["Events", href("events")]}
      status={read.data && <Badge>{read.data.kind}</Badge>}
    >
      <Loaded read={read}>
        {(e) => (
          <>
            <Facts
              facts={{
                Subject: subject(e),
                Detail: detail(e),
                "Written by instance": writer(e),
                Time: <Time at={e.time} />,
              }}
            />
            <div class="columns">
              <Section title="Instances that it started or resumed">
                <Effects position={e.position} />
              </Section>
              <Section title="Data">
                <pre class="card padded code">{pretty(e.aspects ?? e.variables ?? {})}</pre>
              </Section>
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
