import { Check } from "lucide-preact";
import { getDocument, parseXml } from "../api/documents";
import { inTenant } from "../api/http";
import { NEVER, useRead } from "../api/read";
import type { DecisionStep } from "../api/types";
import { path } from "../app/router";
import { Facts } from "../ui/text";

interface Drawn {
  hitPolicy: string;
  inputs: string[];
  outputs: string[];
  rules: { cells: string[]; note: string }[];
}

const within = (parent: Element | undefined, tag: string) =>
  [...(parent?.children ?? [])].filter(({ localName }) => localName === tag);

const textOf = (entry?: Element) => within(entry, "text")[0]?.textContent?.trim() ?? "";

function tableIn(file: XMLDocument, id: string): Drawn | undefined {
  const decision = [...file.getElementsByTagNameNS("*", "decision")].find((one) => one.getAttribute("id") === id);
  const [table] = within(decision, "decisionTable");
  if (!table) return undefined;
  return {
    hitPolicy: `${table.getAttribute("hitPolicy") ?? "UNIQUE"} ${table.getAttribute("aggregation") ?? ""}`.trim(),
    inputs: within(table, "input").map((one) => one.getAttribute("label") || textOf(within(one, "inputExpression")[0])),
    outputs: within(table, "output").map((one) => one.getAttribute("label") || one.getAttribute("name") || "Result"),
    rules: within(table, "rule").map((rule) => ({
      cells: [...within(rule, "inputEntry"), ...within(rule, "outputEntry")].map(textOf),
      note: within(rule, "description")[0]?.textContent?.trim() ?? textOf(within(rule, "annotationEntry")[0]),
    })),
  };
}

/** The file of the version that was evaluated. */
export const useDecisionFile = (definition: string) =>
  useRead(
    inTenant(path`versions/${definition}/document`),
    async (url) => parseXml((await getDocument(url)).text),
    NEVER,
  );

/** A longer table shows only the rules that matched and its first ones. */
const MOST_RULES = 200;

/** A decision's table as it was when it was evaluated, with the values that went in and the rules that matched. */
export function DecisionTable({ file, step }: { file?: XMLDocument; step: DecisionStep }) {
  const table = file && tableIn(file, step.decision);
  const [values, matched] = [step.inputs, new Set(step.rules.map(({ index }) => index))];
  if (!table) {
    // It has other logic than a table, or lies in a file that this one imports, or that has been deleted.
    const facts = values.map(({ id, name, value }) => [name || id, <code>{JSON.stringify(value)}</code>] as const);
    return (
      <div class="card padded">
        <Facts
          facts={{
            ...Object.fromEntries(facts),
            "Rules that matched": step.kind === "decisionTable" && ([...matched].join(", ") || "None"),
            Result: <code>{JSON.stringify(step.result)}</code>,
          }}
        />
      </div>
    );
  }
  const { inputs, outputs, rules } = table;
  const noted = rules.some(({ note }) => note);
  const shown = rules
    .map((rule, i) => ({ ...rule, index: i + 1 }))
    .filter(({ index }) => index <= MOST_RULES || matched.has(index));
  const side = (column: number) => (column === inputs.length ? "then" : undefined);
  return (
    <div class="card scroll" tabIndex={0} role="group" aria-label={`Rules of ${step.name || step.decision}`}>
      <table class="rules">
        <thead>
          <tr>
            <th scope="col" title="Hit policy">
              {table.hitPolicy}
            </th>
            {[...inputs, ...outputs].map((label, i) => (
              <th scope="col" class={side(i)}>
                {i < inputs.length ? (i ? "and" : "When") : i > inputs.length ? "and" : "Then"} <strong>{label}</strong>
                {i < inputs.length && values[i] && <code>{JSON.stringify(values[i].value)}</code>}
              </th>
            ))}
            {noted && <th scope="col">Note</th>}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ index, cells, note }) => (
            <tr key={index} class={matched.has(index) ? "matched" : undefined}>
              <td>
                {index} {matched.has(index) && <Check size={15} role="img" aria-label="Matched" />}
              </td>
              {cells.map((text, i) => (
                <td class={side(i)}>
                  <code>{text || "-"}</code>
                </td>
              ))}
              {noted && <td>{note}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rules.length && <p class="all-well">Of the later rules, only those that matched are shown.</p>}
    </div>
  );
}
