import { getDocument } from "../api/documents";
import { inTenant } from "../api/http";
import { NEVER, type Read, useRead } from "../api/read";
import { path } from "../app/router";
import { BPMN, elementsIn, namesOf } from "../diagram/names";
import type { Options } from "../ui/fields";

/** What an operator needs to know about the elements of one version. */
export interface Model {
  xml: string;
  has: (id: string) => boolean;
  /** An element's name, or else its kind and place. */
  nameOf: (id: string) => string;
  isBoundary: (id: string) => boolean;
  /** Whether a whole instance can end there, and not just a sub-process. */
  isEnd: (id: string) => boolean;
  /** The ids of a process's activities, events and gateways. */
  nodesOf: (process: string) => string[];
  /** Those of them before which a token can be put. */
  startableOf: (process: string) => string[];
  /** The flows on which a token can wait for others, each with its gateway. */
  joinsOf: (process: string) => Map<string, string>;
}

function modelOf(xml: string): Model {
  const byId = elementsIn(xml);
  const tagOf = (id: string) => byId.get(id)?.localName ?? "";
  const attribute = (id: string, name: string) => byId.get(id)?.getAttribute(name)?.trim() ?? "";
  const within = (process: string, tag: RegExp) =>
    [...(byId.get(process)?.getElementsByTagNameNS(BPMN, "*") ?? [])]
      .filter((element) => tag.test(element.localName))
      .map((element) => element.id);
  const nodesOf = (process: string) => within(process, /(task|event|gateway|subprocess|callactivity|transaction)$/i);
  return {
    xml,
    has: (id) => byId.has(id),
    nameOf: namesOf(byId),
    isBoundary: (id) => tagOf(id) === "boundaryEvent",
    isEnd: (id) => tagOf(id) === "endEvent" && byId.get(id)?.parentElement?.localName === "process",
    nodesOf,
    startableOf: (process) =>
      nodesOf(process).filter(
        (id) =>
          !/^(start|boundary)Event$/.test(tagOf(id)) &&
          attribute(id, "triggeredByEvent") !== "true" &&
          attribute(id, "isForCompensation") !== "true",
      ),
    joinsOf(process) {
      const flows = Map.groupBy(within(process, /^sequenceFlow$/), (flow) => attribute(flow, "targetRef"));
      const joins = [...flows].filter(
        ([to, { length }]) => length > 1 && /^(parallel|inclusive|complex)/.test(tagOf(to)),
      );
      return new Map(joins.flatMap(([gateway, incoming]) => incoming.map((flow) => [flow, gateway])));
    },
  };
}

const KEPT = 50;
const models = new Map<string, Promise<Model>>();

/** Reads the version that has a key. One that instances run on never changes, so it is read once. */
export function getModel(definition: string): Promise<Model> {
  const url = inTenant(path`versions/${definition}/document`);
  const known = models.get(url);
  if (known) return known;
  if (models.size >= KEPT) models.clear();
  const model = getDocument(url).then(({ text }) => modelOf(text));
  models.set(url, model);
  model.catch(() => models.delete(url));
  return model;
}

export const useModel = (definition: string | undefined): Read<Model> => useRead(definition ?? null, getModel, NEVER);

/** Elements to choose from. Those that share a name also show their ids. */
export function optionsOf(model: Model, ids: string[]): Options {
  const byName = Map.groupBy(new Set(ids), model.nameOf);
  return [...byName].flatMap(([name, same]): Options =>
    same.map((id) => [id, same.length > 1 ? `${name} (${id})` : name]),
  );
}
