import { hasCode } from "../api/http";
import type { Kind } from "../api/types";
import { href, navigate } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { download } from "../ui/files";
import { Failure, Notice, sentence } from "../ui/states";
import { Time } from "../ui/text";
import type { Kept } from "../ui/unsaved";
import { useValue } from "../ui/value";
import { report } from "./Actions";
import { Changes } from "./Comparison";
import type { Draft } from "./Draft";
import { kinds } from "./kinds";
import { labelsIn, reworded } from "./wording";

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
      {work.file && `, the imported file ${work.file}`}
      {work.time > 0 && (
        <>
          , from <Time at={new Date(work.time).toISOString()} />
        </>
      )}
      .
    </Notice>
  );
}

/** Why a save or a publication failed, in the words of the editor. */
function Refusal({ draft, error }: { draft: Draft; error: Error }) {
  const { dirty, text, asText } = draft.state.get();
  const lead = dirty ? "Not saved." : "That did not work.";
  if (hasCode(error, "not-found")) {
    const abandon = () => {
      draft.abandon();
      navigate(href("models"));
    };
    const again = (
      <div class="row">
        <Action class="small" run={async () => report(await draft.createAgain())}>
          Create it again
        </Action>
        <Action class="small" run={() => draft.download()}>
          Download mine
        </Action>
        <DialogButton
          class="small"
          label="Discard"
          title="Discard your unsaved work?"
          verb="Discard"
          danger
          submit={abandon}
        >
          <p>Nothing of this model is stored any more. This cannot be undone.</p>
        </DialogButton>
      </div>
    );
    return (
      <Notice tone="bad" action={again}>
        <strong>{lead}</strong> This model has been deleted meanwhile. Your work is still in the editor.
      </Notice>
    );
  }
  if (asText || !hasCode(error, "model-invalid")) return <Failure lead={lead} error={error} />;
  const labels = labelsIn(text);
  return (
    <Notice tone="bad">
      <strong>{lead}</strong> {sentence(error.message)}
      <ul>
        {error.problems.map((problem) => (
          <li>
            {problem.element && `${labels.get(problem.element) ?? problem.element}: `}
            {reworded(problem, labels)}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** What stands above an editor: why a save failed, what a merge brought, and what work the browser kept. */
export function DraftNotices({ of, draft }: Props) {
  const { dirty, restored, file, theirs, warning, refusal, mergedIn, others } = useValue(draft.state);
  const close = (
    <button class="small" onClick={draft.dismissMerge}>
      Close
    </button>
  );
  return (
    <>
      {refusal && <Refusal draft={draft} error={refusal} />}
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
          {file
            ? `This is the imported file ${file}, which is not saved yet.`
            : "This is unsaved work that your browser kept."}
        </Notice>
      )}
      {others.map((work) => (
        <OtherWork key={work.key} of={of} draft={draft} work={work} />
      ))}
      {warning && <Notice tone="warn">{warning}</Notice>}
    </>
  );
}
