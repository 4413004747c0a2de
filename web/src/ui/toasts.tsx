import { X } from "lucide-preact";
import { createValue, useValue } from "./value";

interface Toast {
  text: string;
  tone: "good" | "bad";
}

const toasts = createValue<Toast[]>([]);

const dismiss = (gone: Toast) => toasts.set(toasts.get().filter((other) => other !== gone));

/** Reports an outcome. A failure stays until it is dismissed. */
export function toast(text: string, tone: Toast["tone"] = "good"): void {
  const added = { text, tone };
  toasts.set([...toasts.get().slice(-2), added]);
  if (tone === "good") setTimeout(() => dismiss(added), 3500);
}

export const Toasts = () => (
  <div class="toasts" aria-live="polite">
    {useValue(toasts).map((item) => (
      <div key={item} class={`toast ${item.tone}`}>
        <span>{item.text}</span>
        <button class="quiet" aria-label="Dismiss" onClick={() => dismiss(item)}>
          <X />
        </button>
      </div>
    ))}
  </div>
);
