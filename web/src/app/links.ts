// The address of each view that others link to.
import type { Kind } from "../api/types";
import { type Query, href, path } from "./router";

export const modelLink = ({ kind, id }: { kind: Kind; id: string }, rest = "", query?: Query): string =>
  href(path`models/${kind}/${id}` + rest, query);
export const instanceLink = (key: string, query?: Query): string => href(path`operate/instances/${key}`, query);
export const instancesLink = (query?: Query): string => href("operate", query);
export const incidentsLink = (query?: Query): string => href("operate/incidents", query);
export const insightsLink = (query?: Query): string => href("operate/insights", query);
export const jobsLink = (query?: Query): string => href("operate/jobs", query);
export const evaluationsLink = (query?: Query): string => href("operate/evaluations", query);
export const evaluationLink = (key: string): string => href(path`operate/evaluations/${key}`);
export const queuesLink = (): string => href("operate/queues");
export const schedulesLink = (query?: Query): string => href("operate/schedules", query);
export const operationsLink = (): string => href("operate/operations");
export const taskLink = (key: string, query?: Query): string => href(path`tasks/${key}`, query);
export const resourceLink = (id: string, query?: Query): string => href(path`resources/item/${id}`, query);
export const eventLink = (position: number): string => href(path`events/${position}`);
