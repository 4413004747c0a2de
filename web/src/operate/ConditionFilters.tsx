import { ListFilter, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "../api/json";
import { type Query, here, navigate } from "../app/router";
import { startOf } from "../insights/range";
import { DialogButton, type Fields } from "../ui/Dialog";
import { Input, type Options, Select } from "../ui/fields";
import { type Condition, between, variableIs, whereOf } from "./conditions";
import { optionsOf, useModel } from "./model";
import { ElementName } from "./names";
import { useVersions } from "./versions";

const subjects: Options = [
  ["variable", "A variable"],
  ["started", "Start date"],
  ["ended", "End date"],
  ["compensated", "Date of compensation"],
  ["endEvent", "End event"],
  ["elements", "An element that it has reached"],
  ["tags", "Tag"],
  ["businessId", "Start of the business id"],
];

const isDate = (field: string) => ["started", "ended", "compensated", "raised"].includes(field);

const tests: Options = [
  ["equals", "is"],
  ["contains", "contains"],
  ["startsWith", "starts with"],
  ["gte", "is at least"],
  ["lte", "is at most"],
  ["exists", "is set"],
  ["missing", "is not set"],
];

function VariableFields() {
  const [test, setTest] = useState("equals");
  return (
    <>
      <Input label="Name" name="name" required hint="Reach into an object with dots, as in customer.id." />
      <Select label="Test" name="test" options={tests} onChange={setTest} />
      {test !== "exists" && test !== "missing" && <Input label="Value" name="value" required />}
    </>
  );
}

function ElementField({ process, ends }: { process?: string; ends: boolean }) {
  const versions = useVersions(process ?? null);
  const model = useModel((versions?.find(({ published }) => published) ?? versions?.[0])?.key).data;
  if (!process || !model) return <Input label="Element id" name="value" required />;
  const ids = model.nodesOf(process).filter((id) => !ends || model.isEnd(id));
  return <Select label="Element" name="value" required options={optionsOf(model, ids)} />;
}

function ConditionFields({ process }: { process?: string }) {
  const [subject, setSubject] = useState("variable");
  return (
    <>
      <Select label="Filter by" name="subject" options={subjects} onChange={setSubject} />
      <div class="stack" key={subject}>
        {subject === "variable" ? (
          <VariableFields />
        ) : isDate(subject) ? (
          <>
            <Input label="First day" name="from" type="date" />
            <Input label="Last day" name="to" type="date" />
          </>
        ) : subject === "endEvent" || subject === "elements" ? (
          <ElementField process={process} ends={subject === "endEvent"} />
        ) : (
          <Input label={subject === "tags" ? "Tag" : "Starts with"} name="value" required />
        )}
      </div>
    </>
  );
}

function conditionOf(fields: Fields): Condition {
  const [field, value] = [fields("subject"), fields("value")];
  if (field === "variable") return variableIs(fields("name").trim(), fields("test"), value);
  if (field === "endEvent") return { field, equals: value };
  if (field === "businessId") return { field, startsWith: value };
  if (!isDate(field)) return { field, contains: value };
  const [since, until] = [startOf(fields("from")), startOf(fields("to"), 1)];
  if (since && until && since >= until) throw new Error("The last day is before the first.");
  return between(field, { since, until })[0] ?? { field, exists: true };
}

const names: Record<string, string> = {
  started: "Started",
  ended: "Ended",
  compensated: "Compensated",
  raised: "Raised",
  endEvent: "End event",
  elements: "Elements",
  tags: "Tags",
  businessId: "Business id",
};

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function describe({ field, ...test }: Condition, process?: string): ComponentChildren {
  const element = field === "endEvent" ? test.equals : field === "elements" && test.contains;
  if (typeof element === "string") {
    return (
      <>
        {field === "endEvent" ? "Ended at" : "Reached"}{" "}
        {process ? <ElementName process={process} element={element} /> : element}
      </>
    );
  }
  const write = (value: Json) => {
    if (typeof value !== "string") return JSON.stringify(value);
    return isDate(field) && Date.parse(value) ? moment.format(new Date(value)) : value;
  };
  const bounds: Record<string, string> = isDate(field)
    ? { gt: "after", gte: "from", lt: "before", lte: "up to" }
    : { gt: ">", gte: "≥", lt: "<", lte: "≤" };
  const parts = [
    test.equals !== undefined && `is ${write(test.equals)}`,
    test.in && `is ${[...new Set(test.in.map(write))].join(" or ")}`,
    test.contains !== undefined && `${field === "tags" ? "include" : "contains"} ${write(test.contains)}`,
    test.startsWith !== undefined && `starts with ${test.startsWith}`,
    test.exists !== undefined && (test.exists ? !isDate(field) && "is set" : "is not set"),
    ...Object.entries(test.range ?? {}).map(([bound, value]) => `${bounds[bound]} ${write(value)}`),
  ];
  return `${names[field] ?? field.replace(/^variables\./, "")} ${parts.filter(Boolean).join(", ")}`;
}

/** A filter, as a link to the list without it. */
export const Chip = ({ without, children }: { without: Query; children: ComponentChildren }) => (
  <a class="button chip" href={here(without)} title="Remove this filter">
    <span>{children}</span> <X />
  </a>
);

/** Shows the list's conditions, each as a link that removes it, and a button that adds one. */
export function ConditionFilters({ conditions, process }: { conditions: Condition[]; process?: string }) {
  return (
    <>
      <DialogButton
        label={
          <>
            <ListFilter /> Add filter
          </>
        }
        title="Add a filter"
        verb="Add"
        submit={(fields) => navigate(here({ where: whereOf([...conditions, conditionOf(fields)]) }))}
      >
        <ConditionFields process={process} />
      </DialogButton>
      {conditions.map((condition, i) => (
        <Chip without={{ where: whereOf(conditions.toSpliced(i, 1)) }}>{describe(condition, process)}</Chip>
      ))}
    </>
  );
}
