// What Studio uses of the libraries that ship no types.

declare module "big.js" {
  type Operand = Big | number | string;
  export default class Big {
    constructor(value: Operand);
    plus(other: Operand): Big;
    minus(other: Operand): Big;
    times(other: Operand): Big;
    mod(other: Operand): Big;
    cmp(other: Operand): number;
    eq(other: Operand): boolean;
    gt(other: Operand): boolean;
    lt(other: Operand): boolean;
    toFixed(): string;
  }
}

declare module "bpmn-auto-layout" {
  export function layoutProcess(xml: string): Promise<string>;
}

declare module "@bpmn-io/properties-panel" {
  type Entry = (props: Record<string, unknown>) => unknown;
  export const Group: Entry, SelectEntry: Entry, TextFieldEntry: Entry, FeelEntry: Entry;
}

declare module "bpmn-js-properties-panel" {
  export function useService<T>(name: string): T;
}

declare module "dmn-js-properties-panel" {
  export const DmnPropertiesPanelModule: unknown, DmnPropertiesProviderModule: object;
}

declare module "@bpmn-io/dmn-migrate" {
  export function migrateDiagram(xml: string): Promise<string>;
}

declare module "bpmn-js-element-templates" {
  export class CloudElementTemplatesValidator {
    constructor(moddle: unknown);
    addAll(templates: unknown[]): this;
    getErrors(): Error[];
  }
}

declare module "dmn-js/lib/Modeler" {
  interface View {
    type: string;
    element: { id: string };
  }
  interface Viewer {
    on(event: string, listener: () => void): void;
    get<T>(service: string): T;
  }
  export default class DmnModeler {
    constructor(options: Record<string, unknown>);
    importXML(xml: string): Promise<{ warnings: { message: string }[] }>;
    saveXML(options: { format: boolean }): Promise<{ xml: string }>;
    on(event: "viewer.created", listener: (event: { viewer: Viewer }) => void): void;
    on(event: "import.render.complete", listener: (event: { error: Error | null }) => void): void;
    getDefinitions(): { id: string };
    getViews(): View[];
    getActiveView(): View | undefined;
    getActiveViewer(): Viewer | undefined;
    open(view: View): Promise<unknown>;
    destroy(): void;
  }
}

/** The Preact that the form editor pins. The build resolves this name. */
declare module "preact-of-form-editor" {
  export { options } from "preact";
}
