import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import { activate, deploy, dialog, fail, finish, job, picture, row, start, xmlOf } from "./operating.js";

const test = studio();

const model = (id, name, body) =>
  `<definitions xmlns="http://www.omg.org/spec/BPMN/20100524/MODEL" xmlns:zeebe="http://camunda.org/schema/zeebe/1.0" id="file" targetNamespace="urn:test">
    <process id="${id}" name="${name}" isExecutable="true">${body}</process>
  </definitions>`;

const scheduled = (id, name, cycle) =>
  model(
    id,
    name,
    `<startEvent id="timer" name="When due"><timerEventDefinition><timeCycle>${cycle}</timeCycle></timerEventDefinition></startEvent>
    <sequenceFlow id="f" sourceRef="timer" targetRef="work"/>${xmlOf(job("work", "Work"))}`,
  );

const saga = model(
  "trip",
  "Trip",
  `<startEvent id="start"/><task id="book" name="Book"/><userTask id="travel" name="Travel"/>
  <sequenceFlow id="f1" sourceRef="start" targetRef="book"/><sequenceFlow id="f2" sourceRef="book" targetRef="travel"/>
  <boundaryEvent id="undone" attachedToRef="book"><compensateEventDefinition/></boundaryEvent>
  <serviceTask id="refund" name="Refund" isForCompensation="true"><extensionElements><zeebe:taskDefinition type="refund"/></extensionElements></serviceTask>
  <association id="link" sourceRef="undone" targetRef="refund"/>`,
);

const button = (page, text, name) => row(page, text).getByRole("button", { name, exact: true });

test("a schedule is paused, given a policy, backfilled, cleared and run", async ({ page, api }) => {
  await api("POST deployments", scheduled("billing", "Billing", "0 0 0 15 * *"));
  await api("POST deployments", scheduled("report", "Yearly report", "CRON_TZ=Europe/Berlin 0 0 9 2 6 *"));
  const stored = () => api("GET schedules/billing/timer");
  const runs = async () => (await api("GET instances?process=billing")).items.map((one) => one.variables.scheduledAt);
  await page.open("operate");
  await page.link("Schedules").click();

  await button(page, "Billing", "Pause").press("Enter");
  await page.see("Paused");
  assert.equal((await stored()).paused, true);
  assert.equal((await api("GET schedules/report/timer")).paused, false);

  await button(page, "Billing", "Policies").click();
  await dialog(page).getByLabel("While the previous run is still active").selectOption("queue");
  await api("PUT schedules/billing/timer/policy", { missed: "each" });
  page.expectStatus(412);
  await dialog(page).getByRole("button", { name: "Save" }).click();
  await page.waitForFunction(() => document.activeElement?.textContent === "Look again");
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.querySelector("[name=missed]")?.value === "each");
  await api("PUT schedules/billing/timer/policy", { missed: "each", overlap: "skip" });
  await dialog(page).getByRole("button", { name: "Save" }).click();
  await page.button("Look again").click();
  await page.see("Somebody has set this to Skip the run. Saving replaces that.");
  await page.submit("Save");
  assert.deepEqual((await stored()).override, { missed: "each", overlap: "queue" });

  await button(page, "Billing", "Backfill").press("Enter");
  await dialog(page).getByLabel("From").fill("2020-01-01T00:00");
  await dialog(page).getByLabel("To", { exact: true }).fill("2020-04-01T00:00");
  await page.see("This starts 3 runs, one at a time.");
  assert.deepEqual(await runs(), []);
  await picture(page, "backfill");
  assert.deepEqual(await seriousFindings(page), []);
  await dialog(page).getByRole("button", { name: "Backfill" }).press("Enter");
  await page.see("2 waiting");
  assert.deepEqual(await runs(), ["2020-01-15T00:00:00Z"]);
  await picture(page, "schedules");
  assert.deepEqual(await seriousFindings(page), []);

  await button(page, "Billing", "Clear").click();
  await page.submit("Drop runs");
  assert.equal((await stored()).waiting, 0);

  await finish(api, "work");
  await button(page, "Billing", "Run now").click();
  await page.submit("Run now");
  assert.equal((await runs()).length, 2);
  await button(page, "Billing", "Resume").click();
  await button(page, "Billing", "Pause").waitFor();
  const { paused, lastRun } = await stored();
  assert.equal(paused, false);
  await row(page, "Billing").locator(`a[href*="${lastRun.instance}"]`).click();
  await page.see("scheduledAt");
});

test("a queue is counted, limited and paused, and no edit is lost", async ({ page, api }) => {
  await deploy(api, "p", [job("charge", "Charge")]);
  await deploy(api, "q", [job("send-invoice", "Send")]);
  for (const customer of ["a", "a", "b", "c", "c"]) await start(api, "p", { customer });
  await start(api, "q");
  await fail(api, "charge", { retries: 2, backoff: "PT1H" });
  await activate(api, "charge", { worker: "billing-1", lease: "PT1H" });
  const set = async () => (await api("GET job-types/charge")).set;
  await page.open("operate/queues");
  await page.see("No worker");
  await row(page, "charge").getByText("billing-1").waitFor();
  assert.deepEqual(await row(page, "charge").locator("td.number").allInnerTexts(), ["3", "1", "1", "0"]);

  await button(page, "charge", "Pause").press("Enter");
  await page.see("Paused");
  assert.equal(await activate(api, "charge"), undefined);

  await button(page, "charge", "Settings").press("Enter");
  await dialog(page).getByLabel("Time limit of a try").fill("soon");
  await page.keyboard.press("Enter");
  await page.see(/Write it like 30s/);
  await picture(page, "queue-settings");
  assert.deepEqual(await seriousFindings(page), []);
  await page.submit("Save", {
    Key: "=customer",
    "At once for each key": "1",
    "Tries that may begin": "5",
    "In any span of": "1s",
    "Time limit of a try": "1m 30s",
    Tries: "4",
    "First wait": "250ms",
  });
  const saved = {
    key: "=customer",
    concurrencyPerKey: 1,
    rate: { count: 5, per: "PT1S" },
    timeout: "PT1M30S",
    retry: { tries: 4, backoff: "PT0.25S" },
    paused: true,
  };
  assert.deepEqual(await set(), saved);
  await page.see(/1 for each customer/);
  await picture(page, "queues");
  assert.deepEqual(await seriousFindings(page), []);

  await button(page, "charge", "Settings").click();
  await dialog(page).getByLabel("Factor").fill("3");
  await api("PUT job-types/charge", { ...saved, concurrency: 7, retry: { ...saved.retry, factor: 5 } });
  await page.keyboard.press("Enter");
  await page.button("Look again").click();
  await page.waitForFunction(() => document.querySelector("[name=concurrency]")?.value === "7");
  await page.see("Somebody has set this to 5. Saving replaces that.");
  assert.equal(await page.getByText(/Saving replaces that/).count(), 1);
  await picture(page, "queue-conflict");
  await page.submit("Save");
  assert.deepEqual(await set(), { ...saved, concurrency: 7, retry: { ...saved.retry, factor: 3 } });

  // Another operator saves while this one's request is on its way.
  page.expectStatus(412);
  await page.route("**/job-types/charge", async (route) => {
    if (route.request().method() === "PUT") await api("PUT job-types/charge", { ...saved, concurrency: 8 });
    await route.continue();
  });
  await button(page, "charge", "Settings").click();
  await dialog(page).getByLabel("Factor").fill("4");
  await page.keyboard.press("Enter");
  await page.see("Nothing was changed.");
  assert.deepEqual(await set(), { ...saved, concurrency: 8 });
  await page.keyboard.press("Escape");

  await button(page, "charge", "Resume").click();
  await button(page, "charge", "Pause").waitFor();
  assert.equal((await set()).paused, undefined);
});

test("a job shows its attempt, its last error and its progress as text", async ({ page, api }) => {
  await deploy(api, "p", [job("import", "Import rows")]);
  const key = await start(api, "p");
  await fail(api, "import", { retries: 2, message: "the disk is full", backoff: "PT0S" });
  const running = await activate(api, "import", { worker: "importer", lease: "PT1H" });
  await api(`POST jobs/${running.key}/heartbeat`, { progress: { rows: 1200, file: "<b>a.csv" } });
  await page.open(`operate/instances/${key}`);
  const waits = page.getByRole("region", { name: "Waiting for" });
  for (const text of ["Attempt 2", "the disk is full", "1200", "<b>a.csv"]) await waits.getByText(text).waitFor();
  await picture(page, "job");
  await waits.getByRole("link", { name: "import" }).click();
  await row(page, "import").waitFor();
});

test("instances are canceled with their compensation, one or many", async ({ page, api }) => {
  await api("POST deployments", saga);
  const [first, second] = [await start(api, "trip"), await start(api, "trip")];
  const state = async (key) => (({ state, compensating }) => [state, compensating])(await api(`GET instances/${key}`));
  await page.open(`operate/instances/${first}`);
  await page.button("Cancel").click();
  await dialog(page).getByLabel("Run its compensation first").check();
  await api(`POST instances/${first}/modify`, { endElements: ["travel"], start: [{ element: "travel" }] });
  page.expectStatus(412);
  await dialog(page).getByRole("button", { name: "Cancel instance" }).click();
  await page.button("Look again").click();
  await page.getByLabel("Cancel it even if it has moved again").waitFor();
  await page.submit("Cancel instance");
  assert.deepEqual(await state(first), ["active", true]);
  await page.see("Compensating");
  await picture(page, "compensating");

  await page.button("Cancel").click();
  await page.see(/no further compensation handler runs/);
  await page.submit("Cancel instance");
  assert.deepEqual(await state(first), ["canceled", undefined]);
  assert.equal(await activate(api, "refund"), undefined);

  await page.open("operate?process=trip");
  await page.button("Cancel all").click();
  await dialog(page).getByLabel("Run their compensation first").check();
  await page.submit("Cancel instances");
  await page.see("Completed");
  assert.deepEqual(await state(second), ["active", true]);
  await finish(api, "refund");
  assert.deepEqual(await state(second), ["canceled", undefined]);
});
