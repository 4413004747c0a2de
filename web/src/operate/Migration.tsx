import { useState } from "preact/hooks";
import { useDocument } from "../api/documents";
import { ask, inTenant, post } from "../api/http";
import type { Instance } from "../api/types";
import { path } from "../app/router";
import { outlineOf } from "../diagram/outline";
import { useWork } from "../ui/Action";
import { DialogButton, type Fields, fieldsOf } from "../ui/Dialog";
import { type Options, Select } from "../ui/fields";
import { Failure, Loading, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { useVersions, versionDocument, versionOptions } from "./ProcessMap";

export interface Migration {
  version: number;
  mapping: Record<string, string>;
}

export function migrationOf(field: Fields): Migration {
  if (!field("version")) throw new Error("Choose a version to migrate to.");
  const pairs = field("unmatched")
    .split(" ")
    .map((id) => [id, field(`to:${id}`)] as const);
  return { version: Number(field("version")), mapping: Object.fromEntries(pairs.filter(([, to]) => to)) };
}

/** Asks for the new id of each element that the target lacks. All others map to themselves. */
function Mapping({ process, from, to }: { process: string; from: number; to: number }) {
  const source = useDocument(versionDocument(process, from)).data;
  const target = useDocument(versionDocument(process, to)).data;
  if (!source || !target) return <Loading />;
  const [before, after] = [outlineOf(source.text), outlineOf(target.text)];
  const nodes = after.nodesOf(process);
  const unmatched = before.nodesOf(process).filter((id) => !nodes.includes(id));
  const options: Options = [["", "Nothing"], ...nodes.map((id): Options[0] => [id, after.nameOf(id)])];
  return (
    <>
      <input type="hidden" name="unmatched" value={unmatched.join(" ")} />
      {unmatched.length === 0 && <p class="muted">Every element is in both versions, and maps to itself.</p>}
      {unmatched.map((id) => (
        <Select key={id} label={`${before.nameOf(id)} becomes`} name={`to:${id}`} options={options} />
      ))}
    </>
  );
}

export function MigrationFields({ process, from }: { process: string; from?: number }) {
  const targets = useVersions(process)?.filter(({ version }) => version !== from);
  const [chosen, setChosen] = useState<string>();
  if (!targets) return <Loading />;
  if (!targets[0]) return <Notice>There is no other version. Publish one first.</Notice>;
  const to = Number(chosen ?? targets[0].version);
  return (
    <>
      <Select label="To" name="version" options={versionOptions(targets)} onChange={setChosen} />
      {from ? (
        <Mapping key={to} process={process} from={from} to={to} />
      ) : (
        <p class="muted">Elements map by their ids. To map others, filter by one version first.</p>
      )}
    </>
  );
}

export function MigrateButton({ instance }: { instance: Instance }) {
  const migrate = async (field: Fields) => {
    await post(inTenant(path`instances/${instance.key}/migrate`), migrationOf(field));
    toast("Migrated");
  };
  return (
    <DialogButton label="Migrate" title={`Migrate from version ${instance.version}`} verb="Migrate" submit={migrate}>
      <Trial instance={instance} />
    </DialogButton>
  );
}

function Trial({ instance }: { instance: Instance }) {
  const work = useWork();
  const [current, setCurrent] = useState(false);
  const check = (form: HTMLFormElement) => {
    setCurrent(true);
    work.run(() => ask("POST", inTenant(path`instances/${instance.key}/check-migration`), migrationOf(fieldsOf(form))));
  };
  return (
    <div class="stack" onChange={() => setCurrent(false)}>
      <MigrationFields process={instance.process} from={instance.version} />
      <div class="row">
        <button type="button" aria-busy={work.busy} onClick={({ currentTarget }) => check(currentTarget.form!)}>
          Dry run
        </button>
      </div>
      {current &&
        !work.busy &&
        (work.error ? (
          <Failure error={work.error} />
        ) : (
          <Notice tone="good">This instance can be migrated. Nothing has changed yet.</Notice>
        ))}
    </div>
  );
}
