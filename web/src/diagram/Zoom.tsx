import { Maximize, Minus, Plus } from "lucide-preact";

export interface Zoomable {
  zoom: (factor: number) => void;
  fit: () => void;
}

export const Zoom = ({ zoom, fit }: Zoomable) => (
  <div class="zoom row card">
    <button class="quiet small" aria-label="Zoom out" onClick={() => zoom(0.8)}>
      <Minus />
    </button>
    <button class="quiet small" aria-label="Zoom in" onClick={() => zoom(1.25)}>
      <Plus />
    </button>
    <button class="quiet small" aria-label="Fit the diagram" onClick={fit}>
      <Maximize />
    </button>
  </div>
);
