import { may, session } from "../api/session";
import { root, tenant } from "../app/router";

/** Work that has not been saved, with the ETag or version that it is based on. */
export interface Unsaved {
  text: string;
  base: string;
  /** The text that the work began on, which a merge needs. */
  baseText?: string;
  /** What a save sent whose answer never came. */
  sent?: string;
  /** The name of the imported file that this is, until it is edited. */
  file?: string;
}

/** Work as the browser holds it. */
export interface Kept extends Unsaved {
  key: string;
  time: number;
  /** Who was signed in. Whoever worked without signing in was an administrator, so that work is theirs. */
  owner?: string;
}

const warn = (event: Event) => event.preventDefault();

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

function keptAt(key: string): Kept[] {
  try {
    const stored = localStorage.getItem(key);
    return stored ? [{ time: 0, ...(JSON.parse(stored) as Unsaved), key }] : [];
  } catch {
    return [];
  }
}

/**
 * Keeps unsaved work in the browser. Each page writes to a place of its own, so two tabs that edit
 * one thing never overwrite each other, and both pieces of work outlive their tabs. Only the person
 * who did the work is offered it.
 */
export function unsavedWork(...name: string[]) {
  const prefix = JSON.stringify(["mortise.unsaved", root, tenant(), ...name]);
  const { open, credential, name: person } = session.get();
  const owner = open ? undefined : credential || `name:${person}`;
  let own = prefix + newId();
  /** What this page wrote last. */
  let written: Unsaved | undefined;
  /** The work of an earlier page that this one continues. */
  let taken: Kept | undefined;

  const all = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .flatMap(keptAt)
      .filter((work) => (work.owner ? work.owner === owner : open || may("admin")))
      .sort((a, b) => b.time - a.time);

  /** Removes work, unless its tab has gone on with it. */
  function drop(work?: Kept): void {
    if (work && keptAt(work.key)[0]?.text === work.text) localStorage.removeItem(work.key);
  }

  /** Reports whether there was room. If not, the browser asks before it leaves the page. */
  function keep({ text, base, baseText, sent, file }: Unsaved): boolean {
    // Work that was only looked at stays one piece, which its own tab may go on with or save.
    if (taken?.text === text && taken.base === base && taken.sent === sent) return true;
    written = { text, base, baseText, sent, file };
    try {
      localStorage.setItem(own, JSON.stringify({ ...written, owner, time: Date.now() }));
      sessionStorage.setItem(prefix, own);
    } catch {
      addEventListener("beforeunload", warn);
      return false;
    }
    removeEventListener("beforeunload", warn);
    drop(taken);
    taken = undefined;
    return true;
  }

  return {
    keep,
    drop,
    /** Returns this tab's work, or else the newest of any tab. */
    read(): Unsaved | undefined {
      if (written) return written;
      const kept = all();
      taken = kept.find(({ key }) => key === sessionStorage.getItem(prefix)) ?? kept[0];
      return taken;
    },
    /** The work of other tabs, open or closed, newest first. */
    others: (): Kept[] => all().filter(({ key }) => key !== own && key !== taken?.key),
    /** Goes on with another tab's work. This page's own stays, as one of the others. */
    switchTo(work: Kept): void {
      [own, written, taken] = [prefix + newId(), undefined, work];
    },
    forget(): void {
      removeEventListener("beforeunload", warn);
      localStorage.removeItem(own);
      sessionStorage.removeItem(prefix);
      drop(taken);
      written = taken = undefined;
    },
    /** Until it is stopped, puts this page's work back if another tab drops it, and reports other tabs' changes. */
    watch(changed: () => void): () => void {
      const onStorage = ({ key, newValue }: StorageEvent) => {
        if (!key?.startsWith(prefix)) return;
        if (written && key === own && newValue === null) keep(written);
        changed();
      };
      addEventListener("storage", onStorage);
      return () => removeEventListener("storage", onStorage);
    },
  };
}
