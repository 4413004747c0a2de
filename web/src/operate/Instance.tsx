import { X } from "lucide-preact";
import { instanceLink, instancesLink, modelLink } from "../app/links";
import { here, navigate, useParams } from "../app/router";
import { Diagram } from "../diagram/Diagram";
import { Page } from "../ui/Page";
import { Loaded } from "../ui/states";
import { Facts, Time } from "../ui/text";
import { whereOf } from "./conditions";
import { type InstanceState, marksOf, useInstance } from "./history";
import { InstanceActions } from "./InstanceActions";
import { InstanceDrawer } from "./InstanceDrawer";
import { useModel } from "./model";
import { ProcessName } from "./names";
import { StateBadge } from "./StateBadge";
import { Waits, useWaits, waitMarks } from "./Waits";

function Details({ state }: { state: InstanceState }) {
  const { instance } = state;
  const { element } = useParams();
  const model = useModel(instance.definition);
  const waits = useWaits(instance);
  const nameOf = model.data?.nameOf ?? ((id: string) => id);
  const pick = (picked?: string) =>
    navigate(here(picked ? { element: picked, tab: "history" } : { element: null }), "replaceState");
  return (
    <>
      <div class="strip row between">
        <Facts
          facts={{
            Process: (
              <a href={instancesLink({ process: instance.process })}>
                <ProcessName id={instance.process} />
              </a>
            ),
            Version: (
              <a href={modelLink({ kind: "process", id: instance.process }, "/versions")}>v{instance.version}</a>
            ),
            Key: instance.key,
            Tags: instance.tags?.flatMap((tag, i) => [
              i > 0 && ", ",
              <a href={instancesLink({ where: whereOf([{ field: "tags", contains: tag }]) })}>{tag}</a>,
            ]),
            Parent: instance.parent && <a href={instanceLink(instance.parent)}>#{instance.parent}</a>,
            Started: <Time at={instance.started} />,
            Ended: instance.ended && <Time at={instance.ended} />,
          }}
        />
        {element && (
          <a class="button small" href={here({ element: null })} title="Remove this filter">
            History of {nameOf(element)} <X />
          </a>
        )}
      </div>
      <div class="panes">
        <div class="pane">
          <Loaded read={model}>
            {({ xml }) => (
              <Diagram
                xml={xml}
                marks={[
                  ...marksOf(state, nameOf),
                  ...waitMarks(instance, waits.read.data?.items),
                  { element: element ?? "", class: "chosen" },
                ]}
                onPick={pick}
              />
            )}
          </Loaded>
        </div>
        {instance.state === "active" && model.data && <Waits instance={instance} model={model.data} {...waits} />}
      </div>
      <InstanceDrawer state={state} nameOf={nameOf} />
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
