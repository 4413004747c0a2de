// The engine speaks of ids and XML, as suits a file. An editor shows labels and fields instead.
import { parseXml } from "../api/documents";
import { type Json, isObject, parse } from "../api/json";
import type { Problem } from "../api/types";
import { sentence } from "../ui/states";

const inWords = (tag: string) => tag.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const oneLine = (text: string | null | undefined) => text?.replace(/\s+/g, " ").trim() || undefined;

function fieldLabels(field: Json, labels: Map<string, string>): Map<string, string> {
  if (!isObject(field)) return labels;
  const texts = [field.label, field.dateLabel, field.name, field.key, field.type];
  const label = texts.find((text) => typeof text === "string" && text.trim() && !text.startsWith("="));
  if (typeof field.id === "string" && typeof label === "string") labels.set(field.id, label);
  if (Array.isArray(field.components)) for (const inner of field.components) fieldLabels(inner, labels);
  return labels;
}

function elementLabels(xml: string): Map<string, string> {
  const byId = new Map([...parseXml(xml).querySelectorAll("[id]")].map((element) => [element.id, element]));
  const plain = (element?: Element) =>
    element ? (oneLine(element.getAttribute("name")) ?? inWords(element.localName)) : "nothing";
  const labelOf = (element: Element) => {
    const [from, to] = ["sourceRef", "targetRef"].map((end) => byId.get(element.getAttribute(end) ?? ""));
    const unnamed = from || to ? `Flow from ${plain(from)} to ${plain(to)}` : sentence(inWords(element.localName));
    return oneLine(element.getAttribute("name")) ?? unnamed;
  };
  return new Map([...byId].map(([id, element]) => [id, labelOf(element)]));
}

/** What people call the elements or fields of a file, by id. One without a label goes by its kind. */
export function labelsIn(text: string): Map<string, string> {
  try {
    return text.trimStart().startsWith("{") ? fieldLabels(parse(text), new Map()) : elementLabels(text);
  } catch {
    return new Map();
  }
}

/** The engine's phrases about XML, each with the words of the properties panel and the id of its field there. */
const phrases: [xml: RegExp, panel: string, field?: string][] = [
  [
    /add a zeebe:taskDefinition with the job type|set type on zeebe:taskDefinition/,
    "set Task definition > Job type",
    "taskDefinitionType",
  ],
  [
    /add a zeebe:script, or a zeebe:taskDefinition with a job type/,
    "choose Implementation > Type",
    "scriptImplementation",
  ],
  [
    /add a zeebe:calledDecision, or a zeebe:taskDefinition with a job type/,
    "choose Implementation > Type",
    "businessRuleImplementation",
  ],
  [
    /add a zeebe:taskDefinition with a job type, or a messageRef for the engine to publish/,
    "set Task definition > Job type",
    "taskDefinitionType",
  ],
  [/set type on zeebe:(execution|task)Listener/, "set the Listener type of each $1 listener"],
  [/set expression on zeebe:script/, "set Script > FEEL expression", "scriptExpression"],
  [/set resultVariable on zeebe:script/, "set Script > Result variable", "resultVariable"],
  [/set resultVariable on zeebe:calledDecision/, "set Called decision > Result variable", "resultVariable"],
  [/set decisionId on zeebe:calledDecision/, "set Called decision > Decision ID", "decisionId"],
  [/set processId on zeebe:calledElement/, "set Called element > Process ID", "targetProcessId"],
  [
    /set versionTag on zeebe:\w+, or choose another bindingType/,
    "set Version tag, or choose another Binding",
    "versionTag",
  ],
  [
    /add a zeebe:subscription with a correlationKey to it/,
    "set Message > Subscription correlation key",
    "messageSubscriptionCorrelationKey",
  ],
  [/set messageRef/, "choose Message > Global message reference", "messageRef"],
  [/set signalRef/, "choose Signal > Global signal reference", "signalRef"],
  [/set errorRef/, "choose Error > Global error reference", "errorRef"],
  [/set escalationRef/, "choose Escalation > Global escalation reference", "escalationRef"],
  [/set name on the <message>/, "set Message > Name", "messageName"],
  [/set name on the <signal>/, "set Signal > Name", "signalName"],
  [/set errorCode on the <error>/, "set Error > Code", "errorCode"],
  [/set escalationCode on the <escalation>/, "set Escalation > Code", "escalationCode"],
  [/give it a <timeDate>, a <timeDuration> or a <timeCycle>/, "set Timer > Type and Value", "timerEventDefinitionType"],
  [/write it in FEEL in the <condition> element/, "set Condition > Condition expression"],
  [
    /set inputCollection on zeebe:loopCharacteristics, or add a <loopCardinality>/,
    "set Multi-instance > Input collection",
    "multiInstance-inputCollection",
  ],
  [
    /outputCollection and outputElement (.*) on zeebe:\w+/,
    "Output collection and Output element $1",
    "multiInstance-outputCollection",
  ],
  [/set isExecutable="true"/, "tick General > Executable", "isExecutable"],
  [/zeebe:taskDefinition/, "task definition"],
  [/zeebe:calledDecision/, "called decision"],
  [/zeebe:ioMapping/, "mapping of inputs or outputs"],
  [/zeebe:script/, "FEEL script"],
];

const fieldsByCode: Record<string, string> = {
  "missing-process": "targetProcessId",
  "missing-decision": "decisionId",
  "missing-form": "formId",
};

/** The id of the field in a process's properties panel that mends a problem, if one does. */
export const fieldFor = ({ code, message }: Problem): string | undefined =>
  fieldsByCode[code] ?? phrases.find(([xml]) => xml.test(message))?.[2];

/** These problems quote an id as such, or an expression, and not the element that happens to have that id. */
const quotesText = /^missing-|expression|-id$|^id-/;

/** A problem's message in the words of the editor. */
export function reworded({ code, message }: Problem, labels: Map<string, string>): string {
  const fields = phrases.reduce((text, [xml, panel]) => text.replace(xml, panel), message);
  // The first choice passes over what is quoted, which is the user's own.
  return fields.replace(
    /"((?:[^"\\]|\\.)*)"|<(\w+)>|\b[a-z]\w*(?:Task|Event|Gateway|Process|Activity)\b/g,
    (all, quoted?: string, tag?: string) => {
      if (quoted === undefined) return inWords(tag ?? all);
      return labels.has(quoted) && !quotesText.test(code) ? `"${labels.get(quoted)}"` : all;
    },
  );
}
