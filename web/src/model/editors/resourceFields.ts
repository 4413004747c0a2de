import { FeelEntry, Group, SelectEntry, TextFieldEntry } from "@bpmn-io/properties-panel";
import { useService } from "bpmn-js-properties-panel";
import type { Injector } from "didi";
import {
  Edit,
  type Entries,
  type Shape,
  TASK_INPUTS,
  TRIGGER_FILTERS,
  entryValue,
  jobType,
  signalDefinition,
  signalName,
} from "./resourceModel";

/** Each built-in job type, with its label and the inputs that it reads. */
const tasks: Record<string, [label: string, ...inputs: string[]]> = {
  "mortise:resource.create": ["Create", "type", "id", "aspects"],
  "mortise:resource.update": ["Update", "id", "baseVersion", "aspects"],
  "mortise:resource.get": ["Get", "id", "version", "channel"],
  "mortise:resource.query": ["Query", "type", "query"],
  "mortise:resource.activate": ["Activate", "id", "channel", "version"],
  "mortise:resource.deactivate": ["Deactivate", "id", "channel", "version"],
  "mortise:resource.promote": ["Promote", "id", "from", "to", "version"],
  "mortise:resource.archive": ["Archive", "id"],
};

/** Each built-in signal, with its label and the filters that it takes. */
const triggers: typeof tasks = {
  "mortise:resource.saved": ["A resource is saved", "type", "id", "condition"],
  "mortise:resource.activated": ["A resource is activated", "type", "channel", "id", "condition"],
  "mortise:resource.deactivated": ["A resource is deactivated", "type", "channel", "id", "condition"],
  "mortise:resource.archived": ["A resource is archived", "type", "id", "condition"],
  "mortise:resource.deleted": ["A resource is deleted", "type", "id", "condition"],
  "mortise:resource.restored": ["A resource is restored", "type", "id", "condition"],
  "mortise:entity.transitioned": ["An entity changes its state", "type", "id", "condition"],
};

const labels: Record<string, string> = {
  type: "Resource type",
  id: "Resource id",
  aspects: "Aspects",
  baseVersion: "Base version",
  version: "Version",
  channel: "Channel",
  from: "From channel",
  to: "To channel",
  query: "Query",
  condition: "Condition on event",
};

/** These are never text, so they are always FEEL. */
const expressions = ["aspects", "baseVersion", "version", "query", "condition"];

function Field(props: { element: Shape; id: string; name: string; entries: Entries }) {
  const { element, id, name, entries } = props;
  const injector = useService<Injector>("injector");
  const literal = entries === TRIGGER_FILTERS && (name === "type" || name === "channel");
  return (literal ? TextFieldEntry : FeelEntry)({
    element,
    id,
    label: labels[name],
    feel: expressions.includes(name) ? "required" : "optional",
    debounce: useService("debounceInput"),
    getValue: () => entryValue(element.businessObject, entries, name),
    setValue: (value = "") => new Edit(injector, element).setEntry(entries, name, value),
  });
}

function Choice({ element, id, trigger }: { element: Shape; id: string; trigger: boolean }) {
  const injector = useService<Injector>("injector");
  const choices = trigger ? triggers : tasks;
  const current = (trigger ? signalName : jobType)(element.businessObject);
  return SelectEntry({
    element,
    id,
    label: trigger ? "When" : "Operation",
    getOptions: () => [
      { value: "", label: "<none>" },
      ...Object.entries(choices).map(([value, [label]]) => ({ value, label })),
    ],
    getValue: () => (Object.hasOwn(choices, current) ? current : ""),
    setValue: (value = "") => new Edit(injector, element)[trigger ? "setSignal" : "setJobType"](value),
  });
}

function groupsOf({ businessObject: node }: Shape): object[] {
  const trigger = !!signalDefinition(node);
  if (!trigger && node.$type !== "bpmn:ServiceTask") return [];
  const [, ...names] =
    Object.entries(trigger ? triggers : tasks).find(([name]) => name === (trigger ? signalName : jobType)(node))?.[1] ??
    [];
  const entries = trigger ? TRIGGER_FILTERS : TASK_INPUTS;
  return [
    {
      id: "resource",
      label: trigger ? "Resource trigger" : "Resource task",
      component: Group,
      entries: [
        { id: "resource-choice", component: Choice, trigger, isEdited: (input?: HTMLSelectElement) => !!input?.value },
        ...names.map((name) => ({
          id: `resource-${trigger ? "filter" : "input"}-${name}`,
          component: Field,
          name,
          entries,
        })),
      ],
    },
  ];
}

/** Adds the fields of resource triggers and tasks to the properties panel, below General. */
export function addResourceFields(panel: { registerProvider(priority: number, provider: object): void }): void {
  panel.registerProvider(400, {
    getGroups: (element: Shape) => (groups: object[]) => groups.toSpliced(1, 0, ...groupsOf(element)),
  });
}
