import { Boxes, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { ask, inTenant, post, send } from "../api/http";
import { parseObject } from "../api/json";
import { CALM, useGet, useRead } from "../api/read";
import { may } from "../api/session";
import type { List, Resource, ResourceType } from "../api/types";
import { resourceLink } from "../app/links";
import { href, navigate, useParams } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Page, Tabs } from "../ui/Page";
import { PagedTable } from "../ui/Table";
import { Filter, Input, JsonInput, type Options, Select } from "../ui/fields";
import { Empty } from "../ui/states";
import { Time } from "../ui/text";
import { ChannelBadges, resourceRoute } from "./Channels";

export function ResourcesPage(props: {
  tab: "Resources" | "Types";
  actions: ComponentChildren;
  children: ComponentChildren;
}) {
  const links = { Resources: href("resources"), Types: href("resources/types") };
  const tabs = Object.entries(links).map(([text, address]) => ({ text, href: address, current: text === props.tab }));
  return (
    <Page title="Resources" actions={props.actions} tabs={<Tabs label="Resources" tabs={tabs} />}>
      {props.children}
    </Page>
  );
}

async function create(field: Fields) {
  const body = { type: field("type"), id: field("id") || undefined, aspects: parseObject(field("aspects")) };
  navigate(resourceLink((await post<Resource>(inTenant("resources"), body)).id));
}

export function Resources() {
  const { type, state, channel, search, cursor } = useParams();
  const types = useGet<List<ResourceType>>(inTenant("resource-types", { limit: 500 })).data?.items ?? [];
  const options: Options = types.map(({ name }) => [name, name]);
  const query = { type, state, channel, cursor, where: search ? { field: "id", contains: search } : undefined };
  const read = useRead(
    JSON.stringify(query),
    () => ask<List<Resource>>("POST", inTenant("resources/query"), query),
    CALM,
  );
  const actions = may("worker") && types.length > 0 && (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> New resource
        </>
      }
      title="New resource"
      verb="Create"
      submit={create}
    >
      <Select label="Type" name="type" options={options} initial={type} />
      <Input label="Id" name="id" hint="Left empty, one is made up." />
      <JsonInput label="Aspects" name="aspects" initial="{}" hint="An object with a member for each aspect." />
    </DialogButton>
  );
  return (
    <ResourcesPage tab="Resources" actions={actions}>
      <div class="row">
        <Filter name="search" label="Search by id" />
        <Filter name="type" label="Type" options={[["", "All types"], ...options]} />
        <Filter
          name="state"
          label="State"
          options={[
            ["", "Current"],
            ["archived", "Archived"],
            ["deleted", "Deleted"],
          ]}
        />
        <Filter name="channel" label="Active in channel" />
      </div>
      <PagedTable
        label="Resources"
        read={read}
        id={(r) => `${r.version} ${r.id}`}
        empty={
          type || state || channel || search ? (
            <Empty title="No resource matches" />
          ) : (
            <Empty icon={Boxes} title="No resources yet">
              A resource is versioned data whose changes can start and resume instances. Each has a{" "}
              <a href={href("resources/types")}>type</a>.
            </Empty>
          )
        }
        columns={[
          { title: "Id", cell: (r) => (r.deleted ? r.id : <a href={resourceLink(r.id)}>{r.id}</a>) },
          { title: "Type", cell: (r) => r.type },
          { title: "Version", cell: (r) => `v${r.version}` },
          { title: "Channels", cell: (r) => <ChannelBadges of={r} /> },
          { title: "Updated", cell: (r) => <Time at={r.updated} /> },
          {
            title: "Actions",
            class: "actions",
            cell: (r) =>
              r.deleted &&
              may("worker") && (
                <>
                  <Action class="small" run={() => post(resourceRoute(r.id, "/restore"))}>
                    Restore
                  </Action>
                  {may("operator") && (
                    <DialogButton
                      class="small"
                      label="Erase"
                      title={`Erase ${r.id}?`}
                      verb="Erase resource"
                      danger
                      submit={() => send("DELETE", resourceRoute(r.id, "/versions"))}
                    >
                      <p>All its versions go, and so do the aspects in its events. It cannot be restored after that.</p>
                    </DialogButton>
                  )}
                </>
              ),
          },
        ]}
      />
    </ResourcesPage>
  );
}
