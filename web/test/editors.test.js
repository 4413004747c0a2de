import assert from "node:assert/strict";
import { fixture, openGroup, problem, putDraft, save, stored, typeOver } from "./editing.js";
import { processOf, rename, studio } from "./harness.js";
import { picture } from "./operating.js";

const test = studio();
const notify = fixture("notify.bpmn");

const field = (page, id) => page.locator(`#bio-properties-panel-${id}`);
const focused = (page, id) => page.locator(`#bio-properties-panel-${id}:focus`).waitFor();
const listed = (page) => page.getByRole("region", { name: "Problems" }).getByRole("listitem").allInnerTexts();

test("problems name labels and fields, lead to the field, and include what is missing", async ({ page, api }) => {
  await api("POST deployments", fixture("shipping.dmn"));
  await api("POST deployments", notify);
  await api("POST deployments", { id: "review", components: [] });
  const steps = [
    ["serviceTask", "Activity_1", "Charge the card", '<zeebe:taskDefinition type=""/>'],
    [
      "businessRuleTask",
      "Activity_2",
      "Work out the fee",
      '<zeebe:calledDecision decisionId="fees" resultVariable="fee"/>',
    ],
    ["userTask", "Activity_3", "", '<zeebe:userTask/><zeebe:formDefinition formId="reviews"/>'],
    ["callActivity", "Activity_4", "Tell support", '<zeebe:calledElement processId="notifies"/>'],
  ];
  await putDraft(api, "process", "p", processOf("p", steps));
  await page.open("models/process/p");
  await page.see("1 problem");
  await page.see("3 warnings");
  const texts = (await listed(page)).join("\n");
  assert.match(texts, /Charge the card\s+The job type is missing; set Task definition > Job type/);
  assert.match(texts, /Work out the fee\s.*"fees"[^]*User task\s.*"reviews"[^]*Tell support\s.*"notifies"/);
  assert.doesNotMatch(texts, /zeebe:|Activity_/);

  for (const [label, id, value] of [
    ["Charge the card", "taskDefinitionType", "charge"],
    ["Work out the fee", "decisionId", "fee"],
    ["User task", "formId", "review"],
    ["Tell support", "targetProcessId", "notify"],
  ]) {
    await problem(page, label).click();
    await focused(page, id);
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(value);
    await page.keyboard.press("Tab");
    await problem(page, label).waitFor({ state: "detached" });
  }
  await page.see("No problems");
  await save(page);
  assert.match(await stored(api, "p"), /type="charge"[^]*decisionId="fee"[^]*formId="review"[^]*processId="notify"/);
});

test("an element that no path leads to gets a warning, until it is removed", async ({ page, api }) => {
  await api(
    "POST deployments",
    processOf("p", [["task", "a", "Pack"]]).replace("</process>", '<task id="b" name="Forgotten"/>$&'),
  );
  await page.open("models/process/p");
  await page.see("1 warning");
  assert.match((await listed(page))[0], /^Forgotten\s+No path from a start leads to this task/);
  await problem(page, "Forgotten").click();
  await page.locator('.djs-context-pad [data-action="delete"]').click();
  await page.see("No problems");
  await save(page);
  assert.doesNotMatch(await stored(api, "p"), /Forgotten/);
});

const textField = (id, label, more) => ({ id, label, key: label.toLowerCase(), type: "textfield", ...more });
const formOf = (id, ...components) => JSON.stringify({ id, type: "default", components }, null, 2);

test("a form's broken condition and a repeated id are reported, and can be mended", async ({ page, api }) => {
  await putDraft(
    api,
    "form",
    "f",
    formOf("f", textField("Field_1", "Name"), textField("Field_2", "Reason", { conditional: { hide: "=total >" } })),
  );
  await page.open("models/form/f");
  await problem(page, "Reason").click();
  assert.match((await listed(page))[0], /"Hide if" is not valid FEEL/);
  await openGroup(page, "condition");
  await page.locator('[data-entry-id="conditional-hide"] .cm-content').click();
  await page.keyboard.press("End");
  await page.keyboard.insertText(" 5");
  await page.keyboard.press("Tab");
  await page.see("No problems");
  await save(page);
  assert.equal(JSON.parse(await stored(api, "f")).components[1].conditional.hide, "=total > 5");

  const twice = formOf("g", textField("Field_1", "Name"), textField("Field_1", "Reason"));
  await putDraft(api, "form", "g", twice);
  await page.open("models/form/g");
  await page.see(/Another field has the id "Field_1" too/);
  await problem(page, "Field_1").click();
  await page.keyboard.insertText('"id": "Field_0"');
  await page.see("No problems");
  await save(page);
  assert.equal(await stored(api, "g"), twice.replace("Field_1", "Field_0"));
});

/** Types with no frame drawn between the keys, as on a busy machine. */
async function typeWithoutFrames(page, text) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  await page.keyboard.type(text);
  await page.clock.resume();
}

for (const [kind, layout] of [
  ["without rows", undefined],
  ["with rows", { row: "Row_1" }],
]) {
  test(`the FEEL fields of a form ${kind} keep every key`, async ({ page, api }) => {
    await page.clock.install();
    await putDraft(api, "form", "f", formOf("f", textField("Field_1", "Name", { layout })));
    await page.open("models/form/f");
    await page.locator('.fjs-element[data-id="Field_1"]').click({ force: true });
    for (const [group, entry, text] of [
      ["condition", "conditional-hide", "total > 12"],
      ["general", "description", "=total + 12"],
    ]) {
      await openGroup(page, group);
      await page.locator(`[data-entry-id="${entry}"] .cm-content`).click();
      await typeWithoutFrames(page, text);
    }
    await save(page);
    assert.deepEqual(JSON.parse(await stored(api, "f")).components, [
      textField("Field_1", "Name", {
        ...(layout && { layout }),
        description: "=total + 12",
        conditional: { hide: "=total > 12" },
      }),
    ]);
  });
}

test("a process's field that turns into FEEL keeps every key", async ({ page, api }) => {
  await page.clock.install();
  await api("POST deployments", notify);
  await page.open("models/process/notify");
  await page.shape("post").click();
  await openGroup(page, "taskDefinition");
  await field(page, "taskDefinitionRetries").click();
  await typeWithoutFrames(page, "=tries + 12");
  await save(page);
  assert.match(await stored(api, "notify"), /retries="=tries \+ 12"/);
});

const chat = {
  $schema: "https://unpkg.com/@camunda/zeebe-element-templates-json-schema/resources/schema.json",
  id: "example.chat",
  name: "Chat message",
  version: 2,
  appliesTo: ["bpmn:Task"],
  elementType: { value: "bpmn:ServiceTask" },
  properties: [
    { type: "Hidden", value: "example:chat:1", binding: { type: "zeebe:taskDefinition", property: "type" } },
    { label: "Chat room", type: "String", binding: { type: "zeebe:input", name: "room" } },
  ],
};

async function importTemplate(page, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.button("Import templates").click()]);
  await chooser.setFiles({
    name: "chat.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(content)),
  });
}

test("an element with a template shows its settings, and a template can be imported", async ({
  page,
  newPage,
  api,
}) => {
  await api("POST deployments", notify);
  await page.open("models/process/notify");
  await page.shape("post").click();
  await page.see("Not found");
  await openGroup(page, "taskDefinition");
  await typeOver(page, field(page, "taskDefinitionRetries"), "5");
  await page.keyboard.press("Tab");
  await save(page);
  const retried = notify.replace('chat:1"', 'chat:1" retries="5"');
  assert.equal(await stored(api, "notify"), retried);

  const templates = async () => (await api("GET kv?prefix=studio/")).items.map(({ value }) => value);
  await page.button("Templates").click();
  await importTemplate(page, { ...chat, properties: [{ label: "No binding", type: "String" }] });
  await page.see(/Nothing was imported, because chat.json is not an element template/);
  assert.deepEqual(await templates(), []);
  await importTemplate(page, [chat]);
  await page.see("Imported 1 template");
  assert.deepEqual(await templates(), [chat]);

  const colleague = await newPage();
  await colleague.open("models/process/notify");
  await colleague.shape("post").click();
  await colleague.see("Task definition");
  await typeOver(colleague, colleague.getByLabel("Chat room"), "sales");
  await colleague.keyboard.press("Tab");
  await save(colleague);
  assert.equal(await stored(api, "notify"), retried.replace('source="support"', 'source="sales"'));

  await page.button("Remove").click();
  await page.see("No imported templates");
  assert.deepEqual(await templates(), []);
});

test("a template is chosen in the middle of the page, and applied", async ({ page, api }) => {
  await api("PUT kv/studio/templates/chat", chat);
  await api("POST deployments", notify.replace(/ zeebe:modelerTemplate\w*="[^"]*"/g, ""));
  await page.open("models/process/notify");
  await page.shape("post").click();
  await page.getByText("Select", { exact: true }).click();
  const choice = page.locator(".djs-popup").getByText(chat.name, { exact: true });
  assert.ok((await choice.boundingBox()).x > page.viewportSize().width / 4);
  await picture(page, "template-chooser");
  await choice.click();
  await save(page);
  assert.ok((await stored(api, "notify")).includes(`zeebe:modelerTemplate="${chat.id}"`));
});

test("undo works right after a delete, in a process and in a form", async ({ page, api }) => {
  await api("POST deployments", notify);
  await page.open("models/process/notify");
  await rename(page, "post", "Post");
  await page.shape("answer").click();
  await page.locator('.djs-context-pad [data-action="delete"]').click();
  await page.shape("answer").waitFor({ state: "detached" });
  await page.keyboard.press("ControlOrMeta+z");
  await page.shape("answer").waitFor();
  await save(page);
  assert.match(await stored(api, "notify"), /name="Post"[^]*<bpmn:userTask id="answer"/);

  await putDraft(
    api,
    "form",
    "f",
    formOf("f", textField("Field_1", "Name"), textField("Field_2", "Reason"), textField("Field_3", "Note")),
  );
  await page.open("models/form/f");
  const element = (id) => page.locator(`.fjs-element[data-id="${id}"]`);
  for (const id of ["Field_3", "Field_1"]) {
    await element(id).click();
    await element(id).locator(".fjs-context-pad-item").click();
    await element(id).waitFor({ state: "detached" });
  }
  await page.keyboard.press("ControlOrMeta+z");
  await element("Field_1").waitFor();
  await save(page);
  assert.deepEqual(
    JSON.parse(await stored(api, "f")).components.map(({ label }) => label),
    ["Name", "Reason"],
  );
});

/** The contrast between a label and the shape that it lies on, as WCAG reckons it. */
function contrast(page, label, shape) {
  return page.evaluate(
    (selectors) => {
      const context = document.createElement("canvas").getContext("2d");
      const [low, high] = selectors
        .map((selector) => {
          context.fillStyle = getComputedStyle(document.querySelector(selector)).fill;
          context.fillRect(0, 0, 1, 1);
          const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map((part) => (part / 255) ** 2.2);
          return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        })
        .sort((a, b) => a - b);
      return high / low;
    },
    [`[data-element-id="${label}"] > .djs-visual text`, `[data-element-id="${shape}"] > .djs-visual > :first-child`],
  );
}

test("labels on coloured elements can be read, light and dark, and the file keeps its colours", async ({
  page,
  api,
}) => {
  await api("POST deployments", notify);
  const { key } = await api("POST instances", { process: "notify" });
  const readable = async (places) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const [label, shape] of places) {
        const ratio = await contrast(page, label, shape);
        assert.ok(ratio >= 4.5, `${label} has a contrast of ${ratio} in the ${colorScheme}`);
      }
    }
  };
  const places = [
    ["post", "post"],
    ["answer", "answer"],
    ["Participant_1", "Participant_1"],
    ["opened_label", "Participant_1"],
    ["closed_label", "Participant_1"],
  ];
  await page.open(`operate/instances/${key}`);
  await page.locator(".djs-element.waiting").waitFor();
  await readable(places);
  await page.open("models/process/notify");
  await rename(page, "post", "Post");
  await readable(places);
  await save(page);
  assert.deepEqual((await stored(api, "notify")).match(/#\w{6}|light-dark/g), notify.match(/#\w{6}/g));
});
