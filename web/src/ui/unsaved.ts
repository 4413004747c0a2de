import { root, tenant } from "../app/router";

/** Work that has not been saved, with the ETag or version that it is based on. */
export interface Unsaved {
  text: string;
  base: string;
}

const warn = (event: Event) => event.preventDefault();

/**
 * Keeps unsaved work in the browser. The tab's own copy comes first, so two tabs that edit one
 * thing each get theirs back. The shared copy outlives the tab.
 */
export function unsavedWork(...name: string[]) {
  const key = JSON.stringify(["mortise.unsaved", root, tenant(), ...name]);
  let mine: string | null = null;
  return {
    read(): Unsaved | undefined {
      try {
        mine = sessionStorage.getItem(key) ?? localStorage.getItem(key);
        return mine ? (JSON.parse(mine) as Unsaved) : undefined;
      } catch {
        return undefined;
      }
    },
    /** Reports whether there was room. If not, the browser asks before it leaves the page. */
    keep(work: Unsaved): boolean {
      mine = JSON.stringify(work);
      try {
        sessionStorage.setItem(key, mine);
        localStorage.setItem(key, mine);
        return true;
      } catch {
        addEventListener("beforeunload", warn);
        return false;
      }
    },
    forget(): void {
      removeEventListener("beforeunload", warn);
      sessionStorage.removeItem(key);
      if (localStorage.getItem(key) === mine) localStorage.removeItem(key);
    },
  };
}
