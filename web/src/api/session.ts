import { root, tenant } from "../app/router";
import { createValue } from "../ui/value";
import { get, hasCode, inCluster, request, signInNeeded } from "./http";
import { askForNames } from "./person";
import type { Grant } from "./types";

export interface Session {
  /** No credentials are set up, and everybody is an administrator. */
  open: boolean;
  oidc: boolean;
  name: string;
  /** Tells people apart, which a name need not. */
  credential?: string;
  grants: Grant[];
  groups?: string[];
}

export const roles: Grant["role"][] = ["clerk", "viewer", "worker", "editor", "operator", "admin"];

export const session = createValue<Session>({ open: false, oidc: false, name: "", grants: [] });

/** Finds out who is signed in. If nobody is, signInNeeded says so. */
export async function loadSession(): Promise<Session> {
  const methods = await get<{ open: boolean; oidc: boolean }>(`${root}auth/methods`);
  session.set({ ...session.get(), ...methods });
  askForNames(methods.open);
  try {
    session.set({ ...methods, ...(await get<Pick<Session, "name" | "grants" | "groups">>(inCluster("me"))) });
    signInNeeded.set(false);
  } catch (thrown) {
    if (!hasCode(thrown, "unauthenticated") && !hasCode(thrown, "forbidden")) throw thrown;
  }
  return session.get();
}

/** Trades a key for a cookie that scripts cannot read. The key itself is not kept. */
export async function signIn(key: string): Promise<void> {
  if (!/^[!-~]+$/.test(key)) throw new Error("That is not an API key.");
  await request(`${root}auth/session`, { method: "POST", headers: { Authorization: `Bearer ${key}` } });
  await loadSession();
}

export async function signOut(): Promise<void> {
  await request(`${root}auth/logout`, { method: "POST" });
  location.assign(root);
}

/** Each role includes those before it, except that a viewer, who changes nothing, is no clerk. */
const includes = (held: Grant["role"], role: Grant["role"]) =>
  roles.indexOf(held) >= roles.indexOf(role) && !(held === "viewer" && role === "clerk");

/** Whether to offer what needs a role in the tenant on screen. The server decides in the end. */
export const may = (role: Grant["role"]): boolean =>
  session.get().grants.some((grant) => (!grant.tenant || grant.tenant === tenant()) && includes(grant.role, role));

/** Whether the person has their tasks, and nothing else, in the tenant on screen. */
export const isOnlyClerk = (): boolean => may("clerk") && !may("viewer");
