import { post } from "../api/http";
import type { Change, Submission, Task } from "../api/types";
import { findTask, taskRoute } from "./find";

export const submit = (task: Task, changes: Change[]): Promise<Submission> =>
  post<Submission>(taskRoute(task.key, "/submit"), { changes });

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
