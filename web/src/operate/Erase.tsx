import { inTenant, post, send } from "../api/http";
import type { Instance } from "../api/types";
import { instancesLink, operationsLink } from "../app/links";
import { navigate, path } from "../app/router";
import { DialogButton } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { count } from "../ui/text";
import { toast } from "../ui/toasts";
import { type InstanceFilter, getCount, selectionOf } from "./selection";

const WHAT_GOES = "variables, history, tasks, comments and documents";

export const EraseButton = ({ instance: { key, process, parent } }: { instance: Instance }) => (
  <DialogButton
    label="Erase"
    title="Erase this instance?"
    verb="Erase instance"
    danger
    submit={async () => {
      await send("DELETE", inTenant(path`instances/${key}`));
      toast(`Instance #${key} is erased`);
      navigate(instancesLink({ process }));
    }}
  >
    <p>It goes with its {WHAT_GOES}, and so do the instances that it has called. This cannot be undone.</p>
    {parent && <p>Its caller stays, and keeps its own variables and documents.</p>}
  </DialogButton>
);

/** Erases the ended instances that a filter selects, unless they have become more than the dialog has counted. */
export const BulkErase = ({ filter }: { filter: InstanceFilter }) => (
  <GuardedButton
    class="small"
    label="Erase all"
    title="Erase instances"
    verb="Erase instances"
    danger
    look={async () => ({ count: await getCount(filter) })}
    blocked={(seen) => seen.count === 0}
    submit={async (_, seen) => {
      await post(inTenant("operations"), { action: "erase", ...selectionOf(filter), ifAtMost: seen.count });
      navigate(operationsLink());
    }}
  >
    {(seen) => (
      <>
        <p>
          This applies to <strong>{count(seen.count, `${filter.state} instance`)}</strong>.
        </p>
        <p class="muted">
          Each goes with its {WHAT_GOES}, and with the instances that it has called. This cannot be undone.
        </p>
      </>
    )}
  </GuardedButton>
);
