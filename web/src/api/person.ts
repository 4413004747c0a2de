// Where nobody signs in, a browser says who its person is, so that a claim protects a task there too.
import { createValue } from "../ui/value";

export interface Person {
  name: string;
  groups: string[];
}

const [NAME, GROUPS] = ["mortise.assignee", "mortise.groups"];

export const splitNames = (text: string): string[] =>
  text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);

const stored = (): Person => ({
  name: localStorage.getItem(NAME) ?? "",
  groups: splitNames(localStorage.getItem(GROUPS) ?? ""),
});

/** The name and the groups that were last given in this browser. It is unset where people sign in. */
export const namedPerson = createValue<Person | undefined>(undefined);

export const askForNames = (isAsked: boolean): void => namedPerson.set(isAsked ? stored() : undefined);

export function rememberPerson({ name, groups }: Person): void {
  localStorage.setItem(NAME, name);
  localStorage.setItem(GROUPS, groups.join(","));
  namedPerson.set({ name, groups });
}

/** Adds the person to a request about tasks. Somebody who has given no name is a person all the same. */
export function withPerson(url: string, given?: HeadersInit): Headers {
  const [headers, person] = [new Headers(given), namedPerson.get()];
  if (!person || !/\/tenants\/[^/]+\/tasks\b/.test(url)) return headers;
  headers.set("Mortise-Person", encodeURIComponent(person.name || "anonymous"));
  headers.set("Mortise-Person-Groups", person.groups.map(encodeURIComponent).join(","));
  headers.set("Mortise-Person-Role", "operator");
  return headers;
}
