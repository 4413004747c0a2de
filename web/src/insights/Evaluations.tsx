import { Table2 } from "lucide-preact";
import { inTenant } from "../api/http";
import { CALM, NEVER, useGet } from "../api/read";
import type { Definition, Instance, PastEvaluation, List } from "../api/types";
import { evaluationLink, evaluationsLink, instanceLink, modelLink } from "../app/links";
import { useParams } from "../app/router";
import { ElementName, ProcessName } from "../operate/names";
import { OperatePage } from "../operate/OperatePage";
import { Page, Section } from "../ui/Page";
import { type Column, PagedTable } from "../ui/Table";
import { Filter } from "../ui/fields";
import { Empty, Loaded, Notice, sentence } from "../ui/states";
import { Badge, Facts, None, Time } from "../ui/text";
import { DecisionTable, useDecisionFile } from "./DecisionTable";

const Brief = ({ text }: { text: string }) => <code class="brief">{text.slice(0, 400)}</code>;

const inputsOf = ({ inputs }: PastEvaluation) =>
  Object.entries(inputs).map(([name, value]) => [name, JSON.stringify(value)] as const);

const ownStep = ({ steps, decision }: PastEvaluation) => steps.find((step) => step.decision === decision);

function Result({ of }: { of: PastEvaluation }) {
  if (of.failure) return <Badge tone="bad">Failed</Badge>;
  return of.withheld ? <Badge>Withheld</Badge> : <Brief text={JSON.stringify(of.result)} />;
}

const columns: Column<PastEvaluation>[] = [
  {
    title: "Decision",
    cell: (e) => (
      <>
        <a href={evaluationLink(e.key)}>{ownStep(e)?.name || e.decision}</a> <span class="muted">v{e.version}</span>
      </>
    ),
  },
  {
    title: "Inputs",
    cell: (e) => (
      <Brief
        text={inputsOf(e)
          .map((pair) => pair.join(": "))
          .join(", ")}
      />
    ),
  },
  {
    title: "Rules",
    cell: (e) => e.matched.map(({ index }) => index).join(", ") || <None />,
  },
  {
    title: "Result",
    cell: (e) => <Result of={e} />,
  },
  { title: "Evaluated", cell: (e) => <Time at={e.time} /> },
];

export function EvaluationsOf({ instance: { key, state } }: { instance: Instance }) {
  const url = inTenant("evaluations", { instance: key, cursor: useParams().cursor });
  return (
    <PagedTable
      label="Evaluations"
      read={useGet<List<PastEvaluation>>(url, state === "active" ? CALM : 0)}
      id={(e) => e.key}
      columns={columns}
      empty={<Empty icon={Table2} title="It has evaluated no decision" />}
    />
  );
}

export function Evaluations() {
  const { decision, cursor } = useParams();
  const decisions = useGet<List<Definition>>(inTenant("definitions", { kind: "decision", limit: 500 })).data?.items;
  const read = useGet<List<PastEvaluation>>(inTenant("evaluations", { decision, cursor }), CALM);
  return (
    <OperatePage tab="Evaluations">
      <div class="row">
        <Filter
          name="decision"
          label="Decision"
          options={[
            ["", "All decisions"],
            ...(decisions ?? []).map(({ id, name }): [string, string] => [id, name || id]),
          ]}
        />
      </div>
      <PagedTable
        label="Evaluations"
        read={read}
        id={(e) => e.key}
        columns={columns.toSpliced(1, 0, {
          title: "Instance",
          cell: (e) => (e.instance ? <a href={instanceLink(e.instance)}>#{e.instance}</a> : <None />),
        })}
        empty={
          <Empty icon={Table2} title="No evaluations yet">
            Each one is kept with its inputs and the rules that matched.
          </Empty>
        }
      />
    </OperatePage>
  );
}

function Explanation({ evaluation: e }: { evaluation: PastEvaluation }) {
  const file = useDecisionFile(e.definition);
  return (
    <>
      <div class="card padded">
        <Facts
          facts={{
            Result: !e.failure && !e.withheld && <code>{JSON.stringify(e.result)}</code>,
            Version: <a href={modelLink({ kind: "decision", id: e.decision }, "/versions")}>v{e.version}</a>,
            Instance: e.instance && <a href={instanceLink(e.instance, { tab: "decisions" })}>#{e.instance}</a>,
            Process: e.process && <ProcessName id={e.process} />,
            Element: e.process && e.element && <ElementName process={e.process} element={e.element} />,
            "Asked by": !e.instance && e.actor,
            Evaluated: <Time at={e.time} clock />,
          }}
        />
      </div>
      {e.failure && <Notice tone="bad">{sentence(e.failure)}</Notice>}
      {e.withheld && <Notice>Its values are not shown, because they were sensitive or too large to keep.</Notice>}
      {inputsOf(e).length > 0 && (
        <Section title="Inputs">
          <div class="card padded">
            <Facts facts={Object.fromEntries(inputsOf(e).map(([name, text]) => [name, <code>{text}</code>]))} />
          </div>
        </Section>
      )}
      {/* The decision that was asked for comes first, and then those that it needed. */}
      {(file.data || file.error) &&
        e.steps.toReversed().map((step) => (
          <Section title={step.name || step.decision} actions={<Brief text={`→ ${JSON.stringify(step.result)}`} />}>
            <DecisionTable file={file.data} step={step} />
          </Section>
        ))}
    </>
  );
}

export function EvaluationView({ evaluation: key }: { evaluation: string }) {
  const read = useGet<List<PastEvaluation>>(inTenant("evaluations", { key }), NEVER);
  const e = read.data?.items.find((one) => one.key === key);
  return (
    <Page
      title={e ? ownStep(e)?.name || e.decision : `Evaluation #${key}`}
      back={["Evaluations", evaluationsLink({ decision: e?.decision })]}
    >
      <Loaded read={read}>
        {() =>
          e ? (
            <Explanation evaluation={e} />
          ) : (
            <Empty icon={Table2} title="Not found">
              An evaluation is deleted with its instance.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
