import { matchParts, same } from "./match";
import { type Part, idOf } from "./part";
import { isColumn } from "./schema";

/** How one side changed a decision table's shape. */
function reshaping(base: Part, table: Part) {
  const origins = new Map([...matchParts(base, table)].map(([from, to]) => [to, from]));
  const before = base.parts.filter(isColumn);
  const after = table.parts.filter(isColumn);
  const columns = after.map((column) => (origins.has(column) ? before.indexOf(origins.get(column)!) : idOf(column)));
  return {
    columns: String(columns),
    reshaped: String(columns) !== String([...before.keys()]),
    removedColumn: before.some((_, i) => !columns.includes(i)),
    addedRule: table.parts.some((part) => part.name === "rule" && !origins.has(part)),
  };
}

/**
 * Whether merging two edits of a decision table could leave cells under the wrong columns. A cell
 * belongs to its column by position alone.
 */
export function misaligns(base: Part, mine: Part, theirs: Part): boolean {
  if (base.name !== "decisionTable" || same(base, mine) || same(base, theirs)) return false;
  const [a, b] = [reshaping(base, mine), reshaping(base, theirs)];
  if (a.columns === b.columns) return false;
  const [changed, other] = a.reshaped ? [a, b] : [b, a];
  return other.reshaped || other.addedRule || changed.removedColumn;
}
