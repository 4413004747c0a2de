export interface Events {
  on(event: string, priority: number, listener: (event: { sourceElement?: Field }) => void): void;
  fire(event: string): void;
}

/** A text area, or an expression's editor. */
type Field = HTMLElement | { focus(position: number): void };

function focusEnd(field: Field): void {
  if (field instanceof HTMLElement) field.focus();
  else field.focus(Infinity);
}

/** Above that of the pop-up's own listener, which ends the event. */
const FIRST = 2000;

/**
 * Returns a function that closes a properties panel's pop-up, which hands its text over only then.
 * The focus goes to the end of the field that it came from, so that typing can go on.
 */
export function popupCloser(events: Events): () => void {
  let source: Field | undefined;
  events.on("propertiesPanel.openPopup", FIRST, ({ sourceElement }) => void (source = sourceElement));
  events.on("propertiesPanelPopup.close", FIRST, () => void (source = undefined));
  return () => {
    const field = source;
    events.fire("propertiesPanel.closePopup");
    // The field is hidden until the panel has been drawn again.
    if (field) setTimeout(() => document.activeElement === document.body && focusEnd(field));
  };
}
