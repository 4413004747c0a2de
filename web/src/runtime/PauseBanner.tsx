import { inTenant } from "../api/http";
import { CALM, useGet } from "../api/read";
import type { Pause, TenantStatus } from "../api/types";
import { href, tenant } from "../app/router";
import { Notice } from "../ui/states";

const Reason = ({ subject, pause }: { subject: string; pause?: Pause }) =>
  pause && (
    <>
      <strong>{subject} is paused</strong>
      {pause.reason && `: ${pause.reason}`}.{" "}
    </>
  );

/** Shows each pause that holds for the tenant on screen, with its own reason. */
export function PauseBanner() {
  const { data } = useGet<TenantStatus>(tenant() === "*" ? null : inTenant("runtime"), CALM);
  if (!data?.paused) return null;
  const { clusterPause, tenantPause } = data;
  return (
    <Notice tone="warn">
      <Reason subject="The cluster" pause={clusterPause} />
      <Reason subject="This tenant" pause={tenantPause} />
      Nothing starts or moves on until {clusterPause && tenantPause ? "both are" : "it is"}{" "}
      <a href={href("runtime")}>resumed</a>.
    </Notice>
  );
}
