import { useMemo, useState } from "preact/hooks";
import { hasCode, send } from "../api/http";
import { parseObject, pretty } from "../api/json";
import { may } from "../api/session";
import type { Resource } from "../api/types";
import { useWork } from "../ui/Action";
import { TextDiff } from "../ui/TextDiff";
import { JsonInput } from "../ui/fields";
import { download } from "../ui/files";
import { Failure, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { type Unsaved, unsavedWork } from "../ui/unsaved";
import { resourceRoute } from "./Channels";

/** Edits a resource's aspects. Work keeps the version that it began on, however often the resource is read again. */
export function AspectsEditor({ resource }: { resource: Resource }) {
  const unsaved = useMemo(() => unsavedWork("resource", resource.id), [resource.id]);
  const [work, setWork] = useState(() => unsaved.read());
  const saving = useWork();
  const stored = pretty(resource.aspects);
  const overtaken = work && Number(work.base) < resource.version && !saving.busy;

  const change = (next?: Unsaved) => {
    if (next) unsaved.keep(next);
    else unsaved.forget();
    setWork(next);
  };
  const save = (text: string, baseVersion: number) =>
    saving.run(async () => {
      // An aspect that is left out would be kept, so one that was removed is sent as null.
      const removed = Object.fromEntries(Object.keys(resource.aspects).map((name) => [name, null]));
      const { version } = await send<Resource>("PUT", resourceRoute(resource.id), {
        baseVersion,
        aspects: { ...removed, ...parseObject(text) },
      });
      const now = unsaved.read();
      change(now && now.text !== text ? { text: now.text, base: String(version) } : undefined);
      toast(`Saved as version ${version}`);
    });

  if (!may("worker") || (resource.archived && !work)) return <pre class="card padded code">{stored}</pre>;
  return (
    <div class="card padded stack">
      <JsonInput
        label={`Aspects of version ${work?.base ?? resource.version}`}
        name="aspects"
        value={work?.text ?? stored}
        onInput={(text) => change(text === stored ? undefined : { text, base: work?.base ?? String(resource.version) })}
      />
      {saving.error && !(overtaken && hasCode(saving.error, "concurrency-conflict")) && work && (
        <Failure error={saving.error} />
      )}
      {overtaken ? (
        <section class="stack tight" aria-label="Conflict">
          <Notice tone="bad">
            <strong>Somebody else saved version {resource.version} first.</strong> Your work is above, and is not saved.
            Below, − is theirs and + is yours.
          </Notice>
          <TextDiff before={stored} after={work.text} />
          <div class="row end">
            <button onClick={() => change()}>Discard mine and reload</button>
            <button onClick={() => download(`${resource.id}.json`, work.text)}>Download mine</button>
            <button class="danger" onClick={() => save(work.text, resource.version)}>
              Save over theirs
            </button>
          </div>
        </section>
      ) : (
        <div class="row end">
          {work && <button onClick={() => change()}>Discard</button>}
          <button
            class="primary"
            disabled={!work}
            aria-busy={saving.busy}
            onClick={() => work && save(work.text, Number(work.base))}
          >
            Save
          </button>
        </div>
      )}
    </div>
  );
}
