// The jobs, tasks and incidents that have ended.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { get, inTenant } from "../api/http";
import { CALM, useRead } from "../api/read";
import type { Instance, List, Task } from "../api/types";
import { taskLink } from "../app/links";
import { type Query, withQuery } from "../app/router";
import { type Column, Table } from "../ui/Table";
import { Loaded } from "../ui/states";
import { Badge, None, Time } from "../ui/text";

interface Props<T> {
  /** Selects those of one instance. Without it, the query selects them. */
  instance?: Instance;
  query?: Query;
  route: "tasks" | "jobs" | "incidents";
  columns: Column<T>[];
  endOf: (row: T) => string | undefined;
  /** The open ones. While there are none, they make way for those that have ended. */
  children: ComponentChildren;
  anyOpen: boolean;
}

const STEP = 50;

async function firstOf<T>(url: string, wanted: number): Promise<List<T>> {
  const list: List<T> = { items: [] };
  do {
    const limit = Math.min(500, wanted - list.items.length);
    const page = await get<List<T>>(withQuery(url, { cursor: list.next, limit }));
    list.items.push(...page.items);
    list.next = page.next;
  } while (list.next && list.items.length < wanted);
  return list;
}

export function WithEnded<T extends { key: string }>(props: Props<T>) {
  const { instance, query, route, columns, endOf, children, anyOpen } = props;
  const [wanted, setWanted] = useState(STEP);
  const url = inTenant(route, { ...query, instance: instance?.key });
  const states = [route === "incidents" ? "resolved" : "completed", "canceled"];
  // The key changes as the instance ends, and so there is one last read.
  const read = useRead(
    `${url} ${instance?.state} ${anyOpen}`,
    () => Promise.all(states.map((state) => firstOf<T>(withQuery(url, { state }), wanted))),
    instance?.ended ? 0 : CALM,
  );
  const time = (row: T) => Date.parse(endOf(row) ?? "");
  const showMore = () => {
    setWanted(wanted + 4 * STEP);
    read.retry();
  };
  return (
    <>
      {anyOpen && children}
      <Loaded read={read}>
        {(lists) => {
          const rows = lists.flatMap(({ items }) => items).sort((a, b) => time(b) - time(a));
          if (rows.length === 0) return !anyOpen && children;
          return (
            <>
              {!anyOpen && !instance?.ended && <p class="muted">No open {route}</p>}
              <Table label={`Ended ${route}`} rows={rows} id={({ key }) => key} columns={columns} empty={null} />
              {lists.some(({ next }) => next) && <button onClick={showMore}>Show earlier</button>}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

/** How something ended, and by whom if that is known. */
export const Ending = ({ state, by }: { state: string; by?: string }) => (
  <>
    <Badge tone={state === "canceled" ? "plain" : "good"}>{state}</Badge>
    {by && (
      <>
        {" "}
        <span class="muted">by</span> <span>{by}</span>
      </>
    )}
  </>
);

export const endedTaskColumns = (nameOf: (element: string) => string): Column<Task>[] => [
  { title: "Ended task", cell: (task) => <a href={taskLink(task.key)}>{task.name || nameOf(task.element)}</a> },
  { title: "Outcome", cell: (task) => <Ending state={task.state} by={task.completedBy} /> },
  { title: "Assignee", cell: (task) => task.assignee || <None /> },
  { title: "Created", cell: (task) => <Time at={task.created} clock /> },
  { title: "Ended", cell: (task) => <Time at={task.ended} clock /> },
];
