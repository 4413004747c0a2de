// Erasure and retention.
import assert from "node:assert/strict";
import { seriousFindings } from "./browser.js";
import { studio } from "./harness.js";
import { call, deploy, dialog, job, picture, press, row, start } from "./operating.js";

const test = studio();
const keysOf = async (api) => (await api("GET instances")).items.map(({ key }) => key);

test("an ended instance is erased with its child, and an active one cannot be", async ({ page, api }) => {
  page.expectStatus(404);
  await deploy(api, "child", [job("work", "Work")]);
  await deploy(api, "p", [call("call", "child")]);
  const key = await start(api, "p");
  await page.open(`operate/instances/${key}`);
  await page.button("Suspend").waitFor();
  assert.equal(await page.button("Erase").count(), 0);
  await api(`POST instances/${key}/cancel`);
  await page.button("Erase").click();
  await picture(page, "erase-instance");
  await press(page, "Erase instance");
  await page.see(`Instance #${key} is erased`);
  assert.deepEqual(await keysOf(api), []);
  assert.equal((await api("GET audit?action=eraseInstance")).items.length, 1);
});

test("Erase all takes no more instances than it has counted", async ({ page, api }) => {
  page.expectStatus(412);
  await deploy(api, "p", []);
  await deploy(api, "other", []);
  const kept = await start(api, "other");
  await start(api, "p");
  await page.open("operate?process=p&state=completed");
  await page.button("Erase all").click();
  await page.see("1 completed instance");
  await start(api, "p");
  await press(page, "Erase instances");
  await press(page, "Look again");
  await page.see("2 completed instances");
  assert.equal((await keysOf(api)).length, 3);
  await press(page, "Erase instances");
  await row(page, "Erase").getByText("Completed").waitFor();
  assert.deepEqual(await keysOf(api), [kept]);
});

test("a deleted resource is erased", async ({ page, api }) => {
  await api("PUT resource-types/person", { aspects: { name: { type: "string" } } });
  await api("POST resources", { type: "person", id: "a", aspects: { name: "Somebody" } });
  await api("DELETE resources/a");
  await page.open("resources?state=deleted");
  await page.button("Erase").click();
  await page.submit("Erase resource");
  assert.deepEqual((await api("GET resources?state=any")).items, []);
  assert.doesNotMatch((await api("GET events")).text, /Somebody/);
});

test("the retention of the tenant and of a process is set, changed and removed", async ({ page, api }) => {
  for (const status of [400, 404]) page.expectStatus(status);
  const stored = async () => {
    const { tenant, processes } = await api("GET retention");
    return { tenant, processes };
  };
  await deploy(api, "invoice", []);
  await page.open("settings/retention");
  await row(page, "This tenant").getByRole("button", { name: "Edit" }).click();
  await dialog(page).getByLabel("Ended instances").fill("0");
  await press(page, "Save");
  await page.see(/longer than zero/);
  await page.submit("Save", { "Ended instances": "30", Events: "PT12H" });

  await page.button("Add a process").click();
  await dialog(page).getByLabel("Process id").fill("invoce");
  await dialog(page).getByLabel("Ended instances").fill("forever");
  await press(page, "Save");
  await page.see(/invoce/);
  await picture(page, "retention-dialog");
  await page.submit("Save", { "Process id": "invoice" });
  const tenant = { instances: "P30D", events: "PT12H" };
  assert.deepEqual(await stored(), { tenant, processes: { invoice: { instances: "forever" } } });
  await row(page, "invoice").getByText("For ever, as the tenant").waitFor();
  await picture(page, "retention");
  assert.deepEqual(await seriousFindings(page), []);

  await row(page, "invoice").getByRole("button", { name: "Edit" }).click();
  await page.submit("Save", { "Ended instances": "" });
  assert.deepEqual(await stored(), { tenant, processes: {} });
});
