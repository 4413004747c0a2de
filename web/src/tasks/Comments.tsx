import { useState } from "preact/hooks";
import { getAll, post } from "../api/http";
import { NEVER, useRead } from "../api/read";
import { may } from "../api/session";
import type { Task, TaskComment } from "../api/types";
import { useWork } from "../ui/Action";
import { Section } from "../ui/Page";
import { Failure } from "../ui/states";
import { Time } from "../ui/text";
import { taskRoute } from "./find";

function NewComment({ task }: { task: Task }) {
  const [text, setText] = useState("");
  const work = useWork();
  const add = async () => {
    await post(taskRoute(task.key, "/comments"), { text });
    setText((now) => (now === text ? "" : now));
  };
  // What was being typed when the task ended stays on screen.
  if (task.state !== "open" && !text) return null;
  return (
    <div class="stack tight">
      <textarea
        aria-label="New comment"
        placeholder="Write a comment"
        rows={2}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {work.error && <Failure error={work.error} />}
      <div class="row end">
        <button type="button" disabled={!text.trim()} aria-busy={work.busy} onClick={() => work.run(add)}>
          Comment
        </button>
      </div>
    </div>
  );
}

export function Comments({ task }: { task: Task }) {
  const [comments, setComments] = useState<TaskComment[]>([]);
  // The task says how many there are, so they are read only when there is a new one.
  const load = async () => setComments(await getAll<TaskComment>(taskRoute(task.key, "/comments")));
  const { error } = useRead(task.comments > 0 ? String(task.comments) : null, load, NEVER);
  const mayWrite = may("clerk");
  if (task.comments === 0 && !mayWrite) return null;
  return (
    <Section title="Comments">
      {error && <Failure error={error} />}
      {task.comments === 0 && task.state !== "open" && <p class="muted">There are none.</p>}
      <ol class="comments">
        {comments.map(({ number, author, text, created }) => (
          <li key={number} class="card">
            <small>
              <strong>{author || "An application"}</strong> · <Time at={created} />
            </small>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      {mayWrite && <NewComment task={task} />}
    </Section>
  );
}
