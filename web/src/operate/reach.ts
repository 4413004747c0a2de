import { get, inTenant } from "../api/http";
import type { Instance, List } from "../api/types";
import { path, withQuery } from "../app/router";
import type { InstanceFilter } from "./Instances";

/** Which instances the user means. */
export interface Choice {
  filter: InstanceFilter;
  /** Narrows the filter to these instances, unless it is empty. */
  picked?: string[];
}

/** The instances that a dialog has counted. Its operation names them, and so reaches no other. */
export interface Reach {
  instances: Instance[];
  /** The filter selects older instances too. */
  cut: boolean;
}

/** As many as an operation may name. */
const MOST = 100_000;
const PAGE = 500;

export async function getReach({ filter, picked }: Choice): Promise<Reach> {
  if (picked?.length) {
    return {
      instances: await Promise.all(picked.map((key) => get<Instance>(inTenant(path`instances/${key}`)))),
      cut: false,
    };
  }
  // The address is made once, so that every page is of one tenant.
  const url = inTenant("instances", { ...filter, state: "active", omitVariables: true });
  const instances: Instance[] = [];
  let cursor: string | undefined;
  do {
    const page = await get<List<Instance>>(withQuery(url, { cursor, limit: Math.min(PAGE, MOST - instances.length) }));
    instances.push(...page.items);
    cursor = page.next;
  } while (cursor && instances.length < MOST);
  return { instances, cut: !!cursor };
}
