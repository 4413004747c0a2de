import { parseXml } from "../api/documents";

const BPMN = "http://www.omg.org/spec/BPMN/20100524/MODEL";

/** What a BPMN file calls its elements. It needs none of the diagram's code. */
export interface Outline {
  /** An element's name, or its id if it has none. */
  nameOf: (id: string) => string;
  isBoundary: (id: string) => boolean;
  /** The ids of a process's activities, events and gateways. */
  nodesOf: (process: string) => string[];
}

export function outlineOf(xml: string): Outline {
  const elements = [...parseXml(xml).getElementsByTagNameNS(BPMN, "*")];
  const byId = new Map(elements.map((element) => [element.id, element]));
  return {
    nameOf: (id) => byId.get(id)?.getAttribute("name")?.trim() || id,
    isBoundary: (id) => byId.get(id)?.localName === "boundaryEvent",
    nodesOf: (process) =>
      [...(byId.get(process)?.getElementsByTagNameNS(BPMN, "*") ?? [])]
        .filter((element) => /(task|event|gateway|subprocess|callactivity|transaction)$/i.test(element.localName))
        .map((element) => element.id),
  };
}
