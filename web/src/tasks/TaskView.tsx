import { get, inTenant, post } from "../api/http";
import { NEVER, useRead } from "../api/read";
import { may, session } from "../api/session";
import type { Task } from "../api/types";
import { instanceLink } from "../app/links";
import { path } from "../app/router";
import { ProcessName } from "../operate/names";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { Input } from "../ui/fields";
import { Loaded } from "../ui/states";
import { Facts, Time } from "../ui/text";
import { myName, rememberName } from "./assignee";
import { TaskWork } from "./TaskWork";

const routeOf = (key: string, rest = "") => inTenant(path`tasks/${key}` + rest);

/** Changed is called after each attempt: a refusal means that somebody else has the task. */
function Assignment({ task, changed }: { task: Task; changed: () => void }) {
  const claim = (assignee?: string) => post(routeOf(task.key, "/claim"), { assignee }).finally(changed);
  if (task.assignee) return <Action run={() => post(routeOf(task.key, "/release")).finally(changed)}>Release</Action>;
  if (!session.get().open) return <Action run={() => claim()}>Claim</Action>;
  return (
    <DialogButton
      label="Claim"
      title="Claim this task"
      verb="Claim"
      submit={(field) => claim(field("name")).then(() => rememberName(field("name")))}
    >
      <Input label="Your name" name="name" initial={myName()} required hint="Nobody signs in on this server." />
    </DialogButton>
  );
}

export function TaskView({ task: key }: { task: string }) {
  const read = useRead(routeOf(key), get<Task>, NEVER);
  return (
    <Loaded read={read}>
      {(task) => (
        <article class="stack narrow">
          <div class="row between">
            <h2 class="large">{task.name || task.element}</h2>
            {may("worker") && <Assignment task={task} changed={read.retry} />}
          </div>
          <Facts
            facts={{
              Instance: (
                <a href={instanceLink(task.instance)}>
                  <ProcessName id={task.process} /> #{task.instance}
                </a>
              ),
              Assignee: task.assignee || "Nobody",
              Candidates: [...(task.candidateUsers ?? []), ...(task.candidateGroups ?? [])].join(", "),
              Priority: task.priority,
              Due: task.due && <Time at={task.due} />,
              Created: <Time at={task.created} />,
            }}
          />
          <TaskWork task={task} />
        </article>
      )}
    </Loaded>
  );
}
