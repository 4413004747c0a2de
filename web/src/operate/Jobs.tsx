import { Cog } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import type { Instance, Job, List } from "../api/types";
import { instanceLink } from "../app/links";
import { useParams } from "../app/router";
import { type Column, PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty } from "../ui/states";
import { Badge, Message, None, Time } from "../ui/text";
import { Ending, WithEnded } from "./Ended";
import { ElementNames, ProcessName } from "./names";
import { OperatePage, ProcessFilter } from "./OperatePage";

const type: Column<Job> = {
  title: "Job",
  cell: (job) => (
    <>
      <strong>{job.type}</strong>
      <small>
        <ElementNames definition={job.definition} ids={[job.element]} />
      </small>
    </>
  ),
};

function OpenState({ job }: { job: Job }) {
  if (job.incident) return <Badge tone="bad">has an incident</Badge>;
  if (!job.deadline) return <Badge>waits</Badge>;
  return (
    <>
      <Badge tone="info">leased</Badge> {job.worker}
    </>
  );
}

const openColumns: Column<Job>[] = [
  type,
  { title: "State", cell: (job) => <OpenState job={job} /> },
  { title: "Tries left", class: "number", cell: (job) => job.retries },
  { title: "Last failure", cell: (job) => (job.failure ? <Message text={job.failure} /> : <None />) },
  { title: "Created", cell: (job) => <Time at={job.created} /> },
];

/** The tries that did not end the job as planned, which are what somebody looks for here. */
function Troubles({ job }: { job: Job }) {
  const troubled = (job.tries ?? []).filter(({ outcome }) => outcome !== "completed" && outcome !== "canceled");
  if (troubled.length === 0) return <None />;
  return (
    <ol class="tries">
      {troubled.map(({ attempt, outcome, worker, code, message }) => (
        <li>
          <small>
            Try {attempt} {outcome.replace("-", " ")} {code} {worker && `on ${worker}`}
          </small>
          {message && <Message text={message} />}
        </li>
      ))}
    </ol>
  );
}

const endedColumns: Column<Job>[] = [
  { ...type, title: "Ended job" },
  { title: "Outcome", cell: (job) => <Ending state={job.state} by={job.worker} /> },
  { title: "What went wrong", cell: (job) => <Troubles job={job} /> },
  { title: "Ended", cell: (job) => <Time at={job.ended} clock /> },
];

export function JobsOf({ instance }: { instance: Instance }) {
  const url = inTenant("jobs", { instance: instance.key, cursor: useParams().cursor });
  const open = useGet<List<Job>>(url, instance.state === "active" ? CALM : 0);
  const anyOpen = instance.state === "active" && !!open.data?.items.length;
  return (
    <WithEnded instance={instance} route="jobs" columns={endedColumns} endOf={(job) => job.ended} anyOpen={anyOpen}>
      <PagedTable
        label="Jobs"
        read={open}
        id={(job) => job.key}
        columns={openColumns}
        empty={<Empty icon={Cog} title="It has had no job" />}
      />
    </WithEnded>
  );
}

export function Jobs() {
  const { state = "open", process, type, element, cursor } = useParams();
  const read = useGet<List<Job>>(inTenant("jobs", { state, process, type, element, cursor }), CALM);
  const place: Column<Job> = {
    title: "Instance",
    cell: (job) => (
      <>
        <a href={instanceLink(job.instance, { tab: "jobs" })}>#{job.instance}</a>
        <small>
          <ProcessName id={job.process} />
        </small>
      </>
    ),
  };
  return (
    <OperatePage tab="Jobs">
      <div class="row">
        <ProcessFilter />
        <Filter
          name="state"
          label="State"
          options={[
            ["", "Open"],
            ["completed", "Completed"],
            ["canceled", "Canceled"],
          ]}
        />
        <Filter name="type" label="Job type" />
        <Filter name="element" label="Element id" />
      </div>
      <PagedTable
        label="Jobs"
        read={read}
        id={(job) => job.key}
        columns={[place, ...(state === "open" ? openColumns : endedColumns)]}
        empty={<Empty icon={Cog} title={`No ${state} jobs`} />}
      />
    </OperatePage>
  );
}
