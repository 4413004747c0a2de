// What a person has entered and not yet sent. It stays in this browser, for that person only.
import { type Json, parse } from "../api/json";
import { namedPerson } from "../api/person";
import { session } from "../api/session";
import { root, tenant } from "../app/router";

/** What one field holds, and the stored value that it started from. */
export interface Edit {
  path: string[];
  type: string;
  label: string;
  from?: Json;
  value: Json;
}

export interface Draft<T> {
  read(): T | undefined;
  /** Returns false if the browser has no room, or allows no storage. */
  write(content: T | undefined): boolean;
}

const PREFIX = "mortise.form ";
const LIFETIME = 30 * 24 * 3600_000;

/** Drafts that the browser did not take last as long as the page. */
const unstored = new Map<string, unknown>();

const entryOf = <T>(key: string) => parse<{ saved: number; content: T } | null>(localStorage.getItem(key) ?? "null");

function dropOldDrafts(): void {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    if (Date.now() - (entryOf(key)?.saved ?? 0) > LIFETIME) localStorage.removeItem(key);
  }
}

/**
 * The person's draft of something, such as a task. Where nobody signs in, it belongs to the name that
 * was given, and one that was begun without a name goes to whoever continues it.
 */
export function draftOf<T>(...subject: string[]): Draft<T> {
  const place = [root, tenant(), session.get().credential, ...subject];
  const keyOf = (name: string) => PREFIX + JSON.stringify([...place, name]);
  const own = () => keyOf(namedPerson.get()?.name ?? "");
  return {
    read() {
      if (unstored.has(own())) return unstored.get(own()) as T;
      try {
        dropOldDrafts();
        return (entryOf<T>(own()) ?? entryOf<T>(keyOf("")))?.content;
      } catch {
        return undefined;
      }
    },
    write(content) {
      unstored.delete(own());
      try {
        for (const key of [own(), keyOf("")]) localStorage.removeItem(key);
        if (content !== undefined) localStorage.setItem(own(), JSON.stringify({ saved: Date.now(), content }));
        return true;
      } catch {
        unstored.set(own(), content);
        return content === undefined;
      }
    },
  };
}
