import { inTenant, post } from "../api/http";
import { type Json, type JsonObject, parse, pretty } from "../api/json";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { Instance, List, Token } from "../api/types";
import { path, useParams } from "../app/router";
import type { Outline } from "../diagram/outline";
import { DialogButton } from "../ui/Dialog";
import { Table } from "../ui/Table";
import { Filter, Input, JsonInput, type Options } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";

/** A value on one line if it is short, and else folded. */
function Shown({ value }: { value: Json }) {
  const line = JSON.stringify(value);
  if (line.length <= 100) return <code>{line}</code>;
  return (
    <details>
      <summary>
        <code>{line.slice(0, 60)}…</code>
      </summary>
      <pre class="code">{pretty(value)}</pre>
    </details>
  );
}

type Setter = (name: string, text: string) => Promise<unknown>;

const hint = 'JSON, so text goes in quotes: "like this".';

export const VariableTable = ({ variables, set }: { variables: JsonObject; set?: Setter }) => (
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
        cell: ([name, value]) =>
          set && (
            <DialogButton
              class="small"
              label="Edit"
              title={`Edit ${name}`}
              verb="Save"
              submit={(field) => set(name, field("value"))}
            >
              <JsonInput label="Value" name="value" initial={pretty(value)} hint={hint} />
            </DialogButton>
          ),
      },
    ]}
  />
);

/** The variables of an instance, or those that are local to one of its tokens. An edit writes just one of them. */
export function Variables({ instance, outline }: { instance: Instance; outline: Outline }) {
  const active = instance.state === "active";
  const tokens =
    useGet<List<Token>>(active ? inTenant(path`instances/${instance.key}/tokens`) : null, 2 * LIVE).data?.items ?? [];
  const scopes: Options = tokens
    .filter(({ parent }) => parent)
    .slice(0, 200)
    .map(({ key, element }) => [key, `${outline.nameOf(element)} (#${key})`]);
  const { scope } = useParams();
  const local = scopes.some(([key]) => key === scope);
  const route = inTenant(local ? path`tokens/${scope!}/variables` : path`instances/${instance.key}/variables`);
  const locals = useGet<JsonObject>(local ? `${route}?local=true` : null, 2 * LIVE);
  const set: Setter | undefined =
    active && may("operator") ? (name, text) => post(route, { variables: { [name]: parse(text) }, local }) : undefined;
  return (
    <>
      {active && (
        <div class="row between">
          <Filter name="scope" label="Scope" options={[["", "The whole instance"], ...scopes]} />
          {set && (
            <DialogButton
              class="small"
              label="Add a variable"
              title="Add a variable"
              verb="Save"
              submit={(field) => set(field("name"), field("value"))}
            >
              <Input label="Name" name="name" required />
              <JsonInput label="Value" name="value" initial="" hint={hint} />
            </DialogButton>
          )}
        </div>
      )}
      {local ? (
        <Loaded read={locals}>{(variables) => <VariableTable variables={variables} set={set} />}</Loaded>
      ) : (
        <VariableTable variables={instance.variables} set={set} />
      )}
    </>
  );
}
