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
import { Badge, Message, None, Time, count } from "../ui/text";
import { OperatePage } from "./OperatePage";

function Outcome({ state, total, done }: Operation) {
  if (state === "running") return <Badge tone="info">Running</Badge>;
  if (state === "suspended") return <Badge tone="warn">Suspended</Badge>;
  if (state === "canceled") return <Badge>Stopped</Badge>;
  if (done === 0) return <Badge tone="warn">Nothing done</Badge>;
  return done < total ? <Badge tone="warn">Partly done</Badge> : <Badge tone="good">Completed</Badge>;
}

const Progress = ({ total, done, failed, skipped, state }: Operation) => (
  <div class="row">
    <progress aria-label="Progress" max={total || 1} value={state === "running" ? done + failed + skipped : done} />
    {done.toLocaleString("en")} of {total.toLocaleString("en")} done
  </div>
);

/** Rest explains the instances for which the operation has kept no reason. */
const Reasons = ({
  n,
  verb,
  reasons,
  rest,
}: {
  n: number;
  verb: string;
  reasons: Operation["failures"];
  rest: string;
}) =>
  n > 0 && (
    <details>
      <summary class="wrong">
        {count(n, "instance")} {verb}
      </summary>
      <ul class="reasons">
        {reasons?.map(({ instance, message }) => (
          <li key={instance}>
            <a href={instanceLink(instance)}>#{instance}</a> <Message text={sentence(message)} />
          </li>
        ))}
        {n > (reasons?.length ?? 0) && (
          <li>
            {count(n - (reasons?.length ?? 0), "instance")} {rest}.
          </li>
        )}
      </ul>
    </details>
  );

const Unchanged = ({ failed, failures, skipped, skips }: Operation) =>
  failed + skipped === 0 ? (
    <None />
  ) : (
    <>
      <Reasons n={failed} verb="failed" reasons={failures} rest="failed later, and only the first reasons are kept" />
      <Reasons n={skipped} verb="skipped" reasons={skips} rest="with no reason kept" />
    </>
  );

function Controls({ operation: { key, state } }: { operation: Operation }) {
  const button = (command: string) => (
    <Action class="small" run={() => post(inTenant(path`operations/${key}/${command}`))}>
      {sentence(command)}
    </Action>
  );
  return (
    <>
      {button(state === "suspended" ? "resume" : "suspend")} {button("stop")}
    </>
  );
}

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
          { title: "State", cell: Outcome },
          { title: "Progress", cell: Progress },
          { title: "Unchanged", cell: Unchanged },
          { title: "Started", cell: (o) => <Time at={o.created} /> },
          {
            title: "Actions",
            class: "actions",
            cell: (o) => !o.ended && may("operator") && <Controls operation={o} />,
          },
        ]}
      />
    </OperatePage>
  );
}
