// The API's JSON, as /openapi.json describes it. Keys are strings.
import type { Json, JsonObject } from "./json";

export interface List<T> {
  items: T[];
  next?: string;
}

export interface Problem {
  file?: string;
  element: string;
  rule?: number;
  input?: number;
  output?: number;
  line: number;
  code: string;
  message: string;
}

export interface DecisionRule {
  id: string;
  index: number;
}

export interface DecisionStep {
  decision: string;
  name: string;
  kind: string;
  result: Json;
  rules: DecisionRule[];
}

export interface DecisionTrial {
  result: Json;
  steps: DecisionStep[];
  warnings: string[];
  failure?: string;
}

export interface TrialInstance {
  process: string;
  called: boolean;
  state: "active" | "completed" | "canceled";
  variables: JsonObject;
  active: string[];
  taken: string[];
}

export interface TrialChoice {
  kind: "start" | "job" | "task" | "message" | "signal" | "timer" | "incident";
  process: string;
  element: string;
  label: string;
  name?: string;
  key?: string;
  after?: string;
  message?: string;
}

export interface TrialFile {
  name: string;
  data: string;
}

export interface ProcessTrial {
  now: string;
  instances: TrialInstance[];
  choices: TrialChoice[];
  scenario: string;
  files: TrialFile[];
}

export type Kind = "process" | "decision" | "form";

export interface Definition {
  id: string;
  tenant: string;
  kind: Kind;
  version: number;
  key: string;
  latest: boolean;
  published: boolean;
  draft: boolean;
  publishedVersion?: number;
  name: string;
  description: string;
  labels: Record<string, string> | null;
  created: string;
  etag: string;
}

export interface Instance {
  key: string;
  process: string;
  version: number;
  definition: string;
  businessId?: string;
  state: "active" | "completed" | "canceled";
  suspended: boolean;
  variables: JsonObject;
  active: string[];
  incidents: Incident[];
  parent?: string;
  started: string;
  ended?: string;
}

export interface Incident {
  key: string;
  instance?: string;
  process: string;
  definition: string;
  element: string;
  token?: string;
  code: string;
  message: string;
  created: string;
}

export interface Token {
  key: string;
  parent?: string;
  element: string;
  kind: string;
  body?: boolean;
}

export interface Wait {
  key: string;
  token: string;
  element: string;
  kind: string;
  name?: string;
  correlationKey?: string;
  due?: string;
  assignee?: string;
  leased?: boolean;
  worker?: string;
  retries?: number;
  failure?: string;
  child?: string;
  incident?: Incident;
}

export interface StaleInputs {
  values: JsonObject;
  fresh: JsonObject;
}

export interface HistoryEntry {
  number: number;
  time: string;
  type: string;
  element: string;
  detail?: string;
}

export interface ElementCounts {
  waiting: Record<string, number> | null;
  incidents: Record<string, number> | null;
}

export interface Task {
  key: string;
  instance: string;
  process: string;
  element: string;
  name: string;
  assignee: string;
  candidateUsers: string[] | null;
  candidateGroups: string[] | null;
  due?: string;
  priority: number;
  form?: string;
  externalForm?: string;
  created: string;
}

export interface Operation {
  key: string;
  action: "cancel" | "retry" | "migrate";
  state: "running" | "completed" | "canceled";
  total: number;
  done: number;
  failed: number;
  failures: { instance: string; code: string; message: string }[] | null;
  skipped: number;
  skips: { instance: string; code: string; message: string }[] | null;
  created: string;
}

export interface Pause {
  reason: string;
  by: string;
  since: string | null;
}

export interface TenantStatus extends Pause {
  paused: boolean;
  cluster: boolean;
  tenantPause?: Pause;
  clusterPause?: Pause;
  draining: boolean;
}

export interface ClusterStatus extends Pause {
  paused: boolean;
  pausedTenants: Record<string, Pause>;
  node: string;
  draining: boolean;
}

export interface ClusterNode {
  id: string;
  host: string;
  started: string;
  seen: string;
}

export interface Resource {
  id: string;
  type: string;
  typeVersion: number;
  version: number;
  aspects: JsonObject;
  channels: Record<string, number[]>;
  archived: boolean;
  deleted: boolean;
  created: string;
  updated: string;
}

export interface ResourceType {
  name: string;
  tenant: string;
  version: number;
  aspects: JsonObject;
  singleton: boolean;
  indexes?: string[];
  multiActive?: string[];
}

export interface LogEvent {
  position: number;
  kind: string;
  time: string;
  type: string;
  id?: string;
  version?: number;
  channel?: string;
  transition?: string;
  from?: string;
  to?: string;
  aspects?: JsonObject;
  variables?: JsonObject;
  instance?: string;
}

export interface Backlog {
  tenant: string;
  head: number;
  delivered: number;
  depth: number;
  oldest: string | null;
}

export interface Grant {
  role: "viewer" | "worker" | "editor" | "operator" | "admin";
  tenant?: string;
}
