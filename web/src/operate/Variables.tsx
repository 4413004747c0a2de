import { useState } from "preact/hooks";
import { get, inTenant, post } from "../api/http";
import { type Json, type JsonObject, parse, pretty } from "../api/json";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { Instance, List, Token } from "../api/types";
import { path, useParams, withQuery } from "../app/router";
import { DialogButton, type Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { Table } from "../ui/Table";
import { Filter, Input, JsonInput, type Options } from "../ui/fields";
import { Empty, Loaded, Notice } from "../ui/states";
import { Shown, VariableChanges, changesLink } from "./kept";

/** The instance, or one of its tokens. */
interface Scope {
  route: string;
  local: boolean;
  /** The instance has ended, so no edit is offered. */
  ended: boolean;
}

const urlOf = ({ route, local }: Omit<Scope, "ended">) => withQuery(route, { local });

const hint = 'JSON, so text goes in quotes: "like this".';

function EditButton({ scope, name }: { scope: Scope; name: string }) {
  const save = (field: Fields, seen: Json) =>
    post(scope.route, { variables: { [name]: parse(field("value")) }, local: scope.local, ifValues: { [name]: seen } });
  return (
    <GuardedButton
      class="small"
      label="Edit"
      title={`Edit ${name}`}
      verb="Save"
      withdrawn={scope.ended}
      look={async () => (await get<JsonObject>(urlOf(scope)))[name] ?? null}
      submit={save}
    >
      {(seen, again) => (
        <>
          {again && (
            <Notice tone="warn">
              Its value is now <Shown value={seen} />. Saving replaces that.
            </Notice>
          )}
          <JsonInput label="Value" name="value" initial={pretty(seen)} hint={hint} />
        </>
      )}
    </GuardedButton>
  );
}

function AddButton({ scope: { route, local } }: { scope: Scope }) {
  const save = (field: Fields) =>
    post(route, { variables: { [field("name")]: parse(field("value")) }, local, ifAbsent: [field("name")] });
  return (
    <DialogButton class="small" label="Add a variable" title="Add a variable" verb="Save" submit={save}>
      <Input label="Name" name="name" required />
      <JsonInput label="Value" name="value" initial="" hint={hint} />
    </DialogButton>
  );
}

interface TableProps {
  variables: JsonObject;
  /** Given the scope that holds the variables, the table lets each be edited. */
  scope?: Scope;
  /** On an instance's page, each leads to its changes. */
  linked?: boolean;
}

export const VariableTable = ({ variables, scope, linked }: TableProps) => (
  <Table
    label="Variables"
    rows={Object.entries(variables)}
    id={([name]) => name}
    empty={<Empty title="No variables" />}
    columns={[
      { title: "Name", cell: ([name]) => <strong>{name}</strong> },
      { title: "Value", cell: ([, value]) => <Shown value={value} /> },
      {
        title: "Actions",
        class: "actions",
        cell: ([name]) => (
          <>
            {linked && (
              <a class="button small" href={changesLink(name)}>
                Changes
              </a>
            )}{" "}
            {scope && <EditButton scope={scope} name={name} />}
          </>
        ),
      },
    ]}
  />
);

/** The variables of an instance, or those that are local to one of its tokens. An edit writes just one of them. */
export function Variables({ instance, nameOf }: { instance: Instance; nameOf: (element: string) => string }) {
  const active = instance.state === "active";
  const [cursor, setCursor] = useState<string>();
  const tokensUrl = active ? inTenant(path`instances/${instance.key}/tokens`, { cursor, limit: 200 }) : null;
  const { items: tokens = [], next } = useGet<List<Token>>(tokensUrl, 2 * LIVE).data ?? {};
  const scopes: Options = tokens.map(({ key, element }) => [key, `${nameOf(element)} (#${key})`]);
  const { scope: token, variable } = useParams();
  const local = scopes.some(([key]) => key === token);
  const route = inTenant(local ? path`tokens/${token!}/variables` : path`instances/${instance.key}/variables`);
  const locals = useGet<JsonObject>(local ? urlOf({ route, local }) : null, 2 * LIVE);
  const scope = may("operator") ? { route, local, ended: !active } : undefined;
  if (variable) return <VariableChanges instance={instance} name={variable} nameOf={nameOf} />;
  return (
    <>
      {active && (
        <div class="row between">
          <Filter name="scope" label="Scope" options={[["", "The whole instance"], ...scopes]} />
          {cursor && (
            <button class="small" onClick={() => setCursor(undefined)}>
              Oldest scopes
            </button>
          )}
          {next && (
            <button class="small" onClick={() => setCursor(next)}>
              Later scopes
            </button>
          )}
          {/* The key closes a dialog whose token has ended, which would otherwise write to the instance. */}
          {scope && <AddButton key={route} scope={scope} />}
        </div>
      )}
      {local ? (
        <Loaded read={locals}>{(variables) => <VariableTable variables={variables} scope={scope} linked />}</Loaded>
      ) : (
        <VariableTable variables={instance.variables} scope={scope} linked />
      )}
    </>
  );
}
