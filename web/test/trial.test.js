import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seriousFindings } from "./browser.js";
import { fixture, openGroup, putDraft, stored, typeOver } from "./editing.js";
import { studio } from "./harness.js";
import { binary } from "./server.js";

const test = studio();

const order = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
  <process id="order" name="Order" isExecutable="true">
    <startEvent id="placed"/>
    <sequenceFlow id="f1" sourceRef="placed" targetRef="price"/>
    <businessRuleTask id="price" name="Work out the fee"><extensionElements><zeebe:calledDecision decisionId="fee" resultVariable="fee"/></extensionElements></businessRuleTask>
    <sequenceFlow id="f2" sourceRef="price" targetRef="charge"/>
    <serviceTask id="charge" name="Charge"><extensionElements><zeebe:taskDefinition type="charge" retries="1"/></extensionElements></serviceTask>
    <boundaryEvent id="declined" attachedToRef="charge"><errorEventDefinition errorRef="e"/></boundaryEvent>
    <sequenceFlow id="f3" sourceRef="declined" targetRef="call"/>
    <userTask id="call" name="Call the customer"/>
    <sequenceFlow id="f4" sourceRef="charge" targetRef="delivered"/>
    <intermediateCatchEvent id="delivered" name="Delivered"><messageEventDefinition messageRef="m"/></intermediateCatchEvent>
    <sequenceFlow id="f5" sourceRef="delivered" targetRef="returns"/>
    <intermediateCatchEvent id="returns" name="Time for returns"><timerEventDefinition><timeDuration>P14D</timeDuration></timerEventDefinition></intermediateCatchEvent>
    <sequenceFlow id="f6" sourceRef="returns" targetRef="done"/>
    <endEvent id="done" name="Done"/>
  </process>
  <error id="e" errorCode="declined"/>
  <message id="m" name="delivery"><extensionElements><zeebe:subscription correlationKey="=id"/></extensionElements></message>
</definitions>`;

const choose = (page, label, verb) =>
  page.getByRole("listitem", { name: label }).getByRole("button", { name: verb, exact: true }).click();
const marked = (page, id, mark) => page.locator(`.djs-element.${mark}[data-element-id="${id}"]`).waitFor();

async function begin(page, api) {
  await api("POST deployments", fixture("shipping.dmn"));
  await putDraft(api, "process", "order", order);
  await page.open("models/process/order");
  await page.button("Try it").click();
  await typeOver(
    page,
    page.getByLabel("Variables", { exact: true }),
    '{"id": 12345678901234567890, "express": false, "parcel": {"weight": 8}}',
  );
  await choose(page, "Order", "Start the trial");
  await marked(page, "charge", "waiting");
}

test("a draft is stepped through on its diagram, and the run is saved as a scenario that passes", async ({
  page,
  api,
}) => {
  await begin(page, api);
  await marked(page, "price", "taken");
  await page.getByLabel("Variables of the instance").getByText('"fee": 12').waitFor();
  assert.deepEqual(await seriousFindings(page), []);
  await choose(page, "Charge", "Fail");
  await marked(page, "charge", "failing");
  await choose(page, "Charge", "Retry");
  await page.see("Job of type charge");
  await typeOver(page, page.getByLabel("Variables", { exact: true }), '{"receipt": "Nº 7: ok"}');
  await choose(page, "Charge", "Complete");
  await page.see("Message delivery with the key 12345678901234567890");
  await choose(page, "Delivered", "Send");
  await page.see("Timer, due in 14 days");
  await choose(page, "Time for returns", "Skip ahead");
  await marked(page, "done", "taken");
  await page.see("Completed");

  assert.deepEqual((await api("GET instances")).items, []);
  assert.equal((await api("GET definitions/order")).published, false);
  assert.equal(await stored(api, "order"), order);

  const folder = mkdtempSync(join(tmpdir(), "studio-scenario-"));
  try {
    for (const button of ["Save as scenario", "order.bpmn", "fee.dmn"]) {
      const { name, content } = await page.download(button);
      writeFileSync(join(folder, name), content);
    }
    const run = () => spawnSync(binary, ["test", "order.test.yaml"], { cwd: folder, encoding: "utf8" }).stdout;
    assert.match(run(), /^1 passed, 0 failed/m);
    writeFileSync(join(folder, "order.bpmn"), order.replace("P14D", "P15D"));
    assert.match(run(), /^0 passed, 1 failed/m);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("a trial goes back, throws an error, and follows an edit that is not saved", async ({ page, api }) => {
  page.expectStatus(422);
  await begin(page, api);
  await choose(page, "Charge", "Throw error");
  await page.submit("Throw", { "Error code": "declined" });
  await marked(page, "call", "waiting");
  await page.button("Step back").click();
  await marked(page, "charge", "waiting");
  assert.equal(await page.locator('.waiting[data-element-id="call"]').count(), 0);

  await page.button("Close the trial").click();
  await page.locator(".djs-element.waiting").waitFor({ state: "detached" });
  await page.shape("charge").click();
  await openGroup(page, "taskDefinition");
  const jobType = page.locator("#bio-properties-panel-taskDefinitionType");
  await typeOver(page, jobType, "x");
  await page.keyboard.press("Backspace");
  await page.button("Try it").click();
  await page.see(/This cannot run yet/);
  await page.button("Close the trial").click();
  await typeOver(page, jobType, "bill");
  await page.button("Try it").click();
  await page.see("Job of type bill");
  assert.equal(await stored(api, "order"), order);
});

test("a trial knows the tenant's resource types, and takes any step of a scenario", async ({ page, api }) => {
  page.expectStatus(400);
  await api("PUT resource-types/page", { aspects: { body: { type: "string" } } });
  const review = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
    <process id="review" isExecutable="true">
      <startEvent id="saved">
        <extensionElements><zeebe:properties><zeebe:property name="type" value="page"/></zeebe:properties></extensionElements>
        <signalEventDefinition signalRef="s"/>
      </startEvent>
      <sequenceFlow id="f1" sourceRef="saved" targetRef="read"/>
      <userTask id="read"/>
    </process>
    <signal id="s" name="mortise:resource.saved"/>
  </definitions>`;
  await putDraft(api, "process", "review", review);
  await page.open("models/process/review");
  await page.button("Try it").click();
  const create = async (body) => {
    await page.button("Other step").click();
    await page.submit("Do it", { Step: JSON.stringify({ create: "home", type: "page", aspects: { body } }) });
  };
  await create(7);
  await page
    .getByRole("alert")
    .getByText(/want string/)
    .waitFor();
  await page.button("Step back").click();
  await create("Hello");
  await marked(page, "read", "waiting");
  assert.deepEqual((await api("GET resources?type=page")).items, []);
});
