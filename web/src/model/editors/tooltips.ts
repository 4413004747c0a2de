import type EventBus from "diagram-js/lib/core/EventBus";

interface Injector {
  get(name: "hoverTooltip", strict: false): { _hide(): void } | null;
}

function hideOnDestroy(eventBus: EventBus, injector: Injector) {
  // Before the canvas goes, which listens at a lower priority.
  eventBus.on("diagram.destroy", () => injector.get("hoverTooltip", false)?._hide());
}
hideOnDestroy.$inject = ["eventBus", "injector"];

/** Cancels a tooltip that is about to show, which diagram-js would draw on a canvas that is gone. */
export const tooltipsEndWithTheEditor = { __init__: [hideOnDestroy] };
