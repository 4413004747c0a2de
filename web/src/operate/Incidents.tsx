import { CircleCheck, X } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Incident, List } from "../api/types";
import { instanceLink } from "../app/links";
import { here, useParams } from "../app/router";
import { type Column, PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty } from "../ui/states";
import { None, Time } from "../ui/text";
import { BulkRetry } from "./Bulk";
import { Ending } from "./Ended";
import { ElementNames, IncidentMessage, ProcessName } from "./names";
import { OperatePage, ProcessFilter } from "./OperatePage";
import { RetryButton } from "./Retry";

const cause: Column<Incident> = {
  title: "Cause",
  cell: (i) => (
    <>
      <IncidentMessage of={i} />
      <small>{i.code}</small>
    </>
  ),
};

export const endedIncidentColumns: Column<Incident>[] = [
  cause,
  { title: "Outcome", cell: (i) => <Ending state={i.state} by={i.resolvedBy} /> },
  { title: "Raised", cell: (i) => <Time at={i.created} clock /> },
  { title: "Ended", cell: (i) => <Time at={i.resolved} clock /> },
];

export const incidentColumns: Column<Incident>[] = [
  cause,
  { title: "Raised", cell: (i) => <Time at={i.created} /> },
  {
    title: "Actions",
    class: "actions",
    cell: (i) => may("operator") && <RetryButton incident={i} />,
  },
];

export const NoIncidents = () => <Empty icon={CircleCheck} title="No open incidents" />;

export function Incidents() {
  const { process, element, code, state, cursor } = useParams();
  const read = useGet<List<Incident>>(inTenant("incidents", { process, element, code, state, cursor }), CALM);
  const open = !state || state === "open";
  return (
    <OperatePage
      tab="Incidents"
      actions={
        may("operator") &&
        open &&
        !!read.data?.items.length && <BulkRetry class="primary" filter={{ process, element }} code={code} />
      }
    >
      <div class="row">
        <ProcessFilter />
        <Filter
          name="state"
          label="State"
          options={[
            ["", "Open"],
            ["resolved", "Resolved"],
            ["canceled", "Canceled"],
          ]}
        />
        <Filter name="element" label="Element id" />
        {code && (
          <a class="button chip" href={here({ code: null })} title="Remove this filter">
            <span>Code {code}</span> <X />
          </a>
        )}
      </div>
      <PagedTable
        label="Incidents"
        read={read}
        id={(i) => i.key}
        empty={open ? <NoIncidents /> : <Empty title={`No ${state} incidents`} />}
        columns={[
          {
            title: "Instance",
            cell: (i) => (Number(i.instance) ? <a href={instanceLink(i.instance!)}>#{i.instance}</a> : <None />),
          },
          {
            title: "Place",
            cell: (i) => (
              <>
                <ProcessName id={i.process} />
                <small>
                  <ElementNames definition={i.definition} ids={[i.element]} />
                </small>
              </>
            ),
          },
          ...(open ? incidentColumns : endedIncidentColumns),
        ]}
      />
    </OperatePage>
  );
}
