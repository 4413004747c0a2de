import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside the component tree that components can follow. */
export interface Value<T> {
  get(): T;
  set(next: T): void;
  follow(listener: (value: T) => void): () => void;
}

export function createValue<T>(value: T): Value<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener(next));
    },
    follow(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function useValue<T>(value: Value<T>): T {
  const [, render] = useState(value.get());
  useLayoutEffect(() => {
    render(value.get());
    return value.follow(render);
  }, [value]);
  return value.get();
}
