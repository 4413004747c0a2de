import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { processOf, rename, studio } from "./harness.js";
import { decision, form, shop } from "./screens.js";

const test = studio();
const twoTasks = processOf("p", [
  ["userTask", "a"],
  ["userTask", "b"],
]);
const stored = async (api, id = "p") => (await api(`GET definitions/${id}/document`)).text;

const downloaded = async (page, button) => (await page.download(button)).content;

const openGroup = (page, id) =>
  page
    .locator(`[data-group-id="group-${id}"] .bio-properties-panel-group-header`)
    .click({ position: { x: 200, y: 12 } });

async function append(page, what) {
  await page.locator('.djs-context-pad [data-action="append"]').click();
  await page.locator(".djs-popup-search input").pressSequentially(what);
  await page.locator(".djs-popup").getByText(what, { exact: true }).first().click();
}

test("draw, publish, start, complete a form, and see the instance end", async ({ page, api }) => {
  await page.open("models");
  await page.see("No models yet");
  await page.button("New model").click();
  await page.submit("Create", { Name: "Leave form", Kind: "form" });
  const field = page.locator('.fjs-palette-field[data-field-type="textfield"]');
  await field.press("Enter");
  await page.locator(".fjs-element .fjs-form-field-textfield").click({ force: true });
  await openGroup(page, "general");
  await page.getByLabel("Field label").fill("Reason");
  await page.locator(".fjs-form-field-label", { hasText: "Reason" }).waitFor();
  await page.getByLabel("Key", { exact: true }).fill("reason");
  await page.button("Publish").click();
  await page.see("Published v1");

  await page.link("Models").first().click();
  await page.button("New model").click();
  await page.submit("Create", { Name: "Leave request" });
  await page.shape("StartEvent_1").click();
  await append(page, "User task");
  await page.keyboard.insertText("Ask");
  await page.keyboard.press("Enter");
  await openGroup(page, "form");
  await page.locator("#bio-properties-panel-formType").selectOption({ label: "Camunda Form" });
  await page.locator("#bio-properties-panel-formId").fill("leave-form");
  await page.keyboard.press("Tab");
  await page.locator('.djs-context-pad [data-action="append.end-event"]').click();
  await page.button("Publish").click();
  await page.see("Published v1");

  await page.button("Start").click();
  await page.submit("Start", { "Business id": "leave-1" });
  await page.locator(".djs-element.waiting").waitFor();
  const instance = page.url();
  await page.link("Tasks").first().click();
  await page.getByRole("link", { name: /^Ask/ }).click();
  await page.button("Claim").click();
  await page.submit("Claim", { "Your name": "tester" });
  await page.button("Release").click();
  await page.button("Claim").waitFor();
  await page.getByLabel("Reason").fill("rest");
  await page.button("Complete").click();
  await page.see("Nothing to do");
  await page.goto(instance);
  await page.see("Completed");
  await page.locator(".djs-element.taken").nth(4).waitFor({ state: "attached" });
  assert.deepEqual((await api("GET instances")).items[0].variables, { reason: "rest" });
});

test("two browsers edit one model, and neither loses work", async ({ page: first, newPage, api }) => {
  await api("POST deployments", twoTasks);
  const second = await newPage();
  second.expectStatus(412);
  await Promise.all([first.open("models/process/p"), second.open("models/process/p")]);
  await rename(first, "a", "First");
  await rename(second, "b", "Second");
  await rename(second, "a", "Rival");
  await first.button("Save draft").click();
  await first.see("Draft v2");

  await second.button("Save draft").click();
  const conflict = second.getByRole("region", { name: "Conflict" });
  await conflict.locator("figure").first().getByText("First").waitFor();
  await conflict.getByRole("cell", { name: "Second" }).first().waitFor();
  assert.deepEqual(await seriousFindings(second), []);
  assert.match(await stored(api), /"First"/);
  assert.doesNotMatch(await stored(api), /"Second"/);
  assert.match(String(await downloaded(second, "Download mine")), /"Second"/);

  await second.reload();
  await conflict.waitFor();
  await second.shape("b").getByText("Second").waitFor();
  await rename(second, "a", "First");

  // Saving over the version that was seen must not overwrite one that was not.
  await rename(first, "end", "Third");
  await first.keyboard.press("ControlOrMeta+s");
  await first.getByText("Unsaved").waitFor({ state: "detached" });
  await second.button("Save over theirs").click();
  await conflict.locator("figure").first().getByText("Third").waitFor();
  assert.match(await stored(api), /"Third"/);

  await rename(second, "end", "Third");
  await second.button("Save over theirs").click();
  await conflict.waitFor({ state: "detached" });
  assert.match(await stored(api), /"First".*"Second".*"Third"/s);

  first.expectStatus(412);
  await rename(first, "b", "Late");
  await first.button("Publish").click();
  await first.button("Discard mine and reload").click();
  await first.submit("Discard");
  await first.shape("b").getByText("Second").waitFor();
  assert.equal((await api("GET definitions/p")).publishedVersion, 1);
});

test("unsaved work survives a reload, and versions are compared, reverted and retracted", async ({ page, api }) => {
  await api("POST deployments", twoTasks);
  await page.open("models/process/p");
  await rename(page, "a", "Kept");
  await page.reload();
  await page.see("This is unsaved work that your browser kept.");
  await page.button("Publish").click();
  await page.see("Published v2");
  assert.match(await stored(api), /"Kept"/);

  await page.link("Versions").click();
  await page.locator('.djs-element.changed[data-element-id="a"]').first().waitFor();
  await page.button("Revert").click();
  await page.submit("Revert");
  await page.see("Draft v3");
  assert.equal(String(await downloaded(page, "Export")), twoTasks);
  await page.button("Retract").click();
  await page.submit("Retract");
  assert.equal((await api("GET definitions/p")).publishedVersion, undefined);
});

test("an imported model shows its problems, and the resource fields mend them", async ({ page, api }) => {
  const broken = processOf("p", [["serviceTask", "archive", "Café"]]).replace(
    'name="start">',
    "><signalEventDefinition/>",
  );
  const buffer = Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${broken}`, "latin1");
  await page.open("models");
  await page.locator("input[type=file]").setInputFiles({ name: "p.bpmn", mimeType: "application/xml", buffer });
  await page.see("2 problems");
  await page.locator('.failing[data-element-id="archive"]').getByText("Café").waitFor();
  assert.deepEqual(await downloaded(page, "Export"), buffer);

  const problems = page.getByRole("region", { name: "Problems" });
  await problems.getByRole("button", { name: "Café" }).click();
  await page.getByLabel("Operation").selectOption("Archive");
  await page.getByLabel("Resource id").fill("note-1");
  await problems.getByRole("button", { name: "Start event" }).click();
  await page.getByLabel("When").selectOption("A resource is saved");
  await page.getByLabel("Resource type").fill("note");
  await page.getByLabel("Condition on event").fill("event.version = 1");
  await page.see("No problems");
  await page.button("Publish").click();
  await page.see("Published v1");
  assert.match(await stored(api), /name="condition" value="=event.version = 1"/);

  await api("PUT resource-types/note", { aspects: {} });
  await api("POST resources", { type: "note", id: "note-1" });
  await api("GET events/backlog?position=1&wait=PT20S");
  assert.equal((await api("GET resources/note-1")).archived, true);
});

test("a decision is edited as a table, and as text where the editor cannot read it", async ({ page, api }) => {
  await api("POST deployments", decision);
  await page.open("models/decision/discount");
  await page.locator('[data-element-id="o1"]').click();
  await page.keyboard.press("End");
  await page.keyboard.type("5");
  await page.button("Publish").click();
  await page.see("Published v2");
  assert.match(await stored(api, "discount"), /<text>105<\/text>/);

  await api("POST deployments", decision.replace("https://", "http://"));
  await page.reload();
  assert.match(await page.getByLabel("Source").inputValue(), /http:\/\/www.omg.org/);
});

test("a variable in a form's text shows as text", async ({ page, api }) => {
  const components = [{ id: "t", type: "text", text: "**From** {{who}}" }];
  await api("POST deployments", { ...form, components });
  await api(
    "POST deployments",
    processOf("p", [["userTask", "ask", "Ask", '<zeebe:formDefinition formId="survey"/>']]),
  );
  const who = "[link](/x) <h1>big</h1>";
  await api("POST instances", { process: "p", variables: { who } });
  await page.open(`tasks/${(await api("GET tasks")).items[0].key}`);
  const text = page.locator(".fjs-form-field-text");
  await text.locator("strong").waitFor();
  assert.equal((await text.innerText()).trim(), `From ${who}`);
});

test("a form keeps every digit, and the members that it does not show", async ({ page, api }) => {
  await api("POST deployments", form);
  await api(
    "POST deployments",
    processOf("p", [["userTask", "ask", "Ask", '<zeebe:formDefinition formId="survey"/>']]),
  );
  const { key } = await api(
    "POST instances",
    '{"process": "p", "variables": {"order": {"amount": 9007199254740993, "id": 1.10}}}',
  );
  await page.open(`tasks/${(await api("GET tasks")).items[0].key}`);
  assert.equal(await page.getByLabel("Amount").inputValue(), "9007199254740993");
  await page.getByLabel("Serial").fill("12345678901234567891");
  await page.button("Complete").click();
  await page.see("Field is required.");
  await page.getByLabel(/^Comment/).fill("ok");
  await page.button("Complete").click();
  await page.see("Task completed");
  const { text } = await api(`GET instances/${key}/variables`);
  for (const part of ['"amount":9007199254740993', '"id":1.10', '"serial":12345678901234567891'])
    assert.ok(text.includes(part), `${part} is not in ${text}`);
});

test("a process shows its webhooks, at addresses that work, and a secret that is not set", async ({ page, api }) => {
  await api("POST deployments", shop);
  await api("POST deployments", twoTasks);
  await page.open("models/process/p/webhooks");
  await page.see("No webhooks");

  await page.open("models/process/shop/versions");
  await page.link("Webhooks").click();
  const row = (element) => page.getByRole("row", { name: new RegExp(`^${element} `) });
  const [method, address] = (await row("ordered").locator("code").innerText()).split(" ");
  assert.equal((await fetch(address, { method, body: '{"id": "o-1"}' })).status, 202);
  assert.deepEqual((await api("GET instances")).items[0].active, ["paid"]);

  await row("paid").getByRole("link", { name: "Not set" }).click();
  await page.button("Set a secret").click();
  await page.submit("Save", { Name: "PAY_KEY", Value: "hidden" });
  await page.goBack();
  await row("paid").getByText("Set", { exact: true }).waitFor();
});
