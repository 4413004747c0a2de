import { CalendarClock } from "lucide-preact";
import { get, inTenant, post, send } from "../api/http";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { List, MissedPolicy, OverlapPolicy, Schedule, ScheduleRun } from "../api/types";
import { instanceLink, instancesLink } from "../app/links";
import { path, useParams } from "../app/router";
import { OperatePage, ProcessFilter } from "../operate/OperatePage";
import { ElementName, ProcessName } from "../operate/names";
import { Action } from "../ui/Action";
import { DialogButton, type Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { PagedTable } from "../ui/Table";
import { Select } from "../ui/fields";
import { Empty, sentence } from "../ui/states";
import { Badge, Message, None, Time, count } from "../ui/text";
import { toast } from "../ui/toasts";
import { BackfillButton } from "./Backfill";

const routeOf = ({ process, element }: Schedule, command: string) =>
  inTenant(path`schedules/${process}/${element}/${command}`);

const missedPolicies: Record<MissedPolicy, string> = {
  once: "Run the latest",
  each: "Run each",
  none: "Run none",
};

const overlapPolicies: Record<OverlapPolicy, string> = {
  allow: "Start anyway",
  skip: "Skip the run",
  queue: "Queue the run",
};

const Name = ({ process, element }: Schedule) => (
  <>
    <a href={instancesLink({ process })}>
      <strong>
        <ProcessName id={process} />
      </strong>
    </a>
    <small>
      <ElementName process={process} element={element} />
    </small>
  </>
);

const ZONE = /^(?:CRON_)?TZ=(\S+)\s+/;

const Timing = ({ cycle, missed, overlap }: Schedule) => (
  <>
    {cycle ? <code>{cycle.replace(ZONE, "")}</code> : "Once"}
    {ZONE.test(cycle) && <small>{ZONE.exec(cycle)?.[1]}</small>}
    {missed !== "once" && <small>If missed: {missedPolicies[missed].toLowerCase()}</small>}
    {overlap !== "allow" && <small>If still running: {overlapPolicies[overlap].toLowerCase()}</small>}
  </>
);

function State({ damage, paused, next, waiting }: Schedule) {
  if (damage) return <Message text={sentence(damage)} />;
  return (
    <>
      {paused ? <Badge tone="warn">Paused</Badge> : next ? <Badge tone="good">On</Badge> : <Badge>Finished</Badge>}
      {waiting > 0 && <small>{waiting.toLocaleString("en")} waiting</small>}
    </>
  );
}

const LastRun = ({ last, lastRun }: Schedule) =>
  lastRun?.instance ? (
    <>
      <a href={instanceLink(lastRun.instance)}>
        <Time at={last} />
      </a>
      <small>
        for <Time at={lastRun.scheduledAt} clock />
      </small>
    </>
  ) : (
    <None />
  );

async function runNow(schedule: Schedule) {
  const run = await post<ScheduleRun>(routeOf(schedule, "trigger"));
  toast(run.instance ? `Started instance #${run.instance}` : "The run starts when those before it have ended");
}

const policyOf = (field: Fields) => ({ missed: field("missed") || undefined, overlap: field("overlap") || undefined });

const PolicyButton = ({ of }: { of: Schedule }) => (
  <GuardedButton
    class="small"
    label="Policies"
    title="Policies of this schedule"
    verb="Save"
    look={() => get<Schedule>(inTenant(path`schedules/${of.process}/${of.element}`))}
    submit={(field, seen) => send("PUT", routeOf(of, "policy"), policyOf(field), { "If-Match": seen.etag })}
  >
    {({ override }) => (
      <>
        <Select
          label="Occurrences that were missed, as in downtime"
          name="missed"
          stored={override?.missed ?? ""}
          options={[["", "As the model says"], ...Object.entries(missedPolicies)]}
        />
        <Select
          label="While the previous run is still active"
          name="overlap"
          stored={override?.overlap ?? ""}
          options={[["", "As the model says"], ...Object.entries(overlapPolicies)]}
        />
        <p class="muted">A choice lasts until you change it, or a new version of the model changes that policy.</p>
      </>
    )}
  </GuardedButton>
);

const Actions = ({ of }: { of: Schedule }) => (
  <>
    {of.waiting > 0 && (
      <DialogButton
        class="small"
        label="Clear"
        title="Drop the runs that wait?"
        verb="Drop runs"
        danger
        submit={() => post(routeOf(of, "clear"))}
      >
        <p>{count(of.waiting, "run")} will not start. You can backfill their occurrences later.</p>
      </DialogButton>
    )}
    <Action class="small" run={() => post(routeOf(of, of.paused ? "resume" : "pause"))}>
      {of.paused ? "Resume" : "Pause"}
    </Action>
    <DialogButton class="small" label="Run now" title="Run it now?" verb="Run now" submit={() => runNow(of)}>
      <p>
        This starts an extra run of <ProcessName id={of.process} />. The schedule's own runs still happen.
      </p>
    </DialogButton>
    <BackfillButton route={routeOf(of, "backfill")} inTurn={of.overlap !== "allow"} />
    <PolicyButton of={of} />
  </>
);

export function Schedules() {
  const { process, cursor } = useParams();
  const read = useGet<List<Schedule>>(inTenant("schedules", { process, cursor }), LIVE);
  return (
    <OperatePage tab="Schedules">
      <div class="row">
        <ProcessFilter />
      </div>
      <PagedTable
        label="Schedules"
        read={read}
        id={({ process, element }) => JSON.stringify([process, element])}
        empty={
          <Empty icon={CalendarClock} title="No schedules">
            Publish a process that has a timer start event, and it appears here.
          </Empty>
        }
        columns={[
          { title: "Process", cell: Name },
          { title: "Schedule", cell: Timing },
          { title: "State", cell: State },
          { title: "Last run", cell: LastRun },
          { title: "Next run", cell: ({ next }) => <Time at={next} clock /> },
          { title: "Actions", class: "actions", cell: (s) => may("operator") && !s.damage && <Actions of={s} /> },
        ]}
      />
    </OperatePage>
  );
}
