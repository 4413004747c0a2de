import type { Editor, Place } from "./editor";

/** Edits a file as text. */
export function createSourceEditor({ canvas, onChange }: Place): Editor {
  const area = document.createElement("textarea");
  Object.assign(area, {
    className: "source code",
    ariaLabel: "Source",
    spellcheck: false,
    wrap: "off",
    oninput: onChange,
  });
  canvas.append(area);
  // A text area makes every line end a line feed.
  let loaded = { text: "", shown: "" };
  return {
    load(text) {
      area.value = text;
      loaded = { text, shown: area.value };
      return Promise.resolve([]);
    },
    text() {
      if (area.value === loaded.shown) return Promise.resolve(loaded.text);
      return Promise.resolve(loaded.text.includes("\r\n") ? area.value.replaceAll("\n", "\r\n") : area.value);
    },
    reveal(element) {
      const text = area.value;
      const written = [`id="${element}"`, `id='${element}'`, `"id": "${element}"`, `"${element}"`].find((one) =>
        text.includes(one),
      );
      if (!written) return;
      const start = text.indexOf(written);
      area.focus();
      area.setSelectionRange(start, start + written.length);
      const lineHeight = parseFloat(getComputedStyle(area).lineHeight);
      area.scrollTop = text.slice(0, start).split("\n").length * lineHeight - area.clientHeight / 2;
    },
    destroy: () => area.remove(),
  };
}
