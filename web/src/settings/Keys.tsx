import { KeyRound, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { command, getAll, inCluster, send, whileSigningIn } from "../api/http";
import { splitNames } from "../api/person";
import { useGet } from "../api/read";
import { may, roles, session, signIn } from "../api/session";
import type { Grant, List } from "../api/types";
import { path, tenant, useParams } from "../app/router";
import { CopyButton } from "../ui/Action";
import { DialogButton, type Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { PagedTable } from "../ui/Table";
import { Checkbox, Input, Select } from "../ui/fields";
import { Empty, Notice, sentence } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { SettingsPage } from "./SettingsPage";

interface Key {
  id: string;
  name: string;
  grants: Grant[];
  groups?: string[];
  secrets?: string[];
  created: string;
  expires?: string;
  revoked?: string;
}

function KeyFields() {
  const { open } = session.get();
  const offered = open ? ["admin"] : roles;
  const [role, setRole] = useState(open ? "admin" : "viewer");
  return (
    <>
      {open && (
        <Notice tone="warn">From the first key on, every caller needs one. You will be signed in with it.</Notice>
      )}
      <Input label="Name" name="name" required hint="Who or what uses it. The audit trail shows this name." />
      <Select
        label="Role"
        name="role"
        initial={role}
        options={offered.map((name) => [name, sentence(name)])}
        onChange={setRole}
      />
      {role !== "admin" && <Input label="Tenant" name="tenant" initial={tenant()} required />}
      {role === "clerk" && (
        <Input
          label="Groups"
          name="groups"
          hint="With commas between them. Tasks go to the name and to these groups."
        />
      )}
      {role === "worker" && (
        <Input
          label="Secrets"
          name="secrets"
          hint="Names, with commas between them. The worker gets their values where a task's inputs refer to them."
        />
      )}
      <Select
        label="Expires"
        name="days"
        options={[
          ["", "Never"],
          ["30", "In 30 days"],
          ["90", "In 90 days"],
          ["365", "In a year"],
        ]}
      />
    </>
  );
}

const isWorkingAdmin = ({ grants, revoked, expires }: Key) =>
  !revoked && (!expires || new Date(expires) > new Date()) && grants.some(({ role }) => role === "admin");

async function isLastAdmin(key: Key): Promise<boolean> {
  if (!isWorkingAdmin(key)) return false;
  return !(await getAll<Key>(inCluster("keys"))).some((other) => other.id !== key.id && isWorkingAdmin(other));
}

const Revoke = (key: Key) => (
  <GuardedButton
    class="small"
    label="Revoke"
    title={`Revoke ${key.name}?`}
    verb="Revoke"
    danger
    look={() => isLastAdmin(key)}
    submit={(_, last) => send("DELETE", inCluster(path`keys/${key.id}`, { unlessLastAdmin: !last }))}
  >
    {(last) => (
      <>
        <p>Whoever uses this key is refused from now on. This cannot be undone.</p>
        {last && (
          <>
            <Notice tone="warn">
              <strong>This is the last admin key.</strong> Without it, no key can manage keys or pause the cluster. To
              make a new one, you would need {session.get().oidc && "an administrator's single sign-on, or "}access to
              the database and <code>mortise key create --db</code>.
            </Notice>
            <Checkbox name="last" required>
              Revoke the last admin key
            </Checkbox>
          </>
        )}
      </>
    )}
  </GuardedButton>
);

function stateOf({ revoked, expires }: Key) {
  if (revoked) return <Badge>Revoked</Badge>;
  return expires && new Date(expires) < new Date() ? <Badge>Expired</Badge> : <Badge tone="good">Active</Badge>;
}

export function Keys() {
  const read = useGet<List<Key>>(inCluster("keys", { cursor: useParams().cursor }));
  const [secret, setSecret] = useState("");
  const create = async (field: Fields) => {
    const expires = field("days") ? new Date(Date.now() + Number(field("days")) * 86_400_000) : undefined;
    const body = {
      name: field("name"),
      role: field("role"),
      tenants: field("tenant") ? [field("tenant")] : undefined,
      groups: splitNames(field("groups")),
      secrets: splitNames(field("secrets")),
      expires,
    };
    // The first key closes the server. A read that is refused just then must not take the secret off the screen.
    await whileSigningIn(async () => {
      const created = await command<{ secret?: string }>("POST", inCluster("keys"), body);
      if (!created.secret) {
        throw new Error(
          "Your earlier try created the key, but its secret was lost on the way. Revoke it, and create another.",
        );
      }
      setSecret(created.secret);
      if (session.get().open) await signIn(created.secret);
    });
  };
  const actions = may("admin") && (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> New key
        </>
      }
      title="New API key"
      verb="Create"
      submit={create}
    >
      <KeyFields />
    </DialogButton>
  );
  return (
    <SettingsPage tab="API keys" actions={actions}>
      {secret && (
        <Notice tone="good" action={<CopyButton text={secret} />}>
          <strong>Copy this key now. It is never shown again.</strong> <code>{secret}</code>
        </Notice>
      )}
      <PagedTable
        label="API keys"
        read={read}
        id={(key) => key.id}
        empty={
          <Empty icon={KeyRound} title="No keys">
            {session.get().open && "Whoever can reach this server is an administrator."}
          </Empty>
        }
        columns={[
          {
            title: "Name",
            cell: (key) => (
              <>
                <strong>{key.name}</strong>
                <small>{key.id}</small>
              </>
            ),
          },
          {
            title: "Roles",
            cell: (key) =>
              key.grants.map((grant) => grant.role + (grant.tenant ? ` in ${grant.tenant}` : "")).join(", "),
          },
          { title: "Groups", cell: (key) => key.groups?.join(", ") },
          { title: "Secrets", cell: (key) => key.secrets?.join(", ") },
          { title: "State", cell: stateOf },
          { title: "Created", cell: (key) => <Time at={key.created} /> },
          { title: "Expires", cell: (key) => <Time at={key.expires} /> },
          { title: "Actions", class: "actions", cell: (key) => !key.revoked && Revoke(key) },
        ]}
      />
    </SettingsPage>
  );
}
