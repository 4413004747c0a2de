// What the operating screens say about instances, pauses and roles.
import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import {
  activate,
  call,
  deploy,
  dialog,
  fail,
  finish,
  forked,
  job,
  picture,
  press,
  row,
  signedIn,
  start,
  xmlOf,
} from "./operating.js";
import { apiOf, serve } from "./server.js";

const test = studio();
const year = String(new Date().getFullYear());

test("each token says why it waits, and a call leads to its child's incident", async ({ page, api }) => {
  await deploy(api, "child", [job("score", "Score the customer")], "Credit check");
  const branches = {
    paid: '<receiveTask id="paid" name="Payment" messageRef="m"/>',
    later: `<intermediateCatchEvent id="later" name="Cooling off"><timerEventDefinition><timeDate>2099-03-04T12:00:00Z</timeDate></timerEventDefinition></intermediateCatchEvent>`,
    pack: xmlOf(job("pack", "Pack")),
    mail: xmlOf(job("mail", "Mail")),
    credit: xmlOf(call("credit", "child")),
    quick: '<task id="quick" name="Note"/>',
  };
  const roots = `<message id="m" name="payment-received"><extensionElements><zeebe:subscription correlationKey="=order"/></extensionElements></message>`;
  await api("POST deployments", forked(branches, { roots }));
  const key = await start(api, "p", { order: "o-17" });
  await activate(api, "pack", { worker: "packer-3", lease: "PT1H" });
  await fail(api, "mail", { message: "mailbox full", retries: 2, backoff: "PT1H" });
  await fail(api, "score", { message: "no bureau" });

  await page.open(`operate/instances/${key}`);
  const waits = page.getByRole("region", { name: "Waiting for" }).getByRole("listitem");
  const says = (name, text) => waits.filter({ hasText: name }).filter({ hasText: text }).waitFor();
  await says("Payment", "The message payment-received with the key o-17.");
  await says("Cooling off", /due at .*2099/);
  await says("Pack", "The worker packer-3 has it until");
  await says("Mail", /The next try is at .*2 tries left.*mailbox full/);
  await says("All done", "arrived on the flow Note → All done");
  await says("Credit check", "has an incident at Score the customer: no bureau");
  await page.locator('.failing[data-element-id="credit"]').waitFor();
  await page.locator('.waiting[data-element-id="join"]').waitFor();
  await picture(page, "waits");
  assert.deepEqual(await seriousFindings(page), []);

  await page.getByRole("link", { name: /^Instance #/ }).click();
  await page.button("Retry").click();
  await page.see(/No worker has taken it/);
  assert.equal(await page.button("Cancel").count(), 0);
  assert.deepEqual((await api("GET incidents")).items, []);
});

test("lists have names, and all versions include the elements that only old ones have", async ({ page, api }) => {
  await deploy(api, "p", [job("old", "Check by hand")], "Order");
  const old = [await start(api, "p"), await start(api, "p")];
  await fail(api, "old");
  await deploy(api, "p", [["userTask", "new", "Approve"]], "Order");
  await start(api, "p");
  await page.open("operate?process=p");
  await page.link("1 instance waiting at Approve").waitFor();
  await row(page, `#${old[0]}`).filter({ hasText: "Order v1" }).getByText("Check by hand").waitFor();
  const others = page.getByRole("table", { name: "Elements of other versions" });
  await others.getByText("Check by hand").waitFor();
  await picture(page, "versions");
  await others.getByRole("link", { name: "1 incident" }).click();
  await page
    .getByRole("table", { name: "Incidents" })
    .getByRole("row")
    .filter({ hasText: "Order" })
    .getByText("Check by hand")
    .waitFor();
  await page.goBack();
  await others.getByRole("link", { name: "2 instances" }).click();
  await page.link("Waits at Check by hand").waitFor();
  await page.button("Cancel all").click();
  await page.submit("Cancel instances");
  await page.see("2 of 2 done");
  assert.deepEqual((await api("GET instances?state=canceled")).items.map(({ key }) => key).sort(), old.sort());
  await page.link("Tasks").click();
  await page.see("Order · unassigned");
});

test("an incident names its flow, and elements without a label go by their kind and place", async ({ page, api }) => {
  const model = `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
    <process id="p" name="Order" isExecutable="true">
      <startEvent id="Event_1" name="Ordered"/><exclusiveGateway id="Gateway_1"/><userTask id="Activity_1" name="Review"/><endEvent id="Event_2"/>
      <sequenceFlow id="Flow_1" sourceRef="Event_1" targetRef="Gateway_1"/>
      <sequenceFlow id="Flow_2" sourceRef="Gateway_1" targetRef="Activity_1"><conditionExpression>=large</conditionExpression></sequenceFlow>
      <sequenceFlow id="Flow_3" sourceRef="Gateway_1" targetRef="Event_2"><conditionExpression>=false</conditionExpression></sequenceFlow>
    </process>
  </definitions>`;
  await api("POST deployments", model);
  const key = await start(api, "p", { large: "yes" });
  await start(api, "p", { large: false });
  const withoutIds = async () => {
    await page.see(/flow "Exclusive gateway → Review"/);
    await page.see("Exclusive gateway after Ordered");
    assert.doesNotMatch(await page.getByRole("main").innerText(), /(Flow|Gateway|Event)_\d/);
  };
  await page.open("operate/incidents");
  await page.see(/^no condition of gateway "Exclusive gateway after Ordered"/);
  await withoutIds();
  await page.open("models/process/p");
  await page.button("Try it").click();
  await page.getByLabel("Variables").fill('{"large": "yes"}');
  await page.button("Start the trial").click();
  await page.see(/^Incident: flow "Exclusive gateway → Review"/);
  await page.open(`operate/instances/${key}?tab=history`);
  await withoutIds();
  await picture(page, "unnamed");
  await api(`POST instances/${key}/variables`, { variables: { large: true } });
  await page.getByRole("link", { name: /^Incidents/ }).click();
  await page.button("Retry").click();
  await page.see("No open incidents");
  assert.deepEqual((await api(`GET instances/${key}`)).active, ["Activity_1"]);
});

test("a terminated task is not drawn as completed, and history has dates", async ({ page, api }) => {
  await deploy(api, "p", [job("check", "Check"), job("pay", "Pay")]);
  const key = await start(api, "p");
  await finish(api, "check");
  await page.open(`operate/instances/${key}?tab=history`);
  await page.button("Cancel").click();
  await page.submit("Cancel instance");
  await page.locator('.terminated:not(.taken)[data-element-id="pay"]').waitFor();
  await page.locator('.taken:not(.terminated)[data-element-id="check"]').waitFor();
  await row(page, "Pay").filter({ hasText: "terminated" }).getByText(year).waitFor();
  await picture(page, "terminated");
  const { items } = await api(`GET instances/${key}/history`);
  assert.equal(items.findLast(({ element }) => element === "pay").type, "terminated");
});

test(
  "both pauses show their own reasons, and an operator lifts the tenant's",
  async ({ newPage }) => {
    const server = await serve();
    try {
      const api = apiOf(server, "acme");
      const admin = { Authorization: `Bearer ${(await api("POST /api/v1/keys", { role: "admin" })).secret}` };
      await api("POST runtime/pause", { reason: "bad import" }, admin);
      await api("POST /api/v1/runtime/pause", { reason: "database upgrade" }, admin);
      const operator = await api("POST /api/v1/keys", { role: "operator", tenants: ["acme"] }, admin);
      const page = await signedIn(await newPage(server), operator, "runtime");
      await page.see(/The cluster is paused: database upgrade. This tenant is paused: bad import./);
      await picture(page, "pauses");
      await page.button("Resume tenant").click();
      await page.button("Pause tenant").waitFor();
      const { paused, pausedTenants } = await api("GET /api/v1/runtime", undefined, admin);
      assert.deepEqual([paused, pausedTenants], [true, {}]);
      await page.goto("about:blank");
    } finally {
      await server.stop();
    }
  },
  "acme",
);

// These come last, because the first key closes the server.
let root;

test(
  "a viewer is offered nothing that changes anything",
  async ({ page, api }) => {
    await deploy(api, "p", [job("pay", "Pay")]);
    await api("POST deployments", forked({ pay: xmlOf(job("pay", "Pay")), ask: '<userTask id="ask" name="Ask"/>' }));
    const key = await start(api, "p", { total: 1 });
    await fail(api, "pay");
    await api("PUT secrets/TOKEN", { value: "hidden" });
    await api("PUT resource-types/t", { aspects: { a: true } });
    await api("POST resources", { type: "t", id: "r", aspects: { a: 1 } });
    await api("POST resources/r/activate", { channel: "live" });
    await api("PUT resource-types/t", { aspects: { a: true, b: true } });
    const task = (await api("GET tasks")).items[0].key;
    root = await api("POST /api/v1/keys", { role: "admin", name: "root" });
    const admin = { Authorization: `Bearer ${root.secret}` };
    await signedIn(page, await api("POST /api/v1/keys", { role: "viewer", tenants: ["acme"] }, admin), "operate");

    const changes =
      /^(Start|Move|Migrate|Suspend|Cancel|Retry|Edit|Add(?! filter)|Claim|Complete|Pause|Set|Replace|Delete|New|Import|Save|Publish|Retract|Revert|Details|Activate$|Deactivate|Promote|Archive|Upgrade)/;
    for (const [view, ready] of [
      ["operate?process=p", "a.pin"],
      [`operate/instances/${key}`, "td .message"],
      [`operate/instances/${key}?tab=variables`, "text=total"],
      ["operate/incidents", "tbody"],
      [`tasks/${task}`, "text=total"],
      ["runtime", "text=Running"],
      ["resources/types", "tbody"],
      ["resources/item/r", "tbody"],
      ["settings/secrets", "tbody"],
      ["models", "tbody"],
      ["models/process/p/versions", "tbody"],
      ["models/process/p", ".djs-element"],
    ]) {
      await page.open(view);
      await page.locator(ready).first().waitFor();
      assert.deepEqual(await page.getByRole("button", { name: changes }).allInnerTexts(), [], view);
    }
    await page.see(/Your role cannot save a model/);
  },
  "acme",
);

test("the last admin key is not revoked without a warning", async ({ page, api }) => {
  root ??= await api("POST /api/v1/keys", { role: "admin", name: "root" });
  const admin = { Authorization: `Bearer ${root.secret}` };
  const spare = await api("POST /api/v1/keys", { role: "admin", name: "spare" }, admin);
  await signedIn(page, root, "settings/keys");
  page.expectStatus(412);
  await row(page, root.id).getByRole("button", { name: "Revoke" }).click();
  await page.see(/Whoever uses this key/);
  assert.equal(
    await dialog(page)
      .getByText(/last admin key/)
      .count(),
    0,
  );
  await api(`DELETE /api/v1/keys/${spare.id}`, undefined, admin);
  await press(page, "Revoke");
  await press(page, "Look again");
  await page.see("This is the last admin key.");
  await press(page, "Revoke");
  await picture(page, "last-key");
  assert.equal((await api("GET /api/v1/me", undefined, admin)).name, "root");
  await page.getByLabel("Revoke the last admin key").check();
  await press(page, "Revoke");
  await page.getByLabel("API key", { exact: true }).waitFor();
  await assert.rejects(api("GET /api/v1/me", undefined, admin), /401/);
});
