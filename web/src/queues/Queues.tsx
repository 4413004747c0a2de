import { Layers } from "lucide-preact";
import { inTenant, post } from "../api/http";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { JobType, List } from "../api/types";
import { useParams } from "../app/router";
import { OperatePage } from "../operate/OperatePage";
import { Action } from "../ui/Action";
import { type Column, PagedTable } from "../ui/Table";
import { Empty } from "../ui/states";
import { Badge, None, Time, count } from "../ui/text";
import { SettingsButton, routeOf } from "./QueueSettings";
import { durationText } from "./durations";

/** The settings in force, in a few words each. */
function summaryOf({ concurrency, key, concurrencyPerKey, rate, timeout, retry }: JobType): string {
  const keyed = key?.replace(/^=\s*/, "");
  return [
    concurrency && `${concurrency} at once`,
    keyed && (concurrencyPerKey ? `${concurrencyPerKey} for each ${keyed}` : `turns by ${keyed}`),
    rate && `${rate.count} in ${durationText(rate.per)}`,
    timeout && `${durationText(timeout)} a try`,
    retry?.tries && count(retry.tries, "try", "tries"),
    retry?.error && `throws ${retry.error}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

const Name = (queue: JobType) => (
  <>
    <strong>{queue.type}</strong> {queue.paused && <Badge tone="warn">Paused</Badge>}
    <small>{summaryOf(queue)}</small>
  </>
);

const SHOWN_WORKERS = 3;

function Workers({ workers, ready, leased }: JobType) {
  if (!workers?.length) return ready > 0 && leased === 0 ? <Badge tone="bad">No worker</Badge> : <None />;
  const names = workers.map(({ name }) => name || "unnamed");
  const seen = workers.map((worker) => worker.seen).reduce((a, b) => (new Date(a) > new Date(b) ? a : b));
  return (
    <>
      <span title={names.join(", ")}>
        {names.slice(0, SHOWN_WORKERS).join(", ")}
        {names.length > SHOWN_WORKERS && ` and ${names.length - SHOWN_WORKERS} more`}
      </span>
      <small>
        seen <Time at={seen} />
      </small>
    </>
  );
}

const counted = (title: string, of: (queue: JobType) => number): Column<JobType> => ({
  title,
  class: "number",
  cell: (queue) => <span class={of(queue) ? undefined : "muted"}>{of(queue).toLocaleString("en")}</span>,
});

const Actions = ({ type, paused, set }: JobType) => (
  <>
    {/* A pause that this tenant has not set is not its to end. */}
    <Action
      class="small"
      disabled={paused && !set.paused}
      run={() => post(`${routeOf(type)}/${paused ? "resume" : "pause"}`)}
    >
      {paused ? "Resume" : "Pause"}
    </Action>
    <SettingsButton type={type} />
  </>
);

export function Queues() {
  const read = useGet<List<JobType>>(inTenant("job-types", { cursor: useParams().cursor }), LIVE);
  return (
    <OperatePage tab="Queues">
      <PagedTable
        label="Queues"
        read={read}
        id={(queue) => queue.type}
        empty={
          <Empty icon={Layers} title="No queues">
            A job type appears here once it has a job, a worker or a setting.
          </Empty>
        }
        columns={[
          { title: "Job type", cell: Name },
          counted("Ready", (queue) => queue.ready),
          counted("Running", (queue) => queue.leased),
          counted("Delayed", (queue) => queue.delayed),
          counted("Stopped", (queue) => queue.stopped),
          { title: "Oldest ready", cell: ({ oldest }) => <Time at={oldest} /> },
          { title: "Workers", cell: Workers },
          { title: "Actions", class: "actions", cell: (queue) => may("operator") && <Actions {...queue} /> },
        ]}
      />
    </OperatePage>
  );
}
