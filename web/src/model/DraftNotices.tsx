import type { Kind } from "../api/types";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { download } from "../ui/files";
import { Failure, Notice } from "../ui/states";
import { Time } from "../ui/text";
import type { Kept } from "../ui/unsaved";
import { useValue } from "../ui/value";
import { Changes } from "./Comparison";
import type { Draft } from "./Draft";
import { kinds } from "./kinds";

interface Props {
  of: { kind: Kind; id: string };
  draft: Draft;
}

export const Discard = ({ draft, label, class: style }: { draft: Draft; label: string; class?: string }) => (
  <DialogButton
    class={style}
    label={label}
    title="Discard your unsaved work?"
    verb="Discard"
    danger
    submit={draft.reload}
  >
    <p>The editor goes back to what is stored. This cannot be undone.</p>
  </DialogButton>
);

function OtherWork({ of, draft, work }: Props & { work: Kept }) {
  const actions = (
    <div class="row">
      {!draft.state.get().error && (
        <Action class="small" run={() => draft.switchTo(work)}>
          Open it
        </Action>
      )}
      <Action class="small" run={() => download(of.id + kinds[of.kind].extension, work.text)}>
        Download it
      </Action>
      <DialogButton
        class="small"
        label="Discard it"
        title="Discard the other work?"
        verb="Discard"
        danger
        submit={() => draft.discardOther(work)}
      >
        <p>This cannot be undone. A tab that still shows that work keeps it.</p>
      </DialogButton>
    </div>
  );
  return (
    <Notice action={actions}>
      Your browser has other unsaved work on this model
      {work.time > 0 && (
        <>
          , from <Time at={new Date(work.time).toISOString()} />
        </>
      )}
      .
    </Notice>
  );
}

/** What stands above an editor: why a save failed, what a merge brought, and what work the browser kept. */
export function DraftNotices({ of, draft }: Props) {
  const { dirty, restored, theirs, warning, refusal, mergedIn, others } = useValue(draft.state);
  const close = (
    <button class="small" onClick={draft.dismissMerge}>
      Close
    </button>
  );
  return (
    <>
      {refusal && <Failure lead={dirty ? "Not saved." : "That did not work."} error={refusal} />}
      {mergedIn && !theirs && (
        <Notice action={close}>
          <details class="merged">
            <summary>Changes that were saved meanwhile have been merged with yours.</summary>
            <Changes
              before={{ title: "Before the merge", text: mergedIn.before }}
              after={{ title: "Now", text: mergedIn.after }}
            />
          </details>
        </Notice>
      )}
      {restored && dirty && !theirs && (
        <Notice action={<Discard draft={draft} label="Discard" class="small" />}>
          This is unsaved work that your browser kept.
        </Notice>
      )}
      {others.map((work) => (
        <OtherWork key={work.key} of={of} draft={draft} work={work} />
      ))}
      {warning && <Notice tone="warn">{warning}</Notice>}
    </>
  );
}
