import { NEVER, useRead } from "../api/read";
import type { Kind } from "../api/types";
import type { Mark } from "../diagram/canvas";
import { Diagram } from "../diagram/Diagram";
import { Table } from "../ui/Table";
import { TextDiff } from "../ui/TextDiff";
import { Empty, Loaded } from "../ui/states";
import { Badge, count } from "../ui/text";
import { changesBetween } from "./changes";

interface Side {
  title: string;
  text: string;
}

const tones = { added: "good", removed: "bad", changed: "warn", moved: "plain" } as const;

function Diagrams({ before, after }: { before: Side; after: Side }) {
  const read = useRead(before.text + after.text, () => changesBetween(before.text, after.text), NEVER);
  const edits = (read.data ?? []).filter((change) => change.type !== "moved");
  const moved = (read.data?.length ?? 0) - edits.length;
  const marks = edits.map((change) => ({ element: change.element, class: change.type }) as Mark);
  return (
    <>
      <div class="comparison">
        {[before, after].map((side) => (
          <figure class="card">
            <figcaption>{side.title}</figcaption>
            <Diagram xml={side.text} marks={marks} />
          </figure>
        ))}
      </div>
      <Loaded read={read}>
        {() => (
          <Table
            label="Changes"
            rows={edits}
            id={(change) => change.type + change.element}
            empty={<Empty title="No element differs" />}
            columns={[
              { title: "Element", cell: (change) => change.name },
              {
                title: after.title,
                cell: (change) => (
                  <>
                    <Badge tone={tones[change.type]}>{change.type}</Badge> <span class="muted">{change.detail}</span>
                  </>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {moved > 0 && <small>{count(moved, "element")} moved on the diagram.</small>}
    </>
  );
}

/** How two files of one definition differ: on their diagrams if they are processes, and line by line. */
export function Comparison({ kind, before, after }: { kind: Kind; before: Side; after: Side }) {
  const lines = <TextDiff before={before.text} after={after.text} />;
  if (kind !== "process") return lines;
  return (
    <>
      <Diagrams before={before} after={after} />
      <details>
        <summary>Differences in the XML</summary>
        {lines}
      </details>
    </>
  );
}
