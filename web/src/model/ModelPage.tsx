import type { ComponentChildren } from "preact";
import type { Definition, Kind } from "../api/types";
import { instancesLink, modelLink } from "../app/links";
import { href, tenant } from "../app/router";
import { Page, Tabs } from "../ui/Page";
import { Publication } from "./Publication";

interface Props {
  of: { kind: Kind; id: string };
  latest?: Definition;
  tab: "edit" | "versions" | "webhooks";
  status?: ComponentChildren;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every view of one definition. */
export function ModelPage({ of, latest, tab, status, actions, children }: Props) {
  const tabs = [
    { text: "Edit", href: modelLink(of), current: tab === "edit" },
    { text: "Versions", href: modelLink(of, "/versions"), current: tab === "versions" },
  ];
  if (of.kind === "process" && tenant() !== "*") {
    tabs.push(
      { text: "Webhooks", href: modelLink(of, "/webhooks"), current: tab === "webhooks" },
      { text: "Instances", href: instancesLink({ process: of.id }), current: false },
    );
  }
  return (
    <Page
      title={latest?.name ?? of.id}
      back={["Models", href("models")]}
      status={
        <>
          {latest && <Publication of={latest} />}
          {status}
        </>
      }
      actions={actions}
      tabs={<Tabs label="Model" tabs={tabs} />}
      full={tab === "edit"}
    >
      {children}
    </Page>
  );
}
