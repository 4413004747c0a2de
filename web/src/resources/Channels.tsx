import { inTenant, post } from "../api/http";
import { may } from "../api/session";
import type { Resource } from "../api/types";
import { type Query, path } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { Table } from "../ui/Table";
import { Input } from "../ui/fields";
import { Empty, Notice } from "../ui/states";
import { Badge, None } from "../ui/text";
import { unsavedWork } from "../ui/unsaved";

export const resourceRoute = (id: string, rest = "", query?: Query): string =>
  inTenant(path`resources/${id}` + rest, query);

const activations = (resource: Resource) =>
  Object.entries(resource.channels).flatMap(([channel, versions]) => versions.map((version) => ({ channel, version })));

const suggestions = (resource: Resource) => [...new Set([...Object.keys(resource.channels), "preview", "live"])];

/** Where a resource is active, or just one version of it. */
export function ChannelBadges({ of, version }: { of: Resource; version?: number }) {
  const shown = activations(of).filter((active) => !version || active.version === version);
  return shown.length === 0 ? (
    <None />
  ) : (
    <>
      {shown.map((active) => (
        <Badge tone="good">
          {active.channel}
          {!version && ` v${active.version}`}
        </Badge>
      ))}
    </>
  );
}

const LeftOut = ({ id }: { id: string }) =>
  unsavedWork("resource", id).read() && (
    <Notice tone="warn">Your unsaved changes to the aspects are not part of this version.</Notice>
  );

export const ActivateButton = ({ resource, version }: { resource: Resource; version: number }) =>
  may("worker") &&
  !resource.archived && (
    <DialogButton
      class="small"
      label="Activate"
      pinned
      title={`Activate version ${version}`}
      verb="Activate"
      submit={(field) => post(resourceRoute(resource.id, "/activate"), { channel: field("channel"), version })}
    >
      <LeftOut id={resource.id} />
      <Input label="Channel" name="channel" required suggestions={suggestions(resource)} />
    </DialogButton>
  );

export const Channels = ({ resource }: { resource: Resource }) => (
  <Table
    label="Channels"
    rows={activations(resource)}
    id={({ channel, version }) => `${version} ${channel}`}
    empty={<Empty title="Not active in any channel" />}
    columns={[
      { title: "Channel", cell: ({ channel }) => <strong>{channel}</strong> },
      { title: "Version", cell: ({ version }) => `v${version}` },
      {
        title: "Actions",
        class: "actions",
        // Each names the version on screen, so that one which took its place meanwhile is not moved unseen.
        cell: ({ channel, version }) =>
          may("worker") && (
            <>
              <DialogButton
                class="small"
                label="Promote"
                title={`Promote version ${version} from ${channel}`}
                verb="Promote"
                disabled={resource.archived}
                submit={(field) =>
                  post(resourceRoute(resource.id, "/promote"), { from: channel, to: field("to"), version })
                }
              >
                <Input
                  label="To channel"
                  name="to"
                  required
                  suggestions={suggestions(resource).filter((other) => other !== channel)}
                />
              </DialogButton>
              <Action class="small" run={() => post(resourceRoute(resource.id, "/deactivate"), { channel, version })}>
                Deactivate
              </Action>
            </>
          ),
      },
    ]}
  />
);
