import { get, inTenant, post } from "../api/http";
import { type JsonObject, changedMembers, parseObject, pretty } from "../api/json";
import { NEVER, useRead } from "../api/read";
import { may } from "../api/session";
import type { Task } from "../api/types";
import { href, navigate, path, useParams } from "../app/router";
import { VariableTable } from "../operate/Variables";
import { useWork } from "../ui/Action";
import { fieldsOf } from "../ui/Dialog";
import { JsonInput } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Failure, Loaded, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import type { Schema } from "./formData";

const TaskForm = lazy(() => import("./TaskForm").then((module) => module.TaskForm));

const routeOf = (key: string, rest = "") => inTenant(path`tasks/${key}` + rest);

/** What a person fills in to complete a task. */
export function TaskWork({ task }: { task: Task }) {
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
