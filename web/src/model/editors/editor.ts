import type { DecisionStep, Kind, Problem } from "../../api/types";
import type { Mark } from "../../diagram/canvas";
import type { Zoomable } from "../../diagram/Zoom";
import type { Templating } from "./templates";

/** A problem, or a warning of something that can be published and will fail later. */
export type Finding = Problem & { warning?: boolean };

/** What is the same about editing a process, a decision and a form. */
export interface Editor {
  /** Rewrites a file of an older format into one that load takes. */
  convert?(text: string): Promise<string>;
  /** Shows a file, and returns the parts that it could not read. */
  load(text: string): Promise<string[]>;
  text(): Promise<string>;
  /** Takes in a label or a pop-up that is still being typed in. */
  settle?(): void;
  showProblems?(problems: Finding[]): void;
  /** Marks where a trial of a process stands. */
  showRun?(marks: Mark[]): void;
  /** Marks the rules that matched in a trial of a decision. */
  showEvaluation?(steps: DecisionStep[]): void;
  reveal?(element: string, problem?: Finding): void;
  templates?: Templating;
  view?: Zoomable;
  destroy(): void;
}

export interface Place {
  canvas: HTMLElement;
  panel: HTMLElement;
  /** The definition that is edited, of those in the file. */
  id: string;
  onChange: () => void;
}

const modules = {
  process: () => import("./process"),
  decision: () => import("./decision"),
  form: () => import("./form"),
};

/** Fetches the code of one kind's editor. */
export async function editorFor(kind: Kind): Promise<(place: Place) => Editor> {
  await import("./nonce");
  return (await modules[kind]()).createEditor;
}
