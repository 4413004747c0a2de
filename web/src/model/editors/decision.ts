import type BaseViewer from "bpmn-js/lib/BaseViewer";
import { DmnPropertiesPanelModule, DmnPropertiesProviderModule } from "dmn-js-properties-panel";
import DmnModeler from "dmn-js/lib/Modeler";
import type { DecisionStep } from "../../api/types";
import { type Mark, fit, mark, renderer } from "../../diagram/canvas";
import { problemMarks } from "../problemMarks";
import { asVersion13, migrate } from "./dmnVersions";
import type { Editor, Finding, Place } from "./editor";
import { type Sheet, type TableMark, cellsAt, markTable } from "./tableMarks";
import { tooltipsEndWithTheEditor } from "./tooltips";
import { type History, undoWithoutFocus } from "./undo";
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

function tableMarks(decision: string, problems: Finding[], steps: DecisionStep[]): TableMark[] {
  const matched = steps.filter((step) => step.decision === decision).flatMap((step) => step.rules);
  return [
    ...matched.map(({ index }): TableMark => ({ rule: index, tone: "good", title: "This rule matched" })),
    ...problems
      .filter(({ element }) => element === decision)
      .map((problem): TableMark => ({ ...problem, tone: "bad", title: problem.message })),
  ];
}

export function createEditor({ canvas, panel, id, onChange }: Place): Editor {
  const modeler = new DmnModeler({
    container: canvas,
    drd: {
      drdRenderer: renderer,
      propertiesPanel: { parent: panel },
      additionalModules: [DmnPropertiesPanelModule, properties, tooltipsEndWithTheEditor],
    },
  });
  const stopUndo = undoWithoutFocus(() => modeler.getActiveViewer()?.get<History>("commandStack"));
  const viewer = <T>(type: string) =>
    modeler.getActiveView()?.type === type ? (modeler.getActiveViewer() as T) : undefined;
  const diagram = () => viewer<BaseViewer>("drd");
  const sheet = () => viewer<BaseViewer>("decisionTable")?.get<{ getRoot(): Sheet }>("sheet").getRoot();

  let problems: Finding[] = [];
  let steps: DecisionStep[] = [];
  let unmark: (() => void) | undefined;
  const showMarks = () => {
    markTable(canvas, sheet(), tableMarks(modeler.getActiveView()?.element.id ?? "", problems, steps));
    unmark?.();
    const evaluated = steps.map(({ decision }): Mark => ({ element: decision, class: "taken" }));
    const shown = diagram();
    unmark = shown && mark(shown, [...evaluated, ...problemMarks(problems)]);
  };
  modeler.on("viewer.created", ({ viewer }) => viewer.on("commandStack.changed", onChange));
  modeler.on("import.render.complete", ({ error }) => {
    if (error) return;
    const shown = diagram();
    if (shown) fit(shown);
    showMarks();
  });

  const open = async (element: string) => {
    const view = modeler.getViews().find((candidate) => candidate.element.id === element);
    if (view && view.element !== modeler.getActiveView()?.element) await modeler.open(view);
    return !!view;
  };
  const reveal = async (element: string, problem?: Finding) => {
    // An input, or a decision without logic, is shown only in the diagram.
    if (!(await open(element))) await open(modeler.getDefinitions().id);
    const table = sheet();
    const [cell] = table && problem ? cellsAt(canvas, table, problem) : [];
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
    cell?.querySelector<HTMLElement>("[contenteditable], [tabindex]")?.focus();
  };
  let restore = (written: string) => written;
  return {
    convert: migrate,
    async load(text) {
      const file = asVersion13(text);
      restore = file.restore;
      const { warnings } = await modeler.importXML(file.shown);
      await open(id);
      return warnings.map((warning) => warning.message);
    },
    text: async () => restore((await modeler.saveXML({ format: true })).xml),
    settle: () => diagram()?.get<{ complete(): void }>("directEditing").complete(),
    showProblems(found) {
      problems = found;
      showMarks();
    },
    showEvaluation(evaluated) {
      steps = evaluated;
      showMarks();
    },
    reveal: (element, problem) => void reveal(element, problem),
    destroy() {
      stopUndo();
      modeler.destroy();
    },
  };
}
