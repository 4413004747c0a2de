import { CircleCheck, MousePointerClick } from "lucide-preact";
import { inTenant } from "../api/http";
import { LIVE, useGet } from "../api/read";
import type { List, Task } from "../api/types";
import { taskLink } from "../app/links";
import { href, useParams } from "../app/router";
import { ProcessName } from "../operate/names";
import { ProcessFilter } from "../operate/OperatePage";
import { Page, Tabs } from "../ui/Page";
import { Pager } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import { Badge, Time } from "../ui/text";
import { myName } from "./assignee";
import { TaskView } from "./TaskView";

const Entry = ({ task, current }: { task: Task; current: boolean }) => (
  <a href={taskLink(task.key, useParams())} aria-current={current ? "page" : undefined}>
    <span class="row between">
      <strong>{task.name || task.element}</strong>
      {task.due && new Date(task.due) < new Date() && <Badge tone="bad">Overdue</Badge>}
    </span>
    <small class="row between">
      <span>
        <ProcessName id={task.process} /> · {task.assignee || "unassigned"}
      </span>
      <Time at={task.created} />
    </small>
  </a>
);

export function Tasks({ open }: { open?: string }) {
  const { show = "", process, group, cursor } = useParams();
  const query = {
    process,
    candidateGroup: group,
    cursor,
    unassigned: show === "unassigned",
    assignee: show === "mine" && myName(),
  };
  const read = useGet<List<Task>>(inTenant("tasks", query), 2 * LIVE);
  const tabs = Object.entries({ "": "All open", mine: "Mine", unassigned: "Unassigned" })
    .filter(([value]) => value !== "mine" || myName())
    .map(([value, text]) => ({ text, href: href("tasks", { process, group, show: value }), current: show === value }));
  return (
    <Page
      title="Tasks"
      actions={
        <>
          <ProcessFilter />
          <Filter name="group" label="Candidate group" />
        </>
      }
      tabs={<Tabs label="Tasks" tabs={tabs} />}
      full
    >
      <div class="panes">
        <section class="inbox" aria-label="Inbox">
          <Loaded read={read}>
            {({ items, next }) => (
              <>
                {items.length === 0 && (
                  <Empty icon={CircleCheck} title="Nothing to do">
                    Tasks appear here when an instance reaches a user task.
                  </Empty>
                )}
                <ul>
                  {items.map((task) => (
                    <li key={task.key}>
                      <Entry task={task} current={task.key === open} />
                    </li>
                  ))}
                </ul>
                <Pager next={next} />
              </>
            )}
          </Loaded>
        </section>
        <div class="page-body stack">
          {open ? (
            <TaskView task={open} />
          ) : (
            !!read.data?.items.length && <Empty icon={MousePointerClick} title="Choose a task" />
          )}
        </div>
      </div>
    </Page>
  );
}
