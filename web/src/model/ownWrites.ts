// Remembers which versions this browser wrote, so that a conflict with one is not blamed on somebody else.
import { root } from "../app/router";

const key = JSON.stringify(["mortise.written", root]);

const remembered = () => JSON.parse(localStorage.getItem(key) ?? "[]") as [etag: string, deed: string][];

/** The deed completes the sentence "You …". */
export function rememberWrite(etag: string, deed: string): void {
  try {
    localStorage.setItem(key, JSON.stringify([[etag, deed], ...remembered().slice(0, 99)]));
  } catch {
    // The write has succeeded, and only the wording of a later notice depends on this.
  }
}

export const ownDeed = (etag: string): string | undefined => remembered().find(([own]) => own === etag)?.[1];
