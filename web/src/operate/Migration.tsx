import { useState } from "preact/hooks";
import { ApiError, ask, get, inTenant, post } from "../api/http";
import type { Definition, Instance } from "../api/types";
import { path } from "../app/router";
import { useWork } from "../ui/Action";
import { type Fields, fieldsOf } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { type Options, Select, useChoice } from "../ui/fields";
import { Failure, Loaded, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { type Model, getModel, optionsOf, useModel } from "./model";
import { getVersions, versionOptions } from "./versions";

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

/** Asks for the new id of each element, and each flow into a join, that the target lacks. All others map to themselves. */
function Mapping({ process, before, after }: { process: string; before: Model; after: Model }) {
  const [nodes, joins] = [after.nodesOf(process), after.joinsOf(process)];
  const lostNodes = before.nodesOf(process).filter((id) => !nodes.includes(id));
  const lostFlows = [...before.joinsOf(process)].filter(([id, gateway]) => joins.get(id) !== gateway).map(([id]) => id);
  const choices = (ids: string[]): Options => [["", "Nothing"], ...optionsOf(after, ids)];
  return (
    <>
      <input type="hidden" name="unmatched" value={[...lostNodes, ...lostFlows].join(" ")} />
      {lostNodes.length + lostFlows.length === 0 && (
        <p class="muted">Every element is in both versions, and maps to itself.</p>
      )}
      {optionsOf(before, lostNodes).map(([id, name]) => (
        <Select key={id} label={`${name} becomes`} name={`to:${id}`} options={choices(nodes)} />
      ))}
      {optionsOf(before, lostFlows).map(([id, name]) => (
        <Select
          key={id}
          label={`The flow ${name} becomes`}
          name={`to:${id}`}
          initial={joins.has(id) ? id : ""}
          options={choices([...joins.keys()])}
        />
      ))}
    </>
  );
}

function MappingOf({ from, to, model }: { from: Definition; to: Definition; model?: Model }) {
  const [source, target] = [useModel(model ? undefined : from.key), useModel(to.key)];
  return (
    <Loaded read={{ ...source, data: model ?? source.data }}>
      {(before) => (
        <Loaded read={target}>{(after) => <Mapping process={from.id} before={before} after={after} />}</Loaded>
      )}
    </Loaded>
  );
}

/** The published version, if that is a step forward. Any other must be chosen. */
const usualTarget = (versions: Definition[], from = 0): number | undefined =>
  versions.find(({ published, version }) => published && version > from)?.version;

/** The choice of a version to migrate to. To is 0 until one is chosen. */
export function useTarget(versions: Definition[], from?: number) {
  const options: Options = [["", "Choose…"], ...versionOptions(versions.filter(({ version }) => version !== from))];
  const [value, choose] = useChoice(options, String(usualTarget(versions, from) ?? ""));
  return { versions, from, to: Number(value), select: { options, value, onChange: choose } };
}

/** Given the model of the version from, the mappings that were chosen outlast a change of that version. */
export function MigrationFields({
  versions,
  from,
  to,
  select,
  model,
}: ReturnType<typeof useTarget> & { model?: Model }) {
  if (versions.every(({ version }) => version === from))
    return <Notice>There is no other version. Publish one first.</Notice>;
  const [source, target] = [from, to].map((wanted) => versions.find(({ version }) => version === wanted));
  return (
    <>
      <Select label="To" name="version" required {...select} />
      {target && !target.published && (
        <Notice tone="warn">
          Version {to} is not published{from && target.version < from ? `, and is older than version ${from}` : ""}.
        </Notice>
      )}
      {source && target && <MappingOf key={to} from={source} to={target} model={model} />}
      {!from && <p class="muted">Elements map by their ids. To map others, filter by one version first.</p>}
    </>
  );
}

interface Seen {
  instance: Instance;
  versions: Definition[];
  model?: Model;
}

async function look(key: string): Promise<Seen> {
  const instance = await get<Instance>(inTenant(path`instances/${key}`));
  // If the model cannot be read, the mapping tries again, and says why.
  const model = getModel(instance.definition).catch(() => undefined);
  return { instance, versions: await getVersions(instance.process), model: await model };
}

const bodyOf = (field: Fields, instance: Instance) => ({
  ...migrationOf(field),
  if: { definition: instance.definition },
});

/** Throws a refusal again, with each obstacle under the name that the dialog's fields use. */
async function throwNamed(thrown: unknown, { definition }: Instance): Promise<never> {
  if (!(thrown instanceof ApiError) || thrown.problems.length === 0) throw thrown;
  const { nameOf } = await getModel(definition);
  const problems = thrown.problems.map((problem) => ({ ...problem, element: nameOf(problem.element ?? "") }));
  throw new ApiError(thrown.status, thrown.code, thrown.message, problems);
}

async function migrate(field: Fields, { instance }: Seen) {
  await post(inTenant(path`instances/${instance.key}/migrate`), bodyOf(field, instance)).catch((thrown: unknown) =>
    throwNamed(thrown, instance),
  );
  toast("Migrated");
}

function Trial({ instance, versions, model }: Seen) {
  const work = useWork();
  const target = useTarget(versions, instance.version);
  // A dry run's result holds only for the state and the choices that it had.
  const [checked, setChecked] = useState<Instance>();
  const check = (form: HTMLFormElement) => {
    setChecked(instance);
    work.run(() =>
      ask("POST", inTenant(path`instances/${instance.key}/check-migration`), bodyOf(fieldsOf(form), instance)).catch(
        (thrown: unknown) => throwNamed(thrown, instance),
      ),
    );
  };
  return (
    <div class="stack" onChange={() => setChecked(undefined)}>
      <p>It is on version {instance.version}.</p>
      <MigrationFields {...target} model={model} />
      <div class="row">
        <button type="button" aria-busy={work.busy} onClick={({ currentTarget }) => check(currentTarget.form!)}>
          Dry run
        </button>
      </div>
      {checked === instance &&
        !work.busy &&
        (work.error ? (
          <Failure error={work.error} />
        ) : (
          <Notice tone="good">This instance can be migrated. Nothing has changed yet.</Notice>
        ))}
    </div>
  );
}

export const MigrateButton = ({ instance, ended }: { instance: string; ended: boolean }) => (
  <GuardedButton
    withdrawn={ended}
    label="Migrate"
    title="Migrate this instance"
    verb="Migrate"
    look={() => look(instance)}
    submit={migrate}
  >
    {(seen) => <Trial {...seen} />}
  </GuardedButton>
);
