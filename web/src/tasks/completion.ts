import { hasCode, post } from "../api/http";
import type { Change, Submission, Task } from "../api/types";
import { findTask, taskRoute } from "./find";
import { overlap } from "./form/values";

/**
 * Sends a person's changes, and the answers that they gave by leaving a field as it was. An answer that the
 * server does not take as a change, as when its field is hidden by now, is left to the server to supply.
 * Otherwise the person would have no way to finish the task.
 */
export async function submit(task: Task, changes: Change[], answers: Change[] = []): Promise<Submission> {
  try {
    return await post<Submission>(taskRoute(task.key, "/submit"), { changes: [...changes, ...answers] });
  } catch (thrown) {
    if (!hasCode(thrown, "form-invalid")) throw thrown;
    const isRefused = ({ path }: Change) => thrown.problems.some(({ element }) => overlap(element.split("."), path));
    const rest = answers.filter((answer) => !isRefused(answer));
    if (rest.length === answers.length) throw thrown;
    return submit(task, changes, rest);
  }
}

/** Resolves once the task's listeners have agreed to its completion, and fails with the reason if one denies. */
export async function listenersAgree({ key }: Task, isWatched: () => boolean): Promise<void> {
  for (let delay = 150; isWatched(); delay = Math.min(2 * delay, 2000)) {
    const task = await findTask(key);
    if (task?.state === "completed") return;
    if (task?.state !== "open") throw new Error("The task ended before your answers were accepted.");
    if (!task.completing) throw new Error(`The task was not completed: ${task.denial ?? "it is open again"}`);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  throw new Error("The task is no longer shown.");
}
