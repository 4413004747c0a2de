import { Plus } from "lucide-preact";
import { inTenant, send } from "../api/http";
import { useGet } from "../api/read";
import { may } from "../api/session";
import type { Retention as Policies, RetentionPolicy } from "../api/types";
import { path } from "../app/router";
import { DialogButton, type Fields } from "../ui/Dialog";
import { type Column, Table } from "../ui/Table";
import { Input } from "../ui/fields";
import { Loaded } from "../ui/states";
import { None, count } from "../ui/text";
import { SettingsPage } from "./SettingsPage";

type Kind = keyof RetentionPolicy;

const KINDS: Record<Kind, [title: string, hint: string]> = {
  instances: ["Ended instances", "Counted from an instance's end."],
  history: ["History", "Also of instances that are still active."],
  events: ["Events", "Those that have been delivered."],
};

/** The tenant, whose process is empty, or one of its processes. */
interface Row {
  process: string;
  etag?: string;
  own: RetentionPolicy;
  inherited: RetentionPolicy;
}

const kindsOf = (ofProcess: boolean) => (Object.keys(KINDS) as Kind[]).filter((k) => !ofProcess || k !== "events");

const daysOf = (period = "") => /^P(\d+)D$/.exec(period)?.[1];

function inWords(period = "forever"): string {
  const days = daysOf(period);
  return days ? count(Number(days), "day") : period === "forever" ? "For ever" : period;
}

function save(process: string, field: Fields, etag = '"none"') {
  const periods = kindsOf(!!process).map((kind) => {
    const text = field(kind).trim();
    return [kind, /^\d+$/.test(text) ? `P${text}D` : text || undefined];
  });
  const url = inTenant(process ? path`retention/${process}` : "retention");
  return send("PUT", url, Object.fromEntries(periods), { "If-Match": etag });
}

const Periods = ({ ofProcess, own, inherited }: Omit<Row, "process"> & { ofProcess: boolean }) => (
  <>
    <p>
      Give a number of days, a duration such as PT12H, or <code>forever</code>. What is older is deleted within seconds,
      and cannot be brought back.
    </p>
    {kindsOf(ofProcess).map((kind) => (
      <Input
        key={kind}
        label={KINDS[kind][0]}
        name={kind}
        initial={daysOf(own[kind]) ?? own[kind]}
        suggestions={["7", "30", "365", "forever"]}
        hint={`${KINDS[kind][1]} If empty: ${inWords(inherited[kind])}.`}
      />
    ))}
  </>
);

const Edit = (row: Row) => (
  <DialogButton
    class="small"
    label="Edit"
    title={`Retention of ${row.process || "this tenant"}`}
    verb="Save"
    pinned
    submit={(field) => save(row.process, field, row.etag)}
  >
    <Periods {...row} ofProcess={!!row.process} />
  </DialogButton>
);

const periodColumn = (kind: Kind): Column<Row> => ({
  title: KINDS[kind][0],
  cell: ({ process, own, inherited }) =>
    !kindsOf(!!process).includes(kind) ? (
      <None />
    ) : own[kind] ? (
      inWords(own[kind])
    ) : (
      <span class="muted">
        {inWords(inherited[kind])}, as the {process ? "tenant" : "server"}
      </span>
    ),
});

const ofTenant = (all: Policies): RetentionPolicy => ({ ...all.default, ...all.tenant });

const rowsOf = (all: Policies): Row[] => [
  { process: "", etag: all.etags[""], own: all.tenant, inherited: all.default },
  ...Object.entries(all.processes).map(([process, own]) => ({
    process,
    etag: all.etags[process],
    own,
    inherited: ofTenant(all),
  })),
];

export function Retention() {
  const read = useGet<Policies>(inTenant("retention"));
  const all = read.data;
  const add = (field: Fields) => {
    const process = field("process").trim();
    if (!process) throw new Error("Give the id of a process.");
    if (all && Object.hasOwn(all.processes, process))
      throw new Error(`${process} is in the list already. Edit it there.`);
    return save(process, field);
  };
  const actions = all && may("operator") && (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> Add a process
        </>
      }
      title="Retention of a process"
      verb="Save"
      submit={add}
    >
      <Input label="Process id" name="process" required />
      <Periods ofProcess own={{}} inherited={ofTenant(all)} />
    </DialogButton>
  );
  return (
    <SettingsPage tab="Retention" actions={actions}>
      <Loaded read={read}>
        {(policies) => (
          <Table
            label="Retention"
            rows={rowsOf(policies)}
            id={(row) => row.process}
            empty={null}
            columns={[
              {
                title: "For",
                cell: ({ process }) => (process ? <code>{process}</code> : <strong>This tenant</strong>),
              },
              ...kindsOf(false).map(periodColumn),
              { title: "Actions", class: "actions", cell: (row) => may("operator") && <Edit {...row} /> },
            ]}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}
