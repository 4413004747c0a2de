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
  /** Again is true once the state has been read a second time. The fields stay mounted, and so keep what was chosen. */
  children: (seen: T, again: boolean) => ComponentChildren;
}

/** The options and boxes that are chosen now. One that shows a stored value is always on offer, and is left out. */
function choicesIn(fields: HTMLElement | null): { text: string; holds: () => boolean }[] {
  const labelOf = ({ labels }: HTMLSelectElement | HTMLInputElement) => labels?.[0]?.textContent ?? "";
  const selects = [...(fields?.querySelectorAll<HTMLSelectElement>("select:not([data-stored])") ?? [])];
  const boxes = [...(fields?.querySelectorAll<HTMLInputElement>("input:checked") ?? [])];
  return [
    ...selects.flatMap((select) => {
      const { value, selectedOptions } = select;
      const text = `${labelOf(select)}: ${selectedOptions[0]?.text ?? value}`;
      return value ? [{ text, holds: () => select.isConnected && select.value === value }] : [];
    }),
    ...boxes.map((box) => ({ text: labelOf(box), holds: () => box.isConnected })),
  ];
}

/**
 * A dialog that acts on the state that it shows. No refresh of the page reaches it. If the server
 * finds that state out of date, the user must ask for the new one before going on.
 */
export function GuardedDialog<T>(props: Props<T> & { close: () => void }) {
  const [{ look, submit, blocked, children, ...dialog }] = useState(props);
  const [looks, setLooks] = useState(0);
  const [refusal, setRefusal] = useState<{ message: string; looks: number }>();
  const fields = useRef<HTMLDivElement>(null);
  const read = useRead("state", async () => ({ seen: await look(), looks, choices: choicesIn(fields.current) }), NEVER);
  const shown = read.data;
  const stale = refusal && refusal.looks === shown?.looks;
  const [dropped, setDropped] = useState<string[]>([]);
  useLayoutEffect(
    () => setDropped(shown?.choices.filter(({ holds }) => !holds()).map(({ text }) => text) ?? []),
    [shown],
  );
  // The fields come after the dialog has opened, and so after the browser has placed the focus.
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
          <div ref={fields} class="stack">
            {children(data.seen, data.looks > 0)}
          </div>
        )}
      </Loaded>
      {!stale && dropped.length > 0 && (
        <Notice tone="warn">
          {dropped.length === 1 ? "This choice no longer applies, and was" : "These choices no longer apply, and were"}{" "}
          dropped:
          <ul class="reasons">
            {dropped.map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        </Notice>
      )}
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
