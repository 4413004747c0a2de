import type { Mark } from "../diagram/canvas";
import type { Finding } from "./editors/editor";
import { reworded } from "./wording";

/** A pin for each element of a diagram that has problems or warnings. */
export function problemMarks(problems: Finding[]): Mark[] {
  return [...Map.groupBy(problems, (problem) => problem.element)].map(([element, own]) => {
    const title = own.map((problem) => reworded(problem, new Map())).join("\n");
    return own.every(({ warning }) => warning)
      ? { element, pin: { text: "!", tone: "warn", title } }
      : { element, class: "failing", pin: { text: "!", tone: "bad", title } };
  });
}
