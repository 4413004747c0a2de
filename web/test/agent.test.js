// The conversation of an agent. Its model is a script that speaks OpenAI's API.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import { activate, picture, start } from "./operating.js";

const call = (name, given) => ({ id: name, type: "function", function: { name, arguments: given } });
const script = [
  { content: "Let me look.", tool_calls: [call("find_order", '{"number":"A-17"}'), call("refund", '{"number":17}')] },
  { content: "Your <b>teapot</b> is on its way.\nIt should arrive on Monday." },
];
const model = createServer((request, response) => {
  request.resume();
  response.setHeader("Content-Type", "application/json");
  const usage = { prompt_tokens: 1200, completion_tokens: 30 };
  response.end(JSON.stringify({ choices: [{ message: script.shift() }], usage }));
});
await once(model.listen(0, "127.0.0.1"), "listening");
after(() => model.close().closeAllConnections());
const address = `127.0.0.1:${model.address().port}`;

const test = studio("--http-allow", address);

test("an agent's conversation shows its tool calls and tokens as they come", async ({ page, api }) => {
  await api("PUT secrets/ENDPOINT", { value: `http://${address}` });
  await api("PUT secrets/API_KEY", { value: "sk-hunter2" });
  await api("POST deployments", readFileSync(join(import.meta.dirname, "../../examples/agent/support.bpmn"), "utf8"));
  const key = await start(api, "support", { question: "Where is my order?", model: "small" });
  await page.open(`operate/instances/${key}`);
  await page.getByRole("link", { name: "Conversation" }).click();
  const thread = page.getByRole("region", { name: "Conversation of Support agent" });
  await thread.getByText('{"number":"A-17"}').waitFor();
  await thread.getByText("rejected").waitFor();

  const job = await activate(api, "find-order");
  await api(`POST jobs/${job.key}/complete`, { variables: { toolCallResult: "shipped" } });
  await thread.getByText("Your <b>teapot</b> is on its way.").waitFor();
  await thread.getByText("shipped").waitFor();
  await thread.getByText("got number, want string").waitFor();
  const facts = await thread.locator("dd").allTextContents();
  assert.deepEqual(facts, ["Support agent", "small", "2", "2", "2,400", "60"]);
  await picture(page, "conversation");
  assert.deepEqual(await seriousFindings(page), []);
  assert.equal((await api(`GET instances/${key}/model-calls`)).items.length, 2);
});
