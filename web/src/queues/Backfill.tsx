import { useId, useState } from "preact/hooks";
import { ask, post } from "../api/http";
import { NEVER, useRead } from "../api/read";
import type { Backfilled } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { Failure, Notice } from "../ui/states";
import { count } from "../ui/text";
import { toast } from "../ui/toasts";

const MINUTE = 60_000;

/** A moment as a datetime-local field has it. */
const localText = (date: Date) => new Date(+date - date.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);

function Moment({ label, value, set }: { label: string; value: string; set: (value: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input id={id} type="datetime-local" required value={value} onInput={(e) => set(e.currentTarget.value)} />
    </div>
  );
}

/** The range includes all of its last minute. It is undefined until both fields are filled in. */
function rangeOf(from: string, to: string) {
  const [first, last] = [new Date(from), new Date(+new Date(to) + MINUTE - 1)];
  return isNaN(+first) || isNaN(+last) ? undefined : { from: first.toISOString(), to: last.toISOString() };
}

interface Props {
  route: string;
  /** The runs start one at a time. */
  inTurn: boolean;
}

function BackfillDialog({ route, inTurn, close }: Props & { close: () => void }) {
  const [from, setFrom] = useState("");
  const [to, setTo] = useState(() => localText(new Date()));
  const range = rangeOf(from, to);
  const preview = () => ask<Backfilled>("POST", route, { ...range, dryRun: true });
  const { data, error } = useRead(range ? JSON.stringify(range) : null, preview, NEVER);
  const submit = async () => toast(`Added ${count((await post<Backfilled>(route, range)).runs, "run")}`);
  return (
    <Dialog title="Backfill past occurrences" verb="Backfill" blocked={!data?.runs} submit={submit} close={close}>
      <p>
        Each occurrence in the range runs, unless it has run already. Times are in your zone,{" "}
        {Intl.DateTimeFormat().resolvedOptions().timeZone}.
      </p>
      <div class="field-pair">
        <Moment label="From" value={from} set={setFrom} />
        <Moment label="To" value={to} set={setTo} />
      </div>
      {error && <Failure error={error} />}
      {data && (
        <Notice>
          {data.runs === 0
            ? "No occurrence in this range is left to run."
            : `This starts ${count(data.runs, "run")}${data.runs === 1 ? "" : inTurn ? ", one at a time" : ", side by side"}.`}
        </Notice>
      )}
    </Dialog>
  );
}

export function BackfillButton(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        Backfill
      </button>
      {open && <BackfillDialog {...props} close={() => setOpen(false)} />}
    </>
  );
}
