import type { JsonObject } from "../../api/json";
import type { ProcessTrial, ResourceType, TrialChoice } from "../../api/types";
import type { Mark } from "../../diagram/canvas";
import { count } from "../../ui/text";

/** One move in a trial: what a person would call it, and the steps of a scenario file that make it. */
export interface Move {
  said: string;
  steps: JsonObject[];
}

const units = { D: "day", H: "hour", M: "minute", S: "second" };

/** Words a duration as the server writes it, such as P1DT2H. */
const durationInWords = (text = "") =>
  [...text.matchAll(/([\d.]+)([DHMS])/g)]
    .map(([, n, unit]) => count(Number(n), units[unit as keyof typeof units]))
    .join(" ");

/** What a choice waits for. */
export function describe({ kind, name, key, after, message }: TrialChoice): string {
  return {
    start: "Process",
    job: `Job of type ${name}`,
    task: "User task",
    message: `Message ${name}${key ? ` with the key ${key}` : ""}`,
    signal: `Signal ${name}`,
    timer: `Timer, due in ${durationInWords(after)}`,
    incident: `Incident: ${message}`,
  }[kind];
}

const carrying = (step: JsonObject, variables: JsonObject) =>
  Object.keys(variables).length > 0 ? { ...step, variables } : step;

export const verbs = {
  start: "Start the trial",
  job: "Complete",
  task: "Complete",
  message: "Send",
  signal: "Send",
  timer: "Skip ahead",
  incident: "Retry",
};

/** The move that gives a choice what it waits for. */
export function answer(choice: TrialChoice, variables: JsonObject): Move {
  const { kind, process, element, label, name = "", key, after = "" } = choice;
  switch (kind) {
    case "start":
      return { said: `Start ${label}`, steps: [carrying({ start: process }, variables)] };
    case "job":
    case "task":
      return { said: `Complete ${label}`, steps: [carrying({ complete: element }, variables)] };
    case "message":
      return { said: `Send ${name}`, steps: [carrying({ publish: name, ...(key && { key }) }, variables)] };
    case "signal":
      return { said: `Send ${name}`, steps: [carrying({ signal: name }, variables)] };
    case "timer":
      return { said: `Wait ${durationInWords(after)}`, steps: [...setting(variables), { advance: after }] };
    case "incident":
      return { said: `Retry ${label}`, steps: [...setting(variables), { resolve: element }] };
  }
}

/** A timer and a retry carry no variables, so those that were typed are set first. */
const setting = (variables: JsonObject): JsonObject[] =>
  Object.keys(variables).length > 0 ? [{ set: variables }] : [];

export const fail = ({ element, label }: TrialChoice): Move => ({
  said: `Fail ${label}`,
  steps: [{ fail: element, message: "failed in a trial" }],
});

export const throwError = ({ element, label }: TrialChoice, code: string, variables: JsonObject): Move => ({
  said: `Throw ${code} at ${label}`,
  steps: [carrying({ error: element, code }, variables)],
});

/** The steps that give a trial those of the tenant's resource types that a file names. */
export const typeSteps = (types: ResourceType[], text: string): JsonObject[] =>
  types
    .filter(({ name }) => text.includes(name))
    .map(({ name, aspects, singleton, indexes, multiActive }) => ({
      resourceType: name,
      aspects,
      singleton,
      indexes: indexes ?? [],
      multiActive: multiActive ?? [],
    }));

/** The path taken, the tokens and the incidents in the given processes. Another file may use the same ids. */
export function marksOf({ instances, choices }: ProcessTrial, processes: string[]): Mark[] {
  const here = <T extends { process: string }>(all: T[]) => all.filter(({ process }) => processes.includes(process));
  const waiting = Map.groupBy(
    here(instances).flatMap(({ active }) => active),
    (element) => element,
  );
  return [
    ...here(instances).flatMap(({ taken }) => taken.map((element): Mark => ({ element, class: "taken" }))),
    ...[...waiting].map(([element, { length }]): Mark => {
      return { element, class: "waiting", pin: { text: String(length), title: count(length, "token"), tone: "info" } };
    }),
    ...here(choices)
      .filter(({ kind }) => kind === "incident")
      .map(({ element, message = "" }): Mark => ({
        element,
        class: "failing",
        pin: { text: "!", title: message, tone: "bad" },
      })),
  ];
}
