import { useState } from "preact/hooks";
import { inTenant } from "../api/http";
import { LIVE, useGet } from "../api/read";
import type { Incident, Instance, List, Task } from "../api/types";
import { taskLink } from "../app/links";
import { here, useParams } from "../app/router";
import { EvaluationsOf } from "../insights/Evaluations";
import { Tabs } from "../ui/Page";
import { type Column, PagedTable, Table } from "../ui/Table";
import { Empty, Notice } from "../ui/states";
import { Badge, None, Time, type Tone, count } from "../ui/text";
import { WithEnded, endedTaskColumns } from "./Ended";
import type { InstanceState } from "./history";
import { NoIncidents, endedIncidentColumns, incidentColumns } from "./Incidents";
import { instanceColumns } from "./Instances";
import { Actor, EntryDetail } from "./kept";
import { useModel } from "./model";
import { ElementName } from "./names";
import { JobsOf } from "./Jobs";
import { Conversation, MODEL_CALL } from "./Conversation";
import { FUNCTION_TASK, Steps } from "./Steps";
import { Variables } from "./Variables";

interface Props {
  state: InstanceState;
  nameOf: (element: string) => string;
}

const tones: Record<string, Tone> = {
  activated: "info",
  completed: "good",
  resolved: "good",
  terminated: "warn",
  failed: "warn",
  "job-threw": "warn",
  "timed-out": "warn",
  caught: "warn",
  incident: "bad",
};

function History({ state, nameOf }: Props) {
  const { element } = useParams();
  const [shown, setShown] = useState(200);
  const model = useModel(state.instance.definition).data;
  // What happened before a migration may be at elements that only an earlier version has.
  const named = (id: string) =>
    model && !model.has(id) ? <ElementName process={state.instance.process} element={id} /> : nameOf(id);
  const entries = state.history.filter((entry) => (element ? entry.element === element : entry.type !== "flow"));
  return (
    <>
      {state.cut && (
        <Notice>
          Only the first {state.history.length.toLocaleString("en")} entries are shown, here and on the diagram.
        </Notice>
      )}
      <Table
        label="History"
        rows={entries.slice(-shown).reverse()}
        id={(entry) => entry.number}
        empty={<Empty title="Nothing has happened here" />}
        columns={[
          { title: "Time", cell: (entry) => <Time at={entry.time} clock /> },
          { title: "Element", cell: (entry) => named(entry.element) },
          { title: "What happened", cell: (entry) => <Badge tone={tones[entry.type]}>{entry.type}</Badge> },
          { title: "Detail", cell: (entry) => <EntryDetail entry={entry} nameOf={nameOf} /> },
          { title: "By", cell: (entry) => <Actor entry={entry} /> },
        ]}
      />
      {entries.length > shown && (
        <button onClick={() => setShown(shown + 500)}>Show earlier ({count(entries.length - shown, "line")})</button>
      )}
    </>
  );
}

const PAGE_SIZE = 50;

/** How long a list is, as far as the page that was read can tell. */
function lengthOf(list: List<unknown> | undefined, isLaterPage: unknown) {
  return list && (list.next || isLaterPage) ? `${PAGE_SIZE}+` : list?.items.length;
}

export function InstanceDrawer({ state, nameOf }: Props) {
  const { instance } = state;
  const isFunction =
    state.history.some((entry) => entry.element === FUNCTION_TASK) || instance.active.includes(FUNCTION_TASK);
  const hasAgent = state.history.some((entry) => MODEL_CALL.test(entry.element));
  const first = isFunction ? "steps" : "variables";
  const { tab = instance.incidents.length > 0 ? "incidents" : first, cursor } = useParams();
  const every = instance.state === "active" ? 2 * LIVE : 0;
  const page = (name: string) => tab === name && cursor;
  const tasks = useGet<List<Task>>(inTenant("tasks", { instance: instance.key, cursor: page("tasks") }), every);
  const children = useGet<List<Instance>>(
    inTenant("instances", { parent: instance.key, omitVariables: true, cursor: page("children") }),
    every,
  );
  const tabs = Object.entries({
    Variables: 0,
    History: 0,
    Incidents: instance.incidents.length,
    Tasks: lengthOf(tasks.data, page("tasks")),
    Jobs: 0,
    Decisions: 0,
    Children: lengthOf(children.data, page("children")),
    Steps: 0, // a task's handler may have some too
    ...(hasAgent && { Conversation: 0 }),
  }).map(([text, n]) => ({
    text,
    count: n,
    href: here({ tab: text.toLowerCase() }),
    current: tab === text.toLowerCase(),
  }));
  const element: Column<Incident> = { title: "Element", cell: (i) => <strong>{nameOf(i.element)}</strong> };
  return (
    <div class="drawer">
      <Tabs label="Instance" tabs={tabs} />
      <div class="page-body stack" role="group" aria-label="Details" tabIndex={0}>
        {tab === "variables" && <Variables instance={instance} nameOf={nameOf} />}
        {tab === "steps" && <Steps instance={instance} isFunction={isFunction} />}
        {tab === "conversation" && <Conversation instance={instance} nameOf={nameOf} />}
        {tab === "history" && <History state={state} nameOf={nameOf} />}
        {tab === "incidents" && (
          <WithEnded
            instance={instance}
            route="incidents"
            columns={[element, ...endedIncidentColumns]}
            endOf={(i) => i.resolved}
            anyOpen={instance.incidents.length > 0}
          >
            <Table
              label="Incidents"
              rows={instance.incidents}
              id={(i) => i.key}
              empty={<NoIncidents />}
              columns={[element, ...incidentColumns]}
            />
          </WithEnded>
        )}
        {tab === "tasks" && (
          <WithEnded
            instance={instance}
            route="tasks"
            columns={endedTaskColumns(nameOf)}
            endOf={(task) => task.ended}
            anyOpen={!!tasks.data?.items.length}
          >
            <PagedTable
              label="Tasks"
              read={tasks}
              id={(task) => task.key}
              empty={<Empty title="No open tasks" />}
              columns={[
                { title: "Task", cell: (task) => <a href={taskLink(task.key)}>{task.name || nameOf(task.element)}</a> },
                { title: "Assignee", cell: (task) => task.assignee || <None /> },
                { title: "Created", cell: (task) => <Time at={task.created} /> },
              ]}
            />
          </WithEnded>
        )}
        {tab === "jobs" && <JobsOf instance={instance} />}
        {tab === "decisions" && <EvaluationsOf instance={instance} />}
        {tab === "children" && (
          <PagedTable
            label="Children"
            read={children}
            id={(i) => i.key}
            columns={instanceColumns}
            empty={<Empty title="It has called no other process" />}
          />
        )}
      </div>
    </div>
  );
}
