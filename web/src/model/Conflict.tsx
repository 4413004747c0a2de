import { useMemo, useState } from "preact/hooks";
import type { Stored } from "../api/documents";
import type { Kind } from "../api/types";
import { Action } from "../ui/Action";
import { Notice } from "../ui/states";
import { count } from "../ui/text";
import { toast } from "../ui/toasts";
import { useValue } from "../ui/value";
import { report } from "./Actions";
import { Comparison } from "./Comparison";
import type { Draft } from "./Draft";
import { Discard } from "./DraftNotices";
import type { Choices, Clash, Side } from "./merging";
import { ownDeed } from "./ownWrites";

interface ChoiceProps {
  clash: Clash;
  titles: Record<Side, string>;
  chosen?: Side;
  choose: (side: Side) => void;
}

const Choice = ({ clash, titles, chosen, choose }: ChoiceProps) => (
  <fieldset class="card clash">
    <legend>
      <strong>{clash.name}</strong> {clash.property && `› ${clash.property}`}
    </legend>
    {(["mine", "theirs"] as const).map((side) => (
      <label>
        <input type="radio" name={clash.key} checked={chosen === side} onChange={() => choose(side)} />
        <span class="muted">{titles[side]}</span> <span class="value">{clash[side] ?? <em>Removed</em>}</span>
      </label>
    ))}
  </fieldset>
);

/** Stands beside the editor once another save has come first. Editing goes on meanwhile. */
export function Conflict({ kind, draft, theirs }: { kind: Kind; draft: Draft; theirs: Stored }) {
  const { text, dirty } = useValue(draft.state);
  const [choices, setChoices] = useState<Choices>({});
  const merged = useMemo(
    () => (text && dirty ? draft.merged(theirs, choices) : undefined),
    [draft, theirs, text, dirty, choices],
  );
  const open = merged?.clashes.filter(({ key }) => !choices[key]).length ?? 0;
  const deed = ownDeed(theirs.etag);
  const titles = { mine: "Mine", theirs: deed ? "Stored" : "Theirs" };
  const overwrite = async () => {
    const outcome = await draft.saveOver(theirs);
    if (outcome === "saved") toast("Draft saved. The one before it is kept under Versions.");
    if (outcome === "conflict") toast("It has been saved again. The comparison now shows that version.", "bad");
  };
  return (
    <section class="conflict stack" aria-label="Conflict">
      <Notice tone="bad">
        <strong>{deed ? `You ${deed} meanwhile.` : "Somebody else changed this model meanwhile."}</strong>{" "}
        {dirty
          ? "Your work is still in the editor, and is not saved."
          : "What the editor shows is no longer what is stored."}
        {merged &&
          (merged.clashes.length > 0
            ? ` Choose what to keep in ${count(merged.clashes.length, "place")}. All other changes are merged.`
            : " The two can be merged.")}
      </Notice>
      {merged?.clashes.map((clash) => (
        <Choice
          key={clash.key}
          clash={clash}
          titles={titles}
          chosen={choices[clash.key]}
          choose={(side) => setChoices({ ...choices, [clash.key]: side })}
        />
      ))}
      <div class="row">
        {merged && (
          <Action class="primary" disabled={open > 0} run={async () => report(await draft.merge(theirs, choices))}>
            Merge and save
          </Action>
        )}
        {dirty ? (
          <Discard draft={draft} label="Discard mine and reload" />
        ) : (
          <Action run={draft.reload}>Show what is stored</Action>
        )}
        <Action run={() => draft.download()}>Download mine</Action>
        <Action run={overwrite}>Save over theirs</Action>
      </div>
      <small>Saving over theirs keeps their draft under Versions, where it can be restored.</small>
      <Comparison
        kind={kind}
        before={{ title: deed ? "What is stored" : "What they saved", text: theirs.text }}
        after={{ title: "In your work", text }}
      />
    </section>
  );
}
