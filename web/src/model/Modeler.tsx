import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { definitionRoute } from "../api/documents";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { Definition, Kind } from "../api/types";
import { modelLink } from "../app/links";
import { tenant } from "../app/router";
import { Zoom } from "../diagram/Zoom";
import { Loaded, Notice } from "../ui/states";
import { Badge } from "../ui/text";
import { useValue } from "../ui/value";
import { Actions } from "./Actions";
import { Conflict } from "./Conflict";
import { Draft } from "./Draft";
import { DraftNotices } from "./DraftNotices";
import { ModelPage } from "./ModelPage";
import { Problems } from "./Problems";
import { TryButton, TryIt } from "./trial/TryIt";

export function Modeler({ kind, id }: { kind: Kind; id: string }) {
  const of = useMemo(() => ({ kind, id }), [kind, id]);
  const draft = useMemo(() => new Draft(of), [of]);
  const { editor, text, asText, error, dirty, problems, theirs } = useValue(draft.state);
  const latest = useGet<Definition>(error ? null : definitionRoute(of), CALM).data;
  const canvas = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    void draft.open(canvas.current!, panel.current!);
    return () => draft.close();
  }, [draft]);
  const conflicted = !!theirs;
  const [wantsTrial, setTrial] = useState(false);
  const trying = wantsTrial && !conflicted;
  useEffect(() => editor?.view?.fit(), [editor, conflicted, trying]);

  return (
    <ModelPage
      of={of}
      latest={latest}
      tab="edit"
      status={<span class="unsaved">{dirty && <Badge tone="warn">Unsaved</Badge>}</span>}
      actions={
        latest &&
        editor && (
          <>
            <TryButton kind={kind} shown={trying} show={setTrial} />
            <Actions draft={draft} latest={latest} />
          </>
        )
      }
    >
      {latest && latest.tenant !== tenant() && (
        <Notice>
          This model is shared with every tenant, and can be changed only{" "}
          <a href={modelLink(of, "", { tenant: "*" })}>in the shared tenant</a>.
        </Notice>
      )}
      {latest?.tenant === tenant() && !may("editor") && (
        <Notice>
          Your role cannot save a model. What you change here stays in this browser, and Export downloads it.
        </Notice>
      )}
      <DraftNotices of={of} draft={draft} />
      <div class="panes">
        <div class="pane">
          <div class="canvas">
            {!editor && <Loaded read={{ error, retry: () => location.reload() }}>{() => null}</Loaded>}
            <div ref={canvas} class="foreign" inert={!editor} />
            {editor?.view && <Zoom {...editor.view} />}
          </div>
          {editor && <Problems problems={problems} editor={editor} text={text} asText={asText} />}
        </div>
        <div ref={panel} class="properties foreign" hidden={conflicted || trying} />
        <TryIt kind={kind} id={id} text={text} editor={editor} shown={trying} close={() => setTrial(false)} />
        {theirs && <Conflict kind={kind} draft={draft} theirs={theirs} />}
      </div>
    </ModelPage>
  );
}
