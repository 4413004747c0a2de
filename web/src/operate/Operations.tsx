import { ListChecks } from "lucide-preact";
import { inTenant, post } from "../api/http";
import { LIVE, useGet } from "../api/read";
import { may } from "../api/session";
import type { List, Operation } from "../api/types";
import { instanceLink } from "../app/links";
import { path, useParams } from "../app/router";
import { Action } from "../ui/Action";
import { PagedTable } from "../ui/Table";
import { Empty, sentence } from "../ui/states";
import { Badge, None, Time, count } from "../ui/text";
import { OperatePage } from "./OperatePage";

const tones = { running: "info", completed: "good", canceled: "plain" } as const;

const Progress = ({ total, done, failed, state }: Operation) => (
  <div class="row">
    <progress aria-label="Progress" max={total || 1} value={state === "completed" ? total || 1 : done + failed} />
    {done.toLocaleString("en")} of {total.toLocaleString("en")} done
  </div>
);

const Failures = ({ failed, failures }: Operation) => (
  <details>
    <summary class="wrong">{count(failed, "instance")} unchanged</summary>
    {failures?.map(({ instance, message }) => (
      <p>
        <a href={instanceLink(instance)}>#{instance}</a> {message}
      </p>
    ))}
  </details>
);

export function Operations() {
  const read = useGet<List<Operation>>(inTenant("operations", { cursor: useParams().cursor }), LIVE);
  return (
    <OperatePage tab="Operations">
      <PagedTable
        label="Operations"
        read={read}
        id={(o) => o.key}
        empty={
          <Empty icon={ListChecks} title="No operations yet">
            Retry, migrate or cancel many instances at once, and follow the progress here.
          </Empty>
        }
        columns={[
          { title: "Action", cell: (o) => <strong>{sentence(o.action)}</strong> },
          {
            title: "State",
            cell: (o) => <Badge tone={tones[o.state]}>{o.state === "canceled" ? "Stopped" : sentence(o.state)}</Badge>,
          },
          { title: "Progress", cell: Progress },
          { title: "Failures", cell: (o) => (o.failed ? Failures(o) : <None />) },
          { title: "Started", cell: (o) => <Time at={o.created} /> },
          {
            title: "Actions",
            class: "actions",
            cell: (o) =>
              o.state === "running" &&
              may("operator") && (
                <Action class="small" run={() => post(inTenant(path`operations/${o.key}/stop`))}>
                  Stop
                </Action>
              ),
          },
        ]}
      />
    </OperatePage>
  );
}
