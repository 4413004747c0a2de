import { type Model, diff } from "bpmn-js-differ";
import { BpmnModdle } from "bpmn-moddle";
import zeebe from "zeebe-bpmn-moddle/resources/zeebe.json";

export interface Change {
  element: string;
  name: string;
  type: "added" | "removed" | "changed" | "moved";
  /** The properties that differ. */
  detail: string;
}

const read = async (xml: string) => (await new BpmnModdle({ zeebe }).fromXML(xml)).rootElement;

/** How the elements of two BPMN files differ. */
export async function changesBetween(before: string, after: string): Promise<Change[]> {
  const found = diff(await read(before), await read(after));
  const change = (type: Change["type"], element: string, model: Model, detail = ""): Change => {
    return { type, element, name: model.name || element, detail };
  };
  const all = (type: Change["type"], models: Record<string, Model>) =>
    Object.entries(models).map(([id, model]) => change(type, id, model));
  return [
    ...all("added", found._added),
    ...all("removed", found._removed),
    ...Object.entries(found._changed).map(([id, { model, attrs }]) =>
      change("changed", id, model, Object.keys(attrs).join(", ")),
    ),
    ...all("moved", found._layoutChanged),
  ];
}
