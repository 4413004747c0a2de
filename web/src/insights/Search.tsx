import { Search as Glass, SearchX } from "lucide-preact";
import { inTenant } from "../api/http";
import { useGet } from "../api/read";
import type { InstanceMatch, List } from "../api/types";
import { instancesLink } from "../app/links";
import { useParams } from "../app/router";
import { type Condition, listHas, variableIs, whereOf } from "../operate/conditions";
import { instanceColumns } from "../operate/Instances";
import { Page } from "../ui/Page";
import { type Column, Table } from "../ui/Table";
import { Empty, Loaded } from "../ui/states";

const SHOWN = 50;
const TAKES = "Type an instance's key, a part of a business id, a tag, or the whole value of a variable.";

/** What matched, as a link to the list of all that match in the same way. */
function Match({ found: { by, field, inList }, text }: { found: InstanceMatch; text: string }) {
  const all = (label: string, condition: Condition) => (
    <a href={instancesLink({ where: whereOf([condition]) })} title="List all that match in this way">
      {label}
    </a>
  );
  const name = field.replace(/^variables\./, "");
  if (by === "variable")
    return all(`Variable ${name}`, inList ? listHas(field, text) : variableIs(name, "equals", text));
  if (by === "tag") return all("Tag", { field: "tags", contains: text });
  return by === "key" ? <>Key</> : all("Business id", { field: "businessId", contains: text });
}

const ofInstance = instanceColumns.map((column): Column<InstanceMatch> => ({
  ...column,
  cell: ({ instance }) => column.cell(instance),
}));

export function Search() {
  const { text } = useParams();
  const read = useGet<List<InstanceMatch>>(text ? inTenant("instances/find", { text, limit: SHOWN }) : null);
  return (
    <Page title={text ? `Found for “${text}”` : "Find"}>
      {text ? (
        <Loaded read={read}>
          {({ items }) => (
            <>
              <Table
                label="Found instances"
                rows={items}
                id={({ instance }) => instance.key}
                columns={ofInstance.toSpliced(1, 0, {
                  title: "Found by",
                  cell: (f) => <Match found={f} text={text} />,
                })}
                empty={
                  <Empty icon={SearchX} title="No instance matches">
                    {TAKES}
                  </Empty>
                }
              />
              {items.length >= SHOWN && (
                <p class="muted">These are the first {SHOWN}. What is under “Found by” leads to all that match.</p>
              )}
            </>
          )}
        </Loaded>
      ) : (
        <Empty icon={Glass} title="Find an instance">
          {TAKES}
        </Empty>
      )}
    </Page>
  );
}
