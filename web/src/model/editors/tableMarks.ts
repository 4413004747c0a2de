import type { Problem } from "../../api/types";

/** A cell, a whole rule or the head of a column. The numbers count from 1. */
export type Cell = Pick<Problem, "rule" | "input" | "output">;

export interface TableMark extends Cell {
  tone: "bad" | "good";
  title: string;
}

/** The table as table-js holds it. */
export interface Sheet {
  rows: { id: string }[];
  cols: { id: string; businessObject: { $type: string } }[];
}

/** Finds the cells on screen. A file need not give them ids, so the engine counts instead. */
export function cellsAt(container: HTMLElement, { rows, cols }: Sheet, { rule, input, output }: Cell): HTMLElement[] {
  const type = input ? "dmn:InputClause" : "dmn:OutputClause";
  const column = cols.filter(({ businessObject }) => businessObject.$type === type)[(input ?? output ?? 0) - 1];
  const row = rows[(rule ?? 0) - 1];
  if (rule ? !row : !column) return [];
  const inRow = row ? `td[data-row-id="${CSS.escape(row.id)}"]` : "th";
  return [
    ...container.querySelectorAll<HTMLElement>(inRow + (column ? `[data-col-id="${CSS.escape(column.id)}"]` : "")),
  ];
}

/** Replaces the marks of a table. They are attributes, because the table rewrites its cells' classes. */
export function markTable(container: HTMLElement, sheet: Sheet | undefined, marks: TableMark[]): void {
  for (const cell of container.querySelectorAll("[data-mark]")) {
    cell.removeAttribute("data-mark");
    cell.removeAttribute("title");
  }
  if (!sheet) return;
  for (const mark of marks) {
    for (const cell of cellsAt(container, sheet, mark)) {
      cell.dataset.mark = mark.tone;
      cell.title = mark.title;
    }
  }
}
