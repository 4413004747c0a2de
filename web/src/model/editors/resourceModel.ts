// Reads and writes the standard fields in which a model keeps its resource triggers and tasks.
import type { Injector } from "didi";

/** A node of the BPMN model, with the members that are used here. */
export interface Node {
  $type: string;
  $parent?: Node;
  $instanceOf(type: string): boolean;
  get(list: "values" | "rootElements" | "eventDefinitions" | "properties" | "inputParameters"): Node[];
  get(text: "name" | "type" | "value" | "source" | "target"): string | undefined;
  extensionElements?: Node;
  signalRef?: Node;
}

export interface Shape {
  businessObject: Node;
}

/** A list of named values inside an extension element. */
export const TRIGGER_FILTERS = {
  holder: "zeebe:Properties",
  list: "properties",
  item: "zeebe:Property",
  name: "name",
  value: "value",
} as const;
export const TASK_INPUTS = {
  holder: "zeebe:IoMapping",
  list: "inputParameters",
  item: "zeebe:Input",
  name: "target",
  value: "source",
} as const;
export type Entries = typeof TRIGGER_FILTERS | typeof TASK_INPUTS;

const extension = (node: Node, type: string) =>
  node.extensionElements?.get("values").find((value) => value.$type === type);

export const signalDefinition = (node: Node): Node | undefined =>
  node.$instanceOf("bpmn:CatchEvent")
    ? node.get("eventDefinitions").find((d) => d.$type === "bpmn:SignalEventDefinition")
    : undefined;

export const signalName = (node: Node): string => signalDefinition(node)?.signalRef?.get("name") ?? "";

export const jobType = (node: Node): string => extension(node, "zeebe:TaskDefinition")?.get("type") ?? "";

const entry = (node: Node, entries: Entries, name: string) =>
  extension(node, entries.holder)
    ?.get(entries.list)
    .find((item) => item.get(entries.name) === name);

export const entryValue = (node: Node, entries: Entries, name: string): string =>
  entry(node, entries, name)?.get(entries.value) ?? "";

/** Collects changes to one element, and applies them as one step of undo. */
export class Edit {
  private readonly commands: unknown[] = [];
  private readonly node: Node;

  constructor(
    private readonly injector: Injector,
    private readonly element: Shape,
  ) {
    this.node = element.businessObject;
  }

  setJobType(type: string): void {
    this.update(this.extension("zeebe:TaskDefinition"), { type: type || undefined });
    this.apply();
  }

  /** Points the event at the signal of that name. It never renames one, which other events may share. */
  setSignal(name: string): void {
    let file = this.node;
    while (file.$parent) file = file.$parent;
    const roots = file.get("rootElements");
    let signalRef = name ? roots.find((root) => root.$type === "bpmn:Signal" && root.get("name") === name) : undefined;
    if (name && !signalRef) {
      signalRef = this.create("bpmn:Signal", file, { name });
      this.update(file, { rootElements: [...roots, signalRef] });
    }
    this.update(signalDefinition(this.node)!, { signalRef });
    this.apply();
  }

  /** The empty value removes the entry. */
  setEntry(entries: Entries, name: string, value: string): void {
    const holder = this.extension(entries.holder);
    const old = entry(this.node, entries, name);
    const others = holder.get(entries.list).filter((item) => item !== old);
    if (old && value) {
      this.update(old, { [entries.value]: value });
    } else {
      const added = value ? [this.create(entries.item, holder, { [entries.name]: name, [entries.value]: value })] : [];
      this.update(holder, { [entries.list]: [...others, ...added] });
    }
    this.apply();
  }

  private extension(type: string): Node {
    const found = extension(this.node, type);
    if (found) return found;
    const extensionElements = this.node.extensionElements ?? this.create("bpmn:ExtensionElements", this.node);
    const added = this.create(type, extensionElements);
    this.update(this.node, { extensionElements });
    this.update(extensionElements, { values: [...extensionElements.get("values"), added] });
    return added;
  }

  private create(type: string, parent: Node, properties = {}): Node {
    const factory = this.injector.get<{ create(type: string, properties: object): Node }>("bpmnFactory");
    return Object.assign(factory.create(type, properties), { $parent: parent });
  }

  private update(moddleElement: Node, properties: object): void {
    this.commands.push({
      cmd: "element.updateModdleProperties",
      context: { element: this.element, moddleElement, properties },
    });
  }

  private apply(): void {
    const stack = this.injector.get<{ execute(command: string, context: unknown): void }>("commandStack");
    stack.execute("properties-panel.multi-command-executor", this.commands);
  }
}
