import { get, inTenant } from "../api/http";
import { NEVER, useRead } from "../api/read";
import type { Definition, Incident, List } from "../api/types";
import { withNames } from "../diagram/names";
import { Message } from "../ui/text";
import { useModel } from "./model";
import { shared } from "./shared";
import { locate, useVersions } from "./versions";

const getShared = shared(get<List<Definition>>);

/** The tenant's processes, as far as a choice can hold them. */
export const useProcesses = (): Definition[] | undefined =>
  useRead(inTenant("definitions", { kind: "process", limit: 500 }), getShared).data?.items;

/** A process's name. Its id is the tooltip, and stands in until the name is known. */
export const ProcessName = ({ id }: { id: string }) => (
  <span title={id}>{useProcesses()?.find((process) => process.id === id)?.name || id}</span>
);

/** The names of elements of one version, in the same way. */
export function ElementNames({ definition, ids }: { definition?: string; ids: string[] }) {
  const model = useModel(definition).data;
  const distinct = [...new Set(ids)];
  return <span title={distinct.join(", ")}>{distinct.map((id) => model?.nameOf(id) ?? id).join(", ")}</span>;
}

export function IncidentMessage({ of }: { of: Incident }) {
  const model = useModel(of.definition).data;
  return <Message text={model ? withNames(of.message, model.nameOf) : of.message} />;
}

/** The name of an element in the newest version that has it. */
export function ElementName({ process, element }: { process: string; element: string }) {
  const versions = useVersions(process);
  const key = versions ? JSON.stringify([versions.map((version) => version.key), element]) : null;
  return useRead(key, () => locate(versions!, [element], [element]), NEVER).data?.[0]?.name ?? element;
}
