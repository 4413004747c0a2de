import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWork } from "./Action";
import { Failure } from "./states";

/** Reads a named field of a form. */
export type Fields = (name: string) => string;

export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return (name) => {
    const value = data.get(name);
    return typeof value === "string" ? value : "";
  };
}

export interface DialogProps {
  title: string;
  /** The text of the button that submits. */
  verb: string;
  danger?: boolean;
  /** There is nothing to submit as things stand. */
  blocked?: boolean;
  /** The dialog closes once this succeeds, unless it returns false. A failure is shown beside what was typed. */
  submit: (field: Fields) => unknown;
  children?: ComponentChildren;
}

export function Dialog({ title, verb, danger, blocked, submit, close, children }: DialogProps & { close: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const work = useWork();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // In a long dialog, the reason for a failure appears below the edge.
  const buttons = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (work.error) buttons.current?.scrollIntoView({ block: "nearest" });
  }, [work.error]);
  const send = async (field: Fields) => {
    if ((await submit(field)) !== false) dialog.current?.close();
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={close}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          const field = fieldsOf(event.currentTarget);
          work.run(() => send(field));
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        {work.error && <Failure error={work.error} />}
        <div ref={buttons} class="row end">
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
          <button class={danger ? "danger" : "primary"} disabled={blocked} aria-busy={work.busy}>
            {verb}
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface ButtonProps extends DialogProps {
  label: ComponentChildren;
  class?: string;
  disabled?: boolean;
  /** The dialog keeps what it said, and what it does, from the moment that it opened. No refresh reaches it. */
  pinned?: boolean;
}

/** A button that opens a dialog. */
export function DialogButton(props: ButtonProps) {
  const [opened, setOpened] = useState<DialogProps>();
  return (
    <>
      <button type="button" class={props.class} disabled={props.disabled} onClick={() => setOpened(props)}>
        {props.label}
      </button>
      {opened && <Dialog {...(props.pinned ? opened : props)} close={() => setOpened(undefined)} />}
    </>
  );
}
