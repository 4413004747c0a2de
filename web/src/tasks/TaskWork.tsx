import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { get, hasCode } from "../api/http";
import { type JsonObject, changedMembers, parseObject, pretty } from "../api/json";
import { NEVER, useRead } from "../api/read";
import { may } from "../api/session";
import type { Change, Task } from "../api/types";
import { href, navigate, useParams } from "../app/router";
import { VariableTable } from "../operate/Variables";
import { useWork } from "../ui/Action";
import { JsonInput } from "../ui/fields";
import { lazy } from "../ui/lazy";
import { Failure, Loaded, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { listenersAgree, submit } from "./completion";
import { Conflicts } from "./Conflicts";
import { taskDocuments } from "./documents";
import { type Draft, type Edit, draftOf } from "./drafts";
import { taskRoute } from "./find";
import type { Schema } from "./form/fields";
import type { Viewer } from "./form/Viewer";

const TaskForm = lazy(() => import("./TaskForm").then((module) => module.TaskForm));

/** Completes a task. The draft goes only once the completion is certain. */
function useCompletion(task: Task, draft: Draft<unknown>, onFailure?: (error: Error) => void) {
  const params = useParams();
  const work = useWork(onFailure);
  const [isPending, setPending] = useState(false);
  const [hasTried, setTried] = useState(false);
  const isShown = useRef(true);
  const run = (send: () => Promise<{ pending: boolean }>) =>
    work.run(async () => {
      setTried(true);
      if ((await send()).pending) {
        setPending(true);
        await listenersAgree(task, () => isShown.current).finally(() => setPending(false));
      }
      draft.write(undefined);
      toast("Task completed");
      if (isShown.current) navigate(href("tasks", params));
    });
  useEffect(() => {
    if (task.completing) run(() => Promise.resolve({ pending: true }));
    return () => void (isShown.current = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- takes up a completion from before this page was opened
  }, []);
  const footer = (complete: () => void, failure: ComponentChildren = work.error && <Failure error={work.error} />) => (
    <>
      {isPending && <Notice>Your answers are being checked.</Notice>}
      {!hasTried && task.denial && <Notice tone="warn">The last change was refused: {task.denial}</Notice>}
      {failure}
      <div class="row end">
        <button class="primary" aria-busy={work.busy} onClick={complete}>
          Complete
        </button>
      </div>
    </>
  );
  const send = (changes: () => Change[], answers?: Change[]) => run(() => submit(task, changes(), answers));
  return { send, footer, error: work.error, isPending };
}

function WithForm({ task, schema, initial }: { task: Task; schema: Schema; initial: JsonObject }) {
  const draft = useMemo(() => draftOf<Edit[]>("task", task.key, task.created), [task.key, task.created]);
  const documents = useMemo(() => taskDocuments(task.key), [task.key]);
  const viewer = useRef<Viewer>(null);
  const [variables, setVariables] = useState(initial);
  const [settled, setSettled] = useState<Error>();
  const { send, footer, error, isPending } = useCompletion(task, draft, (failure) => {
    if (hasCode(failure, "form-invalid")) viewer.current?.showProblems(failure.problems);
  });
  const complete = () => {
    const changes = viewer.current?.changes();
    if (changes) send(() => changes, viewer.current?.answers().changes);
  };
  const conflicts = hasCode(error, "concurrency-conflict") && error.problems.length > 0 && (
    <Conflicts
      task={task}
      error={error}
      draft={draft}
      answers={() => viewer.current?.answers().edits ?? []}
      done={(now) => (setSettled(error), setVariables(now))}
    />
  );
  return (
    <div class="card padded stack">
      <div class="stack" inert={isPending}>
        <TaskForm
          schema={schema}
          variables={variables}
          draft={draft}
          documents={documents}
          viewer={viewer}
          onSubmit={complete}
        />
      </div>
      {footer(complete, error === settled ? null : conflicts || undefined)}
    </div>
  );
}

/** A task that has no form of ours is completed by editing its variables. */
function WithJson({ task, variables, reload }: { task: Task; variables: JsonObject; reload: () => void }) {
  type Content = { from: JsonObject; text: string };
  const draft = useMemo(() => draftOf<Content>("task as JSON", task.key, task.created), [task.key, task.created]);
  const [content, setContent] = useState(() => draft.read());
  const { from, text } = content ?? { from: variables, text: pretty(variables) };
  const { send, footer } = useCompletion(task, draft);
  const keep = (next?: Content) => (draft.write(next), setContent(next));
  const changes = () =>
    Object.entries(changedMembers(from, parseObject(text))).map(([name, to]) => ({
      path: [name],
      from: from[name],
      to,
    }));
  return (
    <div class="card padded stack">
      {task.externalForm && <Notice>This task's form, {task.externalForm}, belongs to another application.</Notice>}
      {may("worker") && (
        <JsonInput
          label="Variables"
          name="variables"
          value={text}
          hint="What you add or change is the task's result."
          onInput={(typed) => keep({ from, text: typed })}
        />
      )}
      {content && (
        <div class="row">
          <button onClick={() => (keep(), reload())}>Discard draft</button>
        </div>
      )}
      {footer(() => send(changes))}
    </div>
  );
}

/** What a person fills in to complete a task. */
export function TaskWork({ task }: { task: Task }) {
  // Read once, so that nothing changes under the person who is typing.
  const read = useRead(
    task.key,
    () =>
      Promise.all([
        get<JsonObject>(taskRoute(task.key, "/variables")),
        task.form ? get<{ schema: Schema }>(taskRoute(task.key, "/form")) : undefined,
      ]),
    NEVER,
  );
  return (
    <Loaded read={read}>
      {([variables, form]) =>
        !may("clerk") ? (
          <VariableTable variables={variables} />
        ) : form ? (
          <>
            <WithForm key={task.key} task={task} schema={form.schema} initial={variables} />
            <details>
              <summary>Variables</summary>
              <VariableTable variables={variables} />
            </details>
          </>
        ) : (
          <WithJson key={task.key} task={task} variables={variables} reload={read.retry} />
        )
      }
    </Loaded>
  );
}
