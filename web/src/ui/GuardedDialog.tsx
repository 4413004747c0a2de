import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hasCode } from "../api/http";
import { NEVER, useRead } from "../api/read";
import { Dialog, type Fields } from "./Dialog";
import { Loaded, Notice, sentence } from "./states";

interface Props<T> {
  title: string;
  verb: string;
  danger?: boolean;
  /** Reads the state that the dialog shows. */
  look: () => Promise<T>;
  /** Sends what was seen as the command's precondition. */
  submit: (field: Fields, seen: T) => unknown;
  /** Says that the state leaves nothing to submit. */
  blocked?: (seen: T) => boolean;
  /** Keeps what was typed when the state is read again. Otherwise every choice is made anew. */
  keepsInput?: boolean;
  /** Again is true once the state has been read a second time. */
  children: (seen: T, again: boolean) => ComponentChildren;
}

/**
 * A dialog that acts on the state that it shows. No refresh of the page reaches it. If the server
 * finds that state out of date, the user must ask for the new one before going on.
 */
export function GuardedDialog<T>(props: Props<T> & { close: () => void }) {
  const [{ look, submit, blocked, keepsInput, children, ...dialog }] = useState(props);
  const [looks, setLooks] = useState(0);
  const [refusal, setRefusal] = useState<{ message: string; looks: number }>();
  const read = useRead("state", async () => ({ seen: await look(), looks }), NEVER);
  const shown = read.data;
  const stale = refusal && refusal.looks === shown?.looks;
  // The fields come after the dialog has opened, and so after the browser has placed the focus.
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => fields.current?.querySelector<HTMLElement>("select, textarea, input:not([type=hidden])")?.focus(),
    [shown],
  );
  // The button that had the focus is disabled by a refusal.
  const again = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => again.current?.focus(), [stale]);
  const send = async (field: Fields) => {
    if (!shown) return false;
    try {
      return await submit(field, shown.seen);
    } catch (thrown) {
      if (!hasCode(thrown, "precondition-failed")) throw thrown;
      setRefusal({ message: thrown.message, looks: shown.looks });
      return false;
    }
  };
  const lookAgain = () => {
    setLooks(looks + 1);
    read.retry();
  };
  return (
    <Dialog {...dialog} blocked={!shown || stale || blocked?.(shown.seen)} submit={send}>
      <Loaded read={read}>
        {(data) => (
          <div ref={fields} class="stack" key={keepsInput ? 0 : data.looks}>
            {children(data.seen, data.looks > 0)}
          </div>
        )}
      </Loaded>
      {stale && (
        <Notice
          tone="bad"
          action={
            <button ref={again} type="button" onClick={lookAgain}>
              Look again
            </button>
          }
        >
          <strong>Nothing was changed.</strong> {sentence(refusal.message)}.
        </Notice>
      )}
    </Dialog>
  );
}

/** A button that opens a GuardedDialog. Once it is withdrawn, an open dialog stays, and the server says why it is too late. */
export function GuardedButton<T>({
  label,
  class: name,
  withdrawn,
  ...dialog
}: Props<T> & { label: ComponentChildren; class?: string; withdrawn?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {!withdrawn && (
        <button type="button" class={name} onClick={() => setOpen(true)}>
          {label}
        </button>
      )}
      {open && <GuardedDialog {...dialog} close={() => setOpen(false)} />}
    </>
  );
}
