import type { ComponentChildren } from "preact";
import { ApiError, get, inTenant, send } from "../api/http";
import type { JobType, JobTypeSettings } from "../api/types";
import { path } from "../app/router";
import type { Fields } from "../ui/Dialog";
import { GuardedButton } from "../ui/GuardedDialog";
import { Input } from "../ui/fields";
import { durationText, parseDuration } from "./durations";

export const routeOf = (type: string): string => inTenant(path`job-types/${type}`);

const labels = {
  concurrency: "Running at once",
  key: "Key",
  concurrencyPerKey: "At once for each key",
  count: "Tries that may begin",
  per: "In any span of",
  timeout: "Time limit of a try",
  tries: "Tries",
  backoff: "First wait",
  factor: "Factor",
  maxBackoff: "Longest wait",
  error: "BPMN error when tries run out",
};

type Name = keyof typeof labels;

/** The settings as the fields have them. */
function textsOf({ concurrency, key, concurrencyPerKey, rate, timeout, retry }: JobTypeSettings): Record<Name, string> {
  const plain = (value?: string | number) => String(value ?? "");
  const time = (iso?: string | null) => durationText(iso ?? "");
  return {
    concurrency: plain(concurrency),
    key: plain(key),
    concurrencyPerKey: plain(concurrencyPerKey),
    count: plain(rate?.count),
    per: time(rate?.per),
    timeout: time(timeout),
    tries: plain(retry?.tries),
    backoff: time(retry?.backoff),
    factor: plain(retry?.factor),
    maxBackoff: time(retry?.maxBackoff),
    error: plain(retry?.error),
  };
}

function settingsOf(field: Fields): JobTypeSettings {
  const text = (name: Name) => field(name).trim() || undefined;
  const time = (name: Name) => parseDuration(labels[name], field(name));
  const number = (name: Name) => {
    const typed = text(name);
    if (typed !== undefined && !(Number(typed) > 0 && isFinite(Number(typed))))
      throw new Error(`${labels[name]} is "${typed}". Give a number above zero, or leave it empty.`);
    return typed === undefined ? undefined : Number(typed);
  };
  const [count, per] = [number("count"), time("per")];
  if (!count !== !per) throw new Error("A rate needs both a number of tries and a span of time.");
  return {
    concurrency: number("concurrency"),
    key: text("key"),
    concurrencyPerKey: number("concurrencyPerKey"),
    rate: count && per ? { count, per } : undefined,
    timeout: time("timeout"),
    retry: {
      tries: number("tries"),
      backoff: time("backoff"),
      factor: number("factor"),
      maxBackoff: time("maxBackoff"),
      error: text("error"),
    },
  };
}

/** A PUT replaces all that is set. So this keeps a pause, and stops if somebody else has saved since the dialog opened. */
async function save(field: Fields, seen: JobType) {
  const settings = settingsOf(field);
  const { set, etag } = await get<JobType>(routeOf(seen.type));
  if (JSON.stringify(textsOf(set)) !== JSON.stringify(textsOf(seen.set)))
    throw new ApiError(412, "precondition-failed", "somebody has changed these settings meanwhile");
  await send("PUT", routeOf(seen.type), { ...settings, paused: set.paused }, { "If-Match": etag });
}

const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <fieldset class="field-pair">
    <legend>{title}</legend>
    {children}
  </fieldset>
);

function SettingsFields({ of }: { of: JobType }) {
  const [set, declared, inForce] = [textsOf(of.set), textsOf(of.declared), textsOf(of)];
  const input = (name: Name, otherwise: string) => {
    const inherited = declared[name] || (!set[name] && inForce[name]);
    return <Input label={labels[name]} name={name} stored={set[name]} hint={`If empty: ${inherited || otherwise}`} />;
  };
  return (
    <>
      <p class="muted">
        These hold for all workers, and go before what a handler declares. Write times like 30s, 5m or 1h.
      </p>
      <Group title="Limits">
        {input("concurrency", "no limit")}
        {input("timeout", "the worker's own")}
        {input("key", "none. For example, =customer")}
        {input("concurrencyPerKey", "no limit")}
        {input("count", "no rate")}
        {input("per", "no rate")}
      </Group>
      <Group title="Retries">
        {input("tries", "3")}
        {input("backoff", "1s")}
        {input("factor", "2")}
        {input("maxBackoff", "10m")}
        {input("error", "an incident")}
      </Group>
    </>
  );
}

export const SettingsButton = ({ type }: { type: string }) => (
  <GuardedButton
    class="small"
    label="Settings"
    title={`Settings of ${type}`}
    verb="Save"
    look={() => get<JobType>(routeOf(type))}
    submit={save}
  >
    {(seen) => <SettingsFields of={seen} />}
  </GuardedButton>
);
