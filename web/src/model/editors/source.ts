import type { Editor, Place } from "./editor";

/** Edits a file as text. It is for one that the engine reads and the visual editor does not. */
export function createSourceEditor({ canvas, onChange }: Place): Editor {
  const area = document.createElement("textarea");
  Object.assign(area, { className: "source code", ariaLabel: "Source", spellcheck: false, oninput: onChange });
  canvas.append(area);
  return {
    load(text) {
      area.value = text;
      return Promise.resolve([]);
    },
    text: () => Promise.resolve(area.value),
    destroy: () => area.remove(),
  };
}
