import { X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { useDocument } from "../api/documents";
import { inTenant } from "../api/http";
import { instanceLink, instancesLink, modelLink } from "../app/links";
import { here, navigate, path, useParams } from "../app/router";
import { Diagram } from "../diagram/Diagram";
import { outlineOf } from "../diagram/outline";
import { Page } from "../ui/Page";
import { Loaded } from "../ui/states";
import { Facts, Time } from "../ui/text";
import { type InstanceState, marksOf, useInstance } from "./history";
import { InstanceActions } from "./InstanceActions";
import { InstanceDrawer } from "./InstanceDrawer";
import { StateBadge } from "./StateBadge";

function Details({ state }: { state: InstanceState }) {
  const { instance } = state;
  const { element } = useParams();
  const file = useDocument(inTenant(path`versions/${instance.definition}/document`));
  const outline = useMemo(() => outlineOf(file.data?.text ?? "<empty/>"), [file.data]);
  const pick = (picked?: string) =>
    navigate(here(picked ? { element: picked, tab: "history" } : { element: null }), "replaceState");
  return (
    <>
      <div class="strip row between">
        <Facts
          facts={{
            Process: <a href={instancesLink({ process: instance.process })}>{outline.nameOf(instance.process)}</a>,
            Version: (
              <a href={modelLink({ kind: "process", id: instance.process }, "/versions")}>v{instance.version}</a>
            ),
            Key: instance.key,
            Parent: instance.parent && <a href={instanceLink(instance.parent)}>#{instance.parent}</a>,
            Started: <Time at={instance.started} />,
            Ended: instance.ended && <Time at={instance.ended} />,
          }}
        />
        {element && (
          <a class="button small" href={here({ element: null })} title="Remove this filter">
            History of {outline.nameOf(element)} <X />
          </a>
        )}
      </div>
      <div class="pane">
        <Loaded read={file}>
          {({ text }) => (
            <Diagram
              xml={text}
              marks={[...marksOf(state), { element: element ?? "", class: "chosen" }]}
              onPick={pick}
            />
          )}
        </Loaded>
      </div>
      <InstanceDrawer state={state} outline={outline} />
    </>
  );
}

export function InstanceView({ instance: key }: { instance: string }) {
  const read = useInstance(key);
  const instance = read.data?.instance;
  return (
    <Page
      title={instance?.businessId || `Instance #${key}`}
      back={["Operate", instancesLink()]}
      status={instance && <StateBadge of={instance} />}
      actions={instance && <InstanceActions instance={instance} />}
      full
    >
      <Loaded read={read}>{(state) => <Details state={state} />}</Loaded>
    </Page>
  );
}
