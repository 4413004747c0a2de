// What Studio uses of the libraries that ship no types.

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

declare module "dmn-js/lib/Modeler" {
  interface View {
    type: string;
    element: { id: string };
  }
  interface Viewer {
    on(event: string, listener: () => void): void;
  }
  export default class DmnModeler {
    constructor(options: Record<string, unknown>);
    importXML(xml: string): Promise<{ warnings: { message: string }[] }>;
    saveXML(options: { format: boolean }): Promise<{ xml: string }>;
    on(event: "viewer.created", listener: (event: { viewer: Viewer }) => void): void;
    getViews(): View[];
    open(view: View): Promise<unknown>;
    destroy(): void;
  }
}
