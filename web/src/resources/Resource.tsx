import { post } from "../api/http";
import { pretty } from "../api/json";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { List, LogEvent, Resource } from "../api/types";
import { resourceLink } from "../app/links";
import { here, href, path, useParams } from "../app/router";
import { Action } from "../ui/Action";
import { Page, Section, Tabs } from "../ui/Page";
import { PagedTable } from "../ui/Table";
import { TextDiff } from "../ui/TextDiff";
import { Filter, type Options } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import { Badge, Facts, Time } from "../ui/text";
import { AspectsEditor } from "./AspectsEditor";
import { ActivateButton, ChannelBadges, Channels, resourceRoute } from "./Channels";
import { EventTable } from "./Events";

const Overview = ({ resource }: { resource: Resource }) => (
  <>
    <Facts
      facts={{
        Type: (
          <a href={href("resources", { type: resource.type })}>
            {resource.type} v{resource.typeVersion}
          </a>
        ),
        Created: <Time at={resource.created} />,
        Updated: <Time at={resource.updated} />,
      }}
    />
    <div class="columns">
      <Section title="Aspects">
        <AspectsEditor resource={resource} />
      </Section>
      <Section title="Channels" actions={<ActivateButton resource={resource} version={resource.version} />}>
        <Channels resource={resource} />
      </Section>
    </div>
  </>
);

function Compared({ id, from, to }: { id: string; from: string; to: string }) {
  const before = useGet<Resource>(resourceRoute(id, path`/versions/${from}`));
  const after = useGet<Resource>(resourceRoute(id, path`/versions/${to}`));
  return (
    <Loaded read={before}>
      {(a) => <Loaded read={after}>{(b) => <TextDiff before={pretty(a.aspects)} after={pretty(b.aspects)} />}</Loaded>}
    </Loaded>
  );
}

function Versions({ resource }: { resource: Resource }) {
  const { from = String(resource.version - 1), to = String(resource.version), cursor } = useParams();
  const read = useGet<List<Resource>>(resourceRoute(resource.id, "/versions", { cursor }), CALM);
  const options: Options = (read.data?.items ?? []).map(({ version }) => [String(version), `Version ${version}`]);
  return (
    <div class="columns">
      <Section title="Versions">
        <PagedTable
          label="Versions"
          read={read}
          id={(r) => r.version}
          empty={<Empty title="No versions" />}
          columns={[
            { title: "Version", cell: (r) => <strong>v{r.version}</strong> },
            { title: "Active in", cell: (r) => <ChannelBadges of={resource} version={r.version} /> },
            { title: "Saved", cell: (r) => <Time at={r.updated} /> },
            {
              title: "Actions",
              class: "actions",
              cell: ({ version }) => (
                <>
                  {version > 1 && (
                    <a class="button small" href={here({ from: version - 1, to: version, cursor })}>
                      Changes
                    </a>
                  )}
                  <ActivateButton resource={resource} version={version} />
                </>
              ),
            },
          ]}
        />
      </Section>
      {resource.version > 1 && (
        <Section
          title="Comparison"
          actions={
            <>
              <Filter name="from" label="Earlier version" options={options} initial={from} /> to{" "}
              <Filter name="to" label="Later version" options={options} initial={to} />
            </>
          }
        >
          <Compared id={resource.id} from={from} to={to} />
        </Section>
      )}
    </div>
  );
}

const Log = ({ id }: { id: string }) => (
  <EventTable read={useGet<List<LogEvent>>(resourceRoute(id, "/events", { cursor: useParams().cursor }), CALM)} />
);

export function ResourceView({ id }: { id: string }) {
  const { tab = "" } = useParams();
  const read = useGet<Resource>(resourceRoute(id), CALM);
  const archived = read.data?.archived;
  const tabs = Object.entries({ "": "Overview", versions: "Versions", events: "Events" }).map(([value, text]) => {
    return { text, href: resourceLink(id, { tab: value }), current: tab === value };
  });
  return (
    <Page
      title={id}
      back={["Resources", href("resources")]}
      status={
        read.data && (
          <>
            <Badge>v{read.data.version}</Badge>
            {archived && <Badge tone="warn">Archived</Badge>}
          </>
        )
      }
      actions={
        read.data &&
        may("worker") && (
          <Action run={() => post(resourceRoute(id, archived ? "/restore" : "/archive"))}>
            {archived ? "Restore" : "Archive"}
          </Action>
        )
      }
      tabs={<Tabs label="Resource" tabs={tabs} />}
    >
      <Loaded read={read}>
        {(resource) =>
          tab === "versions" ? (
            <Versions resource={resource} />
          ) : tab === "events" ? (
            <Log id={id} />
          ) : (
            <Overview resource={resource} />
          )
        }
      </Loaded>
    </Page>
  );
}
