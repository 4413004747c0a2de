import { structuredPatch } from "diff";
import { useMemo } from "preact/hooks";
import { Empty } from "./states";

const classes: Record<string, string> = { "+": "added", "-": "removed" };

/** The lines that differ between two texts, each with a few of its neighbours. */
export function TextDiff({ before, after }: { before: string; after: string }) {
  const hunks = useMemo(
    () => structuredPatch("", "", `${before}\n`, `${after}\n`, "", "", { context: 4, timeout: 2000 })?.hunks,
    [before, after],
  );
  if (!hunks) return <Empty title="Too different to compare line by line" />;
  if (hunks.length === 0) return <Empty title="No differences" />;
  return (
    <div class="card diff code" role="group" aria-label="Differences" tabIndex={0}>
      {hunks.map((hunk) => (
        <>
          <div class="place">Line {hunk.newStart}</div>
          {hunk.lines.map((line) => (
            <div class={classes[line.charAt(0)]}>{line}</div>
          ))}
        </>
      ))}
    </div>
  );
}
