import { Plus, Shapes } from "lucide-preact";
import { inTenant, send } from "../api/http";
import { parseObject, pretty } from "../api/json";
import { useGet } from "../api/read";
import { may } from "../api/session";
import type { List, ResourceType } from "../api/types";
import { href, path, tenant, useParams } from "../app/router";
import { DialogButton } from "../ui/Dialog";
import { PagedTable } from "../ui/Table";
import { Input, JsonInput } from "../ui/fields";
import { Empty } from "../ui/states";
import { Badge } from "../ui/text";
import { ResourcesPage } from "./Resources";

const put = (name: string, spec: string) => send("PUT", inTenant(path`resource-types/${name}`), parseObject(spec));

const Spec = ({ of: { aspects, singleton, indexes, multiActive } }: { of: Partial<ResourceType> }) => (
  <JsonInput
    label="Specification"
    name="spec"
    initial={pretty({ aspects, singleton, indexes, multiActive })}
    hint="A JSON Schema for each aspect. Each change is a new version."
  />
);

export function Types() {
  const read = useGet<List<ResourceType>>(inTenant("resource-types", { cursor: useParams().cursor }));
  const actions = may("editor") && (
    <DialogButton
      class="primary"
      label={
        <>
          <Plus /> New type
        </>
      }
      title="New type"
      verb="Create"
      submit={(field) => put(field("name"), field("spec"))}
    >
      <Input label="Name" name="name" required />
      <Spec of={{ aspects: { details: { type: "object" } }, singleton: false }} />
    </DialogButton>
  );
  return (
    <ResourcesPage tab="Types" actions={actions}>
      <PagedTable
        label="Types"
        read={read}
        id={(t) => t.name}
        empty={
          <Empty icon={Shapes} title="No types yet">
            A type names the aspects that its resources have.
          </Empty>
        }
        columns={[
          {
            title: "Name",
            cell: (t) => (
              <>
                <a href={href("resources", { type: t.name })}>{t.name}</a> {t.singleton && <Badge>Singleton</Badge>}
                {t.tenant !== tenant() && <Badge>Shared</Badge>}
              </>
            ),
          },
          { title: "Version", cell: (t) => `v${t.version}` },
          { title: "Aspects", cell: (t) => <code>{Object.keys(t.aspects).join(", ")}</code> },
          {
            title: "Actions",
            class: "actions",
            cell: (t) =>
              may("editor") &&
              t.tenant === tenant() && (
                <DialogButton
                  class="small"
                  label="Edit"
                  title={`Edit ${t.name}`}
                  verb="Save"
                  submit={(field) => put(t.name, field("spec"))}
                >
                  <Spec of={t} />
                </DialogButton>
              ),
          },
        ]}
      />
    </ResourcesPage>
  );
}
