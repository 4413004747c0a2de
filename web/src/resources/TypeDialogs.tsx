import { Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { get, inTenant, send } from "../api/http";
import { type JsonObject, isObject, parseObject, pretty } from "../api/json";
import type { ResourceType } from "../api/types";
import { type Query, path } from "../app/router";
import { DialogButton, type Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { TextDiff } from "../ui/TextDiff";
import { Input, JsonInput } from "../ui/fields";
import { Notice } from "../ui/states";
import { rebased } from "./changes";

export const typeRoute = (name: string, query?: Query): string => inTenant(path`resource-types/${name}`, query);

export const specOf = ({ aspects, singleton, indexes, multiActive }: Partial<ResourceType>): string =>
  pretty({ aspects, singleton, indexes, multiActive });

function readSpec(text: string): JsonObject & { aspects: JsonObject } {
  const { aspects, ...rest } = parseObject(text);
  if (!isObject(aspects))
    throw new Error('A specification needs "aspects", an object with a JSON Schema for each aspect.');
  return { ...rest, aspects };
}

const Spec = ({ of }: { of: Partial<ResourceType> }) => (
  <JsonInput
    label="Specification"
    name="spec"
    initial={specOf(of)}
    hint="A JSON Schema for each aspect. Each change is a new version."
  />
);

export const NewType = () => (
  <DialogButton
    class="primary"
    label={
      <>
        <Plus /> New type
      </>
    }
    title="New type"
    verb="Create"
    submit={(field) => send("PUT", typeRoute(field("name")), readSpec(field("spec")), { "If-None-Match": "*" })}
  >
    <Input label="Name" name="name" required />
    <Spec of={{ aspects: { details: { type: "object" } }, singleton: false }} />
  </DialogButton>
);

/** What is typed stays based on the version that was first shown, and only its changes go into a later one. */
function EditFields({ latest }: { latest: ResourceType }) {
  const [first] = useState(latest);
  return (
    <>
      {latest.version !== first.version && (
        <>
          <Notice tone="warn">
            Version {latest.version} has the changes below, and saving keeps them. Only where you changed the same
            aspect or setting does yours replace theirs.
          </Notice>
          <TextDiff before={specOf(first)} after={specOf(latest)} />
        </>
      )}
      <input type="hidden" name="base" value={specOf(first)} />
      <Spec of={first} />
    </>
  );
}

function save(field: Fields, seen: ResourceType) {
  const [base, mine, latest] = [readSpec(field("base")), readSpec(field("spec")), readSpec(specOf(seen))];
  const spec = { ...rebased(base, mine, latest), aspects: rebased(base.aspects, mine.aspects, latest.aspects) };
  return send("PUT", typeRoute(seen.name), spec, { "If-Match": `"${seen.version}"` });
}

export const EditType = ({ name }: { name: string }) => (
  <GuardedButton
    class="small"
    label="Edit"
    title={`Edit ${name}`}
    verb="Save"
    look={() => get<ResourceType>(typeRoute(name))}
    submit={save}
  >
    {(latest) => <EditFields latest={latest} />}
  </GuardedButton>
);
