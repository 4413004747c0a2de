import { definitionRoute } from "../api/documents";
import { getAll } from "../api/http";
import { useRead } from "../api/read";
import type { Definition } from "../api/types";
import { tenant } from "../app/router";
import type { Options } from "../ui/fields";

/** The versions of a process that instances can run on, newest first. */
export async function getVersions(id: string): Promise<Definition[]> {
  const all = await getAll<Definition>(definitionRoute({ kind: "process", id }, "/versions"));
  return all.filter((version) => !version.draft);
}

export const useVersions = (id: string): Definition[] | undefined =>
  useRead(JSON.stringify([tenant(), id]), () => getVersions(id)).data;

export const versionOptions = (versions: Definition[] = []): Options =>
  versions.map(({ version, published }) => [String(version), `Version ${version}${published ? " (published)" : ""}`]);
