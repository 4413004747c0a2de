import type { ComponentChildren } from "preact";
import { may } from "../api/session";
import { href } from "../app/router";
import { Page, Tabs } from "../ui/Page";

interface Props {
  tab: "Audit trail" | "Secrets" | "Retention" | "API keys";
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function SettingsPage({ tab, actions, children }: Props) {
  const links = {
    "Audit trail": "settings",
    Secrets: "settings/secrets",
    Retention: "settings/retention",
    ...(may("admin") && { "API keys": "settings/keys" }),
  };
  const tabs = Object.entries(links).map(([text, view]) => ({ text, href: href(view), current: text === tab }));
  return (
    <Page title="Settings" actions={actions} tabs={<Tabs label="Settings" tabs={tabs} />}>
      {children}
    </Page>
  );
}
