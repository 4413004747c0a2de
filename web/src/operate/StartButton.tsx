import { Play } from "lucide-preact";
import { inTenant, post } from "../api/http";
import { parseObject } from "../api/json";
import { may } from "../api/session";
import type { Instance } from "../api/types";
import { instanceLink } from "../app/links";
import { navigate } from "../app/router";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Input, JsonInput, Select } from "../ui/fields";
import { Loading, Notice } from "../ui/states";
import { useProcesses } from "./names";

async function start(field: Fields) {
  const body = {
    process: field("process"),
    businessId: field("businessId") || undefined,
    variables: parseObject(field("variables")),
  };
  navigate(instanceLink((await post<Instance>(inTenant("instances"), body)).key));
}

function ProcessChoice({ initial }: { initial?: string }) {
  const published = useProcesses()?.filter((process) => process.publishedVersion);
  if (!published) return <Loading />;
  if (!initial && published.length === 0) return <Notice>No process is published yet.</Notice>;
  const names = new Map(published.map(({ id, name }) => [id, name]));
  if (initial && !names.has(initial)) names.set(initial, initial);
  return <Select label="Process" name="process" initial={initial} options={[...names]} />;
}

export const StartButton = ({ process, primary }: { process?: string; primary?: boolean }) =>
  may("worker") && (
    <DialogButton
      class={primary ? "primary" : ""}
      label={
        <>
          <Play /> Start
        </>
      }
      title="Start an instance"
      verb="Start"
      submit={start}
    >
      <ProcessChoice initial={process} />
      <Input
        label="Business id"
        name="businessId"
        hint="Optional. An id of your own to find it by, such as an order number."
      />
      <JsonInput label="Variables" name="variables" initial="{}" />
    </DialogButton>
  );
