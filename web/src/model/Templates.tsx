import { useEffect, useRef, useState } from "preact/hooks";
import { getAll, inTenant, send } from "../api/http";
import { isObject } from "../api/json";
import { useRead } from "../api/read";
import { may } from "../api/session";
import { path, tenant } from "../app/router";
import { Action, useWork } from "../ui/Action";
import { Empty, Failure, Loaded } from "../ui/states";
import { count } from "../ui/text";
import { toast } from "../ui/toasts";
import type { Template, Templating } from "./editors/templates";

/** Templates are entries of the tenant's key-value store, so all its editors have the same ones. */
const PREFIX = "studio/templates/";

interface Entry {
  key: string;
  tenant: string;
  etag: string;
  value: Template;
}

const entryRoute = (key: string) => inTenant(path`kv/${key}`);

async function templatesIn(file: File, editor: Templating): Promise<Template[]> {
  const refuse = (reason: string) => new Error(`Nothing was imported, because ${file.name} ${reason}`);
  let templates: unknown[];
  try {
    templates = [JSON.parse(await file.text()) as unknown].flat();
  } catch {
    throw refuse("is not JSON.");
  }
  if (templates.length === 0 || !templates.every(isObject)) throw refuse("holds no element template.");
  const [fault] = editor.faultsIn(templates);
  if (fault) throw refuse(`is not an element template for Camunda 8: ${fault}`);
  return templates as unknown as Template[];
}

function Import({ editor }: { editor: Templating }) {
  const input = useRef<HTMLInputElement>(null);
  const work = useWork();
  const store = async (files: File[]) => {
    const templates = (await Promise.all(files.map((file) => templatesIn(file, editor)))).flat();
    for (const template of templates) {
      await send("PUT", entryRoute(`${PREFIX}${template.id}@${template.version ?? ""}`), template);
    }
    toast(`Imported ${count(templates.length, "template")}`);
  };
  return (
    <>
      {work.error && <Failure error={work.error} />}
      <div class="row">
        <button aria-busy={work.busy} onClick={() => input.current?.click()}>
          Import templates
        </button>
        <small class="muted">A template replaces one with the same id and version.</small>
      </div>
      <input
        ref={input}
        type="file"
        accept=".json"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0) work.run(() => store(files).finally(() => (currentTarget.value = "")));
        }}
      />
    </>
  );
}

const TemplateList = ({ entries }: { entries: Entry[] }) =>
  entries.length === 0 ? (
    <Empty title="No imported templates">
      A template gives an element a form of its own. Those for HTTP, mail, agents and MCP are built in.
    </Empty>
  ) : (
    <ul class="templates">
      {entries.map(({ key, tenant: owner, etag, value }) => (
        <li key={key}>
          <span>
            {value.name}{" "}
            <small class="muted">
              {value.id}
              {value.version !== undefined && `, version ${value.version}`}
            </small>
          </span>
          {may("editor") && owner === tenant() && (
            <Action class="small" run={() => send("DELETE", entryRoute(key), undefined, { "If-Match": etag })}>
              Remove
            </Action>
          )}
        </li>
      ))}
    </ul>
  );

/** Plain numbers, as the library compares versions by ===. What is no object is somebody else's entry. */
async function readEntries(url: string): Promise<Entry[]> {
  const entries = JSON.parse(JSON.stringify(await getAll(url))) as Entry[];
  return entries.filter(({ value }) => isObject(value));
}

/** Gives an editor the tenant's element templates, and lets people import and remove them. */
export function Templates({ editor }: { editor: Templating }) {
  const read = useRead(inTenant("kv", { prefix: PREFIX }), readEntries);
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  // Giving the same templates again would redraw a field that is being typed in.
  const templates = JSON.stringify(read.data?.map(({ value }) => value) ?? []);
  useEffect(() => editor.use(JSON.parse(templates) as Template[]), [editor, templates]);
  useEffect(() => dialog.current?.showModal(), [open]);
  return (
    <>
      <button class="small" onClick={() => setOpen(true)}>
        Templates
      </button>
      {open && (
        <dialog ref={dialog} aria-label="Element templates" onClose={() => setOpen(false)}>
          <div class="stack">
            <h2>Element templates</h2>
            <Loaded read={read}>{(entries) => <TemplateList entries={entries} />}</Loaded>
            {may("editor") && <Import editor={editor} />}
            <div class="row end">
              <button onClick={() => dialog.current?.close()}>Close</button>
            </div>
          </div>
        </dialog>
      )}
    </>
  );
}
