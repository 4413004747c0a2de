import { get, inTenant } from "../api/http";
import type { Instance, List } from "../api/types";
import { path } from "../app/router";
import type { InstanceFilter } from "./Instances";

/** Which instances the user means. */
export interface Choice {
  filter: InstanceFilter;
  /** Narrows the filter to these instances, unless it is empty. */
  picked?: string[];
}

/** The instances that a dialog has shown: each of them, or only their number if they are many. */
export type Reach = { instances: Instance[] } | Counted;

interface Counted {
  total: number;
  /** Leaves out the instances that started after the count. */
  filter: InstanceFilter & { startedBefore: string; roots: boolean };
}

const LISTED = 500;

/** With roots, a count leaves out the instances that others have called. */
export async function getReach({ filter, picked }: Choice, roots = false): Promise<Reach> {
  if (picked?.length) {
    return { instances: await Promise.all(picked.map((key) => get<Instance>(inTenant(path`instances/${key}`)))) };
  }
  const active = { ...filter, state: "active" };
  const { items, next } = await get<List<Instance>>(
    inTenant("instances", { ...active, limit: LISTED, omitVariables: true }),
  );
  if (!next) return { instances: items };
  const startedBefore = new Date(Math.max(...items.map(({ started }) => Date.parse(started))) + 1).toISOString();
  const bounded = { ...active, startedBefore, roots };
  return { filter: bounded, total: (await get<{ count: number }>(inTenant("instances/count", bounded))).count };
}
