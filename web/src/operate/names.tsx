import { get, inTenant } from "../api/http";
import { useRead } from "../api/read";
import type { Definition, List } from "../api/types";
import { useModel } from "./model";

const reading = new Map<string, Promise<List<Definition>>>();

/** The rows of a list ask at the same time, and share one request. */
function getShared(url: string): Promise<List<Definition>> {
  const read = reading.get(url) ?? get<List<Definition>>(url).finally(() => reading.delete(url));
  reading.set(url, read);
  return read;
}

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
