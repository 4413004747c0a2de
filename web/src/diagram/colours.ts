import type EventBus from "diagram-js/lib/core/EventBus";

// A file's colours were chosen for a light ground. In the dark each keeps its hue: a shape's ground
// becomes dark, and all that is drawn on it becomes light.
const asGround = (colour: string) => `light-dark(${colour}, oklch(from ${colour} 0.3 min(c, 0.045) h))`;
const asInk = (colour: string) => `light-dark(${colour}, oklch(from ${colour} 0.86 min(c, 0.1) h))`;

/** Tells a colour that a file gave from one of the theme, and from none. */
const isFixed = (colour: string) => !/^($|none|transparent|var|url|light-dark)/.test(colour);

function recolour({ gfx }: { gfx: SVGElement }): void {
  const parts = [...gfx.querySelectorAll<SVGElement>(":scope > .djs-visual *")];
  const outline = parts[0]?.matches("text, defs") ? undefined : parts[0]?.style;
  const [ground, ink] = [outline?.fill ?? "", outline?.stroke ?? ""];
  for (const part of parts) {
    const { style } = part;
    // The theme's text may not show on a file's ground. The line that was chosen with it does.
    if (part.matches("text") && isFixed(ground) && isFixed(ink) && !isFixed(style.fill)) style.fill = ink;
    for (const property of ["fill", "stroke"] as const) {
      const colour = style[property];
      if (!isFixed(colour)) continue;
      style[property] =
        colour === ground && property === "fill" && !part.matches("text") ? asGround(colour) : asInk(colour);
    }
  }
}

function recolourAfterDrawing(eventBus: EventBus): void {
  eventBus.on<{ gfx: SVGElement }>(
    ["shape.added", "shape.changed", "connection.added", "connection.changed"],
    100,
    recolour,
  );
}
recolourAfterDrawing.$inject = ["eventBus"];

/** Makes the colours that a file gives its elements follow the theme. The file stays as it is. */
export const themedColours = { __init__: [recolourAfterDrawing] };
