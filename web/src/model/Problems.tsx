import { useMemo } from "preact/hooks";
import { sentence } from "../ui/states";
import { Badge, count } from "../ui/text";
import type { Editor, Finding } from "./editors/editor";
import { Templates } from "./Templates";
import { labelsIn, reworded } from "./wording";

interface Props {
  problems?: Finding[];
  editor: Editor;
  /** The file on screen. */
  text: string;
  /** The text view has the ids and the XML that the engine speaks of. */
  asText?: boolean;
}

/** What the engine says about the model on screen. */
export function Problems({ problems, editor, text, asText }: Props) {
  const any = !!problems?.length;
  const labels = useMemo(() => (any && !asText ? labelsIn(text) : new Map<string, string>()), [any, asText, text]);
  const warnings = problems?.filter(({ warning }) => warning).length ?? 0;
  const errors = (problems?.length ?? 0) - warnings;
  return (
    <section class="problems" aria-label="Problems" tabIndex={0}>
      <div class="row">
        <div role="status" class="row">
          {!problems && <Badge>Not checked yet</Badge>}
          {problems?.length === 0 && <Badge tone="good">No problems</Badge>}
          {errors > 0 && <Badge tone="bad">{count(errors, "problem")}</Badge>}
          {warnings > 0 && <Badge tone="warn">{count(warnings, "warning")}</Badge>}
        </div>
        {editor.templates && <Templates editor={editor.templates} />}
      </div>
      {any && (
        <ul>
          {problems.map((problem) => (
            <li>
              {problem.element && (
                <button
                  class={`small ${problem.warning ? "warn" : "bad"}`}
                  onClick={() => editor.reveal?.(problem.element, problem)}
                >
                  {labels.get(problem.element) ?? problem.element}
                </button>
              )}
              <span>{sentence(asText ? problem.message : reworded(problem, labels))}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
