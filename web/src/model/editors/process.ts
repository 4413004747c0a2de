import Modeler from "camunda-bpmn-js/lib/camunda-cloud/Modeler";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type Selection from "diagram-js/lib/features/selection/Selection";
import type { Problem } from "../../api/types";
import { type Mark, fit, mark, renderer, show, zoom } from "../../diagram/canvas";
import type { Editor, Place } from "./editor";
import { addResourceFields } from "./resourceFields";
import { tooltipsEndWithTheEditor } from "./tooltips";
import "bpmn-js/dist/assets/diagram-js.css";
import "bpmn-js/dist/assets/bpmn-js.css";
import "bpmn-js/dist/assets/bpmn-font/css/bpmn-embedded.css";
import "@bpmn-io/properties-panel/dist/assets/properties-panel.css";
import "camunda-bpmn-js/dist/assets/color-picker.css";
import "camunda-bpmn-js/dist/assets/element-templates.css";
import "camunda-bpmn-js/dist/assets/popup-menu.css";

function marksOf(problems: Problem[]): Mark[] {
  return [...Map.groupBy(problems, (problem) => problem.element)].map(([element, own]) => ({
    element,
    class: "failing",
    pin: { text: "!", tone: "bad", title: own.map((problem) => problem.message).join("\n") },
  }));
}

export function createEditor({ canvas, panel, onChange }: Place): Editor {
  const modeler = new Modeler({
    container: canvas,
    propertiesPanel: { parent: panel, layout: { groups: { general: { open: true }, resource: { open: true } } } },
    bpmnRenderer: renderer,
    // Moving the diagram at each save would make every element look changed.
    disableAdjustOrigin: true,
    disableGrid: true,
    additionalModules: [{ minimap: ["value", null] }, tooltipsEndWithTheEditor],
  });
  addResourceFields(modeler.get("propertiesPanel"));
  modeler.on("commandStack.changed", ({ trigger }: { trigger?: string }) => {
    if (trigger !== "clear") onChange();
  });
  let unmark: (() => void) | undefined;
  return {
    load: (text) => show(modeler, text),
    text: async () => (await modeler.saveXML({ format: true })).xml ?? "",
    settle() {
      modeler.get<{ complete(): void }>("directEditing").complete();
      // The FEEL pop-up hands its text over only when it closes.
      modeler.get<{ close(): void }>("feelPopup").close();
    },
    showProblems(problems) {
      unmark?.();
      unmark = mark(modeler, marksOf(problems));
    },
    reveal(id) {
      const element = modeler.get<ElementRegistry>("elementRegistry").get(id);
      if (!element?.parent) return;
      modeler.get<Canvas>("canvas").scrollToElement(id);
      modeler.get<Selection>("selection").select(element);
    },
    view: { zoom: (factor) => zoom(modeler, factor), fit: () => fit(modeler) },
    destroy: () => modeler.destroy(),
  };
}
