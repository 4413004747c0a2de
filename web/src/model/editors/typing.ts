import type { Options } from "preact";

/**
 * Has a Preact run its effects before the next key is handled, until it is stopped. A properties panel
 * builds a FEEL field and moves the focus there in effects. They usually wait for the next frames, and
 * what was typed meanwhile would be lost.
 */
export function keepUpWithTyping(options: Options): () => void {
  options.requestAnimationFrame = (work) => queueMicrotask(work);
  return () => delete options.requestAnimationFrame;
}
