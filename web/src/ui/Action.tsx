import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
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

/** A button that does its work once for each press, and reports the outcome. */
export function Action({ run, done, ...button }: Props) {
  const work = useWork(reportFailure);
  const press = async () => {
    await run();
    if (done) toast(done);
  };
  return <button type="button" {...button} aria-busy={work.busy} onClick={() => work.run(press)} />;
}

/** Shows nothing on a page that is served without TLS, where browsers offer no clipboard. */
export const CopyButton = ({ text }: { text: string }) =>
  navigator.clipboard && (
    <Action class="small" run={() => navigator.clipboard.writeText(text)} done="Copied">
      Copy
    </Action>
  );
