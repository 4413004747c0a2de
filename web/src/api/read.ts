import { useEffect, useRef, useState } from "preact/hooks";
import { useValue } from "../ui/value";
import { asError, get, writes } from "./http";

/** The state of a read. After a failed refresh it has both the older data and the error. */
export interface Read<T> {
  data?: T;
  error?: Error;
  retry: () => void;
}

/** Milliseconds between reads. NEVER also ignores this page's writes. */
export const LIVE = 1000;
export const CALM = 4000;
export const NEVER = -1;

/**
 * Loads what key names, again after each write, and every so many milliseconds while the page is
 * visible. Reads never overlap, and data is never shown under another key. A null key loads nothing.
 */
export function useRead<T>(key: string | null, load: (key: string) => Promise<T>, every = 0): Read<T> {
  const [state, setState] = useState<{ key?: string; data?: T; error?: Error }>({});
  const [tries, setTries] = useState(0);
  const written = useValue(writes);
  const generation = every === NEVER ? 0 : written;
  const loader = useRef(load);
  loader.current = load;

  useEffect(() => {
    if (key === null) return;
    let stopped = false;
    let timer: number | undefined;
    const read = async () => {
      const began = performance.now();
      try {
        const data = await loader.current(key);
        if (!stopped) setState({ key, data });
      } catch (thrown) {
        if (!stopped) setState((old) => ({ ...(old.key === key && old), key, error: asError(thrown) }));
      }
      // A slow read is repeated less often, so that an open page never keeps the database busy.
      wait(Math.max(every, 4 * (performance.now() - began)));
    };
    const wait = (delay: number) => {
      if (!stopped && every > 0) timer = setTimeout(() => (document.hidden ? wait(every) : void read()), delay);
    };
    void read();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [key, every, generation, tries]);

  return { ...(state.key === key && state), retry: () => setTries((n) => n + 1) };
}

export const useGet = <T>(url: string | null, every = 0): Read<T> => useRead(url, get<T>, every);
