import type { FormEditor } from "@bpmn-io/form-js-editor";

interface Layouter {
  addRow: (parent: string, row: { id: string; components: string[] }) => void;
}

interface Fields {
  get(id: string): { layout?: { row?: string } } | undefined;
}

/**
 * Lets a field that names no row keep the one that the editor made up for it. With a new one after
 * each change, it would be drawn anew, and take the focus from the setting that is being typed in.
 */
export function keepRows(editor: FormEditor): void {
  const layouter = editor.get<Layouter>("formLayouter");
  const fields = editor.get<Fields>("formFieldRegistry");
  const madeUp = new Map<string, string>();
  const addRow = layouter.addRow.bind(layouter);
  layouter.addRow = (parent, row) => {
    const [first = ""] = row.components;
    if (fields.get(first)?.layout?.row) return addRow(parent, row);
    if (!madeUp.has(first)) madeUp.set(first, row.id);
    addRow(parent, { ...row, id: madeUp.get(first)! });
  };
}
