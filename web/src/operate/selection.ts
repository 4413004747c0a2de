// Which instances a list, and a bulk operation on it, are about.
import { ask, get, inTenant } from "../api/http";
import type { Instance, InstancePage, List } from "../api/types";
import { withQuery } from "../app/router";
import type { Condition } from "./conditions";

export interface InstanceFilter {
  process?: string;
  version?: number;
  state?: string;
  businessId?: string;
  element?: string;
  withIncidents?: boolean;
  suspended?: boolean;
  conditions?: Condition[];
}

/** The whole filter, as a query takes it. */
function queryOf({ conditions = [], element, withIncidents, ...plain }: InstanceFilter) {
  const all: Condition[] = Object.entries(plain).flatMap(([field, equals]) => (equals ? [{ field, equals }] : []));
  if (element) all.push({ field: "active", contains: element });
  if (withIncidents) all.push({ field: "incidents", range: { gt: 0 } });
  return { and: [...all, ...conditions] };
}

/** Returns what reads pages of the instances, newest first. Its address is made once, so that all are of one tenant. */
export function pagesOf(filter: InstanceFilter): (cursor?: string, limit?: number) => Promise<List<Instance>> {
  const { conditions, ...plain } = filter;
  const url = conditions ? inTenant("instances/query") : inTenant("instances", { ...plain, omitVariables: true });
  return (cursor, limit) =>
    conditions
      ? ask("POST", url, { where: queryOf(filter), cursor, limit, omitVariables: true })
      : get(withQuery(url, { cursor, limit }));
}

export async function getCount(filter: InstanceFilter): Promise<number> {
  const { conditions, ...plain } = filter;
  if (!conditions) return (await get<{ count: number }>(inTenant("instances/count", plain))).count;
  const query = { where: queryOf(filter), limit: 1, count: true, omitVariables: true };
  return (await ask<InstancePage>("POST", inTenant("instances/query"), query)).total ?? 0;
}

/** The members of an operation that select its instances. Each must still match when its turn comes. */
export const selectionOf = ({ conditions, ...filter }: InstanceFilter) => ({
  filter,
  where: conditions && { and: conditions },
});
