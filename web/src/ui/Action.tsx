import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { asError } from "../api/http";
import { sentence } from "./states";
import { toast } from "./toasts";

/** Runs one piece of work at a time, and keeps its failure. */
export function useWork(onFailure?: (error: Error) => void) {
  const running = useRef(false);
  const [state, setState] = useState<{ busy?: boolean; error?: Error }>({});
  const run = (work: () => unknown) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    void Promise.resolve()
      .then(work)
      .then(() => undefined, asError)
      .then((error) => {
        running.current = false;
        setState({ error });
        if (error) onFailure?.(error);
      });
  };
  return { ...state, run };
}

export const reportFailure = (error: Error): void => toast(sentence(error.message), "bad");

interface Props {
  run: () => unknown;
  /** What to report on success. */
  done?: string;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/** How long a button takes no press after its text has changed, in milliseconds. */
const SETTLING = 800;

/** True just after a text has changed. A press that comes then was meant for the text before. */
function useSettling(text: string | undefined): boolean {
  const [settled, setSettled] = useState(text);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(text), SETTLING);
    return () => clearTimeout(timer);
  }, [text]);
  return text !== settled;
}

/** A button that does its work once for each press, and reports the outcome. */
export function Action({ run, done, ...button }: Props) {
  const work = useWork(reportFailure);
  const settling = useSettling(typeof button.children === "string" ? button.children : undefined);
  const press = async () => {
    await run();
    if (done) toast(done);
  };
  // The second half of a double click may land on a button that has only just come under the pointer.
  const click = ({ detail }: MouseEvent) => detail < 2 && !settling && work.run(press);
  return (
    <button type="button" {...button} aria-busy={work.busy} aria-disabled={settling || undefined} onClick={click} />
  );
}

/** Shows nothing on a page that is served without TLS, where browsers offer no clipboard. */
export const CopyButton = ({ text }: { text: string }) =>
  navigator.clipboard && (
    <Action class="small" run={() => navigator.clipboard.writeText(text)} done="Copied">
      Copy
    </Action>
  );
