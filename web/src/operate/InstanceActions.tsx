import { inTenant, post } from "../api/http";
import { may } from "../api/session";
import type { Instance } from "../api/types";
import { path } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { Checkbox } from "../ui/fields";
import { EraseButton } from "./Erase";
import { MigrateButton } from "./Migration";
import { MoveButton } from "./MoveTokens";
import { describe, getPosition, preconditionOf } from "./position";

const routeOf = (key: string, command: string) => inTenant(path`instances/${key}/${command}`);

const CancelButton = ({
  instance,
  ended,
  compensating,
}: {
  instance: string;
  ended: boolean;
  compensating?: boolean;
}) => (
  <GuardedButton
    withdrawn={ended}
    label="Cancel"
    title="Cancel this instance?"
    verb="Cancel instance"
    danger
    look={() => getPosition(instance)}
    submit={(field, seen) =>
      post(routeOf(instance, "cancel"), {
        compensate: !!field("compensate"),
        if: field("anywhere") ? undefined : preconditionOf(seen),
      })
    }
  >
    {(seen, again) => (
      <>
        <p>{describe(seen)}</p>
        <p>It ends, and so do the instances that it has called. This cannot be undone.</p>
        {compensating ? (
          <p>It is compensating. If you cancel it now, no further compensation handler runs.</p>
        ) : (
          <Checkbox name="compensate">Run its compensation first</Checkbox>
        )}
        {/* An instance that never rests could not be canceled otherwise. */}
        {again && <Checkbox name="anywhere">Cancel it even if it has moved again</Checkbox>}
      </>
    )}
  </GuardedButton>
);

/** The tokens of a damaged instance may be unreadable, so this cancellation has no precondition. */
const CancelDamagedButton = ({ instance }: { instance: string }) => (
  <DialogButton
    label="Cancel"
    title="Cancel this damaged instance?"
    verb="Cancel instance"
    danger
    submit={() => post(routeOf(instance, "cancel"))}
  >
    <p>It ends, and so do the instances that it has called. This cannot be undone.</p>
  </DialogButton>
);

export function InstanceActions({ instance }: { instance: Instance }) {
  const { key, state, suspended, parent, damage, compensating } = instance;
  if (!may("operator")) return null;
  const ended = state !== "active";
  return (
    <>
      <MoveButton instance={key} ended={ended || !!compensating} />
      <MigrateButton instance={key} ended={ended || !!compensating} />
      {!ended && (
        <Action run={() => post(routeOf(key, suspended ? "resume" : "suspend"))}>
          {suspended ? "Resume" : "Suspend"}
        </Action>
      )}
      {/* A called instance ends only with its caller, unless it is damaged. */}
      {!parent && !damage && <CancelButton instance={key} ended={ended} compensating={compensating} />}
      {damage && !ended && <CancelDamagedButton instance={key} />}
      {ended && <EraseButton instance={instance} />}
    </>
  );
}
