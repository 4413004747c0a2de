import type TextRenderer from "bpmn-js/lib/draw/TextRenderer";

type Layout = Parameters<TextRenderer["createText"]>[1];

function widenLabels(renderer: TextRenderer): void {
  const { fontSize } = renderer.getExternalStyle() as { fontSize: number };
  const widened = (layout: Layout): Layout =>
    (layout?.style as { fontSize?: number } | undefined)?.fontSize === fontSize
      ? { ...layout, padding: { top: 0, bottom: 0, left: -2, right: -2 } }
      : layout;
  const [create, measure] = [renderer.createText.bind(renderer), renderer.getDimensions.bind(renderer)];
  renderer.createText = (text, layout) => create(text, widened(layout));
  renderer.getDimensions = (text, layout) => measure(text, widened(layout));
}
widenLabels.$inject = ["textRenderer"];

/**
 * A file gives each label the width that its text had in the author's font. This lets a label be a
 * little wider, so that another font does not push its last letter onto a new line.
 */
export const roomyLabels = { __init__: [widenLabels] };
