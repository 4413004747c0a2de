import { Compass } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isOnlyClerk } from "../api/session";
import { EvaluationView, Evaluations } from "../insights/Evaluations";
import { Home } from "../insights/Home";
import { Insights } from "../insights/Insights";
import { Search } from "../insights/Search";
import { isKind } from "../model/kinds";
import { Models } from "../model/Models";
import { Webhooks } from "../model/Webhooks";
import { Incidents } from "../operate/Incidents";
import { InstanceView } from "../operate/Instance";
import { Instances } from "../operate/Instances";
import { Jobs } from "../operate/Jobs";
import { Operations } from "../operate/Operations";
import { Queues } from "../queues/Queues";
import { Schedules } from "../queues/Schedules";
import { Events, EventView } from "../resources/Events";
import { ResourceView } from "../resources/Resource";
import { Resources } from "../resources/Resources";
import { Types } from "../resources/Types";
import { Runtime } from "../runtime/Runtime";
import { Audit } from "../settings/Audit";
import { Keys } from "../settings/Keys";
import { Retention } from "../settings/Retention";
import { Secrets } from "../settings/Secrets";
import { Tasks } from "../tasks/Tasks";
import { Page } from "../ui/Page";
import { lazy } from "../ui/lazy";
import { Empty } from "../ui/states";
import { href, tenant } from "./router";

const Modeler = lazy(() => import("../model/Modeler").then((module) => module.Modeler));
const Versions = lazy(() => import("../model/Versions").then((module) => module.Versions));

/** Views by their paths, in which * stands for one segment. The Go package lists the first segments too. */
const views: Record<string, (first: string, second: string) => ComponentChildren> = {
  "": () => (tenant() === "*" ? <Models /> : <Home />),
  search: () => <Search />,
  models: () => <Models />,
  "models/*/*": (kind, id) => isKind(kind) && <Modeler kind={kind} id={id} />,
  "models/*/*/versions": (kind, id) => isKind(kind) && <Versions kind={kind} id={id} />,
  "models/process/*/webhooks": (id) => <Webhooks id={id} />,
  operate: () => <Instances />,
  "operate/instances/*": (key) => <InstanceView instance={key} />,
  "operate/incidents": () => <Incidents />,
  "operate/jobs": () => <Jobs />,
  "operate/evaluations": () => <Evaluations />,
  "operate/evaluations/*": (key) => <EvaluationView evaluation={key} />,
  "operate/insights": () => <Insights />,
  "operate/queues": () => <Queues />,
  "operate/schedules": () => <Schedules />,
  "operate/operations": () => <Operations />,
  tasks: () => <Tasks />,
  "tasks/*": (key) => <Tasks open={key} />,
  resources: () => <Resources />,
  "resources/types": () => <Types />,
  "resources/item/*": (id) => <ResourceView id={id} />,
  events: () => <Events />,
  "events/*": (position) => <EventView position={position} />,
  runtime: () => <Runtime />,
  settings: () => <Audit />,
  "settings/secrets": () => <Secrets />,
  "settings/retention": () => <Retention />,
  "settings/keys": () => <Keys />,
};

const needsRunningTenant =
  /^(search|operate|tasks|events|resources$|resources\/item|settings\/(secrets|retention)|models.*webhooks)/;

const shared = () => (
  <Page title="Shared tenant">
    <Empty title="Nothing runs in the shared tenant">
      It holds the <a href={href("models")}>models</a> and <a href={href("resources/types")}>resource types</a> that
      every tenant can use.
    </Empty>
  </Page>
);

const missing = () => (
  <Page title="Not found">
    <Empty
      icon={Compass}
      title="There is no such page"
      action={
        <a class="button" href={href("")}>
          Go home
        </a>
      }
    />
  </Page>
);

export function viewOf(segments: string[]): ComponentChildren {
  if (isOnlyClerk()) return <Tasks open={segments[0] === "tasks" ? segments[1] : undefined} />;
  for (const [pattern, view] of Object.entries(views)) {
    const parts = pattern.split("/").filter(Boolean);
    if (parts.length !== segments.length || parts.some((part, i) => part !== "*" && part !== segments[i])) continue;
    if (tenant() === "*" && needsRunningTenant.test(pattern)) return shared();
    const [first = "", second = ""] = segments.filter((_, i) => parts[i] === "*");
    return view(first, second) || missing();
  }
  return missing();
}
