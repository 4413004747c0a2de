import { useEffect, useMemo, useState } from "preact/hooks";
import { type JsonObject, parseObject, pretty } from "../../api/json";
import type { DecisionStep, DecisionTrial } from "../../api/types";
import { useWork } from "../../ui/Action";
import { JsonInput, Select } from "../../ui/fields";
import { Failure, Notice, sentence } from "../../ui/states";
import { decisionsIn, sampleInputs } from "./decisionInputs";
import { type TrialProps, TrialFailure } from "./parts";
import { toBase64, useTrial } from "./useTrial";

function matches({ kind, rules }: DecisionStep): string {
  if (kind !== "decisionTable") return "";
  if (rules.length === 0) return "No rule matched";
  return `${rules.length === 1 ? "Rule" : "Rules"} ${rules.map(({ index }) => index).join(", ")} matched`;
}

/** Evaluates a decision as it is on screen, and again after each edit. */
export function TryDecision({ id, text, editor, shown }: TrialProps) {
  const decisions = useMemo(() => (shown ? decisionsIn(text) : []), [shown, text]);
  const [decision, setDecision] = useState(id);
  const [typed, setTyped] = useState<string>();
  const sample = useMemo(() => (shown ? pretty(sampleInputs(text, decision)) : ""), [shown, text, decision]);
  const [variables, setVariables] = useState<JsonObject>();
  const request = useMemo(
    () => (shown && variables ? { document: toBase64(text), decision, variables } : null),
    [shown, text, decision, variables],
  );
  const { outcome, error, busy } = useTrial<DecisionTrial>("try-decision", request);
  useEffect(() => editor?.showEvaluation?.(outcome?.steps ?? []), [editor, outcome]);

  const work = useWork();
  const evaluate = () => {
    setVariables(parseObject(typed ?? sample));
    editor?.reveal?.(decision);
  };
  return (
    <>
      {decisions.length > 1 && (
        <Select
          label="Decision"
          name="decision"
          options={decisions}
          initial={decision}
          onChange={(chosen) => {
            setDecision(chosen);
            setVariables(undefined);
            editor?.reveal?.(chosen);
          }}
        />
      )}
      <JsonInput label="Inputs" name="inputs" value={typed ?? sample} onInput={setTyped} />
      <div>
        <button class="primary" aria-busy={busy} onClick={() => work.run(evaluate)}>
          Evaluate
        </button>
      </div>
      {work.error && <Failure error={work.error} />}
      {error && <TrialFailure error={error} />}
      {outcome && (
        <section class="stack" aria-label="Outcome" aria-live="polite">
          {outcome.failure ? (
            <Notice tone="bad">{sentence(outcome.failure)}</Notice>
          ) : (
            <div>
              <h3>Result</h3>
              <pre aria-label="Result">{pretty(outcome.result)}</pre>
            </div>
          )}
          <ol class="choices">
            {outcome.steps.map((step) => (
              <li>
                <button class="small" onClick={() => editor?.reveal?.(step.decision)}>
                  {step.name}
                </button>
                <span>{matches(step)}</span>
                {outcome.steps.length > 1 && <code>→ {JSON.stringify(step.result)}</code>}
              </li>
            ))}
          </ol>
          {outcome.warnings.map((warning) => (
            <Notice tone="warn">{warning}</Notice>
          ))}
        </section>
      )}
    </>
  );
}
