import { inTenant, post } from "../api/http";
import { pretty } from "../api/json";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { Instance, List, StepRun } from "../api/types";
import { instanceLink } from "../app/links";
import { navigate, path, useParams } from "../app/router";
import { Action } from "../ui/Action";
import { DialogButton } from "../ui/Dialog";
import { type Column, PagedTable } from "../ui/Table";
import { Input } from "../ui/fields";
import { Empty } from "../ui/states";
import { Badge, Message, None, Time, type Tone, count } from "../ui/text";

/** The one task of the process that stands for a workflow function. */
export const FUNCTION_TASK = "function.run";

const tones: Record<string, Tone> = {
  running: "info",
  waiting: "info",
  completed: "good",
  retrying: "warn",
  "timed-out": "warn",
  undone: "warn",
  failed: "bad",
  mismatch: "bad",
};

/** A step's bar on the time from the instance's start to its end, or to now. */
function Bar({ step, instance }: { step: StepRun; instance: Instance }) {
  const from = Date.parse(instance.started);
  const to = instance.ended ? Date.parse(instance.ended) : Date.now();
  const share = (time: number) => Math.min(Math.max((time - from) / Math.max(to - from, 1), 0), 1);
  const left = share(Date.parse(step.started));
  const right = step.ended ? share(Date.parse(step.ended)) : 1;
  return (
    <div class="timeline" aria-hidden="true">
      <i class={tones[step.state]} style={{ left: `${100 * left}%`, width: `${100 * (right - left)}%` }} />
    </div>
  );
}

function Outcome({ step }: { step: StepRun }) {
  if (step.error) return <Message text={step.error} />;
  return step.result === undefined ? <None /> : <Message text={compact(step.result)} />;
}

function compact(result: unknown): string {
  const line = JSON.stringify(result);
  return line.length <= 80 ? line : `${line.slice(0, 79)}…\n${pretty(result)}`;
}

function Tries({ step: { tries, triesCut } }: { step: StepRun }) {
  if (tries.length === 0) return <None />;
  return (
    <details>
      <summary>
        {triesCut && "The last "}
        {count(tries.length, "try", "tries")}
      </summary>
      <ol>
        {tries.map(({ started, ended, error }) => (
          <li>
            <Time at={started} clock />, {(Date.parse(ended) - Date.parse(started)).toLocaleString("en")} ms
            {error && <Message text={`: ${error}`} />}
          </li>
        ))}
      </ol>
    </details>
  );
}

const CopyButton = ({ step, instance }: { step: StepRun; instance: Instance }) => (
  <DialogButton
    class="small"
    label="Copy from here"
    title={`Start a copy from ${step.name}?`}
    verb="Start copy"
    submit={async (fields) => {
      const copy = await post<Instance>(inTenant(path`steps/${step.key}/copy`), { businessId: fields("businessId") });
      navigate(instanceLink(copy.key));
    }}
  >
    <p>
      A new instance gets the same input and the results of the earlier steps. It does this step and the later ones
      anew, with all their effects. This instance stays as it is.
    </p>
    <Input
      label="Business id"
      name="businessId"
      initial={instance.businessId}
      hint="Two active instances cannot have the same."
    />
  </DialogButton>
);

function canRetry({ state }: StepRun, { state: instanceState, incidents }: Instance): boolean {
  const holdsUp = incidents.length > 0 && ["failed", "mismatch", "timed-out"].includes(state);
  return instanceState === "active" && (state === "retrying" || holdsUp);
}

/** The steps and waits in an instance's journals, on a timeline. */
export function Steps({ instance, isFunction }: { instance: Instance; isFunction: boolean }) {
  const { cursor } = useParams();
  const read = useGet<List<StepRun>>(
    inTenant(path`instances/${instance.key}/steps`, { cursor }),
    instance.state === "active" ? 2 * LIVE : 0,
  );
  const columns: Column<StepRun>[] = [
    {
      title: "Step",
      cell: ({ name, kind, occurrence, branch }) => (
        <>
          <strong>{name}</strong>{" "}
          <span class="muted">
            {[kind !== "step" && kind, occurrence > 1 && `no. ${occurrence}`, branch].filter(Boolean).join(" · ")}
          </span>
        </>
      ),
    },
    {
      title: "State",
      cell: ({ state, due }) => (
        <>
          <Badge tone={tones[state]}>{state}</Badge> {due && <Time at={due} />}
        </>
      ),
    },
    { title: "Started", cell: (step) => <Time at={step.started} clock /> },
    { title: "Timeline", cell: (step) => <Bar step={step} instance={instance} /> },
    { title: "Result", cell: (step) => <Outcome step={step} /> },
    { title: "Tries", cell: (step) => <Tries step={step} /> },
    {
      title: "Actions",
      class: "actions",
      cell: (step) =>
        may("operator") && (
          <>
            {canRetry(step, instance) && (
              <Action
                class="small"
                run={() => post(inTenant(path`steps/${step.key}/retry`))}
                done="The step runs again"
              >
                Retry step
              </Action>
            )}{" "}
            {isFunction && step.kind !== "undo" && <CopyButton step={step} instance={instance} />}
          </>
        ),
    },
  ];
  return (
    <PagedTable label="Steps" read={read} id={(s) => s.key} columns={columns} empty={<Empty title="No steps" />} />
  );
}
