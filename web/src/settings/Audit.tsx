import { History } from "lucide-preact";
import { inCluster, inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import { may } from "../api/session";
import type { List } from "../api/types";
import { useParams } from "../app/router";
import { PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty } from "../ui/states";
import { None, Time } from "../ui/text";
import { SettingsPage } from "./SettingsPage";

interface Entry {
  time: string;
  tenant?: string;
  actor: string;
  credential?: string;
  action: string;
  target: string;
  result: string;
  detail?: string;
}

export function Audit() {
  const { actor, action, target, scope, cursor } = useParams();
  const read = useGet<List<Entry>>((scope ? inCluster : inTenant)("audit", { actor, action, target, cursor }), CALM);
  return (
    <SettingsPage tab="Audit trail">
      <div class="row">
        {may("admin") && (
          <Filter
            name="scope"
            label="Scope"
            options={[
              ["", "This tenant"],
              ["cluster", "The whole cluster"],
            ]}
          />
        )}
        <Filter name="actor" label="Who" />
        <Filter name="action" label="Action" />
        <Filter name="target" label="Target starts with" />
      </div>
      <PagedTable
        label="Audit trail"
        read={read}
        id={(entry) => JSON.stringify(entry)}
        empty={
          <Empty icon={History} title="Nothing recorded">
            Who changed what is recorded here.
          </Empty>
        }
        columns={[
          { title: "Time", cell: (entry) => <Time at={entry.time} /> },
          { title: "Who", cell: (entry) => <span title={entry.credential}>{entry.actor}</span> },
          { title: "Action", cell: (entry) => <strong>{entry.action}</strong> },
          { title: "Target", cell: (entry) => <code>{entry.target}</code> },
          { title: "Tenant", cell: (entry) => entry.tenant || <None /> },
          {
            title: "Result",
            cell: (entry) => entry.result || <None />,
          },
          { title: "Detail", cell: (entry) => entry.detail || <None /> },
        ]}
      />
    </SettingsPage>
  );
}
