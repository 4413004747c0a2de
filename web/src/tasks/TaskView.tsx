import { CircleAlert } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { LIVE, useRead } from "../api/read";
import { may } from "../api/session";
import type { Task } from "../api/types";
import { instanceLink } from "../app/links";
import { Empty, Failure, Loaded, Notice } from "../ui/states";
import { Facts, Time } from "../ui/text";
import { Assignment } from "./Assignment";
import { Comments } from "./Comments";
import { findTask } from "./find";
import { useMe } from "./Identity";
import { ProcessOf } from "./InboxList";
import { TaskWork } from "./TaskWork";

/** Says why the person cannot complete the task, if they cannot. */
function Standing({ task, isGone }: { task: Task; isGone: boolean }) {
  const me = useMe();
  if (isGone) return <Notice tone="warn">This task has ended, or is no longer offered to you.</Notice>;
  if (task.state === "canceled") return <Notice tone="warn">This task was canceled.</Notice>;
  if (task.state === "completed")
    return <Notice tone="good">{task.completedBy || "An application"} completed this task.</Notice>;
  if (!task.assignee || task.assignee === me.name || !may("clerk")) return null;
  return <Notice tone="warn">{task.assignee} has this task, and nobody else can complete it.</Notice>;
}

const factsOf = (task: Task) => ({
  [may("viewer") ? "Instance" : "Process"]: may("viewer") ? (
    <a href={instanceLink(task.instance)}>
      <ProcessOf task={task} /> #{task.instance}
    </a>
  ) : (
    <ProcessOf task={task} />
  ),
  "Business id": task.businessId,
  Assignee: task.assignee || "Nobody",
  Candidates: [...task.candidateUsers, ...task.candidateGroups].join(", "),
  Priority: task.priority,
  Due: task.due && <Time at={task.due} clock />,
  "Follow up": task.followUp && <Time at={task.followUp} clock />,
  Created: <Time at={task.created} />,
  Ended: task.ended && <Time at={task.ended} clock />,
});

export function TaskView({ task: key }: { task: string }) {
  const read = useRead(key, findTask, 2 * LIVE);
  const [refusal, setRefusal] = useState<Error>();
  // A task that ends or goes to somebody else stays on screen, with what the person has typed.
  const lastOpen = useRef<Task>();
  if (read.data?.state === "open") lastOpen.current = read.data;
  return (
    <Loaded read={read}>
      {(found) => {
        const task = found ?? lastOpen.current;
        if (!task) {
          return (
            <Empty icon={CircleAlert} title="Not found">
              There is no such task{!may("viewer") && " for you"}.
            </Empty>
          );
        }
        return (
          <article class="stack narrow">
            <div class="row between">
              <h2 class="large">{task.name || task.element}</h2>
              {may("clerk") && <Assignment task={task} refused={setRefusal} />}
            </div>
            {refusal && <Failure lead="Nothing was changed." error={refusal} />}
            <Standing task={task} isGone={!found} />
            <Facts facts={factsOf(task)} />
            {lastOpen.current && <TaskWork task={lastOpen.current} />}
            <Comments task={task} />
          </article>
        );
      }}
    </Loaded>
  );
}
