import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { inTenant } from "../api/http";
import { LIVE, type Read, useGet } from "../api/read";
import type { Incident, Instance, List, Wait } from "../api/types";
import { instanceLink, queuesLink, resourceLink, taskLink } from "../app/links";
import { path } from "../app/router";
import type { Mark } from "../diagram/canvas";
import { JobState } from "../queues/JobState";
import { Loaded, Notice, sentence } from "../ui/states";
import { Badge, Time, count } from "../ui/text";
import type { Model } from "./model";
import { ElementNames, IncidentMessage, ProcessName } from "./names";

/** How the name of a signal starts if it stands for resource events. */
const EVENT = "mortise:";

function reasonOf(wait: Wait, model: Model): ComponentChildren {
  const { key, kind, name = "", correlationKey, due, assignee, child } = wait;
  switch (kind) {
    case "job":
      return (
        <>
          <p>
            A job of the type{" "}
            <a href={queuesLink()}>
              <code>{name}</code>
            </a>
            .
          </p>
          <JobState {...wait} />
        </>
      );
    case "task":
      return (
        <p>
          <a href={taskLink(key)}>A task</a> that {assignee ? `is assigned to ${assignee}` : "nobody has claimed"}.
          {due && (
            <>
              {" "}
              It is due at <Time at={due} clock />.
            </>
          )}
        </p>
      );
    case "timer":
      return (
        <p>
          A timer that is due at <Time at={due} clock />.
        </p>
      );
    case "message":
      return (
        <p>
          The message <code>{name}</code> with{" "}
          {correlationKey ? (
            <>
              the key <code>{correlationKey}</code>
            </>
          ) : (
            "no key"
          )}
          .
        </p>
      );
    case "signal":
      if (!name.startsWith(EVENT))
        return (
          <p>
            The signal <code>{name}</code>.
          </p>
        );
      return (
        <p>
          The event <code>{name.slice(EVENT.length)}</code>
          {correlationKey && (
            <>
              {" "}
              of <a href={resourceLink(correlationKey)}>{correlationKey}</a>
            </>
          )}
          .
        </p>
      );
    case "condition":
      return (
        <p>
          The condition <code>{name}</code>.
        </p>
      );
    case "call":
      return (
        <p>
          The called process <ProcessName id={name} />
          {child && (
            <>
              , instance <a href={instanceLink(child)}>#{child}</a>
            </>
          )}
          .
        </p>
      );
    case "decision":
      return (
        <p>
          The decision <code>{name}</code>.
        </p>
      );
    case "retry":
      return <p>A retry, which runs when the suspension or the pause ends.</p>;
    case "join":
      return <p>Other branches. This token has arrived on the flow {model.nameOf(name)}.</p>;
    default:
      return null;
  }
}

const Trouble = ({ incident, own }: { incident: Incident; own: boolean }) => (
  <div class="wrong">
    {own ? (
      "An incident holds it up: "
    ) : (
      <>
        <a href={instanceLink(incident.instance!)}>Instance #{incident.instance}</a> has an incident at{" "}
        <ElementNames definition={incident.definition} ids={[incident.element]} />:{" "}
      </>
    )}
    <IncidentMessage of={incident} />
  </div>
);

interface WaitPage {
  read: Read<List<Wait>>;
  cursor?: string;
  setCursor: (cursor?: string) => void;
}

/** Follows one page of an instance's waits while it is active. */
export function useWaits({ key, state }: Instance): WaitPage {
  const [cursor, setCursor] = useState<string>();
  const url = state === "active" ? inTenant(path`instances/${key}/waits`, { cursor }) : null;
  return { read: useGet<List<Wait>>(url, LIVE), cursor, setCursor };
}

/** What the instance itself does not tell: the tokens at joins, and the incidents of called instances. */
export function waitMarks(instance: Instance, waits: Wait[] = []): Mark[] {
  const byElement = (wanted: (wait: Wait) => unknown) => [
    ...Map.groupBy(waits.filter(wanted), ({ element }) => element),
  ];
  return [
    ...byElement(({ kind }) => kind === "join").map(([element, { length }]): Mark => {
      return { element, class: "waiting", pin: { text: String(length), title: count(length, "token"), tone: "info" } };
    }),
    ...byElement(({ incident }) => incident && incident.instance !== instance.key).map(([element]): Mark => {
      return { element, class: "failing", pin: { text: "!", title: "A called instance has an incident", tone: "bad" } };
    }),
  ];
}

const incidentsFirst = (a: Wait, b: Wait) => Number(!a.incident) - Number(!b.incident);

/** Says why each token of an active instance does not go on. */
export function Waits({ instance, model, read, cursor, setCursor }: WaitPage & { instance: Instance; model: Model }) {
  return (
    <section class="waits" aria-label="Waiting for" tabIndex={0}>
      <h2>Waiting for</h2>
      {instance.suspended && (
        <Notice tone="warn">No timer fires and no job is handed out while it is suspended.</Notice>
      )}
      {instance.compensating && <Notice tone="warn">It was canceled, and ends once its compensation has run.</Notice>}
      <Loaded read={read}>
        {({ items, next }) => (
          <>
            {items.length === 0 && !cursor && <p class="muted">Nothing. It is between two steps.</p>}
            <ul>
              {items.toSorted(incidentsFirst).map((wait) => (
                <li key={wait.key}>
                  <div class="row between">
                    <strong>{model.nameOf(wait.element)}</strong>
                    <Badge tone={wait.incident ? "bad" : "info"}>{sentence(wait.kind)}</Badge>
                  </div>
                  {reasonOf(wait, model)}
                  {wait.incident && <Trouble incident={wait.incident} own={wait.incident.instance === instance.key} />}
                </li>
              ))}
            </ul>
            <div class="row end">
              {cursor && (
                <button class="small" onClick={() => setCursor(undefined)}>
                  Oldest waits
                </button>
              )}
              {next && (
                <button class="small" onClick={() => setCursor(next)}>
                  Later waits
                </button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </section>
  );
}
