import { CircleCheck } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Incident, List } from "../api/types";
import { instanceLink } from "../app/links";
import { useParams } from "../app/router";
import { type Column, PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty } from "../ui/states";
import { None, Time } from "../ui/text";
import { BulkRetry } from "./Bulk";
import { ElementNames, IncidentMessage, ProcessName } from "./names";
import { OperatePage, ProcessFilter } from "./OperatePage";
import { RetryButton } from "./Retry";

export const incidentColumns: Column<Incident>[] = [
  {
    title: "Cause",
    cell: (i) => (
      <>
        <IncidentMessage of={i} />
        <small>{i.code}</small>
      </>
    ),
  },
  { title: "Raised", cell: (i) => <Time at={i.created} /> },
  {
    title: "Actions",
    class: "actions",
    cell: (i) => may("operator") && <RetryButton incident={i} />,
  },
];

export const NoIncidents = () => <Empty icon={CircleCheck} title="No open incidents" />;

export function Incidents() {
  const { process, element, cursor } = useParams();
  const read = useGet<List<Incident>>(inTenant("incidents", { process, element, cursor }), CALM);
  return (
    <OperatePage
      tab="Incidents"
      actions={
        may("operator") && !!read.data?.items.length && <BulkRetry class="primary" filter={{ process, element }} />
      }
    >
      <div class="row">
        <ProcessFilter />
        <Filter name="element" label="Element id" />
      </div>
      <PagedTable
        label="Incidents"
        read={read}
        id={(i) => i.key}
        empty={<NoIncidents />}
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
          ...incidentColumns,
        ]}
      />
    </OperatePage>
  );
}
