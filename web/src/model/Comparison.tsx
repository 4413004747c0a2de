import { useMemo } from "preact/hooks";
import type { Kind } from "../api/types";
import type { Mark } from "../diagram/canvas";
import { Diagram } from "../diagram/Diagram";
import { Table } from "../ui/Table";
import { TextDiff } from "../ui/TextDiff";
import { Empty, Notice } from "../ui/states";
import { Badge, count } from "../ui/text";
import { type Change, changesBetween } from "./changes";

interface Side {
  title: string;
  text: string;
}

interface Sides {
  before: Side;
  after: Side;
}

/** There are no changes to list if a file cannot be read. */
function useChanges({ before, after }: Sides): Change[] | undefined {
  return useMemo(() => {
    try {
      return changesBetween(before.text, after.text);
    } catch {
      return undefined;
    }
  }, [before.text, after.text]);
}

function Value({ change, when }: { change: Change; when: "before" | "after" }) {
  if (change.type === "added") return when === "after" ? <Badge tone="good">added</Badge> : null;
  if (change.type === "removed") return when === "after" ? <Badge tone="bad">removed</Badge> : null;
  return change[when] ? (
    <span class="value">{change[when]}</span>
  ) : (
    <em class="muted">{change[when] === "" ? "Empty" : "Not set"}</em>
  );
}

function ChangeTable({ before, after, changes }: Sides & { changes?: Change[] }) {
  if (!changes) return <Notice tone="warn">One of the files cannot be read, so only their lines are compared.</Notice>;
  const edits = changes.filter((change) => change.type !== "moved");
  const moved = new Set(changes.filter((change) => change.type === "moved").map((change) => change.element)).size;
  return (
    <>
      <Table
        label="Changes"
        rows={edits.map((change, row) => ({ ...change, row }))}
        id={(change) => change.row}
        empty={<Empty title={moved > 0 ? "Only the layout differs" : "No element differs"} />}
        columns={[
          {
            title: "Element",
            cell: ({ name, users }) => (
              <>
                {name}
                {users.length > 0 && <small>Used by {users.map((user) => user.name).join(", ")}</small>}
              </>
            ),
          },
          { title: "Property", cell: (change) => change.property },
          { title: before.title, cell: (change) => <Value change={change} when="before" /> },
          { title: after.title, cell: (change) => <Value change={change} when="after" /> },
        ]}
      />
      {moved > 0 && <small>{count(moved, "element")} moved on the diagram.</small>}
    </>
  );
}

/** Each property that differs between two files, with both values. */
export const Changes = (sides: Sides) => <ChangeTable {...sides} changes={useChanges(sides)} />;

function marksOf(changes: Change[]): Mark[] {
  return changes.flatMap(({ element, type, users }) =>
    type === "moved"
      ? []
      : [{ element, class: type }, ...users.map((user): Mark => ({ element: user.element, class: "changed" }))],
  );
}

/** How two files of one definition differ: on their diagrams if they are processes, by property, and line by line. */
export function Comparison({ kind, ...sides }: Sides & { kind: Kind }) {
  const { before, after } = sides;
  const changes = useChanges(sides);
  return (
    <>
      {kind === "process" && changes && (
        <div class="comparison">
          {[before, after].map((side) => (
            <figure class="card">
              <figcaption>{side.title}</figcaption>
              <Diagram xml={side.text} marks={marksOf(changes)} />
            </figure>
          ))}
        </div>
      )}
      <ChangeTable {...sides} changes={changes} />
      <details open={!changes}>
        <summary>Differences in the {kind === "form" ? "JSON" : "XML"}</summary>
        <TextDiff before={before.text} after={after.text} />
      </details>
    </>
  );
}
