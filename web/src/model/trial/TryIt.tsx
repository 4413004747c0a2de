import { Play, X } from "lucide-preact";
import { may } from "../../api/session";
import type { Kind } from "../../api/types";
import type { TrialProps } from "./parts";
import { TryDecision } from "./TryDecision";
import { TryProcess } from "./TryProcess";

export const TryButton = ({ kind, shown, show }: { kind: Kind; shown: boolean; show: (shown: boolean) => void }) =>
  kind !== "form" &&
  may("editor") && (
    <button aria-expanded={shown} onClick={() => show(!shown)}>
      <Play /> Try it
    </button>
  );

/** The panel beside an editor in which its draft is tried. It outlasts a change of editor, so that no step is lost. */
export function TryIt({ kind, close, ...trial }: TrialProps & { kind: Kind; close: () => void }) {
  return (
    <aside class="trial stack" aria-label="Try it" hidden={!trial.shown}>
      <header>
        <div>
          <h2>Try it</h2>
          <small class="muted">It runs this draft, and stores nothing.</small>
        </div>
        <button class="quiet small" aria-label="Close the trial" onClick={close}>
          <X />
        </button>
      </header>
      {kind === "process" && <TryProcess {...trial} />}
      {kind === "decision" && <TryDecision {...trial} />}
    </aside>
  );
}
