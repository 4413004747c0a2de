import { get, inTenant } from "../api/http";
import type { List, Task } from "../api/types";
import { type Query, path } from "../app/router";

export const taskRoute = (key: string, rest = "", query?: Query): string => inTenant(path`tasks/${key}` + rest, query);

/** Finds a task in any state. It gives null if there is none that the person may see. */
export async function findTask(key: string): Promise<Task | null> {
  if (!/^[1-9]\d{0,17}$/.test(key)) return null;
  for (const state of ["open", "completed", "canceled"]) {
    const [task] = (await get<List<Task>>(inTenant("tasks", { key, state }))).items;
    if (task) return task;
  }
  return null;
}
