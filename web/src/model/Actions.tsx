import { Code, Download } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { decode, definitionRoute } from "../api/documents";
import { get, send } from "../api/http";
import type { Definition } from "../api/types";
import { tenant } from "../app/router";
import { StartButton } from "../operate/StartButton";
import { Action, reportFailure, useWork } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { ImportButton } from "../ui/files";
import { toast } from "../ui/toasts";
import { useValue } from "../ui/value";
import { Details } from "./Details";
import type { Draft, Outcome } from "./Draft";
import { idProblems } from "./kinds";
import { mayChange } from "./Publication";
import { Publish } from "./Publish";

const successes: Partial<Record<Outcome, string>> = {
  saved: "Draft saved",
  merged: "Draft saved",
  unchanged: "Nothing to save: this is what is stored",
};

/** A conflict and a refusal are shown by the draft itself, and stay on screen. */
export function report(outcome: Outcome): void {
  if (successes[outcome]) toast(successes[outcome]);
}

function Retract({ latest }: { latest: Definition }) {
  const retract = async () => {
    const now = await get<Definition>(definitionRoute(latest));
    if (now.publishedVersion !== latest.publishedVersion) {
      throw new Error(`Version ${latest.publishedVersion} is no longer the published one, so nothing was retracted.`);
    }
    await send("POST", definitionRoute(latest, "/retract"), undefined, { "If-Match": now.etag! });
    toast("Retracted");
  };
  return (
    <DialogButton
      label="Retract"
      pinned
      title={`Retract version ${latest.publishedVersion}?`}
      verb="Retract"
      danger
      submit={retract}
    >
      <p>No version will be published, so nothing new can start on it or call it. Running instances go on.</p>
    </DialogButton>
  );
}

/** The buttons above an editor. */
export function Actions({ draft, latest }: { draft: Draft; latest: Definition }) {
  const { asText, dirty } = useValue(draft.state);
  const editable = mayChange(latest);
  const saving = useWork(reportFailure);
  const save = () => saving.run(async () => report(await draft.save()));
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      if (editable) save();
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  const open = async (file: File) => {
    const text = decode(await file.arrayBuffer());
    if (idProblems(text, latest).length > 0) {
      throw new Error(`${file.name} holds no ${latest.kind} with the id ${latest.id}. Import it under Models instead.`);
    }
    if (!dirty || confirm(`Replace your unsaved work with ${file.name}?`)) await draft.replace(text);
  };
  return (
    <>
      <Action run={() => draft.showAsText(!asText)}>
        <Code /> {asText ? "Show editor" : "Show text"}
      </Action>
      {editable && <Details latest={latest} />}
      {editable && <ImportButton open={open} />}
      <Action run={() => draft.download()}>
        <Download /> Export
      </Action>
      {!!latest.publishedVersion && editable && <Retract latest={latest} />}
      {latest.kind === "process" && !!latest.publishedVersion && tenant() !== "*" && (
        <StartButton process={latest.id} />
      )}
      {editable && (
        <>
          <button aria-busy={saving.busy} onClick={save}>
            Save draft
          </button>
          <Publish draft={draft} latest={latest} />
        </>
      )}
    </>
  );
}
