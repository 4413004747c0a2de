import { get, inTenant } from "../api/http";
import { pretty } from "../api/json";
import { LIVE, useRead } from "../api/read";
import type { AgentMessage, Instance, List, ModelCall } from "../api/types";
import { path } from "../app/router";
import { Empty, Loaded, Notice } from "../ui/states";
import { Badge, Facts, Message, Time, count } from "../ui/text";

/** How history names the step that stores a model's answer. */
export const MODEL_CALL = /: model call \d+$/;

/** More calls than this are left to the API and the command line. */
const MAX_CALLS = 1000;

async function readCalls(key: string): Promise<List<ModelCall>> {
  const items: ModelCall[] = [];
  let next: string | undefined;
  do {
    const page = await get<List<ModelCall>>(inTenant(path`instances/${key}/model-calls`, { cursor: next, limit: 200 }));
    items.push(...page.items);
    next = page.next;
  } while (next && items.length < MAX_CALLS);
  return { items, next };
}

/** Agents that run at once take turns in the list, so each conversation is gathered. */
function byConversation(calls: ModelCall[]): Map<string, ModelCall[]> {
  const all = new Map<string, ModelCall[]>();
  for (const call of calls) {
    const id = call.conversation ?? call.agent;
    all.set(id, [...(all.get(id) ?? []), call]);
  }
  return all;
}

const speakers = { user: "User", assistant: "Model", tools: "Tools", event: "Event" };

function compact(value: unknown): string {
  const line = typeof value === "string" ? value : JSON.stringify(value);
  return line.length <= 120 || typeof value === "string" ? line : `${line.slice(0, 119)}…\n${pretty(value)}`;
}

function Said({ message, call }: { message: AgentMessage; call?: ModelCall }) {
  return (
    <li class={`from-${message.role}`}>
      <strong>{speakers[message.role]}</strong>
      <div>
        {message.text && <p>{message.text}</p>}
        {message.files?.map(({ name }) => (
          <div class="tool">
            <Badge>file</Badge> {name}
          </div>
        ))}
        {message.calls?.map(({ name, arguments: given, rejection }) => (
          <div class="tool">
            <Badge tone={rejection ? "warn" : "info"}>{rejection ? "rejected" : "calls"}</Badge> <code>{name}</code>
            <Message text={compact(given)} />
          </div>
        ))}
        {message.results?.map(({ name, content, isError }) => (
          <div class="tool">
            <Badge tone={isError ? "bad" : "good"}>{isError ? "error" : "result"}</Badge> <code>{name}</code>
            <Message text={content} />
          </div>
        ))}
        {call && (
          <small class="muted">
            Call {call.number} · <Time at={call.started} clock /> ·{" "}
            {(Date.parse(call.ended) - Date.parse(call.started)).toLocaleString("en")} ms ·{" "}
            {count(call.inputTokens, "token")} in, {call.outputTokens.toLocaleString("en")} out
          </small>
        )}
      </div>
    </li>
  );
}

function Thread({ calls, nameOf }: { calls: ModelCall[]; nameOf: (id: string) => string }) {
  const distinct = (values: (string | undefined)[]) => [...new Set(values)].join(", ");
  const total = (of: (call: ModelCall) => number) => calls.reduce((sum, c) => sum + of(c), 0).toLocaleString("en");
  const title = distinct(calls.map((call) => nameOf(call.agent)));
  if (calls.some((call) => call.sensitive)) {
    return (
      <Notice>
        {title} has made {count(calls.length, "model call")}. The instance has sensitive variables, so viewers do not
        see the conversation.
      </Notice>
    );
  }
  return (
    <section class="conversation stack" aria-label={`Conversation of ${title}`}>
      <Facts
        facts={{
          Agent: title,
          Model: distinct(calls.map((call) => call.model)),
          "Model calls": calls.length,
          "Tool calls": total((call) => call.answer?.calls?.length ?? 0),
          "Input tokens": total((call) => call.inputTokens),
          "Output tokens": total((call) => call.outputTokens),
        }}
      />
      <ol>
        {calls.map((call) => (
          <>
            {call.system && (
              <li>
                <strong>System</strong>
                <Message text={call.system} />
              </li>
            )}
            {call.sent?.map((message) => (
              <Said message={message} />
            ))}
            {call.answer && <Said message={call.answer} call={call} />}
          </>
        ))}
      </ol>
    </section>
  );
}

/** What an instance's agents and their models have said to each other. */
export function Conversation({ instance, nameOf }: { instance: Instance; nameOf: (id: string) => string }) {
  const read = useRead(instance.key, readCalls, instance.state === "active" ? 2 * LIVE : 0);
  return (
    <Loaded read={read}>
      {({ items, next }) => (
        <>
          {items.length === 0 && <Empty title="No agent has called a model" />}
          {next && <Notice>These are the first {count(items.length, "model call")}.</Notice>}
          {[...byConversation(items)].map(([id, calls]) => (
            <Thread key={id} calls={calls} nameOf={nameOf} />
          ))}
        </>
      )}
    </Loaded>
  );
}
