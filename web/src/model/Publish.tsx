import { useState } from "preact/hooks";
import { definitionRoute, getDocument } from "../api/documents";
import { get, inTenant } from "../api/http";
import type { Definition, List } from "../api/types";
import { path, tenant } from "../app/router";
import { Action } from "../ui/Action";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/toasts";
import { changesBetween } from "./changes";
import { Changes } from "./Comparison";
import type { Draft } from "./Draft";
import { siblingsIn } from "./kinds";
import { merge } from "./merging";

/** Another definition in the file, whose draft has changes that the work on screen lacks. */
interface Sibling {
  name: string;
  text: string;
  /** The work with those changes, if they can be merged without a choice. */
  merged?: string;
}

async function siblingWithChanges(draft: Draft, of: Definition): Promise<Sibling | undefined> {
  const mine = draft.state.get().text;
  for (const { kind, id } of siblingsIn(mine, of)) {
    const [sibling] = (await get<List<Definition>>(inTenant("definitions", { kind, id }))).items;
    if (!sibling?.draft || sibling.tenant !== tenant()) continue;
    const { name, publishedVersion } = sibling;
    const { text } = await getDocument(definitionRoute(sibling, "/document"));
    if (text === mine || draft.hasShown(text)) continue;
    if (!publishedVersion) return { name, text };
    const base = await getDocument(definitionRoute(sibling, path`/versions/${publishedVersion}/document`));
    const merged = merge({ base: base.text, mine, theirs: text });
    if (merged.clashes.length > 0) return { name, text };
    if (changesBetween(mine, merged.text).length > 0) return { name, text, merged: merged.text };
  }
  return undefined;
}

/** Saves and publishes. It asks first if that would pass over the draft of another definition in the file. */
export function Publish({ draft, latest }: { draft: Draft; latest: Definition }) {
  const [sibling, setSibling] = useState<Sibling>();
  const stopIfMerged = (outcome: string) => {
    if (outcome !== "merged") return;
    toast("Saved, but not published. Look at the changes that were merged in, and publish again.", "bad");
  };
  const publish = async () => {
    const outcome = await draft.publish();
    stopIfMerged(outcome);
    if (outcome !== "published") return;
    const others = siblingsIn(draft.state.get().text, latest).map(({ id }) => id);
    toast(others.length > 0 ? `Published, together with ${others.join(", ")}` : "Published");
  };
  const press = async () => {
    const outcome = await draft.save();
    if (outcome !== "saved" && outcome !== "unchanged") return stopIfMerged(outcome);
    const found = await siblingWithChanges(draft, latest);
    if (found) setSibling(found);
    else await publish();
  };
  const takeIn = async (merged: string) => {
    await draft.replace(merged);
    setSibling(undefined);
  };
  const merged = sibling?.merged;
  return (
    <>
      <Action class="primary" run={press}>
        Publish
      </Action>
      {sibling && (
        <Dialog
          title={`${sibling.name} has a draft of its own`}
          verb="Publish without it"
          submit={publish}
          close={() => setSibling(undefined)}
        >
          <p>
            It is in the same file, so it is published too, as you have it here. Its draft stays under its Versions.
          </p>
          <Changes
            before={{ title: "Here", text: draft.state.get().text }}
            after={{ title: "In that draft", text: merged ?? sibling.text }}
          />
          {merged && <Action run={() => takeIn(merged)}>Merge that draft into mine</Action>}
        </Dialog>
      )}
    </>
  );
}
