import { useState } from "preact/hooks";
import { parseObject } from "../api/json";
import { CALM, useGet } from "../api/read";
import type { Resource, ResourceType } from "../api/types";
import { DialogButton } from "../ui/Dialog";
import { TextDiff } from "../ui/TextDiff";
import { Checkbox, JsonInput } from "../ui/fields";
import { Notice } from "../ui/states";
import { removesAll } from "./changes";
import { specOf, typeRoute } from "./TypeDialogs";

interface Props {
  resource: Resource;
  /** The aspects on screen, saved or not. */
  text: string;
  upgrade: (text: string, typeVersion: number) => Promise<void>;
}

function leavesNothing(resource: Resource, text: string): boolean {
  try {
    return removesAll(resource.aspects, parseObject(text));
  } catch {
    return false; // the field shows why it is no JSON
  }
}

function UpgradeFields({ resource, text, to }: Omit<Props, "upgrade"> & { to: ResourceType }) {
  const [typed, setTyped] = useState(text);
  // If the tenant's own type has come to hide a shared one, the two count their versions apart.
  const earlier = resource.typeVersion < to.version;
  const from = useGet<ResourceType>(earlier ? typeRoute(to.name, { version: resource.typeVersion }) : null).data;
  return (
    <>
      {from && <TextDiff before={specOf(from)} after={specOf(to)} />}
      <JsonInput
        label="Aspects"
        name="aspects"
        initial={text}
        onInput={setTyped}
        hint="They are saved as a new version, and must fit the new type. There is no way back."
      />
      {leavesNothing(resource, typed) && (
        <Checkbox name="confirmed" required>
          Remove all aspects
        </Checkbox>
      )}
    </>
  );
}

/** Offers to move a resource to the latest version of its type. */
export function Upgrade({ resource, text, upgrade }: Props) {
  const latest = useGet<ResourceType>(typeRoute(resource.type), CALM).data;
  if (!latest || latest.version === resource.typeVersion) return null;
  const button = (
    <DialogButton
      class="small"
      label="Upgrade"
      pinned
      title={`Upgrade to version ${latest.version} of ${latest.name}`}
      verb="Upgrade"
      submit={(field) => upgrade(field("aspects"), latest.version)}
    >
      <UpgradeFields resource={resource} text={text} to={latest} />
    </DialogButton>
  );
  return (
    <Notice action={button}>
      Its type is now at version {latest.version}. Until it is upgraded, this resource is checked against version{" "}
      {resource.typeVersion}.
    </Notice>
  );
}
