import type { Instance } from "../api/types";
import { Badge, count } from "../ui/text";

function State({ of }: { of: Instance }) {
  if (of.state === "completed") return <Badge tone="good">Completed</Badge>;
  if (of.state === "canceled") return <Badge>Canceled</Badge>;
  return (
    <>
      {of.suspended ? <Badge tone="warn">Suspended</Badge> : !of.compensating && <Badge tone="info">Active</Badge>}
      {of.compensating && <Badge tone="warn">Compensating</Badge>}
      {of.incidents.length > 0 && <Badge tone="bad">{count(of.incidents.length, "incident")}</Badge>}
    </>
  );
}

export const StateBadge = ({ of }: { of: Instance }) => (
  <>
    <State of={of} />
    {of.damage && <Badge tone="bad">Damaged</Badge>}
  </>
);
