import { useRef, useState } from "preact/hooks";
import { get, inTenant, post } from "../api/http";
import type { JsonObject } from "../api/json";
import type { Incident, StaleInputs } from "../api/types";
import { path } from "../app/router";
import { Action } from "../ui/Action";
import type { Fields } from "../ui/Dialog";
import { GuardedDialog } from "../ui/GuardedDialog";
import { Checkbox } from "../ui/fields";
import { toast } from "../ui/toasts";

const getStale = ({ key }: Incident) => get<StaleInputs>(inTenant(path`incidents/${key}/stale-inputs`));

async function resolve({ key }: Incident) {
  await post(inTenant(path`incidents/${key}/resolve`));
  toast("Trying again");
}

function brief(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

function InputsDialog({ incident, close }: { incident: Incident; close: () => void }) {
  // If the retry itself fails, a second press must not take the first one's write for somebody else's.
  const written = useRef<JsonObject>({});
  const retry = async (field: Fields, { values, fresh }: StaleInputs) => {
    const chosen = Object.keys(fresh).filter((name) => field(`input:${name}`) && written.current[name] !== fresh[name]);
    const pick = (from: JsonObject) =>
      Object.fromEntries(Object.entries(from).filter(([name]) => chosen.includes(name)));
    if (chosen.length > 0) {
      const change = { variables: pick(fresh), local: true, ifValues: pick(values) };
      await post(inTenant(path`tokens/${incident.token!}/variables`), change);
      written.current = { ...written.current, ...change.variables };
    }
    await resolve(incident);
  };
  return (
    <GuardedDialog
      title="Retry with the corrected inputs?"
      verb="Retry"
      look={() => getStale(incident)}
      submit={retry}
      close={close}
    >
      {({ values, fresh }) => (
        <>
          <p>This element read its inputs when it started. Its input mappings would now give other values.</p>
          {Object.entries(fresh).map(([name, value]) => (
            <Checkbox key={name} name={`input:${name}`} initial>
              Change <strong>{name}</strong> from <code>{brief(values[name])}</code> to <code>{brief(value)}</code>
            </Checkbox>
          ))}
          <p class="muted">Keep an input as it is if it must be the same on every try, such as a generated id.</p>
        </>
      )}
    </GuardedDialog>
  );
}

/** Tries again at once, unless the element would keep an input whose source has changed. */
export function RetryButton({ incident }: { incident: Incident }) {
  const [asking, setAsking] = useState(false);
  const retry = async () => {
    if (Object.keys((await getStale(incident)).fresh).length > 0) setAsking(true);
    else await resolve(incident);
  };
  return (
    <>
      <Action class="small" run={retry}>
        Retry
      </Action>
      {asking && <InputsDialog incident={incident} close={() => setAsking(false)} />}
    </>
  );
}
