import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { asError } from "../api/http";
import type { JsonObject } from "../api/json";
import { Failure, Notice } from "../ui/states";
import type { Draft, Edit } from "./drafts";
import type { Schema } from "./form/fields";
import type { DocumentStore } from "./form/files";
import { Viewer } from "./form/Viewer";
import "@bpmn-io/form-js-viewer/dist/assets/form-js.css";
import "./form/inputs/inputs.css";

interface Props {
  schema: Schema;
  variables: JsonObject;
  draft: Draft<Edit[]>;
  documents: DocumentStore;
  /** Is set while the form is shown. */
  viewer: RefObject<Viewer>;
  /** Called when a button of the form itself is pressed. */
  onSubmit?: () => void;
}

/** A form that a person fills in, for a task or to start a process. */
export function TaskForm({ schema, variables, draft, documents, viewer, onSubmit }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [error, setError] = useState<Error>();
  const [isKept, setKept] = useState(true);
  const [isRestored, setRestored] = useState(false);
  const [discards, setDiscards] = useState(0);
  const submitted = useRef(onSubmit);
  submitted.current = onSubmit;
  useEffect(() => {
    let created: Viewer | undefined;
    const show = async () => {
      const shown = (created = new Viewer(container.current!, schema, variables, draft.read() ?? [], documents));
      await shown.shown;
      viewer.current = shown;
      let saved = JSON.stringify(shown.edits());
      setRestored(saved !== "[]");
      shown.on("submit", () => submitted.current?.());
      shown.on("changed", () => {
        const edits = shown.edits();
        if (JSON.stringify(edits) === saved) return;
        saved = JSON.stringify(edits);
        setKept(draft.write(edits.length > 0 ? edits : undefined));
      });
    };
    show().catch((thrown) => setError(new Error(`The form cannot be shown: ${asError(thrown).message}`)));
    return () => {
      viewer.current = null;
      created?.destroy();
    };
  }, [schema, variables, draft, documents, viewer, discards]);
  const discard = (
    <button type="button" onClick={() => (draft.write(undefined), setDiscards(discards + 1))}>
      Discard draft
    </button>
  );
  return (
    <>
      {isRestored && <Notice action={discard}>Your draft is back.</Notice>}
      <div key="form" ref={container} class="foreign" />
      {!isKept && <Notice tone="warn">This browser cannot keep a draft, so a reload would lose your answers.</Notice>}
      {error && <Failure error={error} />}
    </>
  );
}
