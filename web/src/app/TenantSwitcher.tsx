import { ChevronsUpDown } from "lucide-preact";
import { get, inCluster } from "../api/http";
import { useRead } from "../api/read";
import { may, session } from "../api/session";
import type { List } from "../api/types";
import { DialogButton } from "../ui/Dialog";
import { Input } from "../ui/fields";
import { Loaded } from "../ui/states";
import { href, navigate, tenant } from "./router";

const label = (name: string) => (name === "*" ? "* (shared)" : name);

/** A tenant needs no creating, so there is no list of them. These are the ones that show signs of life. */
async function knownTenants(): Promise<string[]> {
  if (!may("admin")) return [...new Set(session.get().grants.flatMap((grant) => grant.tenant ?? []))];
  const routes = [inCluster("definitions", { limit: 500 }), inCluster("events/backlog")];
  const lists = await Promise.all(routes.map(get<List<{ tenant: string }>>));
  return [...new Set(["default", ...lists.flatMap((list) => list.items.map((item) => item.tenant)).sort(), "*"])];
}

const Known = () => (
  <Loaded read={useRead("tenants", knownTenants)}>
    {(names) => (
      <div class="row">
        {names.slice(0, 60).map((name) => (
          <a class="button" href={href("", { tenant: name })} aria-current={name === tenant()}>
            {label(name)}
          </a>
        ))}
      </div>
    )}
  </Loaded>
);

export const TenantSwitcher = () => (
  <DialogButton
    class="tenant"
    label={
      <>
        <span>
          <small>Tenant</small> <strong>{label(tenant())}</strong>
        </span>
        <ChevronsUpDown />
      </>
    }
    title="Switch tenant"
    verb="Switch"
    submit={(field) => navigate(href("", { tenant: field("tenant") }))}
  >
    <Known />
    <Input label="Another tenant" name="tenant" required pattern="\S(.*\S)?" hint="A tenant needs no creating." />
  </DialogButton>
);
