import { layoutProcess } from "bpmn-auto-layout";

/** The layout follows incoming and outgoing, which the engine does not need and a file may leave out. */
function addFlowReferences(file: XMLDocument): void {
  const byId = new Map([...file.querySelectorAll("[id]")].map((element) => [element.id, element]));
  for (const old of file.querySelectorAll("incoming, outgoing")) old.remove();
  for (const flow of file.querySelectorAll("sequenceFlow")) {
    for (const [end, tag] of Object.entries({ sourceRef: "outgoing", targetRef: "incoming" })) {
      const reference = file.createElementNS(flow.namespaceURI, flow.prefix ? `${flow.prefix}:${tag}` : tag);
      reference.textContent = flow.id;
      byId.get(flow.getAttribute(end) ?? "")?.append(reference);
    }
  }
}

/** Returns a model with a diagram. It changes the file that it is given. */
export function layOut(file: XMLDocument): Promise<string> {
  addFlowReferences(file);
  return layoutProcess(new XMLSerializer().serializeToString(file));
}
