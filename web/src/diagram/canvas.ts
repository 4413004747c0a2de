import type BaseViewer from "bpmn-js/lib/BaseViewer";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type Overlays from "diagram-js/lib/features/overlays/Overlays";
import { parseXml } from "../api/documents";
import type { Tone } from "../ui/text";

/** The colours follow the theme without a redraw. The fallbacks are for a diagram that is copied as an image. */
export const renderer = {
  defaultFillColor: "var(--surface, white)",
  defaultStrokeColor: "var(--ink, black)",
  defaultLabelColor: "var(--text, black)",
};

type Heat = `heat-${1 | 2 | 3 | 4 | 5}`;

/** A class for an element, with a small label at one of its corners if it has a pin. */
export interface Mark {
  element: string;
  class?: "taken" | "terminated" | "waiting" | "failing" | "chosen" | "added" | "removed" | "changed" | Heat;
  pin?: { text: string; title: string; tone: Tone; href?: string };
}

/** Shows a model, which is laid out first if it has no diagram. Returns what could not be read of it. */
export async function show(viewer: BaseViewer, xml: string): Promise<string[]> {
  const file = parseXml(xml);
  const has = (tag: string) => file.getElementsByTagNameNS("*", tag).length > 0;
  const drawn = has("BPMNShape") || (has("BPMNPlane") && !file.querySelector("process > [id]"));
  const { warnings } = await viewer.importXML(drawn ? xml : await (await import("./layout")).layOut(file));
  fit(viewer);
  return warnings.map((warning: string | Error) => (typeof warning === "string" ? warning : warning.message));
}

/** Centres the diagram with a margin, no larger than life. It leaves room for the palette, if there is one. */
export function fit(viewer: BaseViewer): void {
  const canvas = viewer.get<Canvas>("canvas");
  canvas.resized();
  const { inner, outer } = canvas.viewbox();
  if (!outer.width || !outer.height || !inner.width) return;
  const palette = viewer.get("palette", false) ? 110 : 0;
  const scale = Math.max(
    0.1,
    Math.min(1, (outer.width - palette - 56) / inner.width, (outer.height - 56) / inner.height),
  );
  const [width, height] = [outer.width / scale, outer.height / scale];
  // A model that has only just begun needs its room on the right.
  const left = Math.min((width + palette / scale - inner.width) / 2, palette ? 190 / scale : Infinity);
  canvas.viewbox({ x: inner.x - left, y: inner.y - (height - inner.height) / 2, width, height });
}

export function zoom(viewer: BaseViewer, factor: number): void {
  const canvas = viewer.get<Canvas>("canvas");
  canvas.zoom(Math.min(4, Math.max(0.1, canvas.zoom() * factor)));
}

function pinOf({ text, title, tone, href }: NonNullable<Mark["pin"]>): HTMLElement {
  const pin = href
    ? Object.assign(document.createElement("a"), { href, ariaLabel: title })
    : document.createElement("span");
  return Object.assign(pin, { className: `pin ${tone}`, textContent: text, title });
}

/** Puts marks on a diagram, and returns what takes them off. Those for elements that it lacks are passed over. */
export function mark(viewer: BaseViewer, marks: Mark[]): () => void {
  const canvas = viewer.get<Canvas>("canvas");
  const elements = viewer.get<ElementRegistry>("elementRegistry");
  const overlays = viewer.get<Overlays>("overlays");
  const shown = () => marks.filter(({ element }) => elements.get(element));
  for (const { element, class: name, pin } of shown()) {
    if (name) canvas.addMarker(element, name);
    if (!pin) continue;
    const position = pin.text === "!" ? { top: -12, right: 10 } : { top: -12, left: -12 };
    overlays.add(element, "pin", { html: pinOf(pin), position, scale: { min: 0.85, max: 1 } });
  }
  return () => {
    overlays.remove({ type: "pin" });
    for (const { element, class: name } of shown()) if (name) canvas.removeMarker(element, name);
  };
}
