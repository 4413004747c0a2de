// The address of the list behind each count.
import { incidentsLink, instancesLink } from "../app/links";
import { type Condition, between, whereOf } from "../operate/conditions";
import type { Range } from "./range";

export interface Scope extends Range {
  process?: string;
  version?: number;
}

export const listOf = ({ process, version }: Scope, conditions: Condition[], state?: string): string =>
  instancesLink({ process, version, state, where: whereOf(conditions) });

export type Counted = "started" | "completed" | "canceled" | "compensated" | "incidents";

export function listBehind(count: Counted, scope: Scope): string {
  switch (count) {
    case "started":
      return listOf(scope, between("started", scope));
    case "completed":
    case "canceled":
      return listOf(scope, between("ended", scope), count);
    case "compensated":
      return listOf(scope, scope.since || scope.until ? between(count, scope) : [{ field: count, exists: true }]);
    case "incidents":
      return incidentsLink({ process: scope.process, since: scope.since, until: scope.until, state: "any" });
  }
}
