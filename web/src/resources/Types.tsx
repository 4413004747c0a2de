import { Shapes } from "lucide-preact";
import { inTenant } from "../api/http";
import { useGet } from "../api/read";
import { may } from "../api/session";
import type { List, ResourceType } from "../api/types";
import { href, tenant, useParams } from "../app/router";
import { PagedTable } from "../ui/Table";
import { Empty } from "../ui/states";
import { Badge } from "../ui/text";
import { ResourcesPage } from "./Resources";
import { EditType, NewType } from "./TypeDialogs";

export function Types() {
  const read = useGet<List<ResourceType>>(inTenant("resource-types", { cursor: useParams().cursor }));
  return (
    <ResourcesPage tab="Types" actions={may("editor") && <NewType />}>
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
            cell: (t) => may("editor") && t.tenant === tenant() && <EditType name={t.name} />,
          },
        ]}
      />
    </ResourcesPage>
  );
}
