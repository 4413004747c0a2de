import type { Kind, Problem } from "../../api/types";
import type { Zoomable } from "../../diagram/Zoom";

/** What is the same about editing a process, a decision and a form. */
export interface Editor {
  /** Shows a file, and returns the parts that it could not read. */
  load(text: string): Promise<string[]>;
  text(): Promise<string>;
  /** Takes in a label or a pop-up that is still being typed in. */
  settle?(): void;
  showProblems?(problems: Problem[]): void;
  reveal?(element: string): void;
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
