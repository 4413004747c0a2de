import { Play } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { get, inTenant } from "../api/http";
import { NEVER, useRead } from "../api/read";
import type { List, StartableProcess } from "../api/types";
import { Dialog, type Fields } from "../ui/Dialog";
import { Input, Select } from "../ui/fields";
import { Loaded, Notice } from "../ui/states";
import { toast } from "../ui/toasts";
import { StartForm, type Starter } from "./StartForm";

function StartDialog({ close }: { close: () => void }) {
  const read = useRead(inTenant("startable-processes"), get<List<StartableProcess>>, NEVER);
  const [chosen, choose] = useState<string>();
  const process = read.data?.items.find(({ id }) => !chosen || id === chosen);
  const starter = useRef<Starter>(null);
  const start = async (field: Fields) => {
    if (!process || !(await starter.current?.(field))) return false;
    return toast(`Started ${process.name}`);
  };
  return (
    <Dialog title="Start a process" verb="Start" blocked={!process} submit={start} close={close}>
      <Loaded read={read}>
        {({ items }) =>
          process ? (
            <>
              <Select
                label="Process"
                name="process"
                options={items.map(({ id, name }) => [id, name])}
                onChange={choose}
              />
              {process.description && <p>{process.description}</p>}
              <Input
                label="Business id"
                name="businessId"
                hint="Optional. An id to find it by, such as an order number."
              />
              <StartForm key={process.id} process={process.id} starter={starter} />
            </>
          ) : (
            <Notice>There is no process that you may start.</Notice>
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** Starts one of the processes that the person may start, and stays in the inbox. */
export function StartProcess() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Play /> Start
      </button>
      {isOpen && <StartDialog close={() => setOpen(false)} />}
    </>
  );
}
