import { Webhook as Icon } from "lucide-preact";
import { definitionRoute } from "../api/documents";
import { getAll, inTenant } from "../api/http";
import { useGet, useRead } from "../api/read";
import type { Definition } from "../api/types";
import { href, root } from "../app/router";
import { CopyButton } from "../ui/Action";
import { Table } from "../ui/Table";
import { Empty, Loaded, sentence } from "../ui/states";
import { Badge, None } from "../ui/text";
import { ModelPage } from "./ModelPage";

interface Webhook {
  process: string;
  element: string;
  path: string;
  method?: string;
  signature: string;
  secret?: string;
  message?: string;
  closed?: string;
}

const addressOf = ({ path }: Webhook) => location.origin + root + path.slice(1);

/** A webhook whose secret is not set refuses every request, and nothing else in Studio would show why. */
const Secret = ({ name, set }: { name: string; set?: boolean }) => (
  <span class="row">
    <code>{name}</code>
    {set && <Badge tone="good">Set</Badge>}
    {set === false && (
      <a href={href("settings/secrets")}>
        <Badge tone="bad">Not set</Badge>
      </a>
    )}
  </span>
);

/** The webhooks of a process's published version. */
export function Webhooks({ id }: { id: string }) {
  const of = { kind: "process", id } as const;
  const latest = useGet<Definition>(definitionRoute(of));
  const webhooks = useRead(inTenant("webhooks"), getAll<Webhook>);
  const secrets = useRead(inTenant("secrets"), getAll<{ name: string }>).data;
  return (
    <ModelPage of={of} latest={latest.data} tab="webhooks">
      <Loaded read={latest.data ? webhooks : { ...latest, data: undefined }}>
        {(all) => (
          <Table
            label="Webhooks"
            rows={all.filter(({ process }) => process === id)}
            id={({ element, path }) => element + path}
            empty={
              <Empty icon={Icon} title="No webhooks">
                To take signed requests at a start or message event, give it the extension property{" "}
                <code>webhook.secret</code>, and publish.
              </Empty>
            }
            columns={[
              { title: "Element", cell: ({ element }) => <strong>{element}</strong> },
              {
                title: "Address",
                cell: (webhook) => (
                  <code>
                    {webhook.method} {addressOf(webhook)}
                  </code>
                ),
              },
              {
                title: "Does",
                cell: ({ message, closed }) => {
                  if (closed)
                    return (
                      <>
                        <Badge tone="bad">Closed</Badge> <small>{sentence(closed)}</small>
                      </>
                    );
                  return message ? `Sends the message ${message}` : "Starts an instance";
                },
              },
              {
                title: "Authentication",
                cell: ({ signature }) => (signature === "none" ? <Badge tone="warn">None</Badge> : signature),
              },
              {
                title: "Secret",
                cell: ({ secret }) =>
                  secret ? <Secret name={secret} set={secrets?.some(({ name }) => name === secret)} /> : <None />,
              },
              {
                title: "Actions",
                class: "actions",
                cell: (webhook) => <CopyButton text={addressOf(webhook)} />,
              },
            ]}
          />
        )}
      </Loaded>
    </ModelPage>
  );
}
