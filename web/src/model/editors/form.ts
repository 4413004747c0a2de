import { FormEditor } from "@bpmn-io/form-js-editor";
import { pretty } from "../../api/json";
import type { Editor, Place } from "./editor";
import "@bpmn-io/form-js-viewer/dist/assets/form-js.css";
import "@bpmn-io/form-js-editor/dist/assets/form-js-editor.css";

export function createEditor({ canvas, onChange }: Place): Editor {
  const editor = new FormEditor({ container: canvas });
  editor.on("commandStack.changed", onChange);
  return {
    async load(text) {
      await editor.importSchema(JSON.parse(text));
      return [];
    },
    text: () => Promise.resolve(pretty(editor.saveSchema())),
    destroy: () => editor.destroy(),
  };
}
