import { Download, Undo2 } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { getAll, inTenant } from "../../api/http";
import { type JsonObject, parseObject, pretty } from "../../api/json";
import { useRead } from "../../api/read";
import type { ProcessTrial, ResourceType, TrialChoice } from "../../api/types";
import { useWork } from "../../ui/Action";
import { DialogButton, type Fields } from "../../ui/Dialog";
import { Input, JsonInput } from "../../ui/fields";
import { download } from "../../ui/files";
import { Failure, Loading, Notice, sentence } from "../../ui/states";
import { Badge } from "../../ui/text";
import { elementsIn, namesOf, withNames } from "../../diagram/names";
import { definitionsIn } from "../kinds";
import { type TrialProps, TrialFailure } from "./parts";
import { type Move, answer, describe, fail, marksOf, throwError, typeSteps, verbs } from "./steps";
import { fromBase64, toBase64, useTrial } from "./useTrial";

type Make = (move: (variables: JsonObject) => Move) => void;

interface ChoiceProps {
  choice: TrialChoice;
  nameOf: (element: string) => string;
  make: Make;
  busy: boolean;
}

function Choice({ choice: given, nameOf, make, busy }: ChoiceProps) {
  const label = given.label === given.element ? nameOf(given.element) : given.label;
  const choice = { ...given, label, message: given.message && withNames(given.message, nameOf) };
  return (
    <li aria-label={choice.label}>
      <div>
        <strong>{choice.label}</strong>
        <small class={choice.kind === "incident" ? "wrong" : "muted"}>{describe(choice)}</small>
      </div>
      <button class="small primary" disabled={busy} onClick={() => make((variables) => answer(choice, variables))}>
        {verbs[choice.kind]}
      </button>
      {choice.kind === "job" && (
        <>
          <button class="small" disabled={busy} onClick={() => make(() => fail(choice))}>
            Fail
          </button>
          <DialogButton
            class="small"
            disabled={busy}
            label="Throw error"
            title={`Throw an error at ${choice.label}`}
            verb="Throw"
            submit={(field) => make((variables) => throwError(choice, field("code"), variables))}
          >
            <Input label="Error code" name="code" required />
          </DialogButton>
        </>
      )}
    </li>
  );
}

const ended = ({ instances }: ProcessTrial) =>
  instances.length > 0 && instances.every(({ state }) => state !== "active");

function OtherStep({ alone, busy, add }: { alone: boolean; busy: boolean; add: (move: Move) => void }) {
  const submit = (field: Fields) => {
    const step = parseObject(field("step"));
    add({ said: JSON.stringify(step), steps: [step] });
  };
  const example = '{"create": "a", "type": "page", "aspects": {}}';
  return (
    <>
      {alone && (
        <Notice>
          Nothing waits for a job, a task, a message or a timer. If the process waits for a resource, change one with
          another step.
        </Notice>
      )}
      <div>
        <DialogButton
          class="small"
          disabled={busy}
          label="Other step"
          title="Do another step"
          verb="Do it"
          submit={submit}
        >
          <JsonInput label="Step" name="step" hint={`Any step of a scenario file, such as ${example}.`} />
        </DialogButton>
      </div>
    </>
  );
}

function Standing({ trial }: { trial: ProcessTrial }) {
  const instance = trial.instances.findLast(({ called }) => !called);
  if (!instance) return null;
  return (
    <section class="stack" aria-label="Instance">
      <div class="row">
        <Badge tone={instance.state === "completed" ? "good" : "info"}>{sentence(instance.state)}</Badge>
        <small class="muted">Virtual clock: {new Date(trial.now).toLocaleString()}</small>
      </div>
      <pre aria-label="Variables of the instance">{pretty(instance.variables)}</pre>
    </section>
  );
}

function Scenario({ trial, name, text, busy }: { trial: ProcessTrial; name: string; text: string; busy: boolean }) {
  const files = [
    { name: `${name}.bpmn`, content: () => text as BlobPart },
    ...trial.files.map(({ name, data }) => ({ name, content: () => fromBase64(data) })),
  ];
  return (
    <section class="stack" aria-label="Scenario">
      <div>
        <button disabled={busy} onClick={() => download(`${name}.test.yaml`, trial.scenario)}>
          <Download /> Save as scenario
        </button>
      </div>
      <small class="muted">
        <code>mortise test</code> runs it, with these files in the same folder:
      </small>
      <div class="row">
        {files.map((file) => (
          <button class="small code" disabled={busy} onClick={() => download(file.name, file.content())}>
            {file.name}
          </button>
        ))}
      </div>
    </section>
  );
}

const thisMinute = () => new Date(Math.floor(Date.now() / 60_000) * 60_000).toISOString();

/** Runs a process as it is on screen. The server keeps nothing, so each request has all the moves so far. */
export function TryProcess({ id, text, editor, shown }: TrialProps) {
  const [moves, setMoves] = useState<Move[]>([]);
  const [clock] = useState(thisMinute);
  const [typed, setTyped] = useState("");
  // A browser renames a download that has other characters, and the scenario would not find it.
  const name = id.replace(/[^\p{L}\d-]/gu, "_");
  const usesResources = text.includes("mortise:resource.");
  const types = useRead(shown && usesResources ? inTenant("resource-types") : null, getAll<ResourceType>);
  const ready = shown && (!usesResources || !!types.data);
  const request = useMemo(() => {
    if (!ready) return null;
    const steps = [...typeSteps(types.data ?? [], text), ...moves.flatMap(({ steps }) => steps)];
    return { document: toBase64(text), file: `${name}.bpmn`, clock, steps };
  }, [ready, types.data, text, name, clock, moves]);
  const { outcome, error, busy } = useTrial<ProcessTrial>("try-process", request);
  useEffect(() => {
    editor?.showRun?.(
      outcome
        ? marksOf(
            outcome,
            definitionsIn(text).map(({ id }) => id),
          )
        : [],
    );
  }, [editor, outcome, text]);

  const nameOf = useMemo(() => namesOf(elementsIn(shown ? text : "")), [shown, text]);
  // A called process may come from another file, which may use the same ids.
  const namesFor = ({ process }: TrialChoice) => (nameOf(process) !== process || process === id ? nameOf : String);

  const work = useWork();
  const make: Make = (move) =>
    work.run(() => {
      setMoves([...moves, move(parseObject(typed))]);
      setTyped("");
    });
  return (
    <>
      {types.error && <Failure error={types.error} />}
      {!outcome && !error && !types.error && <Loading />}
      {error && <TrialFailure error={error} file={`${name}.bpmn`} />}
      {!!outcome?.choices.length && (
        <section class="stack" aria-label="Next step" aria-busy={busy}>
          <JsonInput
            label="Variables"
            name="variables"
            value={typed}
            onInput={setTyped}
            hint="They go with the next step."
          />
          {work.error && <Failure error={work.error} />}
          <ul class="choices">
            {outcome.choices.map((choice) => (
              <Choice key={JSON.stringify(choice)} choice={choice} nameOf={namesFor(choice)} make={make} busy={busy} />
            ))}
          </ul>
        </section>
      )}
      {outcome && !ended(outcome) && (
        <OtherStep alone={outcome.choices.length === 0} busy={busy} add={(move) => setMoves([...moves, move])} />
      )}
      {outcome && <Standing trial={outcome} />}
      {moves.length > 0 && (
        <section class="stack" aria-label="Steps">
          <ol class="moves">
            {moves.map(({ said }) => (
              <li>{said}</li>
            ))}
          </ol>
          <div class="row">
            <button class="small" onClick={() => setMoves(moves.slice(0, -1))}>
              <Undo2 /> Step back
            </button>
            <button class="small" onClick={() => setMoves([])}>
              Start over
            </button>
          </div>
        </section>
      )}
      {outcome && moves.length > 0 && <Scenario trial={outcome} name={name} text={text} busy={busy} />}
    </>
  );
}
