import { inTenant, post } from "../api/http";
import { useGet } from "../api/read";
import type { Operation } from "../api/types";
import { operationsLink } from "../app/links";
import { navigate } from "../app/router";
import { DialogButton } from "../ui/Dialog";
import { Loaded } from "../ui/states";
import { count } from "../ui/text";
import type { InstanceFilter } from "./Instances";
import { type Migration, MigrationFields, migrationOf } from "./Migration";

interface Props {
  filter: InstanceFilter;
  /** Narrows the filter to these instances, unless it is empty. */
  picked?: string[];
}

async function operate(action: Operation["action"], { filter, picked }: Props, migration?: Migration) {
  await post(inTenant("operations"), {
    action,
    filter: { ...filter, state: undefined },
    instances: picked?.length ? picked : undefined,
    migration,
  });
  navigate(operationsLink());
}

/** Says how many instances an operation would reach, before it is started. */
function Reach({ filter, picked }: Props) {
  const read = useGet<{ count: number }>(
    picked?.length ? null : inTenant("instances/count", { ...filter, state: "active" }),
  );
  if (picked?.length)
    return (
      <p>
        This applies to <strong>{count(picked.length, "selected instance")}</strong>.
      </p>
    );
  return (
    <Loaded read={read}>
      {(total) => (
        <p>
          This applies to <strong>{count(total.count, "active instance")}</strong>: all that match the filter, on every
          page.
        </p>
      )}
    </Loaded>
  );
}

const scope = ({ picked }: Props) => (picked?.length ? "selected" : "all");

export function BulkRetry(props: Props & { class?: string }) {
  const failing = { ...props, filter: { ...props.filter, withIncidents: true } };
  return (
    <DialogButton
      class={props.class}
      label={`Retry ${scope(props)}`}
      title="Retry incidents"
      verb="Retry"
      submit={() => operate("retry", failing)}
    >
      <Reach {...failing} />
      <p class="muted">What failed is tried again. If the cause remains, a new incident follows.</p>
    </DialogButton>
  );
}

/** The operations on many instances at once. */
export function Bulk(props: Props) {
  const { process, version } = props.filter;
  return (
    <div class="row">
      <BulkRetry {...props} class="small" />
      {process && (
        <DialogButton
          class="small"
          label={`Migrate ${scope(props)}`}
          title="Migrate instances"
          verb="Migrate"
          submit={(field) => operate("migrate", props, migrationOf(field))}
        >
          <Reach {...props} />
          <MigrationFields process={process} from={version} />
        </DialogButton>
      )}
      <DialogButton
        class="small"
        label={`Cancel ${scope(props)}`}
        title="Cancel instances"
        verb="Cancel instances"
        danger
        submit={() => operate("cancel", props)}
      >
        <Reach {...props} />
        <p class="muted">They end, and so do the instances that they have called. This cannot be undone.</p>
      </DialogButton>
    </div>
  );
}
