import { options } from "@bpmn-io/properties-panel/preact";
import Modeler from "camunda-bpmn-js/lib/camunda-cloud/Modeler";
import type Canvas from "diagram-js/lib/core/Canvas";
import type ElementRegistry from "diagram-js/lib/core/ElementRegistry";
import type EventBus from "diagram-js/lib/core/EventBus";
import type Selection from "diagram-js/lib/features/selection/Selection";
import { type Mark, fit, mark, renderer, show, zoom } from "../../diagram/canvas";
import { themedColours } from "../../diagram/colours";
import { roomyLabels } from "../../diagram/labels";
import { problemMarks } from "../problemMarks";
import { fieldFor } from "../wording";
import type { Editor, Place } from "./editor";
import { type Events, popupCloser } from "./popup";
import { addResourceFields } from "./resourceFields";
import { addTemplates } from "./templates";
import { tooltipsEndWithTheEditor } from "./tooltips";
import { keepUpWithTyping } from "./typing";
import { type History, undoWithoutFocus } from "./undo";
import "bpmn-js/dist/assets/diagram-js.css";
import "bpmn-js/dist/assets/bpmn-js.css";
import "bpmn-js/dist/assets/bpmn-font/css/bpmn-embedded.css";
import "@bpmn-io/properties-panel/dist/assets/properties-panel.css";
import "camunda-bpmn-js/dist/assets/color-picker.css";
import "camunda-bpmn-js/dist/assets/element-template-chooser.css";
import "camunda-bpmn-js/dist/assets/element-templates.css";
import "camunda-bpmn-js/dist/assets/popup-menu.css";

/** Does work once the panel has been drawn again and listens, unless the user has gone on by then. */
function afterDrawing(work: () => void): void {
  const focused = document.activeElement;
  const unlessLeft = () => document.activeElement === focused && work();
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(unlessLeft)));
}

export function createEditor({ canvas, panel, onChange }: Place): Editor {
  const stopTyping = keepUpWithTyping(options);
  const modeler = new Modeler({
    container: canvas,
    propertiesPanel: {
      parent: panel,
      layout: {
        groups: {
          general: { open: true },
          resource: { open: true },
          ElementTemplates__CustomProperties: { open: true },
        },
      },
    },
    bpmnRenderer: renderer,
    // Moving the diagram at each save would make every element look changed.
    disableAdjustOrigin: true,
    disableGrid: true,
    additionalModules: [{ minimap: ["value", null] }, tooltipsEndWithTheEditor, themedColours, roomyLabels],
  });
  addResourceFields(modeler.get("propertiesPanel"));
  modeler.on("commandStack.changed", ({ trigger }: { trigger?: string }) => {
    if (trigger !== "clear") onChange();
  });
  const stopUndo = undoWithoutFocus(() => modeler.get<History>("commandStack"));
  const closePopup = popupCloser(modeler.get<Events>("eventBus"));
  const marks = { run: [] as Mark[], problems: [] as Mark[] };
  let unmark: (() => void) | undefined;
  const showMarks = (changes: Partial<typeof marks>) => {
    Object.assign(marks, changes);
    unmark?.();
    unmark = mark(modeler, [...marks.run, ...marks.problems]);
  };
  return {
    load: (text) => show(modeler, text),
    text: async () => (await modeler.saveXML({ format: true })).xml ?? "",
    settle() {
      modeler.get<{ complete(): void }>("directEditing").complete();
      closePopup();
    },
    showProblems: (problems) => showMarks({ problems: problemMarks(problems) }),
    showRun: (run) => showMarks({ run }),
    templates: addTemplates(modeler),
    reveal(id, problem) {
      const element = modeler.get<ElementRegistry>("elementRegistry").get(id);
      if (!element) return;
      // With nothing selected, the panel shows the process.
      if (element.parent) modeler.get<Canvas>("canvas").scrollToElement(id);
      modeler.get<Selection>("selection").select(element.parent ? element : null);
      const field = problem && fieldFor(problem);
      if (field)
        afterDrawing(() => void modeler.get<EventBus>("eventBus").fire("propertiesPanel.showEntry", { id: field }));
    },
    view: { zoom: (factor) => zoom(modeler, factor), fit: () => fit(modeler) },
    destroy() {
      stopUndo();
      modeler.destroy();
      stopTyping();
    },
  };
}
