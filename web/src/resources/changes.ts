import { type JsonObject, changedMembers, pretty } from "../api/json";

/** What turns one set of aspects into another. One that is left out would be kept, so one that was removed is null. */
export const aspectChanges = (before: JsonObject, after: JsonObject): JsonObject => ({
  ...Object.fromEntries(
    Object.keys(before)
      .filter((name) => !Object.hasOwn(after, name))
      .map((name) => [name, null]),
  ),
  ...changedMembers(before, after),
});

/** Makes in latest the changes that turn before into after, member by member. */
export const rebased = (before: JsonObject, after: JsonObject, latest: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries({ ...latest, ...aspectChanges(before, after) }).filter(([, value]) => value !== null),
  );

/** Whether saving these aspects would leave a resource with none of those it has. */
export const removesAll = (stored: JsonObject, next: JsonObject): boolean =>
  Object.keys(stored).length > 0 && Object.values(next).every((value) => value === null);

/** Both sets of changes to base, unless they disagree on an aspect. */
export function merged(base: JsonObject, mine: JsonObject, theirs: JsonObject): JsonObject | undefined {
  const theirChanges = aspectChanges(base, theirs);
  const clashes = Object.entries(aspectChanges(base, mine)).some(
    ([name, value]) => Object.hasOwn(theirChanges, name) && pretty(value) !== pretty(theirChanges[name]),
  );
  return clashes ? undefined : rebased(base, mine, theirs);
}
