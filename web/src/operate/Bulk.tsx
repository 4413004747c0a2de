import type { ComponentChildren } from "preact";
import { inTenant, post } from "../api/http";
import type { Definition, Instance, Operation } from "../api/types";
import { instanceLink, operationsLink } from "../app/links";
import { navigate } from "../app/router";
import { GuardedButton } from "../ui/GuardedDialog";
import { Checkbox } from "../ui/fields";
import { count } from "../ui/text";
import { type Migration, MigrationFields, migrationOf, useTarget } from "./Migration";
import { type Choice, type Reach, getReach } from "./reach";
import { type InstanceFilter, selectionOf } from "./selection";
import { getVersions } from "./versions";

/** Says why an action does not fit an instance, or gives nothing if it does. */
type Obstacle = (instance: Instance) => ComponentChildren;

const reasonOf = (instance: Instance, obstacle: Obstacle) =>
  instance.state === "active" ? obstacle(instance) : `is ${instance.state}`;

const fitting = (instances: Instance[], obstacle: Obstacle) => instances.filter((one) => !reasonOf(one, obstacle));

const totalOf = (reach: Reach, obstacle: Obstacle) => fitting(reach.instances, obstacle).length;

/** Starts an operation that reaches no instance but those that were shown. */
async function operate(
  action: Operation["action"],
  filter: InstanceFilter,
  reach: Reach,
  obstacle: Obstacle,
  how: { migration?: Migration; compensate?: boolean } = {},
) {
  if (totalOf(reach, obstacle) === 0) throw new Error("This applies to no instance.");
  const instances = fitting(reach.instances, obstacle).map(({ key }) => key);
  await post(inTenant("operations"), { action, ...selectionOf(filter), instances, ...how });
  navigate(operationsLink());
}

const LISTED = 500;

/** Says how many instances an operation would reach, and why it leaves out the others. */
function Summary({ reach, obstacle }: { reach: Reach; obstacle: Obstacle }) {
  const others = reach.instances.filter((one) => reasonOf(one, obstacle));
  return (
    <>
      <p>
        This applies to <strong>{count(totalOf(reach, obstacle), "active instance")}</strong>.
        {reach.cut &&
          ` Only the newest ${reach.instances.length.toLocaleString("en")} were looked at, and the older ones are left alone.`}
      </p>
      {others.length > 0 && (
        <div>
          It leaves out {count(others.length, "instance")}:
          <ul class="reasons">
            {others.slice(0, LISTED).map((one) => (
              <li key={one.key}>
                <a href={instanceLink(one.key)}>{one.businessId || `#${one.key}`}</a> {reasonOf(one, obstacle)}.
              </li>
            ))}
            {others.length > LISTED && <li>And {count(others.length - LISTED, "other")}.</li>}
          </ul>
        </div>
      )}
    </>
  );
}

const scope = ({ picked }: Choice) => (picked?.length ? "selected" : "all");

export function BulkRetry({ class: name, code, ...choice }: Choice & { class?: string; code?: string }) {
  const filter = { ...choice.filter, withIncidents: true };
  const obstacle: Obstacle = ({ incidents }) =>
    !incidents.some((one) => one.element === (filter.element ?? one.element) && one.code === (code ?? one.code)) &&
    (incidents.length === 0 ? "has no incident" : code ? "has no such incident" : "has no incident at that element");
  return (
    <GuardedButton
      class={name}
      label={`Retry ${scope(choice)}`}
      title="Retry incidents"
      verb="Retry"
      look={() => getReach({ ...choice, filter })}
      blocked={(reach) => totalOf(reach, obstacle) === 0}
      submit={(_, reach) => operate("retry", filter, reach, obstacle)}
    >
      {(reach) => (
        <>
          <Summary reach={reach} obstacle={obstacle} />
          <p class="muted">
            What failed is tried again. If the cause remains, a new incident follows. A worker's task keeps the inputs
            that it read when it started. To give it corrected ones, retry its incident alone.
          </p>
        </>
      )}
    </GuardedButton>
  );
}

const onVersion =
  (to?: number): Obstacle =>
  ({ version }) =>
    version === to && `is on version ${to} already`;

function BulkMigration({ reach, versions, from }: { reach: Reach; versions: Definition[]; from?: number }) {
  const target = useTarget(versions, from);
  return (
    <>
      <MigrationFields {...target} />
      <Summary reach={reach} obstacle={onVersion(target.to)} />
    </>
  );
}

const isCalled: Obstacle = ({ parent }) =>
  parent && (
    <>
      was called by <a href={instanceLink(parent)}>#{parent}</a>, and ends only with it
    </>
  );

/** The operations on many instances at once. */
export function Bulk(choice: Choice) {
  const { filter } = choice;
  const { process } = filter;
  return (
    <div class="row">
      <BulkRetry {...choice} class="small" />
      {process && (
        <GuardedButton
          class="small"
          label={`Migrate ${scope(choice)}`}
          title="Migrate instances"
          verb="Migrate"
          look={() => Promise.all([getReach(choice), getVersions(process)])}
          submit={(field, [reach]) => {
            const migration = migrationOf(field);
            return operate("migrate", filter, reach, onVersion(migration.version), { migration });
          }}
        >
          {([reach, versions]) => <BulkMigration reach={reach} versions={versions} from={filter.version} />}
        </GuardedButton>
      )}
      <GuardedButton
        class="small"
        label={`Cancel ${scope(choice)}`}
        title="Cancel instances"
        verb="Cancel instances"
        danger
        look={() => getReach(choice)}
        blocked={(reach) => totalOf(reach, isCalled) === 0}
        submit={(field, reach) => operate("cancel", filter, reach, isCalled, { compensate: !!field("compensate") })}
      >
        {(reach) => (
          <>
            <Summary reach={reach} obstacle={isCalled} />
            <p class="muted">A canceled instance takes those that it has called with it. This cannot be undone.</p>
            <Checkbox name="compensate">Run their compensation first</Checkbox>
          </>
        )}
      </GuardedButton>
    </div>
  );
}
