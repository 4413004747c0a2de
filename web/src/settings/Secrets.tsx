import { LockKeyhole, Plus } from "lucide-preact";
import { getAll, inTenant, send } from "../api/http";
import { useGet } from "../api/read";
import { may } from "../api/session";
import type { List } from "../api/types";
import { path, useParams } from "../app/router";
import { DialogButton } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { PagedTable } from "../ui/Table";
import { Input } from "../ui/fields";
import { Empty } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { SettingsPage } from "./SettingsPage";

interface Secret {
  name: string;
  updated: string;
  encrypted: boolean;
  etag: string;
}

const routeOf = (name: string) => inTenant(path`secrets/${name}`);

async function getSecret(name: string): Promise<Secret> {
  const secret = (await getAll<Secret>(inTenant("secrets"))).find((other) => other.name === name);
  if (!secret) throw new Error(`The secret ${name} has been deleted.`);
  return secret;
}

const Value = () => <Input label="Value" name="value" type="password" required hint="It is never shown again." />;

const LastSet = ({ updated }: Secret) => (
  <p>
    It was last set at <Time at={updated} clock />.
  </p>
);

const Actions = ({ name }: Secret) => (
  <>
    <GuardedButton
      class="small"
      label="Replace"
      title={`Replace ${name}`}
      verb="Save"
      look={() => getSecret(name)}
      submit={(field, { etag }) => send("PUT", routeOf(name), { value: field("value") }, { "If-Match": etag })}
    >
      {(secret) => (
        <>
          <LastSet {...secret} />
          <Value />
        </>
      )}
    </GuardedButton>
    <GuardedButton
      class="small"
      label="Delete"
      title={`Delete ${name}?`}
      verb="Delete"
      danger
      look={() => getSecret(name)}
      submit={(_, { etag }) => send("DELETE", routeOf(name), undefined, { "If-Match": etag })}
    >
      {(secret) => (
        <>
          <LastSet {...secret} />
          <p>Whatever uses it fails until it is set again.</p>
        </>
      )}
    </GuardedButton>
  </>
);

export function Secrets() {
  const read = useGet<List<Secret>>(inTenant("secrets", { cursor: useParams().cursor }));
  const actions = may("operator") && (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> Set a secret
        </>
      }
      title="Set a secret"
      verb="Save"
      submit={(field) => send("PUT", routeOf(field("name")), { value: field("value") }, { "If-None-Match": "*" })}
    >
      <Input label="Name" name="name" required />
      <Value />
    </DialogButton>
  );
  return (
    <SettingsPage tab="Secrets" actions={actions}>
      <PagedTable
        label="Secrets"
        read={read}
        id={(secret) => secret.name}
        empty={
          <Empty icon={LockKeyhole} title="No secrets">
            {"An HTTP task uses one as {{secrets.NAME}}. Its value never reaches variables or history."}
          </Empty>
        }
        columns={[
          { title: "In a model", cell: ({ name }) => <code>{`{{secrets.${name}}}`}</code> },
          {
            title: "Stored",
            cell: ({ encrypted }) =>
              encrypted ? <Badge tone="good">Encrypted</Badge> : <Badge tone="warn">Not encrypted</Badge>,
          },
          { title: "Updated", cell: ({ updated }) => <Time at={updated} /> },
          { title: "Actions", class: "actions", cell: (secret) => may("operator") && <Actions {...secret} /> },
        ]}
      />
    </SettingsPage>
  );
}
