import type { ComponentChildren } from "preact";
import {
  evaluationsLink,
  incidentsLink,
  insightsLink,
  instancesLink,
  jobsLink,
  operationsLink,
  queuesLink,
  schedulesLink,
} from "../app/links";
import { useParams } from "../app/router";
import { Page, Tabs } from "../ui/Page";
import { Filter, type Options } from "../ui/fields";
import { useProcesses } from "./names";

interface Props {
  tab: "Instances" | "Insights" | "Incidents" | "Jobs" | "Evaluations" | "Queues" | "Schedules" | "Operations";
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function OperatePage({ tab, actions, children }: Props) {
  const { process } = useParams();
  const links = {
    Instances: instancesLink(),
    Insights: insightsLink({ process }),
    Incidents: incidentsLink(),
    Jobs: jobsLink(),
    Queues: queuesLink(),
    Schedules: schedulesLink({ process }),
    Evaluations: evaluationsLink(),
    Operations: operationsLink(),
  };
  const tabs = Object.entries(links).map(([text, href]) => ({ text, href, current: text === tab }));
  return (
    <Page title="Operate" actions={actions} tabs={<Tabs label="Operate" tabs={tabs} />}>
      {children}
    </Page>
  );
}

export function ProcessFilter() {
  const options: Options = (useProcesses() ?? []).map(({ id, name }) => [id, name]);
  return (
    <Filter
      name="process"
      label="Process"
      options={[["", "All processes"], ...options]}
      resets={["version", "element"]}
    />
  );
}
