const inWords = (tag: string) => tag.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** What to call an element without a label: "Timer boundary event on Pay", or "Exclusive gateway after Check". */
export function unnamed(tag: string, place: { trigger?: string; on?: string; after?: string }): string {
  const kind = place.trigger
    ? `${place.trigger.replace("EventDefinition", "")} ${inWords(tag).replace(/^intermediate /, "")}`
    : inWords(tag);
  const where = place.on ? ` on ${place.on}` : place.after ? ` after ${place.after}` : "";
  return kind.charAt(0).toUpperCase() + kind.slice(1) + where;
}
