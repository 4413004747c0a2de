import { session } from "../api/session";

const KEY = "mortise.assignee";

/** The name that tasks are claimed under. Where nobody signs in, it is the one last given in this browser. */
export const myName = (): string => (session.get().open ? (localStorage.getItem(KEY) ?? "") : session.get().name);

export const rememberName = (name: string): void => localStorage.setItem(KEY, name);
