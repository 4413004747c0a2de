import { DmnPropertiesPanelModule, DmnPropertiesProviderModule } from "dmn-js-properties-panel";
import DmnModeler from "dmn-js/lib/Modeler";
import { renderer } from "../../diagram/canvas";
import type { Editor, Place } from "./editor";
import { tooltipsEndWithTheEditor } from "./tooltips";
import "@bpmn-io/properties-panel/dist/assets/properties-panel.css";
import "dmn-js/dist/assets/diagram-js.css";
import "dmn-js/dist/assets/dmn-js-shared.css";
import "dmn-js/dist/assets/dmn-js-drd.css";
import "dmn-js/dist/assets/dmn-js-decision-table.css";
import "dmn-js/dist/assets/dmn-js-decision-table-controls.css";
import "dmn-js/dist/assets/dmn-js-literal-expression.css";
import "dmn-js/dist/assets/dmn-js-boxed-expression.css";
import "dmn-js/dist/assets/dmn-js-boxed-expression-controls.css";
import "dmn-js/dist/assets/dmn-font/css/dmn-embedded.css";

// The panel depends on an older copy of the service "dataTypes", which would replace that of dmn-js.
const properties = { ...DmnPropertiesProviderModule, __depends__: [] };

export function createEditor({ canvas, panel, id, onChange }: Place): Editor {
  const modeler = new DmnModeler({
    container: canvas,
    drd: {
      drdRenderer: renderer,
      propertiesPanel: { parent: panel },
      additionalModules: [DmnPropertiesPanelModule, properties, tooltipsEndWithTheEditor],
    },
  });
  modeler.on("viewer.created", ({ viewer }) => viewer.on("commandStack.changed", onChange));
  const open = async (element: string) => {
    const view = modeler.getViews().find((candidate) => candidate.element.id === element);
    if (view) await modeler.open(view);
  };
  return {
    async load(text) {
      const { warnings } = await modeler.importXML(text);
      await open(id);
      return warnings.map((warning) => warning.message);
    },
    text: async () => (await modeler.saveXML({ format: true })).xml,
    reveal: (element) => void open(element),
    destroy: () => modeler.destroy(),
  };
}
