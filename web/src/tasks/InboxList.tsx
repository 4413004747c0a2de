import { CircleCheck, MessageSquare, SearchX } from "lucide-preact";
import { useRef } from "preact/hooks";
import { get, inTenant } from "../api/http";
import { LIVE, useRead } from "../api/read";
import { may } from "../api/session";
import type { List, Task } from "../api/types";
import { taskLink } from "../app/links";
import { type Query, useParams, withQuery } from "../app/router";
import { ProcessName } from "../operate/names";
import { Empty, Loaded } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { useMe } from "./Identity";
import { useSteadyScroll } from "./steadyScroll";

/** A clerk cannot read definitions, and gets the name that the model gives. */
export const ProcessOf = ({ task }: { task: Task }) =>
  may("viewer") ? <ProcessName id={task.process} /> : <span>{task.processName || task.process}</span>;

function Due({ task: { due, state } }: { task: Task }) {
  if (!due || state !== "open") return null;
  const isLate = new Date(due) < new Date();
  return (
    <Badge tone={isLate ? "bad" : "plain"}>
      {isLate ? <span>Overdue</span> : <span>Due</span>} <Time at={due} />
    </Badge>
  );
}

const Entry = ({ task, current }: { task: Task; current: boolean }) => (
  <a href={taskLink(task.key, useParams())} aria-current={current ? "page" : undefined}>
    <span class="row between">
      <strong>{task.name || task.element}</strong>
      <Due task={task} />
    </span>
    {task.businessId && <span>{task.businessId}</span>}
    <small class="row between">
      <span>
        <ProcessOf task={task} /> · {task.completedBy || task.assignee || "unassigned"}
      </span>
      <span class="row">
        {task.comments > 0 && (
          <span class="comment-count">
            <MessageSquare size={13} role="img" aria-label="Comments" /> {task.comments}
          </span>
        )}
        <Time at={task.ended ?? task.created} />
      </span>
    </small>
  </a>
);

const [STEP, LARGEST_PAGE] = [50, 500];

/** Reads the start of a list, as far as it is shown. */
async function readFirst(url: string, count: number): Promise<List<Task>> {
  const tasks = new Map<string, Task>(); // one that moves between two reads is on two pages
  let next: string | undefined;
  do {
    const page = await get<List<Task>>(
      withQuery(url, { limit: Math.min(count - tasks.size, LARGEST_PAGE), cursor: next }),
    );
    for (const task of page.items) tasks.set(task.key, task);
    next = page.next;
  } while (next && tasks.size < count);
  return { items: [...tasks.values()], next };
}

function Nothing({ query }: { query: Query }) {
  if (query.search) return <Empty icon={SearchX} title="No task matches" />;
  if (query.state) return <Empty title="Nothing here yet" />;
  return (
    <Empty icon={CircleCheck} title="Nothing to do">
      New tasks appear here by themselves.
    </Empty>
  );
}

/** The tasks that a query selects. Give it a new key for each query. */
export function InboxList({ query, open }: { query: Query; open?: string }) {
  const url = inTenant("tasks", query);
  const wanted = useRef(STEP);
  const read = useRead(JSON.stringify(useMe()), () => readFirst(url, wanted.current), 2 * LIVE);
  const list = useRef<HTMLElement>(null);
  useSteadyScroll(list);
  const showMore = () => {
    wanted.current += STEP;
    read.retry();
  };
  return (
    <section class="inbox" aria-label="Inbox" ref={list}>
      <Loaded read={read}>
        {({ items, next }) => (
          <>
            {items.length === 0 && <Nothing query={query} />}
            <ul>
              {items.map((task) => (
                <li key={task.key}>
                  <Entry task={task} current={task.key === open} />
                </li>
              ))}
            </ul>
            {next && (
              <button type="button" class="more" onClick={showMore}>
                Show more
              </button>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
