import { useMemo } from "preact/hooks";
import { type ApiError, get } from "../api/http";
import type { JsonObject } from "../api/json";
import { NEVER, useRead } from "../api/read";
import type { Task } from "../api/types";
import { Failure, Loaded, Notice } from "../ui/states";
import type { Draft, Edit } from "./drafts";
import { taskRoute } from "./find";
import { overlap, same, valueAt } from "./form/values";

interface Props {
  task: Task;
  error: ApiError;
  draft: Draft<Edit[]>;
  /** The answers that the person gave by leaving a field as it was. The draft does not have them. */
  answers: () => Edit[];
  /** Called with the variables as they are now, once the draft is up to date with the person's choice. */
  done: (variables: JsonObject) => void;
}

/** Names the fields that somebody else has changed too, and lets the person say whose values count. */
export function Conflicts({ task, error, draft, answers, done }: Props) {
  const read = useRead(taskRoute(task.key, "/variables"), get<JsonObject>, NEVER);
  const names = useMemo(() => error.problems.map(({ element }) => element.replace(/\[.*/, "").split(".")), [error]);
  const isContested = ({ path }: Edit) => names.some((name) => overlap(name, path));
  const entered = () => {
    const all = [...(draft.read() ?? []), ...answers().filter(isContested)];
    return all.filter((edit, i) => all.findIndex(({ path }) => same(path, edit.path)) === i);
  };
  const contested = entered().filter(isContested);
  const choose = (now: JsonObject, mine: boolean) => {
    const rebase = (edit: Edit) => (mine ? [{ ...edit, from: valueAt(now, edit.path) }] : []);
    draft.write(entered().flatMap((edit) => (isContested(edit) ? rebase(edit) : [edit])));
    done(now);
  };
  if (contested.length === 0) return <Failure error={error} />;
  // The rows of an edited list belong to the list that it was made from.
  const canKeep = contested.every(({ type }) => type !== "dynamiclist");
  return (
    <Loaded read={read}>
      {(now) => (
        <Notice tone="bad">
          <strong>The task is not completed yet.</strong> While you worked, somebody else changed the same fields.
          <ul>
            {contested.map(({ label, path, type }) => (
              <li>
                {label}{" "}
                {type === "dynamiclist" ? "has other rows now" : `is now ${JSON.stringify(valueAt(now, path) ?? null)}`}
                .
              </li>
            ))}
          </ul>
          <div class="row">
            <button onClick={() => choose(now, false)}>Take theirs</button>
            {canKeep && <button onClick={() => choose(now, true)}>Keep mine</button>}
          </div>
        </Notice>
      )}
    </Loaded>
  );
}
