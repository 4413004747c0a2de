import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seriousFindings } from "./browser.js";
import { processOf, studio } from "./harness.js";
import { activate, deploy, dialog, fail, finish, job, picture, press, row, start } from "./operating.js";

const test = studio();

const model = (name) => readFileSync(join(import.meta.dirname, "../../internal/testing/questions", name), "utf8");
const table = (page, name) => page.getByRole("table", { name, exact: true });
const figure = (page, name) => page.getByRole("link", { name, exact: true });

async function openShop(api) {
  await api("POST deployments", model("discount.dmn"));
  await api("POST deployments", model("order.bpmn"));
}

const place = async (api, businessId, variables, more) =>
  (
    await api("POST instances", {
      process: "order",
      businessId,
      variables: { tier: "gold", total: 950, ...variables },
      ...more,
    })
  ).key;

/** Runs an order to its end. One that is out of stock is refunded. */
async function order(api, businessId, variables, { by = "kim", inStock = true } = {}) {
  const key = await place(api, businessId, variables);
  const [task] = (await api(`GET tasks?instance=${key}`)).items;
  await api(`POST tasks/${task.key}/complete`, {}, { "Mortise-Person": by });
  await finish(api, "charge");
  if (inStock) await finish(api, "ship");
  else {
    await api(`POST jobs/${(await activate(api, "ship")).key}/error`, { code: "out-of-stock" });
    await finish(api, "refund");
  }
  return key;
}

/** Waits until the list of instances has just these. */
async function listed(page, ids) {
  await page.see(new RegExp(`^${ids.length} instances?$`));
  await page.link(ids[0]).waitFor();
  assert.deepEqual(await table(page, "Instances").getByRole("link").allInnerTexts(), ids);
}

async function finished(page) {
  await table(page, "Operations").getByText("Completed", { exact: true }).waitFor();
}

async function accessible(page, name) {
  await picture(page, name);
  const findings = await seriousFindings(page);
  await page.emulateMedia({ colorScheme: "dark" });
  findings.push(...(await seriousFindings(page, ["color-contrast"])));
  await page.emulateMedia({ colorScheme: "light" });
  assert.deepEqual(findings, []);
}

test("the home page counts what happened, and leads to what needs attention", async ({ page, api }) => {
  await page.open("");
  await page.see("No processes yet");
  await page.see("No open incidents");
  await picture(page, "home-empty");

  await openShop(api);
  await order(api, "order-1", {});
  await api(`POST instances/${await place(api, "order-2", {})}/cancel`);
  await deploy(api, "mail", [job("send", "Send the mail")], "Mail");
  const broken = [await start(api, "mail"), await start(api, "mail")];
  for (const message of ["no route", "the mailbox is full"]) await fail(api, "send", { message });
  await deploy(api, "late", [["userTask", "sign", "Sign", '<zeebe:taskSchedule dueDate="2020-01-01T00:00:00Z"/>']]);
  await start(api, "late");
  await deploy(api, "unwanted", [job("print", "Print")]);
  await start(api, "unwanted");

  await page.reload();
  for (const text of ["Started 6", "Completed 1", "Canceled 1", "Incidents raised 2"])
    await figure(page, text).waitFor();
  await table(page, "Overdue tasks").getByRole("link", { name: "Sign" }).waitFor();
  await table(page, "Queues without a worker").getByRole("link", { name: "print" }).waitFor();
  assert.equal(await table(page, "Queues without a worker").getByRole("link").count(), 1);
  await accessible(page, "home");

  // The hour may have turned meanwhile, so the keyboard goes back to the bar that has the instance.
  await page.getByRole("group", { name: "Canceled over time" }).getByRole("link").nth(-2).focus();
  if ((await page.locator(":focus").getAttribute("aria-label")).endsWith(": 0"))
    await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await listed(page, ["order-2"]);
  await page.goBack();

  await row(page, "the mailbox is full").getByRole("link", { name: "2 incidents" }).click();
  await page.button("Retry all").click();
  await dialog(page).getByText("2 active instances").waitFor();
  await press(page, "Retry");
  await finished(page);
  await page.link("Home").click();
  await page.see("No open incidents");
  await figure(page, "Incidents raised 2").click();
  await table(page, "Ended incidents").getByText("no route").waitFor();
  assert.deepEqual((await api("GET incidents?state=resolved")).items.map((i) => i.instance).sort(), broken.sort());
  await accessible(page, "resolved");
});

test("a process's insights say what was compensated, which step is slow, and how versions differ", async ({
  page,
  api,
}) => {
  await openShop(api);
  await order(api, "order-1", {});
  await order(api, "order-2", {}, { inStock: false });
  const waits = `<intermediateCatchEvent id="approve" name="Cool off"><timerEventDefinition><timeDuration>PT1S</timeDuration></timerEventDefinition></intermediateCatchEvent>`;
  await api("POST deployments", model("order.bpmn").replace(/<userTask[^>]*>/, waits));
  await place(api, "order-3", {});
  await api(`POST jobs/${(await activate(api, "charge", { wait: "PT30S" })).key}/complete`);
  await finish(api, "ship");

  await page.open("operate/insights");
  await page.getByTitle("Refund: 1 run").waitFor();
  await page.locator('.heat-5[data-element-id="charge"]').waitFor();
  await page.locator('.heat-2[data-element-id="refund"]').waitFor();
  assert.match(await table(page, "Outcomes").innerText(), /Order shipped\s+2\s+66\.7%[^]*Order refunded\s+1\s+33\.3%/);
  await accessible(page, "insights");

  await page.link("95th percentile").click();
  const stored = await api("GET definitions/order/statistics");
  const slowest = stored.elements.toSorted((a, b) => b.duration.p95Ms - a.duration.p95Ms)[0];
  assert.ok(stored.elements.find(({ element }) => element === "approve").duration.maxMs >= 1000);
  await page.getByTitle(/^Cool off: 95th percentile [\d.]+ s$/).waitFor();
  await page.locator(`.heat-5[data-element-id="${slowest.element}"]`).waitFor();

  await figure(page, `Compensated ${stored.compensated}`).click();
  await listed(page, ["order-2"]);
  await page.goBack();
  await table(page, "Outcomes").getByRole("link", { name: "Order shipped" }).click();
  await listed(page, ["order-3", "order-1"]);
  await page.goBack();

  await page.link("Compare with version 1").click();
  await page.getByTitle(/^Approve order: 95th/).waitFor();
  await page.getByTitle(/^Cool off: 95th/).waitFor();
  assert.match(await row(table(page, "Steps"), /^Refund/).innerText(), /^Refund\s+1\s+–/);
  await accessible(page, "compared");

  await page.getByLabel("Time", { exact: true }).selectOption("dates");
  await page.getByLabel("Last day").fill("2001-01-01");
  await page.see("Nothing ran in this time");
  page.expectStatus(404);
  await page.open("operate/insights?process=gone");
  await page.see("Not found");
});

test("the search box finds a customer's orders, and a bulk operation takes the list's filters", async ({
  page,
  api,
}) => {
  await openShop(api);
  const first = await place(api, "order-1", { customer: "ada", total: 20 });
  await place(api, "order-2", { customer: "bo" }, { tags: ["rush"] });
  const large = await place(api, "order-3", { customer: "ada" });
  await order(api, "order-4", { customer: "ada" });
  const find = async (text) => {
    await page.getByRole("heading", { level: 1 }).click();
    await page.keyboard.type(`/${text}\n`);
    await page.see(`Found for “${text}”`);
  };
  await page.open("");
  await find("<b>nobody");
  await page.see("No instance matches");
  await find(first);
  await row(page, "order-1").getByText("Key").waitFor();
  await find("der-2");
  await row(page, "order-2").getByText("Business id").waitFor();
  await find("ada");
  await page.link("order-4").waitFor();
  await accessible(page, "found");
  await page.link("Variable customer").first().click();
  await listed(page, ["order-4", "order-3", "order-1"]);

  await page.button("Add filter").click();
  await page.submit("Add", { Name: "total", Test: "gte", Value: "100" });
  await page.button("Add filter").click();
  await page.submit("Add", { "Filter by": "started", "First day": "2020-01-01" });
  await page.reload();
  await listed(page, ["order-4", "order-3"]);
  await accessible(page, "filtered");
  await page.button("Cancel all").click();
  await dialog(page).getByText("1 active instance").waitFor();
  await press(page, "Cancel instances");
  await finished(page);
  assert.deepEqual(
    (await api("GET instances?state=canceled")).items.map(({ key }) => key),
    [large],
  );

  await page.open("operate?process=order");
  await page.button("Add filter").click();
  await page.submit("Add", { "Filter by": "tags", Tag: "rush" });
  await listed(page, ["order-2"]);
  await page.link("Tags include rush").click();
  await page.button("Add filter").click();
  await dialog(page).getByLabel("Filter by").selectOption("endEvent");
  await dialog(page).getByLabel("Element", { exact: true }).selectOption("Order shipped");
  await press(page, "Add");
  await listed(page, ["order-4"]);

  // An erasure names no keys, so only its filter keeps it from another customer's order.
  await order(api, "order-5", { customer: "bo" });
  await page.getByLabel("State").selectOption("completed");
  await page.button("Add filter").click();
  await page.submit("Add", { Name: "customer", Value: "ada" });
  await listed(page, ["order-4"]);
  await page.button("Erase all").click();
  await dialog(page).getByText("1 completed instance").waitFor();
  await press(page, "Erase instances");
  await table(page, "Operations").getByText("Completed", { exact: true }).nth(1).waitFor();
  assert.deepEqual(
    (await api("GET instances?state=completed")).items.map((i) => i.businessId),
    ["order-5"],
  );

  await page.open("operate?where=%5B%7B");
  await page.see(/the filter in this address is incomplete/i);
  assert.equal(await page.button("Cancel all").count(), 0);
});

test("an instance says why its decision gave that answer, who did its task, and what its jobs went through", async ({
  page,
  api,
}) => {
  await openShop(api);
  const key = await order(api, "order-1", { total: 950 }, { by: "kim" });
  // The table is shown as it was, whatever has become of it.
  await api("POST deployments", model("discount.dmn").replace("<text>10</text>", "<text>99</text>"));
  await page.open(`operate/instances/${key}?tab=tasks`);
  await row(page, "Approve order").getByText("kim").waitFor();
  assert.equal((await api("GET tasks?state=completed")).items[0].completedBy, "kim");
  await picture(page, "instance-tasks");

  await page.getByRole("navigation", { name: "Instance" }).getByText("Decisions").click();
  await page.link("Discount").click();
  const matched = page.getByRole("row").filter({ has: page.getByRole("img", { name: "Matched" }) });
  assert.match(await matched.innerText(), /^2\s+"gold"\s+-\s+10$/);
  assert.match(await page.getByRole("columnheader", { name: /Total/ }).innerText(), /950/);
  assert.equal((await api(`GET evaluations?instance=${key}`)).items[0].result, 10);
  await accessible(page, "evaluation");
  await page.link("Evaluations").click();
  await row(page, 'tier: "gold", total: 950').waitFor();
  await accessible(page, "evaluations");

  await api("POST deployments", processOf("p", [job("work", "Work")]));
  await start(api, "p");
  await fail(api, "work", { retries: 1, message: "the disk is full", backoff: "PT0.01S" });
  await api(`POST jobs/${(await activate(api, "work", { worker: "night shift", wait: "PT30S" })).key}/complete`);
  await page.open("operate/jobs");
  await page.see("No open jobs");
  await page.getByLabel("State").selectOption("completed");
  await row(page, "night shift").getByText("the disk is full").waitFor();
  await accessible(page, "jobs");
});
