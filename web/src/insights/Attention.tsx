// The parts of the home page that say what needs somebody now.
import { CircleCheck } from "lucide-preact";
import { getAll, inTenant } from "../api/http";
import { CALM, useGet, useRead } from "../api/read";
import type { JobType, List, Overview, Task } from "../api/types";
import { incidentsLink, jobsLink, taskLink } from "../app/links";
import { href } from "../app/router";
import { ElementNames, IncidentMessage, ProcessName } from "../operate/names";
import { Section } from "../ui/Page";
import { Table } from "../ui/Table";
import { Loaded } from "../ui/states";
import { None, Time, count } from "../ui/text";

const AllWell = ({ text }: { text: string }) => (
  <p class="all-well">
    <CircleCheck size={17} /> {text}
  </p>
);

export const Causes = ({ overview: { causes, openIncidents } }: { overview: Overview }) => (
  <Section
    title="Open incidents"
    actions={openIncidents > 0 && <a href={incidentsLink()}>{count(openIncidents, "incident")} in all</a>}
  >
    <Table
      label="Open incidents by cause"
      rows={causes}
      id={({ newest }) => JSON.stringify([newest.process, newest.element, newest.code])}
      empty={<AllWell text="No open incidents" />}
      columns={[
        {
          title: "Open",
          cell: ({ count: n, newest: { process, element, code } }) => (
            <a href={incidentsLink({ process, element, code })}>{count(n, "incident")}</a>
          ),
        },
        {
          title: "Place",
          cell: ({ newest }) => (
            <>
              <ProcessName id={newest.process} />
              <small>
                <ElementNames definition={newest.definition} ids={[newest.element]} />
              </small>
            </>
          ),
        },
        {
          title: "Cause of the newest",
          cell: ({ newest }) => (
            <>
              <IncidentMessage of={newest} />
              <small>{newest.code}</small>
            </>
          ),
        },
        { title: "Last raised", cell: ({ newest }) => <Time at={newest.created} /> },
      ]}
    />
  </Section>
);

const SHOWN = 5;

export function OverdueTasks({ overdue }: { overdue: number }) {
  // The server's clock says what is overdue, and those tasks come first in this order.
  const read = useGet<List<Task>>(overdue ? inTenant("tasks", { sort: "due", limit: SHOWN }) : null, CALM);
  const table = (tasks: Task[]) => (
    <Table
      label="Overdue tasks"
      rows={tasks}
      id={(task) => task.key}
      empty={<AllWell text="No task is overdue" />}
      columns={[
        {
          title: "Task",
          cell: (task) => (
            <>
              <a href={taskLink(task.key, { sort: "due" })}>{task.name || task.element}</a>
              <small>{task.businessId || <ProcessName id={task.process} />}</small>
            </>
          ),
        },
        { title: "Assignee", cell: (task) => task.assignee || <None /> },
        { title: "Due", cell: (task) => <Time at={task.due} /> },
      ]}
    />
  );
  return (
    <Section
      title="Overdue tasks"
      actions={overdue > 0 && <a href={href("tasks", { sort: "due" })}>{count(overdue, "task")} in all</a>}
    >
      {overdue ? <Loaded read={read}>{({ items }) => table(items.slice(0, overdue))}</Loaded> : table([])}
    </Section>
  );
}

/** A worker that is busy may not ask for a long time, but then it has a job. */
const isUnattended = ({ ready, leased, paused, workers }: JobType) =>
  ready > 0 && leased === 0 && !paused && workers.length === 0;

export function UnattendedQueues() {
  const read = useRead(inTenant("job-types"), getAll<JobType>, CALM);
  return (
    <Section title="Queues without a worker">
      <Loaded read={read}>
        {(queues) => (
          <Table
            label="Queues without a worker"
            rows={queues.filter(isUnattended)}
            id={({ type }) => type}
            empty={<AllWell text="No job waits for a missing worker" />}
            columns={[
              { title: "Job type", cell: ({ type }) => <a href={jobsLink({ type })}>{type}</a> },
              { title: "Waiting", cell: ({ ready }) => count(ready, "job") },
              { title: "Oldest", cell: ({ oldest }) => <Time at={oldest} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
