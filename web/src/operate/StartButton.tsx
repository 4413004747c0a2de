import { Play } from "lucide-preact";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { may } from "../api/session";
import { instanceLink } from "../app/links";
import { navigate } from "../app/router";
import { StartForm, type Starter } from "../tasks/StartForm";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Input, Select } from "../ui/fields";
import { Loading, Notice } from "../ui/states";
import { useProcesses } from "./names";

function Choices({ initial, starter }: { initial?: string; starter: RefObject<Starter> }) {
  const published = useProcesses()?.filter((process) => process.publishedVersion);
  const [chosen, choose] = useState(initial);
  if (!published) return <Loading />;
  const process = chosen ?? published[0]?.id;
  if (!process) return <Notice>No process is published yet.</Notice>;
  const names = new Map(published.map(({ id, name }) => [id, name]));
  if (initial && !names.has(initial)) names.set(initial, initial);
  return (
    <>
      <Select label="Process" name="process" initial={initial} options={[...names]} onChange={choose} />
      <Input
        label="Business id"
        name="businessId"
        hint="Optional. An id of your own to find it by, such as an order number."
      />
      <StartForm process={process} starter={starter} />
    </>
  );
}

export function StartButton({ process, primary }: { process?: string; primary?: boolean }) {
  const starter = useRef<Starter>(null);
  const start = async (field: Fields) => {
    const instance = await starter.current?.(field);
    return instance ? navigate(instanceLink(instance.key)) : false;
  };
  return (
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
        <Choices initial={process} starter={starter} />
      </DialogButton>
    )
  );
}
