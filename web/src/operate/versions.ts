import { definitionRoute } from "../api/documents";
import { getAll } from "../api/http";
import { useRead } from "../api/read";
import type { Definition } from "../api/types";
import type { Options } from "../ui/fields";
import { getModel } from "./model";
import { shared } from "./shared";

const routeOf = (id: string) => definitionRoute({ kind: "process", id }, "/versions");

const getShared = shared(async (url) => (await getAll<Definition>(url)).filter((version) => !version.draft));

/** The versions of a process that instances can run on, newest first. */
export const getVersions = (id: string): Promise<Definition[]> => getShared(routeOf(id));

export const useVersions = (id: string | null): Definition[] | undefined => useRead(id && routeOf(id), getShared).data;

export const versionOptions = (versions: Definition[] = []): Options =>
  versions.map(({ version, published }) => [String(version), `Version ${version}${published ? " (published)" : ""}`]);

interface Place {
  element: string;
  name: string;
  version: number;
}

/** Finds each element in the newest version that has it. A boundary event counts only if it is wanted. */
export async function locate(versions: Definition[], elements: string[], wanted: string[]): Promise<Place[]> {
  const places: Place[] = [];
  const sought = new Set(elements);
  for (const { key, version } of versions) {
    if (sought.size === 0) break;
    const model = await getModel(key);
    for (const element of [...sought].filter(model.has)) {
      sought.delete(element);
      if (!model.isBoundary(element) || wanted.includes(element))
        places.push({ element, name: model.nameOf(element), version });
    }
  }
  return places;
}
