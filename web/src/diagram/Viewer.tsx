import NavigatedViewer from "bpmn-js/lib/NavigatedViewer";
import { useEffect, useRef, useState } from "preact/hooks";
import { asError } from "../api/http";
import { Notice } from "../ui/states";
import { type Mark, fit, mark, renderer, show, zoom } from "./canvas";
import { themedColours } from "./colours";
import { roomyLabels } from "./labels";
import { Zoom } from "./Zoom";
import "bpmn-js/dist/assets/diagram-js.css";
import "bpmn-js/dist/assets/bpmn-js.css";

interface Props {
  xml: string;
  marks: Mark[];
  class?: string;
  /** Called with the id of the element that was clicked, or with none for the background. */
  onPick?: (element?: string) => void;
}

export function Viewer({ xml, marks, class: name = "", onPick }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<{ viewer?: NavigatedViewer; error?: Error }>({});
  const { viewer, error } = shown;
  const latest = useRef({ marks, onPick });
  latest.current = { marks, onPick };

  useEffect(() => {
    const created = new NavigatedViewer({
      container: container.current!,
      bpmnRenderer: renderer,
      additionalModules: [themedColours, roomyLabels],
    });
    const resizes = new ResizeObserver(() => fit(created));
    let open = true;
    type Clicked = { id: string; parent?: unknown; labelTarget?: { id: string } };
    created.on<{ element: Clicked }>("element.click", ({ element }) =>
      latest.current.onPick?.(element.parent ? (element.labelTarget ?? element).id : undefined),
    );
    const showing = show(created, xml).then(
      () => {
        if (!open) return;
        resizes.observe(container.current!);
        setShown({ viewer: created });
      },
      (thrown) => open && setShown({ error: asError(thrown) }),
    );
    return () => {
      open = false;
      resizes.disconnect();
      void showing.then(() => created.destroy());
    };
  }, [xml]);

  // Marks are redrawn only when they differ, so that a refresh does not take the focus from a pin.
  const drawn = JSON.stringify(marks);
  useEffect(() => viewer && mark(viewer, latest.current.marks), [viewer, drawn]);

  return (
    <div class={`canvas ${name}`}>
      <div ref={container} class="foreign" />
      {error && <Notice tone="warn">The diagram cannot be drawn: {error.message}</Notice>}
      {viewer && <Zoom zoom={(factor) => zoom(viewer, factor)} fit={() => fit(viewer)} />}
    </div>
  );
}
