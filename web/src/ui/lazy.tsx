import type { ComponentChildren, FunctionComponent } from "preact";
import { NEVER, useRead } from "../api/read";
import { Loaded } from "./states";

/** A component whose code is fetched when it is first shown. */
export function lazy<P extends object>(load: () => Promise<FunctionComponent<P>>) {
  return function Lazy(props: P): ComponentChildren {
    const read = useRead("code", load, NEVER);
    // A browser never asks again for a module that failed, and an upgrade may have renamed it.
    return <Loaded read={{ ...read, retry: () => location.reload() }}>{(View) => <View {...props} />}</Loaded>;
  };
}
