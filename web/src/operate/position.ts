import { get, inTenant } from "../api/http";
import type { Instance, List, Token } from "../api/types";
import { path } from "../app/router";
import { type Model, getModel } from "./model";

/** Where an instance is at one moment. */
export interface Position {
  instance: Instance;
  model: Model;
  tokens: Token[];
  /** The tokens that hold no others. */
  leaves: Token[];
}

export async function getPosition(key: string): Promise<Position> {
  // The instance is read first. If it is migrated in between, the precondition is then out of date.
  const instance = await get<Instance>(inTenant(path`instances/${key}`));
  const [model, { items }] = await Promise.all([
    getModel(instance.definition),
    get<List<Token>>(inTenant(path`instances/${key}/tokens`)),
  ]);
  const tokens = items.filter(({ parent }) => parent);
  const parents = new Set(tokens.map(({ parent }) => parent));
  return { instance, model, tokens, leaves: tokens.filter((token) => !parents.has(token.key)) };
}

/** Has the server refuse a command if the instance is no longer at the position. */
export const preconditionOf = ({ instance, tokens }: Position) => ({
  definition: instance.definition,
  tokens: tokens.map(({ key }) => key),
});

/** The position in a sentence. */
export function describe({ instance, model, leaves }: Position): string {
  if (instance.state !== "active") return `It is ${instance.state}.`;
  const places = [...Map.groupBy(leaves, ({ element }) => element)].map(
    ([element, { length }]) => model.nameOf(element) + (length > 1 ? ` (${length} tokens)` : ""),
  );
  return places.length > 0 ? `It is at ${places.join(", ")}.` : "It is between two steps.";
}
