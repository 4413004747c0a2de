import { FormEditor } from "@bpmn-io/form-js-editor";
import { options as preactOptions } from "preact-of-form-editor";
import { pretty } from "../../api/json";
import type { Editor, Place } from "./editor";
import { keepRows } from "./formRows";
import { type Events, popupCloser } from "./popup";
import { keepUpWithTyping } from "./typing";
import { type History, undoWithoutFocus } from "./undo";
import "@bpmn-io/form-js-viewer/dist/assets/form-js.css";
import "@bpmn-io/form-js-editor/dist/assets/form-js-editor.css";

export function createEditor({ canvas, onChange }: Place): Editor {
  // Without the delay, no text is still on its way when the form is saved.
  const options = { container: canvas, debounce: false };
  const stopTyping = keepUpWithTyping(preactOptions);
  const editor = new FormEditor(options);
  keepRows(editor);
  editor.on("commandStack.changed", onChange);
  const stopUndo = undoWithoutFocus(() => editor.get<History>("commandStack"));
  return {
    async load(text) {
      await editor.importSchema(JSON.parse(text));
      return [];
    },
    text: () => Promise.resolve(pretty(editor.saveSchema())),
    settle: popupCloser(editor.get<Events>("eventBus")),
    reveal(id) {
      const field = editor.get<{ get(id: string): unknown }>("formFieldRegistry").get(id);
      if (field) editor.get<{ set(field: unknown): void }>("selection").set(field);
    },
    destroy() {
      stopUndo();
      editor.destroy();
      stopTyping();
    },
  };
}
