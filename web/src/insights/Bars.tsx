import { useState } from "preact/hooks";
import { whole } from "./format";

export interface Bar {
  /** The time that it stands for. */
  label: string;
  value: number;
  href: string;
}

/** A chart whose bars are links. It is one stop for the tab key, and the arrow keys move within it. */
export function Bars({ label, bars, ends }: { label: string; bars: Bar[]; ends: [first: string, last: string] }) {
  const [pointed, setPointed] = useState<number>();
  const [stop, setStop] = useState<number>();
  const most = Math.max(1, ...bars.map(({ value }) => value));
  const last = bars.length - 1;
  const at = Math.min(stop ?? last, last);
  const move = (event: KeyboardEvent) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLElement).querySelectorAll("a")[to]?.focus();
  };
  const shown = pointed === undefined ? undefined : bars[pointed];
  return (
    <div>
      <div class="bars" role="group" aria-label={label} onKeyDown={move} onMouseLeave={() => setPointed(undefined)}>
        {bars.map((bar, i) => (
          <a
            key={i}
            href={bar.href}
            aria-label={`${bar.label}: ${whole(bar.value)}`}
            tabIndex={i === at ? 0 : -1}
            onMouseEnter={() => setPointed(i)}
            onFocus={() => [setStop(i), setPointed(i)]}
            onBlur={() => setPointed(undefined)}
          >
            {bar.value > 0 && <i style={{ height: `${(100 * bar.value) / most}%` }} />}
          </a>
        ))}
      </div>
      <small class="axis" aria-hidden>
        <span>{shown?.label ?? ends[0]}</span>
        {shown ? <strong>{whole(shown.value)}</strong> : <span>{ends[1]}</span>}
      </small>
    </div>
  );
}
