// How the values and facts that a history keeps are shown.
import { inTenant } from "../api/http";
import { type Json, pretty } from "../api/json";
import { LIVE, useGet } from "../api/read";
import type { HistoryEntry, Instance, KeptDecision, List, VariableVersion } from "../api/types";
import { operationsLink } from "../app/links";
import { here, path, useParams } from "../app/router";
import { withNames } from "../diagram/names";
import { PagedTable } from "../ui/Table";
import { Empty } from "../ui/states";
import { Message, None, Time } from "../ui/text";

type NameOf = (element: string) => string;

/** A value on one line if it is short, and else folded. */
export function Shown({ value }: { value: Json }) {
  const line = JSON.stringify(value);
  if (line.length <= 100) return <code>{line}</code>;
  return (
    <details>
      <summary>
        <code>{line.slice(0, 60)}…</code>
      </summary>
      <pre class="code">{pretty(value)}</pre>
    </details>
  );
}

const absences = { sensitive: "sensitive", large: "too large to show here", "not-kept": "not kept" };

const Kept = ({ value, absent }: { value?: Json; absent?: keyof typeof absences }) =>
  absent ? <span class="muted">{absences[absent]}</span> : <Shown value={value ?? null} />;

/** The address of the list of a variable's changes. */
export const changesLink = (variable: string): string => here({ tab: "variables", variable });

export function Actor({ entry: { actor, operation } }: { entry: HistoryEntry }) {
  return (
    <>
      {actor} {operation && <a href={operationsLink()}>bulk operation {operation}</a>}
    </>
  );
}

function Decided({ decision: { inputs = {}, steps = [] } }: { decision: KeptDecision }) {
  return (
    <>
      {Object.entries(inputs).map(([name, value]) => (
        <div key={name}>
          <span class="muted">Input</span> {name} = <Shown value={value} />
        </div>
      ))}
      {steps.slice(0, -1).map((step, i) => (
        <div key={i}>
          <span class="muted">Required</span> {step.name || step.decision}
          {step.rules.map(({ index }) => `, rule ${index}`)}: <Shown value={step.result} />
        </div>
      ))}
    </>
  );
}

/** All that an entry says besides its time, element, type and actor. */
export function EntryDetail({ entry, nameOf }: { entry: HistoryEntry; nameOf: NameOf }) {
  const { variables, decision, detail, attempt, worker, assignee, source, message } = entry;
  const notes = [
    attempt && `Attempt ${attempt}${worker ? ` by ${worker}` : ""}`,
    assignee && assignee !== detail && `Assigned to ${assignee}`,
    source && `From ${nameOf(source)}`,
  ].filter(Boolean);
  return (
    <>
      {variables?.map((variable) => (
        <div key={variable.name}>
          <a href={changesLink(variable.name)}>{variable.name}</a> = <Kept {...variable} />
        </div>
      ))}
      {!variables && detail && <Message text={withNames(detail, nameOf)} />}
      {decision && message && <Message text={message} />}
      {decision && <Decided decision={decision} />}
      {notes.length > 0 && <div class="muted">{notes.join(" · ")}</div>}
    </>
  );
}

/** Each value that a variable was given, oldest first. */
export function VariableChanges({ instance, name, nameOf }: { instance: Instance; name: string; nameOf: NameOf }) {
  const { cursor } = useParams();
  const url = inTenant(path`instances/${instance.key}/variables/${name}/history`, { cursor });
  const read = useGet<List<VariableVersion>>(url, instance.state === "active" ? 2 * LIVE : 0);
  return (
    <>
      <div class="row between">
        <h2>Changes of {name}</h2>
        <a href={here({ variable: null })}>All variables</a>
      </div>
      <PagedTable
        label="Changes"
        read={read}
        id={(change) => change.number}
        empty={<Empty title="History has no change of it" />}
        columns={[
          { title: "Time", cell: (change) => <Time at={change.time} clock /> },
          { title: "Value", cell: (change) => <Kept {...change} /> },
          {
            title: "Set at",
            cell: (change) => (
              <>
                {nameOf(change.element)} {change.scope !== instance.key && <span class="muted">local</span>}
              </>
            ),
          },
          { title: "By", cell: (change) => change.actor || <None /> },
        ]}
      />
    </>
  );
}
