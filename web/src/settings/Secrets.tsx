import { LockKeyhole, Plus } from "lucide-preact";
import { inTenant, send } from "../api/http";
import { useGet } from "../api/read";
import type { List } from "../api/types";
import { path, useParams } from "../app/router";
import { DialogButton } from "../ui/Dialog";
import { PagedTable } from "../ui/Table";
import { Input } from "../ui/fields";
import { Empty } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { SettingsPage } from "./SettingsPage";

interface Secret {
  name: string;
  updated: string;
  encrypted: boolean;
}

const routeOf = (name: string) => inTenant(path`secrets/${name}`);
const put = (name: string, value: string) => send("PUT", routeOf(name), { value });

const Value = () => <Input label="Value" name="value" type="password" required hint="It is never shown again." />;

const Actions = ({ name }: Secret) => (
  <>
    <DialogButton
      class="small"
      label="Replace"
      title={`Replace ${name}`}
      verb="Save"
      submit={(field) => put(name, field("value"))}
    >
      <Value />
    </DialogButton>
    <DialogButton
      class="small"
      label="Delete"
      title={`Delete ${name}?`}
      verb="Delete"
      danger
      submit={() => send("DELETE", routeOf(name))}
    >
      <p>Whatever uses it fails until it is set again.</p>
    </DialogButton>
  </>
);

export function Secrets() {
  const read = useGet<List<Secret>>(inTenant("secrets", { cursor: useParams().cursor }));
  const actions = (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> Set a secret
        </>
      }
      title="Set a secret"
      verb="Save"
      submit={(field) => put(field("name"), field("value"))}
    >
      <Input label="Name" name="name" required hint="A secret that has this name is replaced." />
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
          { title: "Actions", class: "actions", cell: Actions },
        ]}
      />
    </SettingsPage>
  );
}
