import domify from "domify";

/**
 * Stands in for domify, through which the bpmn.io libraries build nodes from their own templates.
 * The content security policy refuses a style attribute in markup, so it is set as a property.
 */
export default function domifyUnderPolicy(html: string): Node {
  const node: Node = domify(html.replace(/(<\w[^<>]*\s)style=/g, "$1data-style="));
  const parent = node instanceof Element || node instanceof DocumentFragment ? node : undefined;
  for (const element of [node, ...(parent?.querySelectorAll("[data-style]") ?? [])]) {
    if ((element instanceof HTMLElement || element instanceof SVGElement) && element.dataset.style) {
      element.style.cssText = element.dataset.style;
      delete element.dataset.style;
    }
  }
  return node;
}
