import { useEffect, useState } from "preact/hooks";
import { asError, ask, inTenant } from "../../api/http";

/** A file as the API takes one inside JSON. */
export function toBase64(text: string): string {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}

export const fromBase64 = (data: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));

export interface Trial<T> {
  /** The last answer, which is that of an earlier request while busy. */
  outcome?: T;
  error?: Error;
  busy: boolean;
}

/** Asks a route that stores nothing, again whenever the request changes. A null request asks nothing. */
export function useTrial<T>(route: string, request: object | null): Trial<T> {
  const [answer, setAnswer] = useState<{ request?: object; outcome?: T; error?: Error }>({});
  useEffect(() => {
    if (!request) return;
    let current = true;
    // Typing in a cell changes the file at each key.
    const timer = setTimeout(() => {
      ask<T>("POST", inTenant(route), request).then(
        (outcome) => current && setAnswer({ request, outcome }),
        (thrown) => current && setAnswer({ request, error: asError(thrown) }),
      );
    }, 100);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [route, request]);
  return request ? { ...answer, busy: answer.request !== request } : { busy: false };
}
