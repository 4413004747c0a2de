import { useState } from "preact/hooks";
import { definitionRoute } from "../api/documents";
import { get, hasCode, send } from "../api/http";
import type { Definition } from "../api/types";
import { href, navigate } from "../app/router";
import { Action } from "../ui/Action";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { unsavedWork } from "../ui/unsaved";

/** Deletes a model with all its versions, as it was when the dialog opened. */
export function DeleteModel({
  of,
  label = "Delete",
  class: style,
}: {
  of: Definition;
  label?: string;
  class?: string;
}) {
  const [shown, setShown] = useState<Definition>();
  const remove = async ({ etag, name }: Definition) => {
    await send("DELETE", definitionRoute(of), undefined, { "If-Match": etag! }).catch((thrown: unknown) => {
      if (!hasCode(thrown, "precondition-failed")) throw thrown;
      throw new Error("This model has just been changed, so nothing was deleted. Close this, and look at it first.");
    });
    const unsaved = unsavedWork(of.kind, of.id);
    for (const work of unsaved.others()) unsaved.drop(work);
    toast(`Deleted ${name}`);
    if (!location.pathname.endsWith("/models")) navigate(href("models"));
  };
  return (
    <>
      <Action class={style} run={async () => setShown(await get<Definition>(definitionRoute(of)))}>
        {label}
      </Action>
      {shown && (
        <Dialog
          title={`Delete ${shown.name}?`}
          verb="Delete"
          danger
          submit={() => remove(shown)}
          close={() => setShown(undefined)}
        >
          <p>
            All versions of this {shown.kind} are deleted, with your unsaved work on it. This cannot be undone.
            {!!shown.publishedVersion && " It is published, so whatever starts or uses it will fail."}
            {shown.kind === "process" && " While one of its instances runs, nothing is deleted."}
          </p>
        </Dialog>
      )}
    </>
  );
}
