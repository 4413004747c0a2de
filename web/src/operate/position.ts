import { get, inTenant } from "../api/http";
import type { Instance, ListToken, Token } from "../api/types";
import { path } from "../app/router";
import { type Model, getModel } from "./model";

/** Where an instance is at one moment. */
export interface Position {
  instance: Instance;
  model: Model;
  tokens: Token[];
  /** The tokens that hold no others. */
  leaves: Token[];
  /** The instance has more tokens than these, which are the oldest. */
  cut: boolean;
}

/** How many tokens wait at each element. The list `active` of a large instance is cut, and its counts are not. */
export function activeCounts({ active, activeCounts, activeCut }: Instance): Map<string, number> {
  if (activeCut && activeCounts) return new Map(Object.entries(activeCounts));
  return new Map([...Map.groupBy(active, (element) => element)].map(([element, { length }]) => [element, length]));
}

export async function getPosition(key: string): Promise<Position> {
  // The instance is read first. If it is migrated in between, the precondition is then out of date.
  const instance = await get<Instance>(inTenant(path`instances/${key}`));
  const [model, { items, next }] = await Promise.all([
    getModel(instance.definition),
    get<ListToken>(inTenant(path`instances/${key}/tokens`)),
  ]);
  const tokens = items.filter(({ parent }) => parent);
  const parents = new Set(tokens.map(({ parent }) => parent));
  return { instance, model, tokens, leaves: tokens.filter((token) => !parents.has(token.key)), cut: !!next };
}

/** Has the server refuse a command if the instance has left the position, or for a large one its version. */
export const preconditionOf = ({ instance, tokens, cut }: Position) => ({
  definition: instance.definition,
  tokens: cut ? undefined : tokens.map(({ key }) => key),
});

/** The position in a sentence. */
export function describe({ instance, model, leaves, cut }: Position): string {
  if (instance.state !== "active") return `It is ${instance.state}.`;
  const counts = cut
    ? [...activeCounts(instance)]
    : [...Map.groupBy(leaves, ({ element }) => element)].map(([element, { length }]) => [element, length] as const);
  const places = counts.map(([element, n]) => model.nameOf(element) + (n > 1 ? ` (${n} tokens)` : ""));
  const where = places.length > 0 ? `It is at ${places.join(", ")}.` : "It is between two steps.";
  return cut ? `${where} It has so many tokens that this goes ahead even if some move meanwhile.` : where;
}
