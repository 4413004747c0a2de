import type { Stored } from "../api/documents";
import type { Kind } from "../api/types";
import { Action } from "../ui/Action";
import { Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { Comparison } from "./Comparison";
import type { Draft } from "./Draft";

/** Stands beside the editor once somebody else has saved first. Editing goes on meanwhile. */
export function Conflict({ kind, draft, theirs, mine }: { kind: Kind; draft: Draft; theirs: Stored; mine: string }) {
  const overwrite = async () => {
    if (await draft.save(theirs)) toast("Draft saved");
    else toast("They have saved again. The comparison now shows that version.", "bad");
  };
  return (
    <section class="conflict stack" aria-label="Conflict">
      <Notice tone="bad">
        <strong>Somebody else changed this model first.</strong> Your work is still in the editor, and is not saved. You
        can work their changes in before you save.
      </Notice>
      <div class="row">
        <Action run={draft.reload}>Discard mine and reload</Action>
        <Action run={() => draft.download()}>Download mine</Action>
        <Action class="danger" run={overwrite}>
          Save over theirs
        </Action>
      </div>
      <Comparison
        kind={kind}
        before={{ title: "What they saved", text: theirs.text }}
        after={{ title: "In your work", text: mine }}
      />
    </section>
  );
}
