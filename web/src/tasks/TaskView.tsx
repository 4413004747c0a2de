import { get, inTenant, post } from "../api/http";
import { type JsonObject, changedMembers, parseObject, pretty } from "../api/json";
import { NEVER, useRead } from "../api/read";
import { may, session } from "../api/session";
import type { Task } from "../api/types";
import { instanceLink } from "../app/links";
import { href, navigate, path, useParams } from "../app/router";
import { ProcessName } from "../operate/names";
import { VariableTable } from "../operate/Variables";
import { Action, useWork } from "../ui/Action";
import { DialogButton, fieldsOf } from "../ui/Dialog";
import { Input, JsonInput } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Failure, Loaded, Notice } from "../ui/states";
import { Facts, Time } from "../ui/text";
import { toast } from "../ui/toasts";
import { myName, rememberName } from "./assignee";
import type { Schema } from "./formData";

const TaskForm = lazy(() => import("./TaskForm").then((module) => module.TaskForm));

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

function Work({ task }: { task: Task }) {
  const params = useParams();
  const work = useWork();
  // Read once, so that nothing changes under the person who is typing.
  const read = useRead(
    task.key,
    (key) =>
      Promise.all([
        get<JsonObject>(routeOf(key, "/variables")),
        task.form ? get<{ schema: Schema }>(routeOf(key, "/form")) : undefined,
      ]),
    NEVER,
  );
  const complete = (result: () => JsonObject) =>
    work.run(async () => {
      await post(routeOf(task.key, "/complete"), { variables: result() });
      toast("Task completed");
      navigate(href("tasks", params));
    });
  const footer = (submit?: () => void) => (
    <>
      {work.error && <Failure error={work.error} />}
      <div class="row end">
        <button class="primary" aria-busy={work.busy} onClick={submit}>
          Complete
        </button>
      </div>
    </>
  );
  return (
    <Loaded read={read}>
      {([variables, form]) =>
        !may("worker") ? (
          <VariableTable variables={variables} />
        ) : form ? (
          <>
            <TaskForm
              schema={form.schema}
              variables={variables}
              onSubmit={(result) => complete(() => result)}
              footer={footer}
            />
            <details>
              <summary>Variables</summary>
              <VariableTable variables={variables} />
            </details>
          </>
        ) : (
          <form
            class="card padded stack"
            onSubmit={(event) => {
              event.preventDefault();
              const text = fieldsOf(event.currentTarget)("variables");
              complete(() => changedMembers(variables, parseObject(text)));
            }}
          >
            {task.externalForm && (
              <Notice>This task's form, {task.externalForm}, belongs to another application.</Notice>
            )}
            <JsonInput
              label="Variables"
              name="variables"
              initial={pretty(variables)}
              hint="What you add or change is the task's result."
            />
            {footer()}
          </form>
        )
      }
    </Loaded>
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
          <Work task={task} />
        </article>
      )}
    </Loaded>
  );
}
