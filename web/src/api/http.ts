import { type Query, path, root, tenant, withQuery } from "../app/router";
import { createValue } from "../ui/value";
import { parse } from "./json";
import { withPerson } from "./person";
import type { List, Problem } from "./types";

/** A refusal by the API. Its status is 0 if there was no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, code: string): error is ApiError =>
  error instanceof ApiError && error.code === code;

export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** True from the first 401 until somebody has signed in. */
export const signInNeeded = createValue(false);

let signIns = 0;

/** Runs work that ends in a sign-in. The 401s of requests that overlap it say nothing about the session after it. */
export async function whileSigningIn(work: () => Promise<void>): Promise<void> {
  signIns++;
  try {
    await work();
  } finally {
    signIns++;
    writes.set(writes.get() + 1);
  }
}

/** Counts the writes made from this page, so that every view can read again. */
export const writes = createValue(0);

export const inCluster = (route: string, query?: Query): string => withQuery(`${root}api/v1/${route}`, query);

export const inTenant = (route: string, query?: Query): string => inCluster(path`tenants/${tenant()}/` + route, query);

async function refusal(response: Response): Promise<ApiError> {
  type Body = { code?: string; detail?: string; problems?: Problem[] } | null;
  const body = (await response.json().catch(() => null)) as Body;
  const detail = body?.detail ?? `The server answered with status ${response.status}.`;
  return new ApiError(response.status, body?.code ?? "internal", detail, body?.problems);
}

export async function request(url: string, init: RequestInit = {}): Promise<Response> {
  const sent = signIns;
  const response = await fetch(url, { ...init, headers: withPerson(url, init.headers) }).catch(() => {
    throw new ApiError(0, "unreachable", "The server cannot be reached.");
  });
  if (response.status === 401 && sent === signIns && sent % 2 === 0) signInNeeded.set(true);
  if (!response.ok) throw await refusal(response);
  return response;
}

async function bodyOf<T>(response: Response): Promise<T> {
  return parse<T>((await response.text()) || "null");
}

export const get = async <T>(url: string): Promise<T> => bodyOf<T>(await request(url));

/** Reads every page of a list that is known to be short. */
export async function getAll<T>(url: string): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | undefined;
  do {
    const page = await get<List<T>>(withQuery(url, { limit: 500, cursor }));
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** Sends a Blob as it is, and any other body as JSON. For a request that changes nothing. */
export async function ask<T>(method: string, url: string, body?: unknown, headers?: HeadersInit): Promise<T> {
  const file = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""], { type: "application/json" });
  return bodyOf<T>(await request(url, { method, headers, body: file }));
}

/** How long a command that got no answer is taken to be the one that the user is repeating. */
const REPEAT_WINDOW = 15 * 60_000;

/** The latest command, unless it is known whether it took effect. */
let unanswered: { target: string; key: string; sent: number } | undefined;

// A page that is served without TLS has no crypto.randomUUID.
const newKey = () => `studio-${crypto.getRandomValues(new BigUint64Array(2)).join("-")}`;

const isAnswer = (thrown: unknown): thrown is ApiError =>
  thrown instanceof ApiError && thrown.status >= 400 && thrown.status < 500;

/**
 * As ask, for a request that changes something. A POST carries an idempotency key. If its answer is
 * lost, the next one to the same target carries the same key, and so the two take effect once.
 */
export async function command<T>(method: string, url: string, body?: unknown, headers?: HeadersInit): Promise<T> {
  const keyed = new Headers(headers);
  const target = `${method} ${url} ${keyed.get("If-Match")}`;
  const earlier = unanswered?.target === target && Date.now() - unanswered.sent < REPEAT_WINDOW && unanswered;
  const attempt = earlier || { target, key: newKey(), sent: Date.now() };
  unanswered = undefined;
  if (method !== "POST") return ask<T>(method, url, body, headers);
  keyed.set("Idempotency-Key", attempt.key);
  try {
    return await ask<T>(method, url, body, keyed);
  } catch (thrown) {
    if (earlier && isAnswer(thrown) && thrown.message.includes(attempt.key)) {
      const message = "Your earlier try took effect, with the values that it had then. This one was not carried out.";
      throw new ApiError(thrown.status, thrown.code, message);
    }
    // The refusal of a repeat, as when a session has ended, says nothing about the first try.
    if (earlier || !isAnswer(thrown)) unanswered = attempt;
    if (thrown instanceof ApiError && thrown.status !== 0) throw thrown;
    const message = "The server cannot be reached, so this may or may not have taken effect. It is safe to try again.";
    throw new ApiError(0, "unreachable", message);
  }
}

/** As command, and then every view reads again: a refusal, too, often means that the screen is behind. */
export function send<T = null>(method: string, url: string, body?: unknown, headers?: HeadersInit): Promise<T> {
  return command<T>(method, url, body, headers).finally(() => writes.set(writes.get() + 1));
}

export const post = <T = null>(url: string, body?: unknown): Promise<T> => send<T>("POST", url, body);
