export interface History {
  undo(): void;
  redo(): void;
}

/**
 * Undoes and redoes by the usual keys while nothing has the focus, as after a click on a button that
 * has gone with what it deleted. An editor hears only the keys inside it. Returns what ends this.
 */
export function undoWithoutFocus(history: () => History | null | undefined): () => void {
  const onKey = (event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (event.target !== document.body || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    history()?.[key === "y" || event.shiftKey ? "redo" : "undo"]();
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}
