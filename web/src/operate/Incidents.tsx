import { CircleCheck } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Incident, List } from "../api/types";
import { instanceLink } from "../app/links";
import { useParams } from "../app/router";
import { type Column, PagedTable } from "../ui/Table";
import { Filter, type Options } from "../ui/fields";
import { Empty } from "../ui/states";
import { None, Time } from "../ui/text";
import { BulkRetry } from "./Bulk";
import { Chip, describe } from "./ConditionFilters";
import { between } from "./conditions";
import { Ending, WithEnded } from "./Ended";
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

const where: Column<Incident>[] = [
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
];

const states: Options = [
  ["", "Open"],
  ["resolved", "Resolved"],
  ["canceled", "Canceled"],
  ["any", "Any state"],
];

export function Incidents() {
  const { process, element, code, since, until, state, cursor } = useParams();
  const query = { process, element, code, since, until };
  const ended = state === "resolved" || state === "canceled";
  const read = useGet<List<Incident>>(inTenant("incidents", { ...query, state: ended && state, cursor }), CALM);
  const [raised] = between("raised", { since, until });
  const listed = !!read.data?.items.length;
  const table = (
    <PagedTable
      label="Incidents"
      read={read}
      id={(i) => i.key}
      empty={state || raised ? <Empty title="No incident matches" /> : <NoIncidents />}
      columns={[...where, ...(ended ? endedIncidentColumns : incidentColumns)]}
    />
  );
  // A retry cannot be kept to a range of times, and would reach more than is shown.
  const retries = may("operator") && listed && !ended && !raised;
  return (
    <OperatePage
      tab="Incidents"
      actions={retries && <BulkRetry class="primary" filter={{ process, element }} code={code} />}
    >
      <div class="row">
        <ProcessFilter />
        <Filter name="state" label="State" options={states} />
        <Filter name="element" label="Element id" />
        {code && <Chip without={{ code: null }}>Code {code}</Chip>}
        {raised && <Chip without={{ since: null, until: null }}>{describe(raised)}</Chip>}
      </div>
      {state === "any" ? (
        <WithEnded
          query={query}
          route="incidents"
          columns={[...where, ...endedIncidentColumns]}
          endOf={(i) => i.resolved}
          anyOpen={listed}
        >
          {table}
        </WithEnded>
      ) : (
        table
      )}
    </OperatePage>
  );
}
