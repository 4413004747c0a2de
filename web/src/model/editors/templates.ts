import { CloudElementTemplatesValidator } from "bpmn-js-element-templates";
import type Modeler from "camunda-bpmn-js/lib/camunda-cloud/Modeler";
import { ownTemplates } from "./ownTemplates";

/** An element template, as Camunda Modeler and the connectors' authors publish them. */
export interface Template {
  id: string;
  name: string;
  version?: number;
}

/** What an editor does with element templates. */
export interface Templating {
  /** Offers these beside those of the built-in connectors. */
  use(templates: Template[]): void;
  /** Says why it could not use these. */
  faultsIn(templates: unknown[]): string[];
}

interface Group {
  id: string;
}

/** The library's provider has the priority 300, and takes away nearly every group that it finds. */
function keepSettings(panel: { registerProvider(priority: number, provider: object): void }): void {
  let all: Group[] = [];
  panel.registerProvider(301, { getGroups: () => (groups: Group[]) => (all = groups) });
  panel.registerProvider(299, {
    getGroups: () => (left: Group[]) => {
      if (all.every((group) => left.includes(group))) return left;
      const isTemplate = ({ id }: Group) => id.startsWith("ElementTemplates__");
      return all.toSpliced(1, 0, ...left.filter(isTemplate));
    },
  });
}

/** Lets a modeler take templates. An element that has one still shows all its own settings. */
export function addTemplates(modeler: Modeler): Templating {
  keepSettings(modeler.get("propertiesPanel"));
  return {
    use(templates) {
      const isReplaced = (own: Template) =>
        templates.some(({ id, version }) => id === own.id && version === own.version);
      const all = [...ownTemplates.filter((own) => !isReplaced(own)), ...templates];
      modeler.get<{ setTemplates(all: Template[]): void }>("elementTemplatesLoader").setTemplates(all);
    },
    faultsIn: (templates) =>
      new CloudElementTemplatesValidator(modeler.get("moddle"))
        .addAll(templates)
        .getErrors()
        .map(({ message }) => message),
  };
}
