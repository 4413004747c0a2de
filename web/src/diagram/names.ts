// The engine names elements by their ids. People know them by their labels, or by their kind and place.
import { parseXml } from "../api/documents";
import { unnamed } from "./unnamed";

export const BPMN = "http://www.omg.org/spec/BPMN/20100524/MODEL";

export const elementsIn = (xml: string): Map<string, Element> =>
  new Map([...parseXml(xml).getElementsByTagNameNS(BPMN, "*")].map((element) => [element.id, element]));

/** Returns what the BPMN element with an id is called. A flow without a label goes by its ends. */
export function namesOf(byId: Map<string, Element>): (id: string) => string {
  const attribute = (id: string, name: string) => byId.get(id)?.getAttribute(name)?.trim() ?? "";
  const flows = [...byId.keys()].filter((id) => byId.get(id)?.localName === "sequenceFlow");
  const incoming = Map.groupBy(flows, (id) => attribute(id, "targetRef"));
  const nodeName = (id: string, placed: boolean) => {
    const element = byId.get(id);
    if (attribute(id, "name") || !element || element.localName === "process") return attribute(id, "name") || id;
    const before = incoming
      .get(id)
      ?.map((flow) => attribute(attribute(flow, "sourceRef"), "name") || attribute(flow, "name"));
    return unnamed(element.localName, {
      trigger: [...element.children].find(({ localName }) => localName.endsWith("EventDefinition"))?.localName,
      on: attribute(attribute(id, "attachedToRef"), "name"),
      after: placed ? before?.find(Boolean) : undefined,
    });
  };
  return (id) =>
    byId.get(id)?.localName === "sequenceFlow" && !attribute(id, "name")
      ? `${nodeName(attribute(id, "sourceRef"), false)} → ${nodeName(attribute(id, "targetRef"), false)}`
      : nodeName(id, true);
}

/** An incident's message, with a name in place of the id of the flow or gateway that it starts with. In a history, its code comes first. */
export const withNames = (message: string, nameOf: (id: string) => string): string =>
  message.replace(
    /^((?:[a-z-]+: )?(?:flow|no condition of gateway)) "([^"]+)"/,
    (_, lead: string, id: string) => `${lead} "${nameOf(id)}"`,
  );
