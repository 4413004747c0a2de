import { get, inTenant } from "../api/http";
import type { Instance } from "../api/types";
import { path } from "../app/router";
import { type InstanceFilter, pagesOf } from "./selection";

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
  const getPage = pagesOf({ ...filter, state: "active" });
  const instances: Instance[] = [];
  let cursor: string | undefined;
  do {
    const page = await getPage(cursor, Math.min(PAGE, MOST - instances.length));
    instances.push(...page.items);
    cursor = page.next;
  } while (cursor && instances.length < MOST);
  return { instances, cut: !!cursor };
}
