import { Activity, CircleAlert } from "lucide-preact";
import { useState } from "preact/hooks";
import { CALM, LIVE, useRead } from "../api/read";
import { may } from "../api/session";
import type { Instance } from "../api/types";
import { instanceLink, instancesLink } from "../app/links";
import { useParams } from "../app/router";
import { type Column, PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty } from "../ui/states";
import { None, Time, count } from "../ui/text";
import { Bulk } from "./Bulk";
import { Chip, ConditionFilters } from "./ConditionFilters";
import { conditionsOf } from "./conditions";
import { BulkErase } from "./Erase";
import { ElementName, ElementNames, ProcessName } from "./names";
import { activeCounts } from "./position";
import { OperatePage, ProcessFilter } from "./OperatePage";
import { ProcessMap, VersionFilter } from "./ProcessMap";
import { type InstanceFilter, getCount, pagesOf } from "./selection";
import { StartButton } from "./StartButton";
import { StateBadge } from "./StateBadge";

export const instanceColumns: Column<Instance>[] = [
  { title: "Instance", cell: (i) => <a href={instanceLink(i.key)}>{i.businessId || `#${i.key}`}</a> },
  {
    title: "Process",
    cell: (i) => (
      <>
        <ProcessName id={i.process} /> <span class="muted">v{i.version}</span>
      </>
    ),
  },
  { title: "State", cell: (i) => <StateBadge of={i} /> },
  {
    title: "Waits at",
    cell: (i) =>
      i.active.length > 0 ? <ElementNames definition={i.definition} ids={[...activeCounts(i).keys()]} /> : <None />,
  },
  { title: "Started", cell: (i) => <Time at={i.started} /> },
  { title: "Ended", cell: (i) => <Time at={i.ended} /> },
];

function Matches({ filter }: { filter: InstanceFilter }) {
  const { cursor } = useParams();
  const [picked, setPicked] = useState<string[]>([]);
  const read = useRead(cursor ?? "", () => pagesOf(filter)(cursor), 2 * LIVE);
  const total = useRead("count", () => getCount(filter), CALM).data;
  const pick: Column<Instance> = {
    title: "Select",
    class: "pick",
    cell: ({ key, state }) =>
      (state === "active" || picked.includes(key)) && (
        <input
          type="checkbox"
          aria-label={`Select instance ${key}`}
          checked={picked.includes(key)}
          onChange={({ currentTarget }) =>
            setPicked(currentTarget.checked ? [...picked, key] : picked.filter((other) => other !== key))
          }
        />
      ),
  };
  const filtered = Object.values(filter).some(Boolean);
  return (
    <div class="stack tight">
      <div class="row between">
        <span class="muted">
          {total !== undefined && count(total, "instance")}
          {picked.length > 0 && `, ${picked.length} selected`}
        </span>
        {may("operator") && !!total && (filter.state ?? "active") === "active" && (
          <Bulk filter={filter} picked={picked} />
        )}
        {may("operator") && !!total && (filter.state === "completed" || filter.state === "canceled") && (
          <BulkErase filter={filter} />
        )}
      </div>
      <PagedTable
        label="Instances"
        read={read}
        id={(i) => i.key}
        columns={may("operator") ? [pick, ...instanceColumns] : instanceColumns}
        empty={
          filtered ? (
            <Empty title="No instance matches" />
          ) : (
            <Empty icon={Activity} title="No instances yet">
              Publish a process, and start it.
            </Empty>
          )
        }
      />
    </div>
  );
}

const DamagedFilter = () => (
  <OperatePage tab="Instances">
    <Empty icon={CircleAlert} title="The filter in this address is incomplete">
      Copy the whole address, or <a href={instancesLink()}>list all instances</a>.
    </Empty>
  </OperatePage>
);

export function Instances() {
  const { process, version, state, businessId, element, where } = useParams();
  const conditions = conditionsOf(where);
  // Without its conditions, the list would offer to cancel more than was meant.
  if (!conditions) return <DamagedFilter />;
  const [withIncidents, suspended] = [state === "incidents", state === "suspended"];
  const filter = {
    process,
    version: Number(version) || undefined,
    businessId,
    element,
    withIncidents,
    suspended,
    state: withIncidents || suspended ? "active" : state,
    conditions: conditions.length > 0 ? conditions : undefined,
  };
  return (
    <OperatePage tab="Instances" actions={<StartButton process={process} primary />}>
      <div class="row">
        <ProcessFilter />
        {process && <VersionFilter process={process} />}
        <Filter
          name="state"
          label="State"
          options={[
            ["", "Any state"],
            ["active", "Active"],
            ["incidents", "With incidents"],
            ["suspended", "Suspended"],
            ["completed", "Completed"],
            ["canceled", "Canceled"],
          ]}
        />
        <Filter name="businessId" label="Business id" />
        {element && (
          <Chip without={{ element: null }}>
            Waits at {process ? <ElementName process={process} element={element} /> : element}
          </Chip>
        )}
        <ConditionFilters conditions={conditions} process={process} />
      </div>
      {process && <ProcessMap process={process} version={filter.version} chosen={element} />}
      <Matches key={JSON.stringify(filter)} filter={filter} />
    </OperatePage>
  );
}
