import { useMemo, useState } from "preact/hooks";
import { hasCode, post, send } from "../api/http";
import { type JsonObject, parseObject, pretty } from "../api/json";
import { may } from "../api/session";
import type { Resource } from "../api/types";
import { useWork } from "../ui/Action";
import { Dialog, DialogButton } from "../ui/Dialog";
import { TextDiff } from "../ui/TextDiff";
import { JsonInput } from "../ui/fields";
import { download } from "../ui/files";
import { Failure, Notice, sentence } from "../ui/states";
import { toast } from "../ui/toasts";
import { type Unsaved, unsavedWork } from "../ui/unsaved";
import { aspectChanges, merged, removesAll } from "./changes";
import { resourceRoute } from "./Channels";
import { Upgrade } from "./Upgrade";

function readable(text?: string): JsonObject | undefined {
  try {
    return text === undefined ? undefined : parseObject(text);
  } catch {
    return undefined;
  }
}

const Discard = ({ label, discard }: { label: string; discard: () => void }) => (
  <DialogButton label={label} title="Discard your unsaved work?" verb="Discard" danger submit={() => discard()}>
    <p>The aspects go back to what is stored. This cannot be undone.</p>
  </DialogButton>
);

/** Edits a resource's aspects. Work keeps the version that it began on, however often the resource is read again. */
export function AspectsEditor({ resource }: { resource: Resource }) {
  const unsaved = useMemo(() => unsavedWork("resource", resource.id), [resource.id]);
  const [work, setWork] = useState(() => unsaved.read());
  const saving = useWork();
  const [emptying, setEmptying] = useState<{ names: string[]; confirm: () => void }>();
  const stored = pretty(resource.aspects);
  const overtaken = work && Number(work.base) < resource.version && !saving.busy;
  const origin = work
    ? { base: work.base, baseText: work.baseText }
    : { base: String(resource.version), baseText: stored };
  const [began, mine] = overtaken ? [readable(work.baseText), readable(work.text)] : [];
  const both = began && mine && merged(began, mine, resource.aspects);

  const change = (next?: Unsaved) => {
    if (next) unsaved.keep(next);
    else unsaved.forget();
    setWork(next);
  };
  const write = async (text: string, baseVersion: number, typeVersion?: number) => {
    const typed = parseObject(text);
    // Right after a save, the version on screen is older than the base. So what seems unchanged is sent too.
    const body = { baseVersion, typeVersion, aspects: { ...aspectChanges(resource.aspects, typed), ...typed } };
    const { version } = await (typeVersion
      ? post<Resource>(resourceRoute(resource.id, "/upgrade"), body)
      : send<Resource>("PUT", resourceRoute(resource.id), body));
    toast(`Saved as version ${version}`);
    return version;
  };
  const store = async (text: string, baseVersion: number) => {
    const version = await write(text, baseVersion);
    const now = unsaved.read();
    change(now && now.text !== text ? { text: now.text, base: String(version), baseText: text } : undefined);
  };
  const save = (text: string, baseVersion: number) =>
    saving.run(async () => {
      if (!removesAll(resource.aspects, parseObject(text))) return store(text, baseVersion);
      setEmptying({ names: Object.keys(resource.aspects), confirm: () => saving.run(() => store(text, baseVersion)) });
    });
  const saveBoth = (text: string) => {
    change({ text, base: String(resource.version), baseText: stored });
    save(text, resource.version);
  };
  const upgrade = async (text: string, typeVersion: number) => {
    try {
      await write(text, Number(origin.base), typeVersion);
      change();
    } catch (thrown) {
      if (!hasCode(thrown, "concurrency-conflict") || text === stored) throw thrown;
      // What was typed goes on as unsaved work, beside what came first.
      change({ text, ...origin });
      toast(`Not upgraded. ${sentence(thrown.message)}`, "bad");
    }
  };

  if (!may("worker") || (resource.archived && !work)) return <pre class="card padded code">{stored}</pre>;
  return (
    <div class="card padded stack">
      {!resource.archived && <Upgrade resource={resource} text={work?.text ?? stored} upgrade={upgrade} />}
      {emptying && (
        <Dialog
          title="Remove all aspects?"
          verb="Remove all aspects"
          danger
          submit={emptying.confirm}
          close={() => setEmptying(undefined)}
        >
          <p>The new version will lack {emptying.names.join(", ")}. Earlier versions keep them.</p>
        </Dialog>
      )}
      <JsonInput
        label={`Aspects of version ${work?.base ?? resource.version}`}
        name="aspects"
        value={work?.text ?? stored}
        onInput={(text) => change(text === stored ? undefined : { text, ...origin })}
      />
      {saving.error && !(overtaken && hasCode(saving.error, "concurrency-conflict")) && work && (
        <Failure error={saving.error} />
      )}
      {overtaken ? (
        <section class="stack tight" aria-label="Conflict">
          <Notice tone="bad">
            <strong>Somebody else saved version {resource.version} first.</strong> Your work is above, and is not saved.
            Below, − is theirs and + is yours.
            {both && " You did not change the same aspect, so a merge keeps the changes of both."}
          </Notice>
          <TextDiff before={stored} after={mine ? pretty(mine) : work.text} />
          <div class="row end">
            <Discard label="Discard mine and reload" discard={change} />
            <button onClick={() => download(`${resource.id}.json`, work.text)}>Download mine</button>
            <button class="danger" onClick={() => save(work.text, resource.version)}>
              Save over theirs
            </button>
            {both && (
              <button class="primary" onClick={() => saveBoth(pretty(both))}>
                Merge and save
              </button>
            )}
          </div>
        </section>
      ) : (
        <div class="row end">
          {work && <Discard label="Discard" discard={change} />}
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
