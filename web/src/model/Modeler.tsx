import { Download } from "lucide-preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { decode, definitionRoute } from "../api/documents";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Definition, Kind } from "../api/types";
import { modelLink } from "../app/links";
import { tenant } from "../app/router";
import { Zoom } from "../diagram/Zoom";
import { StartButton } from "../operate/StartButton";
import { Action, reportFailure, useWork } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { Input } from "../ui/fields";
import { ImportButton } from "../ui/files";
import { Loaded, Notice } from "../ui/states";
import { Badge } from "../ui/text";
import { toast } from "../ui/toasts";
import { useValue } from "../ui/value";
import { Conflict } from "./Conflict";
import { Draft } from "./Draft";
import { definitionsIn } from "./kinds";
import { ModelPage } from "./ModelPage";
import { Problems } from "./Problems";

const reporting = (done: string, work: () => Promise<boolean>) => async () => (await work()) && toast(done);

function Actions({ draft, latest, dirty }: { draft: Draft; latest: Definition; dirty: boolean }) {
  const save = reporting("Draft saved", () => draft.save());
  const saving = useWork(reportFailure);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      saving.run(save);
    };
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  });
  const open = async (file: File) => {
    const text = decode(await file.arrayBuffer());
    if (!definitionsIn(text).some(({ kind, id }) => kind === latest.kind && id === latest.id)) {
      throw new Error(`${file.name} holds no ${latest.kind} with the id ${latest.id}. Import it under Models instead.`);
    }
    if (!dirty || confirm(`Replace your unsaved work with ${file.name}?`)) await draft.replace(text);
  };
  return (
    <>
      <DialogButton
        label="Details"
        title="Details"
        verb="Save"
        submit={async (field) => {
          await draft.write("PATCH", "", { name: field("name"), description: field("description") });
        }}
      >
        <Input label="Name" name="name" initial={latest.name} required />
        <Input label="Description" name="description" initial={latest.description} />
      </DialogButton>
      <ImportButton open={open} />
      <Action run={() => draft.download()}>
        <Download /> Export
      </Action>
      {!!latest.publishedVersion && may("editor") && (
        <DialogButton
          label="Retract"
          title={`Retract version ${latest.publishedVersion}?`}
          verb="Retract"
          danger
          submit={reporting("Retracted", () => draft.write("POST", "/retract"))}
        >
          <p>No version will be published, so nothing new can start on it or call it. Running instances go on.</p>
        </DialogButton>
      )}
      {latest.kind === "process" && !!latest.publishedVersion && tenant() !== "*" && (
        <StartButton process={latest.id} />
      )}
      <button disabled={!may("editor")} aria-busy={saving.busy} onClick={() => saving.run(save)}>
        Save draft
      </button>
      <Action class="primary" disabled={!may("editor")} run={reporting("Published", draft.publish)}>
        Publish
      </Action>
    </>
  );
}

export function Modeler({ kind, id }: { kind: Kind; id: string }) {
  const of = useMemo(() => ({ kind, id }), [kind, id]);
  const draft = useMemo(() => new Draft(of), [of]);
  const { editor, error, text, dirty, restored, warning, problems, theirs } = useValue(draft.state);
  const latest = useGet<Definition>(error ? null : definitionRoute(of), CALM).data;
  const canvas = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    void draft.open(canvas.current!, panel.current!);
    return () => draft.close();
  }, [draft]);
  const conflicted = !!theirs;
  useEffect(() => editor?.view?.fit(), [editor, conflicted]);

  const discard = (
    <DialogButton
      class="small"
      label="Discard"
      title="Discard your unsaved work?"
      verb="Discard"
      danger
      submit={draft.reload}
    >
      <p>The editor goes back to what is stored. This cannot be undone.</p>
    </DialogButton>
  );
  return (
    <ModelPage
      of={of}
      latest={latest}
      tab="edit"
      status={dirty && <Badge tone="warn">Unsaved</Badge>}
      actions={latest && editor && <Actions draft={draft} latest={latest} dirty={dirty} />}
    >
      {latest && latest.tenant !== tenant() && (
        <Notice>
          This model is shared with every tenant, and can be changed only{" "}
          <a href={modelLink(of, "", { tenant: "*" })}>in the shared tenant</a>.
        </Notice>
      )}
      {restored && !theirs && <Notice action={discard}>This is unsaved work that your browser kept.</Notice>}
      {warning && <Notice tone="warn">{warning}</Notice>}
      <div class="panes">
        <div class="pane">
          <div class="canvas">
            {!editor && <Loaded read={{ error, retry: () => location.reload() }}>{() => null}</Loaded>}
            <div ref={canvas} class="foreign" inert={!editor} />
            {editor?.view && <Zoom {...editor.view} />}
          </div>
          {editor && <Problems problems={problems} editor={editor} />}
        </div>
        <div ref={panel} class="properties foreign" hidden={conflicted} />
        {theirs && <Conflict kind={kind} draft={draft} theirs={theirs} mine={text} />}
      </div>
    </ModelPage>
  );
}
