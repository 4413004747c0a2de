import { Pause as PauseIcon, Play } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { get, inCluster, inTenant, post } from "../api/http";
import { CALM, useGet } from "../api/read";
import { may, session } from "../api/session";
import type { Backlog, ClusterNode, ClusterStatus, List, Pause, TenantStatus } from "../api/types";
import { href, tenant } from "../app/router";
import { Action } from "../ui/Action";
import { Dialog } from "../ui/Dialog";
import { Page, Section } from "../ui/Page";
import { Table } from "../ui/Table";
import { Input } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import { Badge, Facts, Time } from "../ui/text";

interface SwitchProps {
  name: "cluster" | "tenant";
  title: string;
  pause?: Pause | ClusterStatus;
  /** The cluster's pause, which holds for a tenant too. */
  inherited?: Pause;
}

type Status = ClusterStatus & TenantStatus;

function isOwn(pause: Pause | ClusterStatus, reason: string): boolean {
  const { open, name } = session.get();
  return pause.reason === reason && (open || pause.by === name);
}

function cameFirst(name: string, { reason }: Pause | ClusterStatus): Error {
  const theirs = reason ? `the reason “${reason}”` : "no reason";
  return new Error(
    `Somebody else paused the ${name} first, with ${theirs}. Their pause stays, and yours was not stored.`,
  );
}

function Switch({ name, title, pause, inherited }: SwitchProps) {
  const [asking, setAsking] = useState(false);
  const within = name === "cluster" ? inCluster : inTenant;
  const route = (command: string) => within(`runtime/${command}`);
  const pauseIn = (status: Status) => (name === "tenant" ? status.tenantPause : status.paused ? status : undefined);
  /** A pause was sent and not answered, so one that holds now may be our own. */
  const unanswered = useRef(false);
  const begin = async (reason: string) => {
    // A pause that holds already stays as it is, and the answer does not say whose it is.
    const earlier = unanswered.current ? undefined : pauseIn(await get<Status>(within("runtime")));
    if (earlier) throw cameFirst(name, earlier);
    unanswered.current = true;
    const holding = pauseIn(await post<Status>(route("pause"), { reason }));
    unanswered.current = false;
    if (holding && !isOwn(holding, reason)) throw cameFirst(name, holding);
  };
  const ask = () => {
    unanswered.current = false;
    setAsking(true);
  };
  const control = (
    <>
      {pause && (
        <Action
          class="primary"
          run={() => post(route("resume"), { if: { reason: pause.reason, by: pause.by, since: pause.since } })}
        >
          <Play /> Resume {name}
        </Action>
      )}
      {!pause && (
        <button onClick={ask}>
          <PauseIcon /> Pause {name}
        </button>
      )}
      {asking && (
        <Dialog
          title={`Pause the ${name}`}
          verb="Pause"
          submit={(field) => begin(field("reason"))}
          close={() => setAsking(false)}
        >
          <p>
            No instance starts, no timer fires and no job is handed out. Running jobs may finish. Messages and resource
            writes are kept for later.
          </p>
          <Input label="Reason" name="reason" />
        </Dialog>
      )}
    </>
  );
  return (
    <section class="card padded stack">
      <div class="row between">
        <div class="row">
          <h2>{title}</h2>
          {pause && <Badge tone="warn">Paused</Badge>}
          {inherited && <Badge tone="warn">Paused with the cluster</Badge>}
          {!pause && !inherited && <Badge tone="good">Running</Badge>}
        </div>
        {may("operator") && control}
      </div>
      {pause && <Facts facts={{ Since: <Time at={pause.since} />, By: pause.by, Reason: pause.reason }} />}
      {inherited && (
        <p class="muted">
          The cluster is paused{inherited.reason && `: ${inherited.reason}`}. This tenant runs again once{" "}
          {pause ? "both are" : "the cluster is"} resumed.
        </p>
      )}
    </section>
  );
}

function Nodes({ cluster }: { cluster: ClusterStatus }) {
  const read = useGet<List<ClusterNode>>(inCluster("runtime/nodes"), CALM);
  return (
    <Loaded read={read}>
      {({ items }) => (
        <Table
          label="Nodes"
          rows={items}
          id={(node) => node.id}
          empty={<Empty title="No nodes" />}
          columns={[
            {
              title: "Node",
              cell: ({ id }) => (
                <>
                  #{id}{" "}
                  {id === cluster.node && (
                    <>
                      <Badge tone="info">This node</Badge>
                      {cluster.draining && <Badge tone="warn">Draining</Badge>}
                    </>
                  )}
                </>
              ),
            },
            { title: "Host", cell: (node) => node.host },
            { title: "Started", cell: (node) => <Time at={node.started} /> },
            { title: "Last seen", cell: (node) => <Time at={node.seen} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

function Backlogs({ paused = {} }: { paused?: Record<string, Pause> }) {
  const read = useGet<List<Backlog> | Backlog>((may("admin") ? inCluster : inTenant)("events/backlog"), CALM);
  const rowsOf = (data: List<Backlog> | Backlog) => {
    const rows = "items" in data ? data.items : [data];
    const idle = Object.keys(paused).filter((name) => !rows.some((row) => row.tenant === name));
    return [...rows, ...idle.map((name) => ({ tenant: name, head: 0, delivered: 0, depth: 0, oldest: null }))];
  };
  return (
    <Loaded read={read}>
      {(data) => (
        <Table
          label="Backlog"
          rows={rowsOf(data)}
          id={(b) => b.tenant}
          empty={<Empty title="No tenant has events yet" />}
          columns={[
            {
              title: "Tenant",
              cell: (b) => (
                <>
                  <a href={href("runtime", { tenant: b.tenant })}>{b.tenant}</a>{" "}
                  {Object.hasOwn(paused, b.tenant) && <Badge tone="warn">Paused</Badge>}
                </>
              ),
            },
            { title: "Events", class: "number", cell: (b) => b.head.toLocaleString("en") },
            { title: "Delivered", class: "number", cell: (b) => b.delivered.toLocaleString("en") },
            { title: "Waiting", class: "number", cell: (b) => b.depth.toLocaleString("en") },
            { title: "Oldest waiting", cell: (b) => <Time at={b.oldest} /> },
          ]}
        />
      )}
    </Loaded>
  );
}

export function Runtime() {
  const cluster = useGet<ClusterStatus>(may("admin") ? inCluster("runtime") : null, CALM);
  const own = useGet<TenantStatus>(tenant() === "*" ? null : inTenant("runtime"), CALM);
  return (
    <Page title="Runtime">
      <div class="columns">
        {may("admin") && (
          <Loaded read={cluster}>
            {(status) => <Switch name="cluster" title="Cluster" pause={status.paused ? status : undefined} />}
          </Loaded>
        )}
        {tenant() !== "*" && (
          <Loaded read={own}>
            {(status) => (
              <Switch
                name="tenant"
                title={`Tenant ${tenant()}`}
                pause={status.tenantPause}
                inherited={status.clusterPause}
              />
            )}
          </Loaded>
        )}
      </div>
      {cluster.data && (
        <Section title="Nodes">
          <Nodes cluster={cluster.data} />
        </Section>
      )}
      <Section title="Event backlog">
        <Backlogs paused={cluster.data?.pausedTenants} />
      </Section>
    </Page>
  );
}
