import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { putDraft, save, stored, typeOver } from "./editing.js";
import { processOf, studio } from "./harness.js";
import { picture, row } from "./operating.js";

const test = studio("--http-allow", "127.0.0.1");

const entry = (page, label) =>
  page.locator('[data-group-id^="group-ElementTemplates__Custom"]').getByLabel(label, { exact: true });

/** Applies a template to an element, and fills in its fields, by their labels. */
async function apply(page, id, name, values) {
  await page.shape(id).click({ position: { x: 12, y: 12 } });
  await page.getByText("Select", { exact: true }).click();
  await page.locator(".djs-popup").getByText(name, { exact: true }).click();
  for (const [label, value] of Object.entries(values)) {
    const field = entry(page, label);
    if ((await field.evaluate(({ tagName }) => tagName)) === "SELECT") await field.selectOption(value);
    else await typeOver(page, field, value);
    await page.keyboard.press("Tab");
  }
}

test("an HTTP call that is made from its template runs", async ({ page, api }) => {
  const peer = createServer((request, response) =>
    response.end(`${request.method} ${request.headers.authorization?.length}`),
  );
  await once(peer.listen(0, "127.0.0.1"), "listening");
  try {
    await api("PUT secrets/TOKEN", { value: "hidden" });
    await putDraft(api, "process", "p", processOf("p", [["task", "call"]]));
    await page.open("models/process/p");
    await apply(page, "call", "HTTP call", {
      Method: "POST",
      URL: `http://127.0.0.1:${peer.address().port}/`,
      Authentication: "bearer",
      Token: "{{secrets.TOKEN}}",
    });
    await save(page);
    await picture(page, "template-http");
    const model = await stored(api, "p");
    assert.match(model, /serviceTask id="call"[^>]* zeebe:modelerTemplate="mortise.http"[^]*type="mortise:http"/);
    await api("POST deployments", model);
    const { variables } = await api("POST instances", { process: "p", wait: "PT20S" });
    assert.equal(variables.response.body, `POST ${"Bearer hidden".length}`);
  } finally {
    peer.close();
  }
});

test("the templates of mail, agents and MCP write their connectors' inputs", async ({ page, api }) => {
  const steps = [
    ["task", "mail"],
    ["task", "call"],
    ["task", "tools"],
    ["subProcess", "help"],
  ];
  await putDraft(api, "process", "p", processOf("p", steps));
  await page.open("models/process/p");
  // From right to left, since an element's menu covers the one after it.
  await apply(page, "help", "AI agent", { Provider: "anthropic", Model: "small" });
  await apply(page, "tools", "MCP tools for an agent", { URL: "https://stock.example/mcp" });
  await apply(page, "call", "MCP call", { Tool: "count" });
  await apply(page, "mail", "Send mail", { To: "ada@example.com", Host: "mail.example.com" });
  await save(page);
  await picture(page, "template-agent");
  const model = await stored(api, "p");
  for (const part of [
    'type="mortise:email"',
    'source="ada@example.com" target="to"',
    'source="mail.example.com" target="smtp.host"',
    'source="count" target="data.connectorMode.operation.toolName"',
    'source="https://stock.example/mcp" target="data.transport.http.url"',
    'name="io.camunda.agenticai.gateway.type" value="mcpClient"',
    'adHocSubProcess id="help"',
    'outputCollection="toolCallResults"',
    'source="small" target="provider.anthropic.model.model"',
  ]) {
    assert.ok(model.includes(part), `${part} is not in ${model}`);
  }
  assert.doesNotMatch(model, /provider\.openai|target="cc"/);
  assert.equal((await api("POST check", model)).warnings, undefined);
});

test("a connector that nothing serves is named, and so is a closed webhook", async ({ page, api }) => {
  const hook = `<zeebe:properties>
    <zeebe:property name="inbound.type" value="io.camunda:webhook:1"/><zeebe:property name="inbound.context" value="orders"/>
  </zeebe:properties>`;
  const model = processOf("p", [["serviceTask", "post", "Post", '<zeebe:taskDefinition type="io.camunda:slack:1"/>']]);
  await api("POST deployments", model.replace("</startEvent>", `<extensionElements>${hook}</extensionElements>$&`));
  await page.open("models/process/p");
  await page.see("2 warnings");
  await page.see(/Nothing here serves the connector io.camunda:slack:1/);
  await page.link("Webhooks").click();
  await row(page, /\/inbound\/.*\/orders/)
    .getByText(/It has no authentication/)
    .waitFor();
  await picture(page, "webhook-closed");
});
